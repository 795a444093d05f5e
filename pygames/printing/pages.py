"""A kit's pages, which are both the preview and what is printed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.printed_cards import CardSet, Face, PrintedCard
from pygames.printing.margins import margins
from pygames.printing.paper import Paper, Place, grid_for

_TENTHS = 10


class Page(NamedTuple):
    #: Says what is on it, under the preview.
    title: str
    html: Html


def card_pages(t: Translator, card_set: CardSet, paper: Paper) -> list[Page]:
    """Lay the cards out. For two-sided printing, a page of backs follows each page of fronts."""
    grid = grid_for(paper)
    places = grid.fronts()
    cards = _one_by_one(card_set.cards, paper)
    sheets = [cards[first : first + len(places)] for first in range(0, len(cards), len(places))]
    draw = partial(_page, cache(partial(card_set.svg, bleed=paper.bleed)))
    pages = []
    for number, sheet in enumerate(sheets, 1):
        caption = t("printing.screen.sheet", number=number, count=len(sheets), name=card_set.name)
        around = margins(t, grid, caption, card_set.credit)
        title = t("kit.common.text", text=list(dict.fromkeys(card.kind for card in sheet)))
        fronts = [(card.front, place) for card, place in zip(sheet, places, strict=False)]
        backs = [(card.back, grid.behind(at)) for card, at in zip(sheet, places, strict=False)]
        pages.append(Page(title, draw(around, fronts + backs if paper.backs == "fold" else fronts)))
        if paper.backs == "duplex":
            shift = _lengths(right=paper.shift_right / _TENTHS, down=paper.shift_down / _TENTHS)
            title = t("printing.screen.backs_of", cards=title)
            pages.append(Page(title, draw(around, backs, shift)))
    return pages


def document_page(title: str, content: Html, card_set: CardSet) -> Page:
    """Put a page of the rulebook, or the like, above the credit."""
    foot = h("footer", h("b", card_set.name), " · ", card_set.credit)
    classes = {"saves-ink": card_set.format.saves_ink}
    return Page(title, h(".print-page.print-document", content, foot, cls=classes))


def preview(t: Translator, pages: Sequence[Page], paper: Paper) -> Html:
    width, height = paper.size
    figures = (
        h(
            "figure",
            h(".print-sheet", page.html, aria_hidden=True),
            h("figcaption", t("printing.screen.page", number=number, title=page.title)),
        )
        for number, page in enumerate(pages, 1)
    )
    sizes = _lengths(
        page_width=width,
        page_height=height,
        card_width=paper.card_format.width,
        card_height=paper.card_format.height,
        bleed=paper.bleed,
    )
    return h(
        "section.print-preview",
        h("style", f"@page {{ size: {width:g}mm {height:g}mm; margin: 0 }}"),
        figures,
        style=sizes,
        aria_label=t("printing.screen.preview"),
    )


def _one_by_one(cards: Sequence[PrintedCard], paper: Paper) -> list[PrintedCard]:
    """List each copy. Without backs, a second side that play needs becomes a card of its own."""
    listed = []
    for card in cards:
        listed += [card] * card.copies
        if card.is_two_sided and paper.backs == "none":
            listed += [card._replace(front=card.back)] * card.copies
    return listed


def _page(
    svg: Callable[[Face], Html],
    around: Html,
    faces: list[tuple[Face, Place]],
    shift: str | None = None,
) -> Html:
    cards = (
        h(
            ".print-card",
            svg(face),
            data_face=face.name,
            cls={"turned-right": place.angle > 0, "turned-left": place.angle < 0},
            style=_lengths(x=place.x, y=place.y),
        )
        for face, place in faces
    )
    return h(".print-page", h(".print-cards", around, cards, style=shift))


def _lengths(**millimetres: float) -> str:
    """Write lengths as CSS variables without a unit, which the style sheet scales."""
    return ";".join(f"--{name.replace('_', '-')}:{value:g}" for name, value in millimetres.items())
