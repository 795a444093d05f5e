"""The two rows of cards: the leads and the hand."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.preview import is_unseen
from pygames.noir.rules.steps import ADVANCE_IN, QUESTIONS
from pygames.noir.ui.card_faces import card_button
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph

#: The intents that discard the lead.
_DISCARDING = ("pass", "close")


def leads(display: Display) -> Html:
    cards = [_lead(display, card) for card in display.view.leads]
    place = display.drop_attributes("leads") if display.step in ADVANCE_IN else {}
    return _row(display, "leads", cards, display.view.rules.leads, **place)


def hand(display: Display) -> Html:
    cards = [_hand_card(display, card) for card in display.view.hand]
    place = display.drop_attributes("hand")
    return _row(display, "hand", cards, display.view.rules.hand_limit, **place)


def choice(display: Display, card: Card, **attributes: object) -> Html:
    """A card that answers the question, or that the expert can fetch."""
    if is_unseen(card):
        return card_button(card, display.t)
    is_chosen = display.selection.chosen == card
    attributes |= display.tap_attributes(f"choose {card.id}", pressed=is_chosen, commits=True)
    if display.step in QUESTIONS:
        attributes |= display.drag_attributes(card)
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
        drag = display.drag_attributes(card) if display.lead else {}
        return _card(display, card, cls="is-waiting", **drag)
    selection = display.selection
    discarded = selection.intent in _DISCARDING or (selection.held and selection.grabbed is None)
    tap = display.tap_attributes(f"pick {card.id}", pressed=not (discarded or selection.held))
    mark = _discard_mark(card) if discarded else None
    return _card(display, card, mark, **tap, **display.drag_attributes(card))


def _hand_card(display: Display, card: Card) -> Html:
    if display.asked_area == "hand":
        return choice(display, card)
    if not display.lead:
        return _card(display, card)
    tap = display.tap_attributes(f"pick {card.id}", pressed=display.selection.held == card)
    mark = display.selection.to_discard == card and _discard_mark(card)
    return _card(display, card, mark, **tap, **display.drag_attributes(card))


def _discard_mark(discarded: Card) -> Html:
    return h("span.n-discard-mark", glyph("clock" if discarded.clock else "discard"))


def _card(display: Display, card: Card, *extras: Child, **attributes: object) -> Html:
    """A card's button. Its id keeps it the same element under a finger when the page is redrawn."""
    if display.event:
        attributes["data_act"] = None  # A tap then skips the animation.
    face_data: dict[str, object] = {"data_carried": True}
    if card in display.view.leads + display.view.hand:
        extras += (_tags(display, card),)
        attributes["id"] = None if is_unseen(card) else f"n-card-{card.number}"
        face_data = display.fly_attributes(card)
    return card_button(card, display.t, *extras, face_data=face_data, **attributes)


def _tags(display: Display, card: Card) -> Html | None:
    """The tags that show what the plan does with the card, and in which of its turns."""
    if not display.plan or display.planning:
        return None
    destinations = display.plan.preview.destinations_of(card)[:2]
    tags = [h("span.n-tag", turn, glyph(sign)) for turn, sign in destinations]
    return h("span.n-tags", tags, aria_hidden=True) if tags else None
