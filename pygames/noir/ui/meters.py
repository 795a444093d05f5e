"""The meters above the table, and the expert and the discard pile beside the cards."""

from __future__ import annotations

from functools import lru_cache

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import icon
from pygames.noir.rules.cards import TYPES, Card
from pygames.noir.rules.position import Position
from pygames.noir.rules.steps import Area
from pygames.noir.ui.card_faces import emblem, fly_key, signs_and_words, term, terms
from pygames.noir.ui.display import Display, pile_key
from pygames.noir.ui.glyphs import glyph

#: With this few cards left, the deck's meter warns that it will soon bring a victim.
LOW_DECK = 3


def meters(display: Display) -> Html:
    rules = display.view.rules
    return h(
        "div.n-meters",
        display.shows("madness") and _danger(display, "madness", rules.madness_limit),
        display.shows("time") and _danger(display, "time", rules.time_limit),
        display.shows("victims") and _victims(display),
        display.shows("deck") and _deck(display),
        display.shows("picture") and _big_picture(display),
        id="n-meters",
    )


def piles(display: Display) -> Html:
    has_expert = display.shows("expert") and display.view.rules.expert
    return h(
        "div.n-piles",
        has_expert and _expert(display),
        display.shows("discard") and _discard_pile(display),
        id="n-piles",
    )


def _now_and_planned(display: Display) -> tuple[Position, Position]:
    if not (plan := display.plan) or display.event:
        return display.view, display.view
    return plan.real if display.planning else display.view, plan.preview.end


def _danger(display: Display, area: Area, limit: int) -> Html:
    cards = display.view.pile(area)
    now, planned = (position.pile(area) for position in _now_and_planned(display))
    pips = [
        _pip(card, is_planned=card not in now, flies=bool(display.fly_attributes(card)))
        for card in cards[-limit:]
    ]
    pips += [_bar("is-planned" if at < len(planned) else "") for at in range(len(pips), limit)]
    spoken = display.say("meter_spoken", name=display.say(area), count=len(cards), limit=limit)
    is_critical = len(cards) >= limit - 1
    count = glyph(area), f"{len(cards)}/{limit}"
    return _meter(display.t, area, count, tuple(pips), spoken, is_critical=is_critical)


def _victims(display: Display) -> Html:
    left = display.view.victims_left
    now, planned = (position.victims_left for position in _now_and_planned(display))
    pips = tuple(
        _bar("is-full" if at < planned else "is-planned" if at < now else "")
        for at in range(display.view.rules.victims)
    )
    spoken = display.say("victims_spoken", count=left)
    count = display.say("more_victims", count=left) if left else display.say("next_loses")
    return _meter(display.t, "victims", count, pips, spoken, is_critical=not left)


def _deck(display: Display) -> Html:
    left = len((_now_and_planned(display)[1] if display.planning else display.view).deck)
    spoken = display.say("pile_spoken", name=term("area_deck"), count=left)
    count = display.say("left", count=left)
    return _meter(display.t, "deck", count, (), spoken, is_critical=left <= LOW_DECK)


def _big_picture(display: Display) -> Html:
    view = display.view
    found = {card.type: card for card in view.big_picture}
    in_cases = {kind for case in view.cases for kind in view.waiting_in(case)}
    waiting = [kind for kind in TYPES if kind in in_cases]
    kept = {kind for case in view.cases if case.closable for kind in view.kept_by(case)}
    needed = view.rules.puzzles
    pips = [_pip(card, glyph(kind)) for kind, card in found.items()]
    pips += [
        h("span.n-pip", glyph(kind), cls="is-kept" if kind in kept else "is-waiting")
        for kind in waiting
    ]
    pips += [_bar("")] * (needed - len(pips))
    spoken = display.say(
        "picture_spoken",
        count=len(found),
        needed=needed,
        types=terms(found) or display.say("nothing"),
        waiting=terms(waiting) or display.say("nothing"),
    )
    return _meter(display.t, "picture", f"{len(found)}/{needed}", tuple(pips), spoken)


@lru_cache(maxsize=64)
def _pip(card: Card, sign: Child = None, *, is_planned: bool = False, flies: bool = True) -> Html:
    kind = "is-planned" if is_planned else "is-full"
    return h("span.n-pip", emblem(card), sign, cls=kind, data_fly=fly_key(card) if flies else None)


@lru_cache(maxsize=4)
def _bar(kind: str) -> Html:
    return h("span.n-pip", cls=kind)


@lru_cache(maxsize=32)
def _meter(
    t: Translator,
    topic: str,
    count: Child,
    pips: tuple[Html, ...],
    spoken: str,
    *,
    is_critical: bool = False,
) -> Html:
    title = h("span.n-meter-name", t(f"noir.table.{topic}"))
    return h(
        "button.n-meter",
        signs_and_words(spoken, title, h("b", count), h("span.n-pips", pips)),
        cls={f"n-meter-{topic}": True, "is-critical": is_critical},
        type="button",
        data_act=f"explain pile {topic}",
        data_fly=pile_key(topic),
    )


def _expert(display: Display) -> Html:
    view = display.view
    attributes: dict[str, object] = {"data_act": "explain pile expert"}
    if display.lead and view.expert and view.hand:
        attributes |= display.tap_attributes("swap", pressed=display.intends("swap"))
    return h(
        "button.n-pile.n-expert",
        h("span.n-pile-name", display.say("expert")),
        icon("smoking-pipe") if view.expert else h("span", " ", display.say("used")),
        cls={"is-used": not view.expert},
        type="button",
        data_hold="explain pile expert",
        **attributes,
        **display.drop_attributes("expert"),
    )


def _discard_pile(display: Display) -> Html:
    cards = (_now_and_planned(display)[1] if display.planning else display.view).discard
    flight = display.fly_attributes(cards[-1]) if cards else {}
    top = h("b.n-pip", len(cards), cls={"is-full": bool(cards)}, **flight)
    spoken = display.say("pile_spoken", name=term("area_discard"), count=len(cards))
    return h(
        "button.n-pile.n-pile-discard",
        signs_and_words(spoken, h("span.n-pile-name", display.say("discard")), top),
        type="button",
        data_act="explain pile discard",
        data_fly=pile_key("discard"),
        **display.drop_attributes("discard"),
    )
