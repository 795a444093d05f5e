"""``#/noir/casebook``: the three chapters, with the stars of each case."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.screen import Screen
from pygames.kit.widgets import link_button, page
from pygames.noir.casebook.progress import CASES, CASES_A_CHAPTER, Progress
from pygames.noir.options import ID
from pygames.noir.ui.art import cover
from pygames.noir.ui.case_parts import BOOK, progress_of, star
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.today import case_name, case_title, star_count


class CasebookScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self._say("title")

    def draw(self) -> Html:
        t = self.t
        progress = progress_of(self.shell)
        body = h(
            "div.n-page-body",
            h("p", self._say("note")),
            self._start_buttons(progress),
            [self._chapter(first, progress) for first in CASES[::CASES_A_CHAPTER]],
        )
        lettering = h("h2.n-title", self.title()), h("p.n-subtitle", t(star_count(progress)))
        return page(t, t("noir.cover.short"), h("div.n-set-up", cover(*lettering), body))

    def _start_buttons(self, progress: Progress) -> list[Html]:
        if not (number := progress.next_case):
            is_perfect = all(all(progress.stars(number)) for number in CASES)
            return [h("p.n-why", self._say("perfect" if is_perfect else "finished"))]
        is_new = number == CASES[0]
        label = [self._say("begin" if is_new else "go_on"), h("small", self.t(case_name(number)))]
        start = link_button(label, f"{BOOK}/{number}", kind="primary n-start")
        return [start, link_button(self._say("tutorial"), f"/{ID}/tutorial")] if is_new else [start]

    def _chapter(self, first: int, progress: Progress) -> Html:
        number = first // CASES_A_CHAPTER + 1
        title = self._say("chapter", number=number, title=self._say(f"chapter_{number}"))
        tiles = [self._tile(case, progress) for case in range(first, first + CASES_A_CHAPTER)]
        return h("section.n-chapter", h("h3", title), h("ol", tiles))

    def _tile(self, number: int, progress: Progress) -> Html:
        if not progress.is_open(number):
            locked = h("span.sr-only", " ", self._say("locked"))
            return h("li", h("span.n-case-tile.is-locked", h("b", number), glyph("lock"), locked))
        earned = progress.stars(number)
        tile = h(
            "a.n-case-tile",
            h("b", number),
            " ",
            h("span", self.t(case_title(number))),
            h("span.n-stars", map(star, earned)),
            h("span.sr-only", " ", self._say("stars", count=sum(earned))),
            cls={"is-next": number == progress.next_case},
            href=f"#{BOOK}/{number}",
        )
        return h("li.is-open", tile)

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.casebook.{key}", **values)
