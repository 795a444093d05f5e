"""What is always in sight: madness, time, victims, the big picture and the piles."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.noir.rules.cards import TYPES, Card
from pygames.noir.rules.steps import Area
from pygames.noir.ui.display import Display, pile_key
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.pieces import emblem, term, terms, told_as


def meters(display: Display) -> Html:
    rules = display.view.rules
    return h(
        "div.n-meters",
        _danger(display, "madness", rules.madness_limit),
        _danger(display, "time", rules.time_limit),
        _victims(display),
        _big_picture(display),
    )


def piles(display: Display) -> Html:
    areas: tuple[Area, ...] = ("deck", "discard", "closed")
    return h("div.n-piles", [_pile(display, area) for area in areas])


def _danger(display: Display, area: Area, limit: int) -> Html:
    cards = display.view.pile(area)
    pips = [_pip(display, card) for card in cards[-limit:]]
    pips += [h("span.n-pip", glyph(area))] * (limit - len(pips))
    spoken = display.say("meter_spoken", name=display.say(area), count=len(cards), limit=limit)
    count = f"{len(cards)}/{limit}"
    return _meter(display, area, count, pips, spoken, critical=len(cards) >= limit - 1)


def _victims(display: Display) -> Html:
    left, total = display.view.victims_left, display.view.rules.victims
    pips = [h("span.n-pip", glyph("victim"), cls={"is-full": at < left}) for at in range(total)]
    spoken = display.say("victims_spoken", count=left)
    return _meter(display, "victims", str(left), pips, spoken, critical=not left)


def _big_picture(display: Display) -> Html:
    found = {card.type: card for card in display.view.big_picture}
    needed = display.view.rules.puzzles
    pips = [
        _pip(display, found[kind], glyph(kind)) if kind in found else h("span.n-pip", glyph(kind))
        for kind in TYPES
    ]
    shown = terms(found) or display.say("nothing")
    spoken = display.say("picture_spoken", count=len(found), needed=needed, types=shown)
    return _meter(display, "picture", f"{len(found)}/{needed}", pips, spoken, critical=False)


def _pip(display: Display, card: Card, sign: Child = None) -> Html:
    return h("span.n-pip.is-full", emblem(card), sign, **display.flight(card))


def _meter(
    display: Display, topic: str, count: str, pips: list[Html], spoken: str, *, critical: bool
) -> Html:
    title = h("span.n-meter-name", display.say(topic), critical and glyph("warning"), h("b", count))
    return h(
        "button.n-meter",
        told_as(spoken, title, h("span.n-pips", pips)),
        cls={f"n-meter-{topic}": True, "is-critical": critical},
        type="button",
        data_act=f"explain pile {topic}",
        data_fly=pile_key(topic),
    )


def _pile(display: Display, area: Area) -> Html:
    cards = display.view.pile(area)
    top = h("span.n-pip", glyph(area), cls={"is-full": bool(cards)})
    if cards and area != "deck":
        top = _pip(display, cards[-1], glyph(area))
    spoken = display.say("pile_spoken", name=term(f"area_{area}"), count=len(cards))
    return h(
        "button.n-pile",
        told_as(spoken, top, h("span.n-pile-name", display.say(area)), h("b", len(cards))),
        cls=f"n-pile-{area}",
        type="button",
        data_act=f"explain pile {area}",
        data_fly=pile_key(area),
    )
