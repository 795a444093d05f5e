"""The keys with which cards and dice are entered. Each keeps its place from entry to entry."""

from __future__ import annotations

from collections.abc import Callable, Container

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import icon
from pygames.terror.companion.choices import action_answers
from pygames.terror.companion.words import say
from pygames.terror.options import ACTION_NAMES, Rules
from pygames.terror.rules.cards import SUITS, VALUE, Card, is_mastermind, suit_of
from pygames.terror.rules.names import card_name
from pygames.terror.ui import pieces


def key(content: Child, tap: str, **attributes: object) -> Html:
    """Draw a key. Its tap makes an entry at once, unless the entry needs more."""
    attributes = {"data_play": "enter", **attributes}
    return h("button.t-key", content, type="button", data_act=f"confirm {tap}", **attributes)


def keypad(columns: int, *keys: Child, kind: str = "") -> Html:
    return h(".t-keys", keys, cls=kind, style=f"--columns:{columns}")


def entry_bar(question: Child, keys: Child, above: Child = None) -> Html:
    """Draw the question over its keys, which take taps as fast as they come."""
    asked = h(".t-asked", question, aria_live="polite", tabindex=-1, data_focus=True)
    return h(".t-entry-bar", above, asked, keys, data_keypad=True)


def _card_key(
    t: Translator, content: Child, answer: str, name: str, is_possible: bool, cls: object
) -> Html:
    """Draw a card's key. One that is ruled out stays in its place, and a tap on it says why."""
    if is_possible:
        return key(content, f"card {answer}", aria_label=name, cls=cls)
    return h(
        "button.t-key.ruled-out",
        content,
        cls=cls,
        type="button",
        data_act=f"explain ruled_out {answer}",
        aria_label=t(say("ruled_out", card=name)),
    )


def incident_keys(t: Translator, rules: Rules, is_possible: Callable[[Card], bool]) -> Html:
    """Draw the whole deck, with a column for each suit. A tap sends ``card <card>``."""

    def draw(card: Card) -> Html:
        suit = suit_of(card)
        face = h("b", VALUE[card]), icon(pieces.EMBLEMS[suit])
        classes = {f"suit-{suit}": True, "mastermind": is_mastermind(rules, card)}
        return _card_key(t, face, card, t(card_name(card)), is_possible(card), classes)

    cards = (f"{suit}{value}" for value in dict.fromkeys(rules.suit_values) for suit in SUITS)
    return keypad(len(SUITS), map(draw, cards), kind="of-incidents")


def action_keys(t: Translator, rules: Rules, persona: str, possible: Container[str]) -> Html:
    """Draw a hand in two rows, with each number once. A tap sends ``card <card>``."""

    def draw(answer: str) -> Html:
        card = ACTION_NAMES.index(answer)
        is_hero = not answer.isdigit()
        face = icon("round-star") if is_hero else h("b", answer)
        name = pieces.action_label(t, card)
        return _card_key(t, face, answer, name, answer in possible, {"hero": is_hero})

    hand = action_answers(rules.action_cards)
    return keypad((len(hand) + 1) // 2, map(draw, hand), kind=f"of-actions role-{persona}")
