"""Opens and saves deck files. A file opens on its deck's cover, as a link does."""

from __future__ import annotations

from functools import partial

from pygames.core.errors import RecordError, quote
from pygames.core.file_names import safe_file_name
from pygames.core.messages import Message
from pygames.core.reading import clean_text
from pygames.kit.decks import DeckReading, distinguishing_cell
from pygames.kit.file_kinds import refuse_reply, refuse_rule_set
from pygames.kit.html import Html
from pygames.kit.screen import Answer, Dialog, Shell
from pygames.kit.widgets import button
from pygames.noir.decks.files import MAX_BYTES, read_deck, write_deck
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.saved import named_after_file
from pygames.noir.ui.deck_routes import cover_route

_FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.xls,.ods,text/csv,text/plain,text/tab-separated-values"
_LONGEST_NAME = 60


def open_deck_file(shell: Shell) -> None:
    shell.device.pick_file(_FILE_TYPES, MAX_BYTES, partial(_read, shell))


def _read(shell: Shell, file_name: str, data: bytes) -> None:
    name = clean_text(file_name)
    shown = name[:_LONGEST_NAME] or "deck.csv"
    try:
        readings = read_deck(data)
    except RecordError as error:
        refuse_reply(data)
        refuse_rule_set(data)
        raise RecordError("noir.setup.not_loaded", name=shown, reason=error.message) from None
    if len(readings) == 1:
        _show(shell, name, readings[0])
        return
    answers = [
        Answer(Message("kit.common.text", text=quote(text)), partial(_show, shell, name, reading))
        for reading, text in zip(readings, distinguishing_cell(readings), strict=True)
    ]
    text = Message("noir.setup.ambiguous", name=shown)
    shell.ask(Dialog(Message("noir.setup.which_reading"), [text], answers, last=""))


def _show(shell: Shell, file_name: str, reading: DeckReading) -> None:
    deck = OwnDeck(reading.rows, reading.story).with_winnable(reading.winnable)
    shell.go(cover_route(named_after_file(deck, file_name)))
    if reading.warnings:
        told, *others = reading.warnings
        for warning in others:
            told = Message("kit.common.and_then", told=told, more=warning)
        shell.notify(told, stays=True)


def save_buttons(shell: Shell, action: str) -> list[Html]:
    """Draw a button for each kind of file. A tap sends ``<action> <extension>``."""
    return [button(shell.t("noir.deck_file.save_csv"), f"{action} csv")]


def save_deck_file(shell: Shell, deck: OwnDeck, name: str, extension: str) -> None:
    data = write_deck(deck.rows)
    shell.device.download(f"{safe_file_name(name)}.{extension}", data, "text/csv")
