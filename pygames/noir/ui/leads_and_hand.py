"""The cards that the player can reach: the first lead, the queue of later leads, and the hand."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.conditions import is_overfull
from pygames.noir.rules.preview import is_unseen
from pygames.noir.rules.steps import ADVANCE_IN, QUESTIONS
from pygames.noir.ui.card_faces import Detail, card_button
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph

#: The intents that discard the lead.
_DISCARDING = ("pass", "close")


def hand_is_overfull(display: Display) -> bool:
    """Whether the hand needs the first lead's room, so that all leads wait in the queue."""
    return is_overfull(display.view.rules, len(display.view.hand))


def first_lead(display: Display) -> Html | None:
    if hand_is_overfull(display):
        return None
    cards = [_first_lead(display, card) for card in display.view.leads[:1]]
    return _row(display, "first", cards, 1, **_front(display))


def queue(display: Display) -> Html | None:
    if not display.shows("queue"):
        return None
    leads = display.view.leads
    later = leads if hand_is_overfull(display) else leads[1:]
    cards = [_later_lead(display, card) for card in later]
    return _row(display, "queue", cards, display.view.rules.leads - 1, **_front(display))


def hand(display: Display) -> Html | None:
    if not display.shows("hand"):
        return None
    cards = [_hand_card(display, card) for card in display.view.hand]
    place = display.drop_attributes("hand")
    return _row(display, "hand", cards, display.view.rules.hand_limit, **place)


def choice(display: Display, card: Card, detail: Detail = "whole") -> Html:
    """A card that answers the question, or that the expert can fetch."""
    if is_unseen(card):
        return card_button(card, display.t)
    is_chosen = display.selection.chosen == card
    attributes = display.tap_attributes(f"choose {card.id}", pressed=is_chosen, commits=True)
    if display.step in QUESTIONS:
        attributes |= display.drag_attributes(card)
    return _card(display, card, detail, cls="is-choice", **attributes)


def _front(display: Display) -> dict[str, object]:
    """The attributes that let a lead be dropped on the leads, to bring it to the front."""
    return display.drop_attributes("leads") if display.step in ADVANCE_IN else {}


def _row(display: Display, area: str, cards: list[Html], size: int, **attributes: object) -> Html:
    return h(
        f"section.n-row.n-{area}",
        h("span.n-row-name", display.say(area), aria_hidden=True),
        cards,
        [h("span.n-vacant")] * (size - len(cards)),
        id=f"n-{area}",
        aria_label=display.say(area),
        **attributes,
    )


def _leads_are_choices(display: Display) -> bool:
    return display.asked_area == "leads" or display.intends("swap")


def _first_lead(display: Display, card: Card) -> Html:
    if _leads_are_choices(display):
        return choice(display, card, "playable")
    if card != display.lead:
        return _card(display, card, "playable", **_look_attributes(display, card))
    selection = display.selection
    discarded = selection.intent in _DISCARDING or (selection.held and selection.grabbed is None)
    is_picked = not (discarded or selection.held or selection.looked_at)
    tap = display.tap_attributes(f"pick {card.id}", pressed=is_picked)
    mark = _discard_mark(card) if discarded else None
    return _card(display, card, "playable", mark, **tap, **display.drag_attributes(card))


def _later_lead(display: Display, card: Card) -> Html:
    if _leads_are_choices(display):
        return choice(display, card, "later")
    drag = display.drag_attributes(card) if display.lead else {}
    return _card(display, card, "later", **_look_attributes(display, card), **drag)


def _look_attributes(display: Display, card: Card) -> dict[str, object]:
    """The attributes of a card that cannot be used now. A tap shows what it would fit."""
    if not display.live or is_unseen(card):
        return {}
    is_picked = display.selection.looked_at == card
    return {
        "data_act": f"look {card.id}",
        "aria_pressed": is_picked,
        "data_picked": is_picked or None,
    }


def _hand_card(display: Display, card: Card) -> Html:
    if display.asked_area == "hand":
        return choice(display, card, "playable")
    if not display.lead:
        return _card(display, card, "playable", **_look_attributes(display, card))
    tap = display.tap_attributes(f"pick {card.id}", pressed=display.selection.held == card)
    mark = display.selection.to_discard == card and _discard_mark(card)
    return _card(display, card, "playable", mark, **tap, **display.drag_attributes(card))


def _discard_mark(discarded: Card) -> Html:
    return h("span.n-discard-mark", glyph("clock" if discarded.clock else "discard"))


def _card(
    display: Display, card: Card, detail: Detail, *extras: Child, **attributes: object
) -> Html:
    """A card's button. Its id keeps it the same element under a finger when the page is redrawn."""
    if display.event:
        attributes["data_act"] = None  # A tap then skips the animation.
    face_data: dict[str, object] = {"data_carried": True}
    if card in display.view.leads + display.view.hand:
        extras += (_tags(display, card),)
        attributes["id"] = None if is_unseen(card) else f"n-card-{card.number}"
        attributes["data_joins"] = display.could_be_followed(card) or None
        face_data = display.fly_attributes(card)
    return card_button(card, display.t, *extras, detail=detail, face_data=face_data, **attributes)


def _tags(display: Display, card: Card) -> Html | None:
    """The tags that show what the plan does with the card, and in which of its turns."""
    if not display.plan or display.planning:
        return None
    destinations = display.plan.preview.destinations_of(card)[:2]
    tags = [h("span.n-tag", turn, glyph(sign)) for turn, sign in destinations]
    return h("span.n-tags", tags, aria_hidden=True) if tags else None
