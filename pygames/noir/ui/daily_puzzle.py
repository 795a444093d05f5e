"""The daily puzzle: which day a solution counts for, the streak, and the line to share."""

from __future__ import annotations

from pygames.core.days import shifted, streak
from pygames.kit.html import Html
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button
from pygames.noir.options import ID
from pygames.noir.puzzles.progress import SolvedDays, of_the_day, puzzle_route

#: The autosave that lists the days whose puzzle was opened on that day.
_OPENED = f"daily_puzzle:{ID}"


class DailyPuzzle:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.days = SolvedDays(shell.storage(ID))

    def recent_day_of(self, number: int) -> str | None:
        """The date on which this was the daily puzzle, if that is today or yesterday."""
        return next((day for day in self._recent_days() if of_the_day(day) == number), None)

    def is_due(self, number: int) -> bool:
        """Whether this is today's puzzle, and has yet to be solved today."""
        today = self._shell.device.today()
        return number == of_the_day(today) and today not in self.days

    def note_opened(self) -> None:
        """Note that today's puzzle was begun, so that it still counts if midnight passes."""
        today, yesterday = self._recent_days()
        opened = self._opened()
        if today not in opened:
            days = [yesterday, today] if yesterday in opened else [today]
            self._shell.autosave(_OPENED, {"days": days})

    def count_solution(self, number: int, *, flawless: bool) -> None:
        """Count a solution for the puzzle's day, if it was made or at least begun on that day."""
        day = self.recent_day_of(number)
        if day and day in (self._shell.device.today(), *self._opened()):
            self.days.keep(day, flawless=flawless)

    def streak_text(self) -> str:
        count = streak(self.days, self._shell.device.today())
        return self._shell.t("noir.puzzles.streak", count=count)

    def share_button(self, day: str) -> Html:
        return button(self._shell.t("shell.play.share"), f"share {day}")

    def actions(self) -> Actions:
        return {"share": self.on_share}

    def on_share(self, day: str) -> None:
        shell = self._shell
        link = shell.device.link(puzzle_route(of_the_day(day)))
        is_flawless = self.days.how(day) == "flawless"
        key = "noir.puzzles.share_flawless" if is_flawless else "noir.puzzles.share_solved"
        shell.share(shell.t(key, date=day, count=streak(self.days, day), link=link))

    def _recent_days(self) -> tuple[str, str]:
        today = self._shell.device.today()
        return today, shifted(today, -1)

    def _opened(self) -> list[str]:
        days: list[str] = (self._shell.autosaved(_OPENED) or {}).get("days", [])
        return days
