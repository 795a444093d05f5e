"""The part of the set-up in which decks are loaded, chosen, forgotten and exported."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.core.reading import clean_text
from pygames.core.record import DeckRows
from pygames.kit.decks import DECK, DeckReading, SavedDeck, distinguishing_cell, saved_decks
from pygames.kit.file_kinds import refuse_reply, refuse_rule_set
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Shell
from pygames.kit.widgets import button, field, link_button, select
from pygames.noir.decks.built_in import BuiltInDeck
from pygames.noir.decks.checks import deck_warnings, why_unwinnable
from pygames.noir.decks.rows import deck_from_rows
from pygames.noir.options import ID, Rules
from pygames.noir.ui.print_routes import own_deck_route

TEMPLATE_NAME = "arkham-noir-deck"
_FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xls,.ods,text/csv,text/plain,text/tab-separated-values"
_LONGEST_NAME = 60


class OwnDecks:
    def __init__(
        self,
        shell: Shell,
        chosen: str,
        on_change: Callable[[], None],
        template: Callable[[], BuiltInDeck],
    ) -> None:
        self._template = template
        self._shell = shell
        self._on_change = on_change
        self._decks = saved_decks(shell.storage(ID))
        self.on_deck(chosen)

    def reload(self) -> None:
        """Read the stored decks again, because another tab may have changed them."""
        self._decks = saved_decks(self._shell.storage(ID))
        self.on_deck(self.chosen.name if self.chosen else "")

    @property
    def rows(self) -> DeckRows | None:
        return self.chosen.rows if self.chosen else None

    def caution(self, rules: Mapping[str, Value]) -> Html | None:
        """A warning if the chosen deck cannot be won under these rules."""
        why = self.rows and why_unwinnable(deck_from_rows(self.rows), Rules.of(rules))
        told = why and self._shell.t("noir.deck_checks.not_with_these_rules", why=why)
        return h("p.caution", told) if told else None

    def draw(self) -> Html:
        say = self._say
        options = [("", say("built_in")), *((deck.name, deck.name) for deck in self._decks)]
        chosen = self.chosen.name if self.chosen else ""
        return h(
            "div.stack",
            field(say("deck"), select(say("deck"), "deck", options, chosen), say("deck_note")),
            self.rows and [h("p.caution", self._shell.t(w)) for w in deck_warnings(self.rows)],
            h(
                "div.actions",
                button(say("load"), "load_deck", kind="small"),
                button(say("template"), "export_template", kind="small"),
                self.chosen and link_button(say("print"), own_deck_route(chosen), kind="small"),
                self.chosen and button(say("forget"), "ask_forget", kind="small danger"),
            ),
        )

    def actions(self) -> Actions:
        return {
            "deck": self.on_deck,
            "load_deck": self.on_load_deck,
            "export_template": self.on_export_template,
            "ask_forget": self.on_ask_forget,
        }

    def on_deck(self, name: str) -> None:
        self.chosen = next((deck for deck in self._decks if deck.name == name), None)

    def on_load_deck(self) -> None:
        from pygames.noir.decks.files import MAX_BYTES

        self._shell.device.pick_file(_FILE_TYPES, MAX_BYTES, self._load)

    def _load(self, file_name: str, data: bytes) -> None:
        from pygames.noir.decks.files import read_deck

        name = clean_text(clean_text(file_name)[:_LONGEST_NAME]) or "deck.csv"
        try:
            readings = read_deck(data)
        except RecordError as error:
            refuse_reply(data)
            refuse_rule_set(data)
            raise RecordError("noir.setup.not_loaded", name=name, reason=error.message) from None
        if len(readings) == 1:
            self._add(name, readings[0])
            return
        answers = [
            Answer(Message("kit.common.text", text=quote(text)), partial(self._add, name, reading))
            for reading, text in zip(readings, distinguishing_cell(readings), strict=True)
        ]
        text = Message("noir.setup.ambiguous", name=name)
        self._shell.ask(Dialog(Message("noir.setup.which_reading"), [text], answers, last=""))

    def _add(self, name: str, reading: DeckReading) -> None:
        replaces = any(deck.name == name and deck.rows != reading.rows for deck in self._decks)
        self.chosen = SavedDeck(name, reading.rows)
        self._decks = [*(deck for deck in self._decks if deck.name != name), self.chosen]
        key = "noir.setup.replaced" if replaces else "noir.setup.loaded"
        told = Message(key, name=name, count=len(reading.rows))
        for warning in reading.warnings:
            told = Message("kit.common.and_then", told=told, more=warning)
        # This comes first, so that any trouble with storage has the last word.
        self._shell.notify(told, stays=bool(reading.warnings))
        storage = self._shell.storage(ID)
        storage.keep(DECK, name, reading.rows)
        if not storage.is_saved(DECK, name):
            told = Message("kit.common.and_then", told=told, more=Message("kit.common.not_saved"))
            self._shell.notify(told, stays=True)
        self._on_change()

    def on_export_template(self) -> None:
        from pygames.noir.decks.files import write_deck

        data = write_deck(self._template().rows)
        self._shell.device.download(f"{TEMPLATE_NAME}.csv", data, "text/csv")

    def on_ask_forget(self) -> None:
        if deck := self.chosen:
            label = Message("noir.setup.forget")
            text = Message("noir.setup.ask_forget", name=deck.name)
            answer = Answer(label, partial(self._forget, deck.name))
            self._shell.ask(Dialog(label, [text], [answer], last="danger"))

    def _forget(self, name: str) -> None:
        self._shell.storage(ID).forget(DECK, name)
        self.reload()
        self._on_change()

    def _say(self, key: str, /, **values: object) -> str:
        return self._shell.t(f"noir.setup.{key}", **values)
