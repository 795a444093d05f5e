"""Arkham Noir as a Game."""

from __future__ import annotations

from dataclasses import fields
from operator import attrgetter

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.game import DEALER, DeckReading, Game, Outcome
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.noir.decks.rows import built_in_deck, deck_from_rows
from pygames.noir.options import OPTIONS, PRESETS, Rules
from pygames.noir.rules import dealer, legal, notation
from pygames.noir.rules.cards import types_of
from pygames.noir.rules.moves import Draw, DrawVictim, Move
from pygames.noir.rules.state import State
from pygames.noir.view import View

_open_fields = attrgetter(*(field.name for field in fields(View)))


class Noir(Game[State, Move, View]):
    id = "noir"
    options = OPTIONS
    presets = PRESETS
    seat_counts = range(1, 2)

    def start(self, record: Record) -> State:
        if record.seats:
            raise RecordError("noir.refusals.no_seats")
        cards = built_in_deck() if record.deck is None else deck_from_rows(record.deck)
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

    def view(self, state: State, seat: int) -> View:
        return View(*_open_fields(state))

    def sample(self, view: View, rng: Rng) -> State:
        """A state holds no order of the deck, so only one can lie behind a view."""
        return State(*_open_fields(view))

    def outcome(self, state: State) -> Outcome:
        return Outcome((float(state.result == "won"),), (len(types_of(state.big_picture)),))

    def summary(self, state: State) -> dict[str, object]:
        summary: dict[str, object] = {"over": state.over}
        if state.result:
            summary["result"] = state.result
        summary["big_picture"] = sorted(card.id for card in state.big_picture)
        if state.deciders():
            moves = legal.legal_moves(state, legal.LISTED_PUZZLES)
            summary["legal"] = sorted(map(notation.notation, moves))
            if not legal.all_listed(state, legal.LISTED_PUZZLES):
                summary["legal_abridged"] = True
        return summary

    def has_begun(self, record: Record) -> bool:
        return not all(move.startswith(("victim ", "draw ")) for move in record.moves)

    def caption(self, record: Record) -> list[Message]:
        turns = sum(move.startswith(("take", "play ", "close ", "pass")) for move in record.moves)
        facts = [Message("noir.cover.turns", count=turns) if turns else Message("noir.cover.new")]
        if record.daily:
            return [Message("noir.cover.daily", date=record.daily), *facts]
        if record.deal is not None:
            return [Message("noir.cover.deal", number=record.deal), *facts]
        return facts

    def read_deck(self, data: bytes, encoding: str | None = None) -> list[DeckReading]:
        found: list[DeckReading] = registry.part(self.id, "decks.files", "read_deck")(
            data, encoding
        )
        return found


GAME = Noir()
