"""The cards that tell the story of a player's own deck: its cover, and the endings that it has."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Html, fragment
from pygames.kit.lettering import SERIF_BOLD, TYPEWRITER, Box, Pen
from pygames.kit.printed_cards import FOOT, WHITE, CardFormat, Face, PrintedCard, background
from pygames.noir.decks.story import ENDINGS, Story, told, written
from pygames.noir.printing.backs import landscape, moon_with_emblem
from pygames.noir.printing.colours import CARD, FADED, Look
from pygames.noir.printing.signs import MARGIN
from pygames.noir.ui.art import credit
from pygames.noir.ui.cover import BLOOD, INK

_TITLE_HEIGHT = 23
_MOON_RADIUS = 18
_CREDIT_HEIGHT = 7
_HEADING_HEIGHT = 11


def story_cards(story: Story, card_format: CardFormat, t: Translator) -> list[PrintedCard]:
    endings = [result for result in ENDINGS if written(story, f"ending_{result}", t.language)]
    return [
        _cover_card(story, card_format, t),
        *(_ending_card(story, result, card_format, t) for result in endings),
    ]


def _cover_card(story: Story, card_format: CardFormat, t: Translator) -> PrintedCard:
    """Draw the cover, with the introduction behind it."""
    title = told(story, "title", t)
    on_ground = INK if card_format.saves_ink else CARD
    top = card_format.height - FOOT - _CREDIT_HEIGHT
    foot = Box(MARGIN, top, card_format.width - 2 * MARGIN, _CREDIT_HEIGHT)
    front = fragment(
        _picture(title, Look.of(story), card_format),
        Pen(TYPEWRITER, 3.2, on_ground).paragraph(credit(story, t), foot),
    )
    back = _page(title, told(story, "introduction", t), card_format)
    kind = t("noir.own_look.cover")
    return PrintedCard(kind, kind, Face("cover", front, on_ground), Face("cover back", back, FADED))


def _ending_card(story: Story, result: str, card_format: CardFormat, t: Translator) -> PrintedCard:
    heading = t(f"noir.ending.title_{result}")
    kind = t("noir.own_look.ending")
    front = _page(heading, told(story, f"ending_{result}", t), card_format)
    back = Face("back ending", _picture(kind, Look.of(story), card_format))
    return PrintedCard(heading, kind, Face(f"ending {result}", front, FADED), back)


def _picture(title: str, look: Look, card_format: CardFormat) -> Html:
    """Draw a title over the moon, and under them the ground that bears the credit."""
    width, height, _ = card_format
    ground = height - FOOT - _CREDIT_HEIGHT - 1
    top = Box(MARGIN, MARGIN, width - 2 * MARGIN, _TITLE_HEIGHT)
    moon_y = (MARGIN + _TITLE_HEIGHT + ground) / 2 - 2
    return fragment(
        landscape(look, ground, card_format),
        moon_with_emblem(look, moon_y, _MOON_RADIUS, card_format),
        Pen(SERIF_BOLD, 8.5, INK).paragraph(title, top),
    )


def _page(heading: str, text: str, card_format: CardFormat) -> Html:
    width = card_format.width - 2 * MARGIN
    top = MARGIN + _HEADING_HEIGHT + 1
    body = Box(MARGIN + 0.5, top, width - 1, card_format.height - FOOT - top - 1)
    return fragment(
        background(card_format, WHITE if card_format.saves_ink else CARD),
        Pen(SERIF_BOLD, 5, BLOOD).paragraph(heading, Box(MARGIN, MARGIN, width, _HEADING_HEIGHT)),
        Pen(TYPEWRITER, 3.4, INK, "start").paragraph(text, body),
    )
