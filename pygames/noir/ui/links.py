"""Links to a deal: ``#/noir/deal/42``, then a deck, a level or options: ``.../reel/victims=4``."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames.core.days import DAILY
from pygames.core.errors import RecordError, quote
from pygames.core.messages import Translator
from pygames.core.options import Value, format_value
from pygames.core.reading import normalise
from pygames.core.record import Record, deal_number
from pygames.kit.html import Html, fragment
from pygames.kit.screen import Screen, Shell
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import clean_rows
from pygames.noir.options import ID, OPTIONS
from pygames.noir.ui.deals import dated
from pygames.noir.ui.deck_routes import cover_route
from pygames.noir.view import View


class DealScreen(Screen):
    """A screen that is never seen, because it starts its deal at once."""

    theme = "noir"
    only_redirects = True

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self._record = record

    def enter(self) -> None:
        self.shell.start(dated(self.shell, self._record))

    def title(self) -> str:
        return self.t("noir.cover.title")

    def draw(self) -> Html:
        return fragment()


def read_link(number: str, parts: Sequence[str]) -> Record:
    return replace(read_rules(parts), deal=deal_number(number))


def read_rules(parts: Sequence[str]) -> Record:
    """Read the parts of a link that name a deck, a level or options."""
    rules: dict[str, Value] = {}
    deck = None
    for part in parts:
        if normalise(part) in DECKS:
            deck = DECKS[normalise(part)].choice
            continue
        found = OPTIONS.parse(part)
        if found is None:
            raise RecordError("noir.setup.bad_level", level=quote(part), choices=[*OPTIONS.presets])
        rules |= found
    return Record(ID, OPTIONS.changed(rules), deck=deck)


def deal_route(record: Record) -> str:
    """The route to the record's deal. It holds a player's own deck, which a friend would lack."""
    rules = OPTIONS.changed(record.rules)
    parts = [f"{name}={format_value(value)}" for name, value in rules.items()]
    if rules and (level := OPTIONS.preset_of(rules)):
        parts = [level]
    if isinstance(record.deck, tuple):
        deck = OwnDeck(clean_rows(record.deck), record.story)
        return "/".join([cover_route(deck), str(record.deal), *parts])
    return "/".join(filter(None, [f"/{ID}/deal/{record.deal}", record.deck, *parts]))


def share_line(t: Translator, record: Record, view: View, link: str) -> str:
    if DAILY not in record.notes:
        return link
    found, needed = view.pieces, view.rules.puzzles
    outcome = "solved" if view.result == "won" else "unsolved"
    return t(
        f"noir.setup.share_{outcome}",
        date=record.notes[DAILY],
        turns=view.turn,
        pieces=("■" * found).ljust(needed, "□"),
        help=t("noir.setup.with_help") if record.assisted else "",
        link=link,
    )
