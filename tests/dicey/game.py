"""The rules as the rest of the program calls them."""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError
from pygames.core.game import DEALER, Game, Outcome
from pygames.core.luck import Rng, mix
from pygames.core.messages import Message
from pygames.core.record import Record
from tests.dicey.options import ID, OPTIONS
from tests.dicey.rules import Move, Revealed, State, Thrown
from tests.dicey.view import View, sample, view_of


class Dicey(Game[State, Move, View]):
    id = ID
    options = OPTIONS
    seat_counts = range(3, 5)
    roles = ("fox", "owl", "hare", "crow")
    view_type = View
    event_type = Thrown | Revealed
    move_type = Move

    def start(self, record: Record) -> State:
        return State(int(OPTIONS.complete(record.rules)["faces"]), ((),) * len(record.seats))

    def parse(self, state: State, text: str) -> Move:
        try:
            seat, number = map(int, text.split())
        except ValueError:
            raise IllegalMoveError("dicey.table.refused") from None
        return Move(seat, number)

    def notation(self, state: State, move: Move) -> str:
        return f"{move.seat} {move.number}"

    def seat_of(self, move: Move) -> int:
        return move.seat

    def chance(self, state: State, deal: int) -> Move:
        return Move(DEALER, 1 + mix(deal, len(state.prizes)) % state.faces)

    def random_move(self, state: State, seat: int, rng: Rng) -> Move:
        return Move(seat, rng.choice(state.held(seat)))

    def view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def sample(self, view: View, rng: Rng) -> State:
        return sample(view, rng)

    def is_secret(self, state: State) -> bool:
        return bool(state.deciders())

    def reveals(self, event: object) -> bool:
        return True

    def outcome(self, state: State) -> Outcome:
        scores = state.scores()
        share = 1 / scores.count(max(scores))
        return Outcome(tuple(share if score == max(scores) else 0 for score in scores), scores)

    def summary(self, state: State) -> dict[str, object]:
        return {"over": state.over, "scores": list(state.scores())}

    def has_begun(self, record: Record) -> bool:
        return len(record.moves) > 1

    def caption(self, record: Record) -> list[Message]:
        return []


GAME = Dicey()
