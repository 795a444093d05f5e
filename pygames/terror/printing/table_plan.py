"""The rulebook's diagram of the table, with one player's place in front of the incidents."""

from __future__ import annotations

from collections.abc import Iterator

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.lettering import CONDENSED, CONDENSED_BOLD, Box, Pen
from pygames.kit.printed_cards import WHITE, emblem, rectangle
from pygames.terror.options import INCIDENTS, Rules
from pygames.terror.printing.colours import PAPER, RED, SUIT_COLOURS
from pygames.terror.rules.cards import BOTTOM, SUITS, TOP
from pygames.terror.rules.position import dealt_face_down
from pygames.terror.ui.city import NIGHT
from pygames.terror.ui.pieces import EMBLEMS, place_name
from pygames.terror.ui.portraits import silhouette

_WIDTH, _HEIGHT = 11, 15
_FIRST_COLUMN, _COLUMN = 66, 15
_FACE_DOWN = "#c5cbe0"
_LABEL = Pen(CONDENSED, 3, NIGHT)


def table_plan(t: Translator, rules: Rules) -> Html:
    border = h("path", d="M0 43H186", stroke=NIGHT, stroke_width=0.2, stroke_dasharray="1 1.5")
    parts = (_middle(t, rules), border, _own_place(t, rules))
    return h("svg.t-table-plan", parts, viewBox="0 0 186 99")


def _middle(t: Translator, rules: Rules) -> Iterator[Child]:
    numbers = Pen(CONDENSED_BOLD, 4, RED)
    yield _label(t("terror.booklet.plan_incident"), _FIRST_COLUMN, 3.5, is_before=True)
    for row, top in ((TOP, 7), (BOTTOM, 24)):
        yield _label(t(place_name(row + 1)), _FIRST_COLUMN, top + _HEIGHT / 2, is_before=True)
        for column in range(INCIDENTS):
            left = _FIRST_COLUMN + column * _COLUMN
            suit = SUITS[(column + 2 * row) % len(SUITS)]
            if dealt_face_down(rules.first_season, row, column):
                yield _card(left, top, _FACE_DOWN, "police-badge")
            else:
                yield _card(left, top, WHITE, EMBLEMS[suit], SUIT_COLOURS[suit])
    for column in range(INCIDENTS):
        yield numbers.line(column + 1, _FIRST_COLUMN + column * _COLUMN + _WIDTH / 2, 5)
    yield _card(6, 12, _FACE_DOWN, "police-badge"), _caption(t("terror.booklet.plan_deck"), 6, 12)
    yield _space(27, 12), _caption(t("terror.booklet.plan_discards"), 27, 12)
    yield _card(148, 12, PAPER, "shaking-hands"), _card(168, 12, PAPER, "health-normal")
    yield _LABEL.paragraph(t("terror.booklet.plan_supply"), Box(143, 28, 42, 8))


def _own_place(t: Translator, rules: Rules) -> Iterator[Child]:
    left = 47
    yield _card(left, 63, PAPER)
    yield h("g", silhouette("scotch"), transform=f"translate({left + 0.5} 67.5) scale(.16)")
    yield _label(t("terror.booklet.plan_detective"), left, 70.5, is_before=True)
    if rules.has_stand:
        yield _space(left, 46), _label(t("terror.names.stand"), left, 53.5, is_before=True)
    if rules.has_coop:
        yield _space(left, 80), _label(t("terror.names.coop"), left, 87.5, is_before=True)
    rows = ((54, t("terror.booklet.plan_first")), (72, t("terror.booklet.plan_second")))
    for top, name in rows:
        yield [
            _card(_FIRST_COLUMN + at * _COLUMN, top, PAPER, "stopwatch") for at in range(INCIDENTS)
        ]
        yield _label(name, _FIRST_COLUMN + (INCIDENTS - 1) * _COLUMN, top + _HEIGHT / 2)
    yield _space(168, 63), _caption(t("terror.names.unset"), 168, 63)


def _card(left: float, top: float, fill: str, sign: str = "", edge: str = NIGHT) -> Child:
    return (
        rectangle(left, top, _WIDTH, _HEIGHT, rx=1, fill=fill, stroke=edge, stroke_width=0.5),
        sign and emblem(sign, left + _WIDTH / 2, top + _HEIGHT / 2, 7, NIGHT),
    )


def _space(left: float, top: float) -> Html:
    """Draw a place that starts empty."""
    outline = {"fill": "none", "stroke": NIGHT, "stroke_width": 0.3, "stroke_dasharray": "1 1"}
    return rectangle(left, top, _WIDTH, _HEIGHT, rx=1, **outline)


def _label(words: str, left: float, middle: float, *, is_before: bool = False) -> Html:
    """Name the card at ``left``, after it or before it."""
    if is_before:
        return _LABEL._replace(anchor="end").line(words, left - 2, middle + 1.1)
    return _LABEL._replace(anchor="start").line(words, left + _WIDTH + 2, middle + 1.1)


def _caption(words: str, left: float, top: float) -> Html:
    return _LABEL.line(words, left + _WIDTH / 2, top + _HEIGHT + 4.5)
