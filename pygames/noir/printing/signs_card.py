"""The card that explains the signs: types, edges and marks on its front, and effects behind."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Translator
from pygames.kit.html import Html, fragment, h
from pygames.kit.lettering import CONDENSED, CONDENSED_BOLD, SERIF_BOLD, Box, Pen
from pygames.kit.printed_cards import FOOT, WHITE, CardFormat, Face, PrintedCard, background
from pygames.noir.printing.colours import CLUE, FADED, TECHNIQUE_COLOURS
from pygames.noir.printing.effects import meaning
from pygames.noir.printing.signs import LINE, MARGIN, badge, disc, effect_badge, mark, sign
from pygames.noir.rules.cards import ANY, MARKS, MAY_EFFECTS, MUST_EFFECTS, TECHNIQUES, TYPES
from pygames.noir.rules.steps import Step
from pygames.noir.ui.card_faces import term
from pygames.noir.ui.cover import BLOOD, INK

_SIGN_SIZE = 4.6
_SIGN_X = MARGIN + _SIGN_SIZE / 2
_TEXT_LEFT = MARGIN + _SIGN_SIZE + 1.6
_TEXT_LINE = 2.7
_HEADING_HEIGHT = 5.1
_MARKS_TOP = 37
_EFFECTS_TOP = 2.6
_CAPTION = Pen(CONDENSED, 2, INK)


def signs_card(card_format: CardFormat, t: Translator) -> PrintedCard:
    paper = background(card_format, CLUE.for_format(card_format).paper)
    title = t("noir.print.signs")
    front = fragment(
        paper,
        Pen(SERIF_BOLD, 4.2, BLOOD).line(title, card_format.width / 2, 7.4),
        _types(card_format, t),
        _edges(card_format, t),
        _marks(card_format, t),
    )
    back = fragment(paper, _effects(card_format, t))
    return PrintedCard(title, title, Face("signs", front, FADED), Face("signs back", back, FADED))


def _types(card_format: CardFormat, t: Translator) -> list[Html]:
    return [
        fragment(
            badge(kind, x, 13, 5.4, INK, card_format, corner=0.08),
            _CAPTION.line(t(term(kind)), x, 18.4),
        )
        for kind, x in _across(TYPES, card_format)
    ]


def _edges(card_format: CardFormat, t: Translator) -> list[Html]:
    seals = [
        fragment(
            disc(x, 25, 3, fill=TECHNIQUE_COLOURS.get(word, WHITE), stroke=INK, stroke_width=LINE),
            sign(word, x, 25, 3.8, INK),
            _CAPTION.line(t(term(word)), x, 30.7),
        )
        for word, x in _across((*TECHNIQUES, ANY), card_format)
    ]
    room = card_format.width - 2 * MARGIN
    note = Pen(CONDENSED, 2.15, FADED).line(
        t("noir.print.edges"), card_format.width / 2, 34.2, room=room
    )
    return [_rule(20.3, card_format), *seals, note, _rule(_MARKS_TOP - 1, card_format)]


def _marks(card_format: CardFormat, t: Translator) -> list[Html]:
    step = (card_format.height - FOOT - _MARKS_TOP) / len(MARKS)
    parts = []
    for number, word in enumerate(MARKS):
        top = _MARKS_TOP + number * step
        parts.append(mark(word, _SIGN_X, top + 2.8, _SIGN_SIZE))
        parts.append(_entry(word, top, 1, card_format, t))
    return parts


def _effects(card_format: CardFormat, t: Translator) -> list[Html]:
    groups = {t("noir.print.must_heading"): MUST_EFFECTS, t("noir.print.may_heading"): MAY_EFFECTS}
    # The sanity check takes one more line than the others.
    room = card_format.height - FOOT - _EFFECTS_TOP - len(groups) * _HEADING_HEIGHT - _TEXT_LINE
    step = room / (len(MUST_EFFECTS) + len(MAY_EFFECTS))
    top = _EFFECTS_TOP
    parts = []
    for heading, effects in groups.items():
        parts.append(Pen(SERIF_BOLD, 2.9, BLOOD, "start").line(heading, MARGIN, top + 3.4))
        parts.append(_rule(top + 4.4, card_format))
        top += _HEADING_HEIGHT
        for word in effects:
            lines = 2 if word == Step.CHECK else 1
            parts.append(effect_badge(word, _SIGN_X, top + 2.6, _SIGN_SIZE, card_format))
            parts.append(_entry(word, top, lines, card_format, t))
            top += step + (lines - 1) * _TEXT_LINE
    return parts


def _entry(word: str, top: float, lines: int, card_format: CardFormat, t: Translator) -> Html:
    """Write a sign's name, and under it what it does."""
    box = Box(_TEXT_LEFT, top + 2.5, card_format.width - MARGIN - _TEXT_LEFT, lines * _TEXT_LINE)
    return fragment(
        Pen(CONDENSED_BOLD, 2.3, INK, "start").line(t(term(word)), box.left, top + 2.2),
        Pen(CONDENSED, 2.15, FADED, "start").paragraph(meaning(word, t), box),
    )


def _across(words: Sequence[str], card_format: CardFormat) -> list[tuple[str, float]]:
    """Spread words evenly across the card, and return each with its middle."""
    step = (card_format.width - 2 * MARGIN) / len(words)
    return [(word, MARGIN + (number + 0.5) * step) for number, word in enumerate(words)]


def _rule(y: float, card_format: CardFormat) -> Html:
    line = f"M{MARGIN} {y:.2f}H{card_format.width - MARGIN:g}"
    return h("path", d=line, stroke=FADED, stroke_width=LINE / 2)
