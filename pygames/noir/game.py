"""Arkham Noir as a Game."""

from __future__ import annotations

from pygames.core.days import DAILY
from pygames.core.errors import RecordError
from pygames.core.game import DEALER, Game, Outcome
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.noir.decks.built_in import deck_of
from pygames.noir.decks.story import title_message
from pygames.noir.options import EPISODE, ID, OPTIONS, Rules
from pygames.noir.rules import dealer, events, legal, notation
from pygames.noir.rules.conditions import is_solved
from pygames.noir.rules.moves import Choose, Decline, Draw, DrawVictim, Move
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import DISCARD_FROM, Step
from pygames.noir.view import View, sample, view_of


class Noir(Game[State, Move, View]):
    id = ID
    options = OPTIONS
    view_type, event_type, move_type = View, events.Event, Move
    seat_counts = range(1, 2)

    def start(self, record: Record) -> State:
        if record.seats:
            raise RecordError("noir.refusals.no_seats")
        cards = deck_of(record.deck, record.story)
        return State.new(Rules.of(record.rules), cards)

    def parse(self, state: State, text: str) -> Move:
        return notation.parse(state.cards, text)

    def notation(self, state: State, move: Move) -> str:
        return notation.notation(move)

    def seat_of(self, move: Move) -> int:
        return DEALER if isinstance(move, Draw | DrawVictim) else 0

    def chance(self, state: State, deal: int) -> Move:
        return dealer.next_card(state, deal)

    def random_move(self, state: State, seat: int, rng: Rng) -> Move:
        return legal.random_move(state, rng)

    def forced(self, view: View) -> Move | None:
        if view.step in DISCARD_FROM and len(view.choices) == 1:
            return Choose(view.choices[0])
        if view.step is Step.RETURN_TIME and is_solved(view.rules, view.pieces):
            return Decline()  # The game is won, and no answer can change its grade or its stars.
        return None

    def view(self, state: State, seat: int) -> View:
        return view_of(state)

    def sample(self, view: View, rng: Rng) -> State:
        return sample(view)

    def outcome(self, state: State) -> Outcome:
        return Outcome((float(state.result == "won"),), (state.pieces,))

    def summary(self, state: State) -> dict[str, object]:
        summary: dict[str, object] = {"over": state.over}
        if state.result:
            summary["result"] = state.result
        summary["big_picture"] = sorted(card.id for card in state.big_picture)
        if state.deciders():
            moves = legal.legal_moves(state, legal.LISTED_PUZZLES)
            summary["legal"] = sorted(map(notation.notation, moves))
            if not legal.all_listed(state):
                summary["legal_abridged"] = True
        return summary

    def has_begun(self, record: Record) -> bool:
        return not all(move.startswith(("victim ", "draw ")) for move in record.moves)

    def caption(self, record: Record) -> list[Message]:
        turns = turns_played(record)
        facts = [Message("noir.cover.turns", count=turns) if turns else Message("noir.cover.new")]
        if date := record.notes.get(DAILY):
            return [Message("noir.cover.daily", date=date), *facts]
        if number := record.notes.get(EPISODE):
            title = Message(f"noir.episode_titles.episode_{number}")
            return [Message("noir.today.episode_name", number=number, title=title), *facts]
        if record.deal is not None:
            facts.insert(0, Message("noir.cover.deal", number=record.deal))
        if isinstance(record.deck, tuple):
            facts.insert(0, title_message(record.story))
        return facts


def turns_played(record: Record) -> int:
    return sum(move.startswith(("take", "play ", "close ", "pass")) for move in record.moves)


GAME = Noir()
