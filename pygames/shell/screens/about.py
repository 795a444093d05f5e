"""``#/about``: the credits and licences."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.kit.html import Html, h
from pygames.kit.screen import Screen
from pygames.kit.widgets import page, panel
from pygames.registry import GAMES

_ART = (
    ("game-icons.net", "https://game-icons.net/"),
    ("CC BY 3.0", "https://creativecommons.org/licenses/by/3.0/"),
)


class AboutScreen(Screen):
    def title(self) -> str:
        return self.t("shell.home.about")

    def draw(self) -> Html:
        t = self.t
        licences = [(t("shell.about.licences"), "licences.txt")]
        return page(
            t,
            self.title(),
            h("p.credits-lead", t("shell.about.unofficial")),
            (
                self._credit(f"{game.id}.cover.title", f"{game.id}.cover.credit", game.links)
                for game in GAMES.values()
            ),
            self._credit("shell.about.art_title", "shell.about.art", _ART),
            self._credit("shell.about.software_title", "shell.about.software", licences),
        )

    def _credit(self, title: str, text: str, links: Sequence[tuple[str, str]]) -> Html:
        anchors = (h("a", name, href=url, target="_blank", rel="noreferrer") for name, url in links)
        return panel(self.t(title), h("p", self.t(text)), h("p.credit-links", anchors))
