"""What is always in sight: madness, time, victims, the big picture and the piles."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.noir.cards import TYPES, Card
from pygames.noir.steps import Place
from pygames.noir.ui.card import emblem, term, terms, told_as
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.stage import Stage, pile_key


def meters(stage: Stage) -> Html:
    settings = stage.view.settings
    return h(
        "div.n-meters",
        _danger(stage, "madness", settings.madness_limit),
        _danger(stage, "time", settings.time_limit),
        _victims(stage),
        _big_picture(stage),
    )


def piles(stage: Stage) -> Html:
    places: tuple[Place, ...] = ("deck", "discard", "closed")
    return h("div.n-piles", [_pile(stage, place) for place in places])


def _danger(stage: Stage, place: Place, limit: int) -> Html:
    cards = stage.view.pile(place)
    pips = [_pip(stage, card) for card in cards[-limit:]]
    pips += [h("span.n-pip", glyph(place))] * (limit - len(pips))
    spoken = stage.say("meter_spoken", name=stage.say(place), count=len(cards), limit=limit)
    count = f"{len(cards)}/{limit}"
    return _meter(stage, place, count, pips, spoken, critical=len(cards) >= limit - 1)


def _victims(stage: Stage) -> Html:
    left, total = stage.view.victims_left, stage.view.settings.victims
    pips = [h("span.n-pip", glyph("victim"), cls={"is-full": at < left}) for at in range(total)]
    spoken = stage.say("victims_spoken", count=left)
    return _meter(stage, "victims", str(left), pips, spoken, critical=not left)


def _big_picture(stage: Stage) -> Html:
    found = {card.type: card for card in stage.view.big_picture}
    needed = stage.view.settings.puzzles
    pips = [
        _pip(stage, found[kind], glyph(kind)) if kind in found else h("span.n-pip", glyph(kind))
        for kind in TYPES
    ]
    shown = terms(found) or stage.say("nothing")
    spoken = stage.say("picture_spoken", count=len(found), needed=needed, types=shown)
    return _meter(stage, "picture", f"{len(found)}/{needed}", pips, spoken, critical=False)


def _pip(stage: Stage, card: Card, sign: Child = None) -> Html:
    return h("span.n-pip.is-full", emblem(card), sign, **stage.flight(card))


def _meter(
    stage: Stage, topic: str, count: str, pips: list[Html], spoken: str, *, critical: bool
) -> Html:
    title = h("span.n-meter-name", stage.say(topic), critical and glyph("warning"), h("b", count))
    return h(
        "button.n-meter",
        told_as(spoken, title, h("span.n-pips", pips)),
        cls={f"n-meter-{topic}": True, "is-critical": critical},
        type="button",
        data_act=f"explain pile {topic}",
        data_fly=pile_key(topic),
    )


def _pile(stage: Stage, place: Place) -> Html:
    cards = stage.view.pile(place)
    top = h("span.n-pip", glyph(place), cls={"is-full": bool(cards)})
    if cards and place != "deck":
        top = _pip(stage, cards[-1], glyph(place))
    spoken = stage.say("pile_spoken", name=term(f"place_{place}"), count=len(cards))
    return h(
        "button.n-pile",
        told_as(spoken, top, h("span.n-pile-name", stage.say(place)), h("b", len(cards))),
        cls=f"n-pile-{place}",
        type="button",
        data_act=f"explain pile {place}",
        data_fly=pile_key(place),
    )
