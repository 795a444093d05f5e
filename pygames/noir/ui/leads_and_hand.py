"""The cards under the player's thumb: the leads, the hand and the expert."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.widgets import icon
from pygames.noir.options import HAND_LIMIT, LEADS
from pygames.noir.rules.cards import Card
from pygames.noir.rules.steps import QUESTIONS
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.pieces import card_button

#: The intents that throw the lead away.
_THROWING = ("pass", "close")


def leads(display: Display) -> Html:
    cards = [_lead(display, card) for card in display.view.leads]
    return _row(display, "leads", cards, LEADS)


def hand(display: Display) -> Html:
    cards = [_hand_card(display, card) for card in display.view.hand]
    return _row(display, "hand", cards, HAND_LIMIT)


def expert(display: Display) -> Html:
    view = display.view
    attributes: dict[str, object] = {"data_act": "explain pile expert"}
    if display.step == "turn" and view.expert and view.hand:
        attributes |= display.offer("swap", pressed=display.intends("swap"))
    return h(
        "button.n-card.n-expert",
        h(
            "span.n-face",
            icon("smoking-pipe"),
            h("span.n-expert-name", display.say("expert")),
            h("span.n-uses", [glyph("key"), glyph("swap")] if view.expert else display.say("used")),
        ),
        cls={"is-used": not view.expert},
        type="button",
        **attributes,
    )


def choice(display: Display, card: Card, **attributes: object) -> Html:
    """A card that answers the question, or that the expert can fetch."""
    offer = display.offer(f"choose {card.id}", pressed=display.selection.chosen == card)
    return card_button(card, display.t, cls="is-choice", **offer, **attributes)


def _row(display: Display, area: str, cards: list[Html], size: int) -> Html:
    return h(
        "section.n-row",
        h("span.n-row-name", display.say(area), aria_hidden=True),
        cards,
        [h("span.n-vacant")] * (size - len(cards)),
        cls={f"n-{area}": True, "is-overfull": len(cards) > size},
        aria_label=display.say(area),
    )


def _lead(display: Display, card: Card) -> Html:
    flight = display.flight(card)
    if QUESTIONS.get(display.step) == "leads" or display.intends("swap"):
        return choice(display, card, **flight)
    if display.step != "turn" or card != display.view.leads[0]:
        return card_button(card, display.t, cls="is-waiting", **flight)
    selection = display.selection
    thrown = selection.intent in _THROWING or selection.held is not None
    stamp = thrown and h("span.n-thrown", glyph("clock" if card.clock else "discard"))
    offer = display.offer(f"pick {card.id}", pressed=not thrown)
    return card_button(card, display.t, stamp, **offer, **flight)


def _hand_card(display: Display, card: Card) -> Html:
    flight = display.flight(card)
    if QUESTIONS.get(display.step) == "hand":
        return choice(display, card, **flight)
    if display.step != "turn":
        return card_button(card, display.t, **flight)
    offer = display.offer(f"pick {card.id}", pressed=display.selection.held == card)
    return card_button(card, display.t, **offer, **flight)
