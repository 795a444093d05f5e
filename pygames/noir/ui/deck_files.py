"""Opens and saves deck files. A file opens on its deck's cover, as a link does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from pygames.core.errors import PygamesError, RecordError, quote
from pygames.core.file_names import safe_file_name
from pygames.core.messages import Message
from pygames.core.reading import clean_text
from pygames.kit.decks import DeckReading, distinguishing_cell
from pygames.kit.file_kinds import refuse_reply, refuse_rule_set
from pygames.kit.html import Html, h
from pygames.kit.screen import Answer, Dialog, Sheet, Shell
from pygames.kit.widgets import button
from pygames.noir.decks.files import MEDIA_TYPES, XLSX, read_deck, write_deck
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.saved import TEMPLATE_NAME, named_after_file
from pygames.noir.decks.story import written
from pygames.noir.decks.workbook_zip import MAX_WORKBOOK_BYTES, is_workbook, unpacked_workbook
from pygames.noir.ui.deck_routes import cover_route

#: The kinds that cannot be read are offered too, so that their owners learn what to save instead.
_FILE_TYPES = ",".join(
    (
        ".xlsx,.xlsm,.csv,.tsv,.txt,.xls,.ods,.numbers,text/plain,text/tab-separated-values",
        *MEDIA_TYPES.values(),
    )
)
_LONGEST_NAME = 60
#: The time for a notice to appear, before work begins that holds up the page.
_PAINT_MILLISECONDS = 200


def open_deck_file(shell: Shell) -> None:
    shell.device.pick_file(_FILE_TYPES, MAX_WORKBOOK_BYTES, partial(_open, shell))


def _open(shell: Shell, file_name: str, data: bytes) -> None:
    name = clean_text(file_name)
    if not is_workbook(data):
        _read(shell, name, data)
        return
    with _naming_file(name, data):
        # A refusal that needs no library need not wait for it.
        unpacked_workbook(data)
    route = shell.device.route()

    def read_if_still_here() -> None:
        if shell.device.route() == route:
            _read(shell, name, data)

    working = Message("noir.deck_file.reading", name=_shown(name))
    _with_library(shell, working, read_if_still_here)


def _shown(name: str) -> str:
    return name[:_LONGEST_NAME] or "deck.csv"


@contextmanager
def _naming_file(name: str, data: bytes) -> Iterator[None]:
    """Add the file's name to an error, or say where the file belongs if it is another of ours."""
    try:
        yield
    except RecordError as error:
        refuse_reply(data)
        refuse_rule_set(data)
        values = {"name": _shown(name), "reason": error.message}
        raise RecordError("noir.setup.not_loaded", **values) from None


def _read(shell: Shell, name: str, data: bytes) -> None:
    with _naming_file(name, data):
        readings = read_deck(data)
    if len(readings) == 1:
        _show(shell, name, readings[0])
        return
    answers = [
        Answer(Message("kit.common.text", text=quote(text)), partial(_show, shell, name, reading))
        for reading, text in zip(readings, distinguishing_cell(readings), strict=True)
    ]
    text = Message("noir.setup.ambiguous", name=_shown(name))
    shell.ask(Dialog(Message("noir.setup.which_reading"), [text], answers, last=""))


def _show(shell: Shell, file_name: str, reading: DeckReading) -> None:
    deck = OwnDeck(reading.rows, reading.story).with_winnable(reading.winnable)
    shell.notify(Message("noir.deck_file.was_read", name=_shown(file_name)))
    shell.go(cover_route(named_after_file(deck, file_name)))
    if len(reading.warnings) == 1:
        shell.notify(reading.warnings[0], stays=True)
    elif reading.warnings:
        # A notice cannot scroll, and several warnings may not fit a phone.
        shell.open_sheet(partial(_warnings_sheet, shell, reading.warnings))


def _warnings_sheet(shell: Shell, warnings: Sequence[Message]) -> Sheet:
    t = shell.t
    close = button(t("kit.common.close"), "close_sheet", kind="primary")
    body = h(".stack", [h("p", t(warning)) for warning in warnings], h(".actions", close))
    return Sheet(t("noir.deck_file.warnings"), body)


def save_buttons(shell: Shell, action: str) -> list[Html]:
    """Draw a button for each kind of file. A tap sends ``<action> <extension>``."""
    return [
        button(shell.t(f"noir.deck_file.save_{extension}"), f"{action} {extension}")
        for extension in MEDIA_TYPES
    ]


def save_deck_file(shell: Shell, deck: OwnDeck, name: str, extension: str) -> None:
    # An untitled deck would take its file's name as a title, unless that is the template's.
    stem = safe_file_name(name) if written(deck.story, "title", "en") else TEMPLATE_NAME

    def save() -> None:
        data = write_deck(deck.rows, deck.story, deck.winnable, extension=extension)
        shell.device.download(f"{stem}.{extension}", data, MEDIA_TYPES[extension])

    def save_workbook() -> None:
        save()
        shell.notify(Message("noir.deck_file.was_written"))

    if extension == XLSX:
        _with_library(shell, Message("noir.deck_file.writing"), save_workbook)
    else:
        save()


def _with_library(shell: Shell, working: Message, work: Callable[[], None]) -> None:
    """Say that the page is working, fetch openpyxl, and then do work that ends with a notice."""

    def loaded(has_library: bool) -> None:
        if not has_library:
            raise PygamesError("noir.deck_file.no_library")
        shell.device.later(_PAINT_MILLISECONDS, work)

    shell.notify(working, stays=True)
    shell.device.load_library("openpyxl", loaded)
