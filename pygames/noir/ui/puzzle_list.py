"""``#/noir/puzzle``: the player's next puzzle, today's, and all the others by level."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Screen
from pygames.kit.week import DayMark, week
from pygames.kit.widgets import link_button, page
from pygames.noir.options import ID
from pygames.noir.puzzles.listing import LEVELS, Level, numbers_at, puzzles
from pygames.noir.puzzles.progress import HowSolved, of_the_day, puzzle_route, solved_puzzles
from pygames.noir.ui.art import cover
from pygames.noir.ui.daily import day_mark
from pygames.noir.ui.daily_puzzle import DailyPuzzle
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.puzzle_ending import level_name, next_button

_SIGNS: dict[HowSolved, str] = {"flawless": "star", "solved": "tick"}


class PuzzleListScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self._say("title")

    def draw(self) -> Html:
        solved = solved_puzzles(self.shell.storage(ID))
        body = h(
            "div.n-page-body",
            h("p", self._say("note")),
            next_button(self.t, solved),
            self._daily(solved),
            [self._level(level, solved) for level in LEVELS],
        )
        ways = [solved[number] for number in puzzles() if number in solved]
        count = self._say(
            "count", count=len(puzzles()), solved=len(ways), flawless=ways.count("flawless")
        )
        lettering = h("h2.n-title", self.title()), h("p.n-subtitle", count)
        content = h("div.n-set-up.n-puzzles", cover(*lettering), body)
        return page(self.t, self.t("noir.cover.short"), content)

    def actions(self) -> Actions:
        return DailyPuzzle(self.shell).actions()

    def _daily(self, solved: Mapping[int, HowSolved]) -> Html:
        daily = DailyPuzzle(self.shell)
        today = self.shell.device.today()
        number = of_the_day(today)
        is_due = daily.is_due(number)

        def mark(day: str) -> DayMark:
            how = daily.days.how(day)
            return day_mark("won" if how else None, self._how_text(how))

        play = link_button(self._say("play"), puzzle_route(number))
        return h(
            "section.n-daily-puzzle",
            h("div", h("h3", self._say("today")), h("p", daily.streak_text())),
            play if is_due else daily.share_button(today),
            is_due and number in solved and h("p.note", self._say("solve_again")),
            week(today, mark),
        )

    def _level(self, level: Level, solved: Mapping[int, HowSolved]) -> Html:
        numbers = numbers_at(level)
        done = len(solved.keys() & numbers)
        count = h("small", self._say("level_count", solved=done, count=len(numbers)))
        return h(
            "details.n-fold-out",
            h("summary", h("b", self.t(level_name(level))), " ", count),
            h("p.note", self._say(f"grade_{level.difficulty}_note")),
            h("ul.n-numbers", [self._tile(number, solved.get(number)) for number in numbers]),
        )

    def _tile(self, number: int, how: HowSolved | None) -> Html:
        told = how and (glyph(_SIGNS[how]), h("span.sr-only", " ", self._how_text(how)))
        return h(
            "li", h("a", number, told, href=f"#{puzzle_route(number)}", cls=how and f"is-{how}")
        )

    def _how_text(self, how: HowSolved | None) -> str:
        return self.t(f"noir.today.puzzle_{how or 'open'}")

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.puzzles.{key}", **values)
