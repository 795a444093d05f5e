"""The clues, the victims and the expert. Without a ``Look`` they are the same in every deck."""

from __future__ import annotations

from functools import lru_cache

from pygames.core.messages import Translator
from pygames.kit.html import Html, fragment, h
from pygames.kit.lettering import (
    CONDENSED,
    CONDENSED_BOLD,
    SERIF_BOLD,
    TYPEWRITER,
    Box,
    Pen,
    width_of,
)
from pygames.kit.printed_cards import FOOT, CardFormat, Face, PrintedCard, emblem, placed
from pygames.noir.printing import colours
from pygames.noir.printing.backs import (
    EXPERT_EMBLEM,
    clue_back,
    expert_back,
    own_clue_back,
    victim_back,
)
from pygames.noir.printing.colours import Look, Palette
from pygames.noir.printing.effects import Panel, effects_panel
from pygames.noir.printing.scenery import MOON_Y, picture
from pygames.noir.printing.signs import MARGIN, PICTURE_BOTTOM, badge, edge, mark, sign
from pygames.noir.rules.cards import VICTIM, Card
from pygames.noir.ui.card_faces import (
    FOOT_MARKS,
    HEAD_MARKS,
    emblem_name,
    flavour,
    name,
    shown_marks,
    term,
)
from pygames.noir.ui.cover import BLOOD, INK

_EMBLEM_SIZE = 20.5
_INDEX_SIZE = 9.4
_INDEX_MIDDLE = MARGIN + _INDEX_SIZE / 2
_BESIDE_INDEX = MARGIN + _INDEX_SIZE + 1.5
_NAME_SIZE = 5
#: A name stays on one line as long as it can be at least this large.
_SMALLEST_ONE_LINE_NAME = 3.7
#: More than a card can hold. Wrapping a whole page of text would take seconds.
_LONGEST_FLAVOUR = 500


def clue_card(
    clue: Card, card_format: CardFormat, t: Translator, look: Look | None = None
) -> PrintedCard:
    usual = colours.CLUE._replace(sky=look.tint.picture) if look else colours.CLUE
    palette = (colours.PIECE if clue.puzzle else usual).for_format(card_format)
    index = _index(clue.type, frozenset(shown_marks(clue)), card_format, t)
    front = _front(f"clue {clue.id}", clue, index, palette, card_format, t)
    back = own_clue_back(look, card_format) if look else clue_back(card_format)
    return PrintedCard(name(clue, t), t("noir.print.clue"), front, back)


def victim_card(
    victim: Card, card_format: CardFormat, t: Translator, look: Look | None = None
) -> PrintedCard:
    tinted = colours.VICTIM._replace(sky=look.tint.aged) if look else colours.VICTIM
    palette = tinted.for_format(card_format)
    kind = t(term(VICTIM))
    index = _plain_index(VICTIM, kind, palette, card_format)
    front = _front(f"victim {victim.id}", victim, index, palette, card_format, t)
    back = victim_back(card_format, look.tint.picture if look else INK)
    return PrintedCard(name(victim, t), kind, front, back)


def expert_card(card_format: CardFormat, t: Translator) -> PrintedCard:
    palette = colours.EXPERT.for_format(card_format)
    title = t("noir.explain.expert_title")
    top = PICTURE_BOTTOM + 8.5
    key_words = t("noir.explain.expert_key_title"), t("noir.print.expert_key")
    swap_words = t("noir.explain.expert_swap_title"), t("noir.print.expert_swap")
    art = fragment(
        picture(palette, card_format),
        emblem(EXPERT_EMBLEM, card_format.width / 2, MOON_Y, _EMBLEM_SIZE, palette.emblem),
        _plain_index("star", t("noir.print.once"), palette, card_format),
        Pen(SERIF_BOLD, _NAME_SIZE, INK).line(title, card_format.width / 2, top - 2),
        _expert_use("key", *key_words, top, 2, card_format),
        _expert_use("swap", *swap_words, top + 10.3, 3, card_format),
    )
    front = Face("expert", art, palette.faint_text)
    return PrintedCard(title, title, front, expert_back(card_format, t))


def _expert_use(
    word: str, title: str, text: str, top: float, lines: int, card_format: CardFormat
) -> Html:
    left = MARGIN + 7.5
    box = Box(left, top + 3.3, card_format.width - MARGIN - left, lines * 3.1)
    return fragment(
        sign(word, MARGIN + 3, top + 3.4, 5.6, BLOOD),
        Pen(CONDENSED_BOLD, 3, INK, "start").line(title, left, top + 2.8),
        Pen(CONDENSED, 2.45, colours.FADED, "start").paragraph(text, box),
    )


def _front(
    face: str, card: Card, index: Html, palette: Palette, card_format: CardFormat, t: Translator
) -> Face:
    width = card_format.width
    art = fragment(
        picture(palette, card_format),
        emblem(emblem_name(card), width / 2, MOON_Y, _EMBLEM_SIZE, palette.emblem),
        edge(card.left, "left", width),
        edge(card.right, "right", width),
        index,
        _text(card, palette, card_format, t),
    )
    return Face(face, art, palette.faint_text)


@lru_cache(maxsize=256)
def _index(kind: str, marks: frozenset[str], card_format: CardFormat, t: Translator) -> Html:
    """Draw the type and the marks that say where a clue can go, and at the right its dangers."""
    colour = BLOOD if "puzzle" in marks else INK
    beside = [word for word in HEAD_MARKS if word in marks]
    dangers = [word for word in reversed(FOOT_MARKS) if word in marks]
    pen = Pen(CONDENSED_BOLD, 3.6 if beside else 4.2, colour, "start")
    right = card_format.width - MARGIN
    # Three dangers must share the narrowest card with four other marks.
    size = 6.6 if len(dangers) < len(FOOT_MARKS) else 4.6
    return fragment(
        badge(kind, _INDEX_MIDDLE, _INDEX_MIDDLE, _INDEX_SIZE, colour, card_format, corner=0.08),
        pen.line(t(term(kind)).upper(), _BESIDE_INDEX, 6.7 if beside else 9.9),
        [mark(word, _BESIDE_INDEX + 2.4 + 5.3 * at, 10.6, 4.8) for at, word in enumerate(beside)],
        [
            mark(word, right - size / 2 - (size + 0.7) * at, _INDEX_MIDDLE, size)
            for at, word in enumerate(dangers)
        ],
    )


def _plain_index(word: str, label: str, palette: Palette, card_format: CardFormat) -> Html:
    pen = Pen(CONDENSED_BOLD, 4.2, palette.text, "start")
    room = card_format.width - MARGIN - _BESIDE_INDEX
    return fragment(
        sign(word, _INDEX_MIDDLE, _INDEX_MIDDLE, _INDEX_SIZE - 1, palette.accent),
        pen.line(label.upper(), _BESIDE_INDEX, 9.9, room=room),
    )


def _text(card: Card, palette: Palette, card_format: CardFormat, t: Translator) -> Html:
    """Write the name and the effects under the picture. The flavour has the room that is left."""
    width = card_format.width - 2 * MARGIN
    title = name(card, t)
    pen = Pen(SERIF_BOLD, _NAME_SIZE, palette.text)
    if width_of(title, SERIF_BOLD) * _SMALLEST_ONE_LINE_NAME <= width:
        heading = pen.line(title, card_format.width / 2, PICTURE_BOTTOM + 6.5, room=width)
        top = PICTURE_BOTTOM + 9.0
    else:
        heading = pen.paragraph(title, Box(MARGIN, PICTURE_BOTTOM + 0.6, width, 9.4))
        top = PICTURE_BOTTOM + 10.6
    if card.effects:
        panel = effects_panel(card.effects, card_format, t)
    else:
        panel = _ornament(palette.accent, card_format)
    below = top + panel.height + 0.5
    rest = Box(MARGIN + 0.5, below, width - 1, card_format.height - FOOT - below)
    story = flavour(card, t)[:_LONGEST_FLAVOUR]
    return fragment(
        heading,
        placed(0, top, panel.art),
        story and Pen(TYPEWRITER, 2.7, palette.faint_text).paragraph(story, rest),
    )


def _ornament(colour: str, card_format: CardFormat) -> Panel:
    """Draw a printer's rule, which takes the place of effects on a card that has none."""
    rule = h("path", d="M-13 2-2 1.7v.6zM13 2 2 1.7v.6zM0 1l1 1-1 1-1-1z", fill=colour)
    return Panel(placed(card_format.width / 2, 0, rule), 3)
