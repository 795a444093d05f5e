"""The part of the set-up in which decks are loaded, chosen, forgotten and exported."""

from __future__ import annotations

from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.core.reading import clean_text
from pygames.core.record import DeckRows
from pygames.kit.html import Html, h
from pygames.kit.screen import SavedDeck, Sheet, Shell
from pygames.kit.widgets import button, field, select
from pygames.noir.deck import built_in_rows

_FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xls,.ods,text/csv,text/plain,text/tab-separated-values"
_LONGEST_NAME = 60


class OwnDecks:
    def __init__(self, shell: Shell, in_use: DeckRows | None) -> None:
        self._shell = shell
        self._decks = shell.decks("noir")
        self.chosen = next((deck for deck in self._decks if deck.rows == in_use), None)

    @property
    def rows(self) -> DeckRows | None:
        return self.chosen.rows if self.chosen else None

    def draw(self) -> Html:
        say = self._say
        options = [("", say("built_in")), *((deck.name, deck.name) for deck in self._decks)]
        chosen = self.chosen.name if self.chosen else ""
        return h(
            "div.stack",
            field(say("deck"), select(say("deck"), "deck", options, chosen), say("deck_note")),
            h(
                "div.actions",
                button(say("load"), "load_deck", kind="small"),
                button(say("template"), "export_template", kind="small"),
                self.chosen and button(say("forget"), "ask_forget", kind="small danger"),
            ),
        )

    def on_deck(self, name: str) -> None:
        self.chosen = next((deck for deck in self._decks if deck.name == name), None)

    def on_load_deck(self) -> None:
        from pygames.noir.deck_file import MAX_BYTES

        self._shell.host.pick_file(_FILE_TYPES, MAX_BYTES, self._load)

    def _load(self, file_name: str, data: bytes) -> None:
        from pygames.noir.deck_file import read_deck

        name = clean_text(clean_text(file_name)[:_LONGEST_NAME]) or "deck.csv"
        try:
            rows = read_deck(data)[0].rows
        except RecordError as error:
            raise RecordError("noir.set_up.not_loaded", name=name, reason=error.message) from None
        self.chosen = SavedDeck(name, rows)
        self._decks = [*(deck for deck in self._decks if deck.name != name), self.chosen]
        self._shell.notify(Message("noir.set_up.loaded", name=name, count=len(rows)))
        self._shell.keep_deck("noir", self.chosen)

    def on_export_template(self) -> None:
        from pygames.noir.deck_file import write_deck

        self._shell.host.download("arkham-noir-deck.csv", write_deck(built_in_rows()), "text/csv")

    def on_ask_forget(self) -> None:
        name = self.chosen.name if self.chosen else ""

        def question() -> Sheet:
            answers = h(
                "div.actions",
                button(self._shell.t("kit.common.cancel"), "close_sheet"),
                button(self._say("forget"), "forget_deck", kind="danger"),
            )
            body = h("div.stack", h("p", self._say("ask_forget", name=name)), answers)
            return Sheet(self._say("forget"), body)

        self._shell.open_sheet(question)

    def on_forget_deck(self) -> None:
        if self.chosen:
            self._shell.forget_deck("noir", self.chosen.name)
            self._decks.remove(self.chosen)
            self.chosen = None
        self._shell.close_sheet()

    def _say(self, key: str, /, **values: object) -> str:
        return self._shell.t(f"noir.set_up.{key}", **values)
