"""``#/noir/puzzle``: today's puzzle, and all the others by difficulty."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.kit.html import Html, h
from pygames.kit.screen import Screen
from pygames.kit.widgets import link_button, page
from pygames.noir.options import ID
from pygames.noir.puzzles.listing import PUZZLE_DIFFICULTIES, puzzles
from pygames.noir.puzzles.progress import HowSolved, of_the_day, solved_puzzles
from pygames.noir.ui.art import cover
from pygames.noir.ui.glyphs import glyph

_SIGNS: dict[HowSolved, str] = {"flawless": "star", "solved": "tick"}


class PuzzleListScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self._say("title")

    def draw(self) -> Html:
        say = self._say
        solved = solved_puzzles(self.shell.storage(ID))
        today = of_the_day(self.shell.device.today())
        number = self.t("noir.today.puzzle_number", number=today)
        standing = [number, self._how_text(solved.get(today))]
        first = next((number for number in puzzles() if number not in solved), None)
        body = h(
            "div.n-page-body",
            h("p", say("note")),
            link_button(
                [say("today"), h("small", " · ".join(standing))],
                _route(today),
                kind="primary n-start",
            ),
            first and link_button(say("first_unsolved", number=first), _route(first)),
            [self._difficulty(difficulty, solved) for difficulty in PUZZLE_DIFFICULTIES],
        )
        lettering = (
            h("h2.n-title", self.title()),
            h("p.n-subtitle", self._count(list(puzzles()), solved)),
        )
        return page(self.t, self.t("noir.cover.short"), h("div.n-set-up", cover(*lettering), body))

    def _difficulty(self, difficulty: int, solved: Mapping[int, HowSolved]) -> Html:
        numbers = [n for n, puzzle in puzzles().items() if puzzle.difficulty == difficulty]
        title = h("b", self._say(f"grade_{difficulty}"))
        return h(
            "details.n-fold-out",
            h("summary", title, " · ", self._count(numbers, solved)),
            h("p.note", self._say(f"grade_{difficulty}_note")),
            h("ul.n-numbers", [self._tile(number, solved.get(number)) for number in numbers]),
        )

    def _tile(self, number: int, how: HowSolved | None) -> Html:
        told = how and (glyph(_SIGNS[how]), h("span.sr-only", " ", self._how_text(how)))
        return h("li", h("a", number, told, href=f"#{_route(number)}", cls=how and f"is-{how}"))

    def _how_text(self, how: HowSolved | None) -> str:
        return self.t(f"noir.today.puzzle_{how or 'open'}")

    def _count(self, numbers: list[int], solved: Mapping[int, HowSolved]) -> str:
        kept = [solved[number] for number in numbers if number in solved]
        return self._say(
            "count", count=len(numbers), solved=len(kept), flawless=kept.count("flawless")
        )

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.puzzles.{key}", **values)


def _route(number: int) -> str:
    return f"/{ID}/puzzle/{number}"
