"""Links to a deal: ``#/noir/deal/42``, ``.../42/veteran`` or ``.../42/victims=4/puzzles=3``."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pygames.core.errors import RecordError, quote
from pygames.core.options import Value, spell
from pygames.core.reading import fold
from pygames.core.record import MAX_NUMBER, Record
from pygames.kit.house_rules import preset_of, with_rule
from pygames.kit.html import Html, fragment
from pygames.kit.screen import Screen, Shell
from pygames.noir.game import GAME
from pygames.noir.rules.cards import types_of
from pygames.noir.ui.deals import dated
from pygames.noir.view import View


class DealScreen(Screen):
    """Never seen: it puts its deal on the table at once."""

    theme = "noir"
    passing = True

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell)
        self._record = record

    def enter(self) -> None:
        self.shell.start(dated(self.shell, self._record))

    def title(self) -> str:
        return self.t("noir.cover.title")

    def draw(self) -> Html:
        return fragment()


def deal_number(text: str) -> int:
    """A number as typed or pasted, perhaps with a # or with its digits in groups."""
    digits = re.sub("[ ,]", "", fold(text).removeprefix("#"))
    if not re.fullmatch(f"[0-9]{{1,{len(str(MAX_NUMBER))}}}", digits):
        raise RecordError("noir.setup.bad_number", text=quote(text), most=MAX_NUMBER)
    return int(digits)


def read_link(number: str, parts: Sequence[str]) -> Record:
    rules: dict[str, Value] = {}
    for part in parts:
        name, is_option, value = part.partition("=")
        if is_option:
            rules = with_rule(GAME, rules, name, value)
        elif fold(name) in GAME.presets:
            rules |= GAME.presets[fold(name)]
        else:
            raise RecordError("noir.setup.bad_level", level=quote(name), choices=[*GAME.presets])
    return Record(GAME.id, rules, deal=deal_number(number))


def deal_route(record: Record) -> str:
    rules = GAME.options.changed(record.rules)
    parts = [f"{name}={spell(value)}" for name, value in rules.items()]
    if rules and (level := preset_of(GAME, rules)):
        parts = [level]
    return "/".join([f"/{GAME.id}/deal/{record.deal}", *parts])


def share_line(record: Record, view: View, shell: Shell) -> str | None:
    """A friend lacks a home-made deck, so such a game has no link."""
    if record.deck is not None or record.deal is None:
        return None
    link = shell.host.link(deal_route(record))
    if not record.daily or not (view.over or record.resigned):
        return link
    found, needed = len(types_of(view.big_picture)), view.rules.puzzles
    outcome = "solved" if view.result == "won" else "unsolved"
    return shell.t(
        f"noir.setup.share_{outcome}",
        date=record.daily,
        turns=view.turn,
        pieces=("■" * found).ljust(needed, "□"),
        help=shell.t("noir.setup.with_help") if record.assisted else "",
        link=link,
    )
