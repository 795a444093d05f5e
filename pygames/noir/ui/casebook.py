"""``#/noir/casebook``: the three chapters, with the stars of each episode."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.screen import Screen
from pygames.kit.widgets import link_button, page
from pygames.noir.casebook.progress import EPISODES, EPISODES_A_CHAPTER, Progress
from pygames.noir.options import ID
from pygames.noir.ui.art import cover
from pygames.noir.ui.episode_parts import BOOK, progress_of, star
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.today import episode_name, episode_title, star_count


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
            [self._chapter(first, progress) for first in EPISODES[::EPISODES_A_CHAPTER]],
        )
        lettering = h("h2.n-title", self.title()), h("p.n-subtitle", t(star_count(progress)))
        return page(t, t("noir.cover.short"), h("div.n-set-up", cover(*lettering), body))

    def _start_buttons(self, progress: Progress) -> list[Html]:
        if not (number := progress.next_episode):
            is_perfect = all(all(progress.stars(number)) for number in EPISODES)
            return [h("p.n-why", self._say("perfect" if is_perfect else "finished"))]
        is_new = number == EPISODES[0]
        label = [
            self._say("begin" if is_new else "go_on"),
            h("small", self.t(episode_name(number))),
        ]
        start = link_button(label, f"{BOOK}/{number}", kind="primary n-start")
        return [start, link_button(self._say("tutorial"), f"/{ID}/tutorial")] if is_new else [start]

    def _chapter(self, first: int, progress: Progress) -> Html:
        number = first // EPISODES_A_CHAPTER + 1
        title = self._say("chapter", number=number, title=self._say(f"chapter_{number}"))
        tiles = [
            self._tile(episode, progress) for episode in range(first, first + EPISODES_A_CHAPTER)
        ]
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
            h("span", self.t(episode_title(number))),
            h("span.n-stars", map(star, earned)),
            h("span.sr-only", " ", self._say("stars", count=sum(earned))),
            cls={"is-next": number == progress.next_episode},
            href=f"#{BOOK}/{number}",
        )
        return h("li.is-open", tile)

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.casebook.{key}", **values)
