"""``#/noir/puzzle``: today's puzzle, and all the others by difficulty."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.kit.html import Html, h
from pygames.kit.screen import Screen
from pygames.kit.widgets import link_button, page
from pygames.noir.options import ID
from pygames.noir.puzzles.listing import GRADES, puzzles
from pygames.noir.puzzles.progress import Mark, marks, of_the_day
from pygames.noir.ui.art import cover
from pygames.noir.ui.glyphs import glyph

_SIGNS: dict[Mark, str] = {"flawless": "star", "solved": "tick"}


class PuzzleListScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self._say("title")

    def draw(self) -> Html:
        say = self._say
        solved = marks(self.shell.storage(ID))
        today = of_the_day(self.shell.device.today())
        standing = [self.t("noir.today.puzzle_number", number=today), self._mark(solved.get(today))]
        first = next((number for number in puzzles() if number not in solved), None)
        body = h(
            "div.n-dossier",
            h("p", say("note")),
            link_button(
                [say("today"), h("small", " · ".join(standing))],
                _route(today),
                kind="primary n-start",
            ),
            first and link_button(say("first_unsolved", number=first), _route(first)),
            [self._grade(grade, solved) for grade in GRADES],
        )
        lettering = (
            h("h2.n-title", self.title()),
            h("p.n-subtitle", self._count(list(puzzles()), solved)),
        )
        return page(self.t, self.t("noir.cover.short"), h("div.n-set-up", cover(*lettering), body))

    def _grade(self, grade: int, solved: Mapping[int, Mark]) -> Html:
        numbers = [number for number, puzzle in puzzles().items() if puzzle.grade == grade]
        return h(
            "details.n-fold-out",
            h("summary", h("b", self._say(f"grade_{grade}")), " · ", self._count(numbers, solved)),
            h("p.note", self._say(f"grade_{grade}_note")),
            h("ul.n-numbers", [self._tile(number, solved.get(number)) for number in numbers]),
        )

    def _tile(self, number: int, mark: Mark | None) -> Html:
        told = mark and (glyph(_SIGNS[mark]), h("span.sr-only", " ", self._mark(mark)))
        return h("li", h("a", number, told, href=f"#{_route(number)}", cls=mark and f"is-{mark}"))

    def _mark(self, mark: Mark | None) -> str:
        return self.t(f"noir.today.puzzle_{mark or 'open'}")

    def _count(self, numbers: list[int], solved: Mapping[int, Mark]) -> str:
        kept = [solved[number] for number in numbers if number in solved]
        return self._say(
            "count", count=len(numbers), solved=len(kept), flawless=kept.count("flawless")
        )

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.puzzles.{key}", **values)


def _route(number: int) -> str:
    return f"/{ID}/puzzle/{number}"
