"""The two rows of cards: the leads and the hand."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.foresight import is_unseen
from pygames.noir.rules.steps import ADVANCE_IN, QUESTIONS
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.pieces import card_button

#: The intents that discard the lead.
_THROWING = ("pass", "close")


def leads(display: Display) -> Html:
    cards = [_lead(display, card) for card in display.view.leads]
    place = display.place("leads") if display.step in ADVANCE_IN else {}
    return _row(display, "leads", cards, display.view.rules.leads, **place)


def hand(display: Display) -> Html:
    cards = [_hand_card(display, card) for card in display.view.hand]
    return _row(display, "hand", cards, display.view.rules.hand_limit, **display.place("hand"))


def choice(display: Display, card: Card, **attributes: object) -> Html:
    """A card that answers the question, or that the expert can fetch."""
    if is_unseen(card):
        return card_button(card, display.t)
    is_chosen = display.selection.chosen == card
    attributes |= display.offer(f"choose {card.id}", pressed=is_chosen, commits=True)
    if display.step in QUESTIONS:
        attributes |= display.handle(card)
    return _card(display, card, cls="is-choice", **attributes)


def _row(display: Display, area: str, cards: list[Html], size: int, **attributes: object) -> Html:
    return h(
        "section.n-row",
        h("span.n-row-name", display.say(area), aria_hidden=True),
        cards,
        [h("span.n-vacant")] * (size - len(cards)),
        cls={f"n-{area}": True, "is-overfull": len(cards) > size},
        aria_label=display.say(area),
        **attributes,
    )


def _lead(display: Display, card: Card) -> Html:
    if display.asked_area == "leads" or display.intends("swap"):
        return choice(display, card)
    if card != display.lead:
        handle = display.handle(card) if display.lead else {}
        return _card(display, card, cls="is-waiting", **handle)
    selection = display.selection
    thrown = selection.intent in _THROWING or (selection.held and selection.grabbed is None)
    offer = display.offer(f"pick {card.id}", pressed=not (thrown or selection.held))
    return _card(display, card, _stamp(card) if thrown else None, **offer, **display.handle(card))


def _hand_card(display: Display, card: Card) -> Html:
    if display.asked_area == "hand":
        return choice(display, card)
    if not display.lead:
        return _card(display, card)
    offer = display.offer(f"pick {card.id}", pressed=display.selection.held == card)
    stamp = display.selection.spare == card and _stamp(card)
    return _card(display, card, stamp, **offer, **display.handle(card))


def _stamp(thrown: Card) -> Html:
    return h("span.n-thrown", glyph("clock" if thrown.clock else "discard"))


def _card(display: Display, card: Card, *extras: Child, **attributes: object) -> Html:
    """A card's button. Its id keeps it the same element under a finger when the page is redrawn."""
    if display.event:
        attributes["data_act"] = None  # A tap then skips the animation.
    if card in display.view.leads + display.view.hand:
        extras += (_tags(display, card),)
        attributes["id"] = None if is_unseen(card) else f"n-card-{card.number}"
        return card_button(card, display.t, *extras, flight=display.flight(card), **attributes)
    return card_button(card, display.t, *extras, flight={"data_carried": True}, **attributes)


def _tags(display: Display, card: Card) -> Html | None:
    """The tags that show what the plan does with the card, and in which of its turns."""
    if not display.outline or display.planning:
        return None
    fates = display.outline.sketch.fates_of(card)[:2]
    tags = [h("span.n-tag", turn, glyph(sign)) for turn, sign in fates]
    return h("span.n-tags", tags, aria_hidden=True) if tags else None
