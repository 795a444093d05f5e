"""``#/noir/studio/<packed name>``: one deck in the studio, with a tab for each part of the work."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, choices, glyph_button, top_bar
from pygames.noir.decks.saved import deck_at
from pygames.noir.decks.story import told
from pygames.noir.options import ID
from pygames.noir.studio.card_editor import CardEditor
from pygames.noir.studio.cards_tab import CardsTab
from pygames.noir.studio.share_tab import ShareTab
from pygames.noir.studio.story_tab import StoryTab
from pygames.noir.studio.tab import Tab
from pygames.noir.studio.testing_tab import TestingTab
from pygames.noir.studio.workbench import Workbench
from pygames.noir.ui.deck_routes import STUDIO, set_up_route

TABS = ("cards", "story", "test", "share")
_AUTOSAVE = "studio:noir"


class StudioScreen(Screen):
    theme = "noir"

    def __init__(self, shell: Shell, packed_name: str) -> None:
        super().__init__(shell)
        saved = deck_at(shell.storage(ID), shell.t, packed_name)
        self._work = Workbench(shell, saved.name, saved.deck)
        self._editor = CardEditor(shell, self._work)
        parts = shell, self._work, self._editor.open
        tabs = (CardsTab(*parts), StoryTab(*parts), TestingTab(*parts), ShareTab(*parts))
        self._tabs: dict[str, Tab] = dict(zip(TABS, tabs, strict=True))
        place = shell.autosaved(_AUTOSAVE)
        self._shown: str = place["tab"] if place and place["deck"] == saved.name else TABS[0]

    def leave(self) -> None:
        for tab in self._tabs.values():
            tab.leave()
        self._work.save()

    def signal(self, signal: Signal) -> None:
        if signal == "hidden":
            self._work.save()
        if signal == "storage" and not self._work.follow_other_tab():
            self.shell.notify(Message("noir.studio.deleted_elsewhere"), stays=True)
            self.shell.go(STUDIO, replace=True)

    @property
    def state(self) -> PageState:
        return "busy" if any(tab.is_busy for tab in self._tabs.values()) else "ready"

    def title(self) -> str:
        return told(self._work.deck.story, "title", self.t)

    def draw(self) -> Html:
        t = self.t
        work = self._work
        tools = (
            glyph_button("undo", t("noir.studio.undo"), "undo", disabled=not work.can_undo),
            glyph_button("redo", t("noir.studio.redo"), "redo", disabled=not work.can_redo),
            button(t("noir.shared_deck.play"), "play", kind="primary small"),
        )
        tabs = [(name, t(f"noir.studio.tab_{name}")) for name in TABS]
        head = h(
            ".n-studio-head",
            top_bar(t, self.title(), tools, back=STUDIO),
            h("nav", choices(t("noir.studio.title"), "tab", tabs, self._shown)),
        )
        body = h(
            "main.n-page-body",
            not work.is_saved and h("p.caution", t("kit.common.not_saved")),
            self._tabs[self._shown].draw(),
            tabindex=-1,
            data_focus=True,
            data_page_step=self._shown,
        )
        return h(".page.n-studio", head, body, cls=f"is-{self._shown}")

    def actions(self) -> Actions:
        of_tabs = {name: do for tab in self._tabs.values() for name, do in tab.actions().items()}
        return {
            **of_tabs,
            **self._editor.actions(),
            "tab": self.on_tab,
            "undo": self._work.undo,
            "redo": self._work.redo,
            "play": self.on_play,
        }

    def on_tab(self, name: str) -> None:
        self._shown = name
        self.shell.autosave(_AUTOSAVE, {"deck": self._work.name, "tab": name})

    def on_play(self) -> None:
        if self._work.deck.is_playable:
            self._work.save()
            self.shell.go(set_up_route(self._work.name))
        else:
            self.shell.notify(Message("noir.studio.finish_first"))
            self.on_tab(TABS[0])
