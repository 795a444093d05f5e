"""What is drawn over the desk for an event, and the backdrop behind the cases."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.noir.rules import events
from pygames.noir.rules.case import ClosedCase
from pygames.noir.ui.art import hills, moon, skyline, tentacles
from pygames.noir.ui.card_faces import face, flavour, fly_key, name
from pygames.noir.ui.display import Display, pile_key
from pygames.noir.view import View

_MOST_KEPT_SHOWN = 6


def backdrop(view: View) -> Html:
    """The backdrop, in which tentacles rise with madness and a clock's shadow grows with time."""
    madness = min(len(view.madness) / view.rules.madness_limit, 1)
    time = min(len(view.time) / view.rules.time_limit, 1)
    deck = view.cards
    return h(
        "div.n-backdrop",
        (moon(deck), skyline(), tentacles()) if deck.id else (tentacles(), moon(deck), hills()),
        cls={"is-own": not deck.id},
        style=f"--madness:{madness:.2f};--time:{time:.2f}",
        aria_hidden=True,
    )


def overlay(display: Display) -> Html | None:
    """The overlay for the present event, if any. Screen readers get the same from the prompt."""
    match display.event:
        case events.Checked(_, mad):
            verdict = _stamp(display, "stamp_mad" if mad else "stamp_sane")
            return _overlay("mad" if mad else "sane", _large_card(display, "deck"), verdict)
        case events.VictimFound(victim) if display.overlay_card:
            is_in_arkham = bool(display.view.cards.id)
            masthead = display.say("extra") if is_in_arkham else display.t("noir.own_look.extra")
            column = h(
                "div.n-column",
                h("p.n-masthead", masthead),
                h("p.n-headline", display.say("found_dead", name=name(victim, display.t))),
                h("p", flavour(victim, display.t)),
            )
            return _overlay("victim", _large_card(display, "victims"), column)
        case events.Closed(case):
            return _closed(display, case)
    return None


def _closed(display: Display, case: ClosedCase) -> Html:
    cards = (case.victim, *case.kept[:_MOST_KEPT_SHOWN])
    fan = h("div.n-fan", [h("span.n-card", face(card, display.t)) for card in cards])
    return _overlay("closed", fan, _stamp(display, "stamp_closed"))


def _large_card(display: Display, source: str) -> Html:
    card = display.overlay_card
    assert card
    fly = {"data_fly": fly_key(card), "data_fly_from": pile_key(source)}
    return h("span.n-card", face(card, display.t), **fly)


def _stamp(display: Display, key: str) -> Html:
    return h("p.n-stamp", display.say(key))


def _overlay(kind: str, *children: Child) -> Html:
    return h(
        "div.n-overlay", h("div.n-overlay-body", *children), cls=f"is-{kind}", aria_hidden=True
    )
