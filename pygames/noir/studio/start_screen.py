"""``#/noir/studio``: the player's own decks, and the ways to start another."""

from __future__ import annotations

from pygames.core.record import MAX_NUMBER
from pygames.kit.device import Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, language_switch, top_bar
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.saved import TEMPLATE_NAME, SavedDeck, keep_as_new, saved_decks
from pygames.noir.decks.story import tint_of, told
from pygames.noir.options import ID
from pygames.noir.studio.fresh_deck import fresh_deck
from pygames.noir.ui.art import deck_cover
from pygames.noir.ui.deck_files import open_deck_file, save_buttons, save_deck_file
from pygames.noir.ui.deck_routes import studio_route


class StartScreen(Screen):
    theme = "noir"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._storage = shell.storage(ID)
        self._decks = saved_decks(self._storage, shell.t)

    def signal(self, signal: Signal) -> None:
        if signal == "storage":
            self._decks = saved_decks(self._storage, self.t)

    def title(self) -> str:
        return self._say("title")

    def actions(self) -> Actions:
        return {
            "fresh": self.on_fresh,
            "copy": self.on_copy,
            "load_deck": lambda: open_deck_file(self.shell),
            "template": self.on_template,
        }

    def on_fresh(self) -> None:
        self._begin(fresh_deck(self.shell.device.random_number(MAX_NUMBER), self.t))

    def on_copy(self, deck_id: str) -> None:
        """Start from a built-in deck. Its story stays behind, so as not to be told by mistake."""
        deck = DECKS[deck_id]
        self._begin(OwnDeck(deck.rows, {"tint": tint_of(deck.story)}))

    def _begin(self, deck: OwnDeck) -> None:
        self.shell.go(studio_route(keep_as_new(self._storage, deck)))

    def on_template(self, extension: str) -> None:
        template = OwnDeck(FIRST_DECK.rows, FIRST_DECK.story)
        save_deck_file(self.shell, template, TEMPLATE_NAME, extension)

    def draw(self) -> Html:
        t = self.t
        shelf = [self._deck(saved) for saved in self._decks]
        body = h(
            "main.n-page-body",
            h("p.n-flavour", self._say("intro")),
            bool(shelf) and [h("h2", self._say("your_decks")), h("ul.n-shelf", shelf)],
            h("h2", self._say("new_deck")),
            h(".n-starts", self._starts()),
            h(
                "details.n-fold-out",
                h("summary", self._say("spreadsheet")),
                h(
                    ".stack",
                    h("p.note", self._say("template_note")),
                    h(".actions", save_buttons(self.shell, "template")),
                ),
            ),
            tabindex=-1,
            data_focus=True,
        )
        return h(".page.n-studio", top_bar(t, self.title(), language_switch(t)), body)

    def _starts(self) -> Child:
        def start(label: str, note: str, action: str, kind: str = "") -> Html:
            return button([h("b", label), " ", h("small", self._say(note))], action, kind=kind)

        copies = (
            (self._say("copy_of", title=told(deck.story, "title", self.t)), f"copy {deck.id}")
            for deck in DECKS.values()
        )
        return [
            start(self._say("fresh"), "fresh_note", "fresh", "primary"),
            [start(label, "copy_note", action) for label, action in copies],
            start(self.t("noir.setup.load"), "load_note", "load_deck"),
        ]

    def _deck(self, saved: SavedDeck) -> Html:
        deck = saved.deck
        facts = [self._say("card_count", count=len(deck.rows))]
        if not deck.is_playable:
            facts.append(self._say("unfinished"))
        link = h(
            "a",
            h("div", deck_cover(deck.cards, self.t), aria_hidden=True),
            h("b", saved.label, dir="auto"),
            " ",
            h("small", " · ".join(facts)),
            href=f"#{studio_route(saved.name)}",
        )
        return h("li", link)

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.studio.{key}", **values)
