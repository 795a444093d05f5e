"""``#/about``: whose work this is."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.kit.html import Html, h
from pygames.kit.screen import Screen, Shell
from pygames.kit.widgets import page, panel
from pygames.shell.storage.library import Library

_LINKS = {
    "terror": [("ash.jp/~md", "http://ash.jp/~md/game/122/h_14.txt")],
    "noir": [("bodoge.hoobby.net", "https://bodoge.hoobby.net/")],
    "art": [
        ("game-icons.net", "https://game-icons.net/"),
        ("CC BY 3.0", "https://creativecommons.org/licenses/by/3.0/"),
    ],
}


class AboutScreen(Screen):
    def __init__(self, shell: Shell, library: Library, path: Sequence[str]) -> None:
        super().__init__(shell)

    def title(self) -> str:
        return self.t("shell.home.about")

    def draw(self) -> Html:
        t = self.t
        licences = [(t("shell.about.licences"), "licences.txt")]
        return page(
            t,
            self.title(),
            h("p.credits-lead", t("shell.about.unofficial")),
            self._credit(t("terror.cover.title"), "terror", _LINKS["terror"]),
            self._credit(t("noir.cover.title"), "noir", _LINKS["noir"]),
            self._credit(t("shell.about.art_title"), "art", _LINKS["art"]),
            self._credit(t("shell.about.software_title"), "software", licences),
        )

    def _credit(self, title: str, topic: str, links: Sequence[tuple[str, str]]) -> Html:
        anchors = (h("a", text, href=url, target="_blank", rel="noreferrer") for text, url in links)
        return panel(title, h("p", self.t(f"shell.about.{topic}")), h("p.credit-links", anchors))
