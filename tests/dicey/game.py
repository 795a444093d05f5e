"""The rules as the rest of the program calls them."""

from pygames.core.errors import IllegalMoveError
from pygames.core.game import DEALER, Game, Outcome
from pygames.core.luck import mix
from tests.dicey.options import ID, OPTIONS
from tests.dicey.rules import Move, Revealed, State, Thrown
from tests.dicey.view import View, sample, view_of


class Dicey(Game):
    id = ID
    options = OPTIONS
    seat_counts = range(3, 5)
    roles = ("fox", "owl", "hare", "crow")
    view_type = View
    event_type = Thrown | Revealed
    move_type = Move

    def start(self, record):
        return State(OPTIONS.complete(record.rules)["faces"], ((),) * len(record.seats))

    def parse(self, state, text):
        try:
            seat, number = map(int, text.split())
        except ValueError:
            raise IllegalMoveError("dicey.table.refused") from None
        return Move(seat, number)

    def notation(self, state, move):
        return f"{move.seat} {move.number}"

    def seat_of(self, move):
        return move.seat

    def chance(self, state, deal):
        return Move(DEALER, 1 + mix(deal, len(state.prizes)) % state.faces)

    def random_move(self, state, seat, rng):
        return Move(seat, rng.choice(state.held(seat)))

    def view(self, state, seat):
        return view_of(state, seat)

    def sample(self, view, rng):
        return sample(view, rng)

    def is_secret(self, state):
        return bool(state.deciders())

    def reveals(self, event):
        return True

    def outcome(self, state):
        scores = state.scores()
        share = 1 / scores.count(max(scores))
        return Outcome(tuple(share if score == max(scores) else 0 for score in scores), scores)

    def summary(self, state):
        return {"over": state.over, "scores": list(state.scores())}

    def has_begun(self, record):
        return len(record.moves) > 1

    def caption(self, record):
        return []


GAME = Dicey()
