"""The games that this device has played for a playtest, and the form in which they go back."""

from __future__ import annotations

from typing import NamedTuple

from pygames import registry
from pygames.core.record import Record
from pygames.kit.screen import GameStorage
from pygames.match.match import Match
from pygames.playtests import FEEDBACK
from pygames.playtests.feedback import Feedback, Flag
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.reply import without_names
from pygames.playtests.request import Request


class OwnGame(NamedTuple):
    record: Record
    is_over: bool

    @property
    def has_names(self) -> bool:
        return self.record != without_names(self.record)

    @property
    def has_secrets(self) -> bool:
        """Whether its record gives hidden cards away. With real cards only a dummy's are in it."""
        record = self.record
        if self.is_over or is_score_sheet(record):
            return False
        seats = len(record.seats)
        has_dummy = registry.game(record.game).contenders(record.rules, seats) < seats
        return has_dummy or not record.real_cards

    def to_send(self, feedback: Feedback, *, with_names: bool) -> ReceivedGame:
        record = self.record if with_names else without_names(self.record)
        # An undo may have taken back the move that was flagged.
        flags = {Flag(min(move, len(record.moves)), note) for move, note in feedback.flags}
        return ReceivedGame(record, (feedback._replace(flags=tuple(sorted(flags))),))


def own_games(storage: GameStorage, request: Request) -> list[OwnGame]:
    """List a playtest's games here. One that went on after its end is listed as it first ended."""
    games: dict[str, OwnGame] = {}
    for record in filter(request.includes, storage.finished()):
        games.setdefault(record.id, OwnGame(record, is_over=True))
    for record in filter(request.includes, storage.in_progress()):
        if _has_begun(record) or _has_flags(storage, record):
            games.setdefault(record.id, OwnGame(record, is_over=False))
    return list(games.values())


def is_score_sheet(record: Record) -> bool:
    companion = registry.manifest(record.game).companion
    return companion is not None and companion.is_score_sheet(record)


def _has_begun(record: Record) -> bool:
    """Whether a person has made a move or an entry. The dealer and the bots move unasked."""
    companion = registry.manifest(record.game).companion
    if companion and record.real_cards:
        return record.entries != companion.rematch(record).entries
    return any(move.seat in record.people for move in Match(record).past)


def _has_flags(storage: GameStorage, record: Record) -> bool:
    stored = storage.item(FEEDBACK, record.id)
    return bool(stored and Feedback.from_data(stored).flags)
