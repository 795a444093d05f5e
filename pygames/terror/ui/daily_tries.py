"""How the player did at each day's deal. The home page reads this, so it imports little."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, cast

from pygames.core.days import DAILY, streak
from pygames.core.messages import Message
from pygames.core.record import Result
from pygames.kit.learning import is_newcomer
from pygames.kit.screen import Shell, Tile
from pygames.terror.options import BOTS, ID, LATE, PAR, TRIES, TRY_KINDS, TryKind

ROUTE = f"/{ID}/daily"


class Try(NamedTuple):
    """One finished or resigned game of a day's deal."""

    day: str
    kind: TryKind
    won: bool
    score: int
    par: int
    #: The version of the bots that set the par.
    bots: int

    @classmethod
    def of(cls, notes: Mapping[str, str], score: int | None, *, won: bool, assisted: bool) -> Try:
        """Make a try from a game's notes. A resigned game has no score."""
        kind: TryKind = "late" if LATE in notes else "kept"
        if score is None:
            kind = "resigned"
        elif assisted:
            kind = "helped"
        return cls(notes[DAILY], kind, won, score or 0, int(notes[PAR]), int(notes[BOTS]))

    @classmethod
    def from_word(cls, word: str) -> Try:
        day, kind, outcome, score, par, bots = word.split(",")
        return cls(day, cast(TryKind, kind), outcome == "won", int(score), int(par), int(bots))

    @property
    def word(self) -> str:
        outcome = "won" if self.won else "lost"
        return f"{self.day},{self.kind},{outcome},{self.score},{self.par},{self.bots}"

    @property
    def margin(self) -> int:
        return self.score - self.par

    @property
    def verdict(self) -> Message:
        if self.kind == "resigned":
            return Message("terror.daily.resigned")
        if self.margin == 0:
            return Message("terror.daily.level")
        key = "terror.daily.better" if self.margin > 0 else "terror.daily.short"
        return Message(key, points=abs(self.margin))

    def replaces(self, earlier: Try) -> bool:
        """Whether this counts in place of an earlier try, such as one on another device."""
        if self.kind != earlier.kind:
            return TRY_KINDS.index(self.kind) < TRY_KINDS.index(earlier.kind)
        return self.kind != "helped" and self.won and not earlier.won


def is_try(result: Result) -> bool:
    return DAILY in result.achievements and result.notes.keys() >= {DAILY, PAR, BOTS}


def count_try(words: set[str], result: Result) -> None:
    """Keep a word for the result's day, unless the day has as good a try already.

    An ending without help counts even if the statistics have another device's ending of that game,
    so that a restore never shortens a streak.
    """
    if not is_try(result) or (result.assisted and not result.counted):
        return
    new = Try.of(result.notes, result.score, won=result.won, assisted=result.assisted)
    earlier = {word for word in words if word.startswith(new.day)}
    if all(new.replaces(Try.from_word(word)) for word in earlier):
        words -= earlier
        words.add(new.word)


def tries(shell: Shell) -> dict[str, Try]:
    """Return the try that counts for each day."""
    found = map(Try.from_word, shell.storage(ID).lists()[TRIES])
    return {each.day: each for each in found}


def streak_text(by_day: Mapping[str, Try], today: str) -> Message:
    kept = {day for day, each in by_day.items() if each.kind == "kept"}
    return Message("terror.daily.streak", count=streak(kept, today, is_open=today not in by_day))


def home_tiles(shell: Shell) -> list[Tile]:
    t = shell.t
    by_day = tries(shell)
    if not by_day and is_newcomer(shell, ID):
        return []
    today = shell.device.today()
    if done := by_day.get(today):
        detail = t(done.verdict)
    elif any(game.notes.get(DAILY) == today for game in shell.storage(ID).in_progress()):
        detail = t("terror.daily.begun")
    else:
        detail = t("terror.daily.open")
    standing = f"{detail} · {t(streak_text(by_day, today))}" if by_day else detail
    return [Tile(ROUTE, t("terror.daily.title"), standing, done=today in by_day)]
