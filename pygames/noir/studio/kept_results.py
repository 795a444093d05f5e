"""The reports and the advice that bots have given, kept as autosaves with the rules they are of."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from pygames.kit.screen import Shell
from pygames.noir.studio.bot_games import Wins, shipped
from pygames.noir.studio.card_changes import Change
from pygames.noir.studio.deck_report import DecisiveCard, Report
from pygames.noir.studio.proposals import Advice, Proposal

T = TypeVar("T")
_MOST_KEPT = 24


class _Entry(NamedTuple):
    deck_name: str
    checksum: int
    data: Any


class KeptResults(Generic[T]):
    """One deck's results of one kind. Earlier ones stay, so that an undo brings its result back."""

    def __init__(self, shell: Shell, kind: str, deck_name: str, read: Callable[[Any], T]) -> None:
        self._shell = shell
        self._autosave = f"studio:noir:{kind}"
        self._deck_name = deck_name
        self._read = read

    def find(self, checksum: int) -> tuple[T, int] | None:
        """Return the result for these rules, or else the latest, with the checksum that it has."""
        own = {e.checksum: e.data for e in self._entries() if e.deck_name == self._deck_name}
        if not own:
            return None
        found = checksum if checksum in own else [*own][-1]
        return self._read(own[found]), found

    def keep(self, checksum: int, result: T) -> None:
        key = self._deck_name, checksum
        others = [entry for entry in self._entries() if (entry.deck_name, entry.checksum) != key]
        self._write([*others, _Entry(*key, result)])

    def forget(self) -> None:
        self._write([entry for entry in self._entries() if entry.deck_name != self._deck_name])

    def _entries(self) -> list[_Entry]:
        kept = self._shell.autosaved(self._autosave)
        # What other bots have found cannot be compared with the built-in decks' figures.
        is_usable = kept and kept["bots"] == shipped()["bots"]
        return list(map(_Entry._make, kept["entries"])) if kept and is_usable else []

    def _write(self, entries: list[_Entry]) -> None:
        kept = {"bots": shipped()["bots"], "entries": entries[-_MOST_KEPT:]}
        self._shell.autosave(self._autosave, kept if entries else None)


def read_report(data: Any) -> Report:
    wins, losses, rare, decisive, hard_wins = data
    cards = list(map(DecisiveCard._make, decisive))
    return Report(Wins(*wins), losses, rare, cards, hard_wins and Wins(*hard_wins))


def read_advice(data: Any) -> Advice:
    direction, listed, refused = data
    proposals = [
        Proposal(card_id, before, Change(*change), Wins(*wins), Wins(*old_wins), is_clear)
        for card_id, before, change, wins, old_wins, is_clear in listed
    ]
    return Advice(direction, proposals, refused)
