"""The cards under the player's thumb: the leads, the hand and the expert."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.widgets import icon
from pygames.noir.cards import Card
from pygames.noir.settings import HAND_LIMIT, LEADS
from pygames.noir.steps import QUESTIONS
from pygames.noir.ui.card import card_button
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.stage import Stage

#: The intents that throw the lead away.
_THROWING = ("pass", "close")


def leads(stage: Stage) -> Html:
    cards = [_lead(stage, card) for card in stage.view.leads]
    return _row(stage, "leads", cards, LEADS)


def hand(stage: Stage) -> Html:
    cards = [_hand_card(stage, card) for card in stage.view.hand]
    return _row(stage, "hand", cards, HAND_LIMIT)


def expert(stage: Stage) -> Html:
    view = stage.view
    attributes: dict[str, object] = {"data_act": "explain pile expert"}
    if stage.step == "turn" and view.expert and view.hand:
        attributes |= stage.offer("swap", pressed=stage.intends("swap"))
    return h(
        "button.n-card.n-expert",
        h(
            "span.n-face",
            icon("smoking-pipe"),
            h("span.n-expert-name", stage.say("expert")),
            h("span.n-uses", [glyph("key"), glyph("swap")] if view.expert else stage.say("used")),
        ),
        cls={"is-used": not view.expert},
        type="button",
        **attributes,
    )


def choice(stage: Stage, card: Card, **attributes: object) -> Html:
    """A card that answers the question, or that the expert can fetch."""
    offer = stage.offer(f"choose {card.id}", pressed=stage.selection.chosen == card)
    return card_button(card, stage.t, cls="is-choice", **offer, **attributes)


def _row(stage: Stage, place: str, cards: list[Html], size: int) -> Html:
    return h(
        "section.n-row",
        h("span.n-row-name", stage.say(place), aria_hidden=True),
        cards,
        [h("span.n-vacant")] * (size - len(cards)),
        cls={f"n-{place}": True, "is-overfull": len(cards) > size},
        aria_label=stage.say(place),
    )


def _lead(stage: Stage, card: Card) -> Html:
    flight = stage.flight(card)
    if QUESTIONS.get(stage.step) == "leads" or stage.intends("swap"):
        return choice(stage, card, **flight)
    if stage.step != "turn" or card != stage.view.leads[0]:
        return card_button(card, stage.t, cls="is-waiting", **flight)
    selection = stage.selection
    thrown = selection.intent in _THROWING or selection.held is not None
    stamp = thrown and h("span.n-thrown", glyph("clock" if "clock" in card.marks else "discard"))
    offer = stage.offer(f"pick {card.id}", pressed=not thrown)
    return card_button(card, stage.t, stamp, **offer, **flight)


def _hand_card(stage: Stage, card: Card) -> Html:
    flight = stage.flight(card)
    if QUESTIONS.get(stage.step) == "hand":
        return choice(stage, card, **flight)
    if stage.step != "turn":
        return card_button(card, stage.t, **flight)
    offer = stage.offer(f"pick {card.id}", pressed=stage.selection.held == card)
    return card_button(card, stage.t, **offer, **flight)
