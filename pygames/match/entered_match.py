"""A game with real cards, whose moves follow from what people enter."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.game import DEALER, TABLE
from pygames.core.record import Record
from pygames.kit.companion import Companion, Entry
from pygames.match.dealer import Dealer
from pygames.match.judge import Judge
from pygames.match.match import Match, Past
from pygames.match.protocol import Frame


def as_entered(record: Record) -> Record:
    """Return a record from a file or a link with the moves that its entries give, if it has any.

    Raises RecordError if it has other moves, since either of the two may be the one that is meant.
    """
    companion = registry.manifest(record.game).companion
    if not (companion and record.entries):
        return record
    written = Match(record).record
    entered = companion.follow(written).record
    if written.moves and written.moves != entered.moves:
        pairs = enumerate(zip_longest(written.moves, entered.moves), 1)
        number = next(number for number, (one, other) in pairs if one != other)
        raise RecordError("core.errors.moves_against_entries", number=number)
    return entered


class EnteredMatch(Match):
    """A match in which each entry counts as one move of the dealer's."""

    def __init__(self, record: Record, companion: Companion) -> None:
        self._companion = companion
        super().__init__(record)
        if not self.over:
            self._follow(record)

    def play(self, move: Entry, audiences: Collection[int]) -> dict[int, list[Frame]]:
        news = self._follow(replace(self.record, entries=(*self.record.entries, move.text)))
        return dict.fromkeys(audiences, news)

    def _follow(self, record: Record) -> list[Frame]:
        followed = self._companion.follow(record)
        super().__init__(followed.record)
        self.past = [Past(DEALER, secret=False, reveals=False)] * len(record.entries)
        self._view = followed.view
        return [Frame(*each) for each in followed.news]

    def record_at(self, moves: int) -> Record:
        """Return the whole record, since nothing is ever played ahead of what is shown."""
        return self.record

    @property
    def audience(self) -> int:
        return TABLE

    def view(self, seat: int) -> Any:
        return super().view(seat) if self.over else self._view


class PeopleEnterIt(Dealer, Judge):
    """The dealer and the judge of a real table. It makes no move, and asks people for each."""

    def next_move(self, match: Match) -> None:
        return None

    def seats_to_ask(self, match: Match) -> Sequence[int]:
        return (DEALER,)

    def turn_id(self, match: Match, seat: int) -> str:
        return f"{match.record.id} entry {len(match.record.entries)}"
