"""What is always in sight: madness, time, victims, the big picture, the expert and the piles."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import icon
from pygames.noir.rules.cards import TYPES, Card
from pygames.noir.rules.position import Position
from pygames.noir.rules.steps import Area
from pygames.noir.ui.card_faces import emblem, signs_and_words, term, terms
from pygames.noir.ui.display import Display, pile_key
from pygames.noir.ui.glyphs import glyph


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
    return h("div.n-piles", _expert(display), [_pile(display, area) for area in areas])


def _now_and_planned(display: Display) -> tuple[Position, Position]:
    if not (plan := display.plan) or display.event:
        return display.view, display.view
    return plan.real if display.planning else display.view, plan.preview.end


def _danger(display: Display, area: Area, limit: int) -> Html:
    cards = display.view.pile(area)
    now, planned = (position.pile(area) for position in _now_and_planned(display))
    pips = [_pip(display, card, is_planned=card not in now) for card in cards[-limit:]]
    pips += [
        h("span.n-pip", cls={"is-planned": at < len(planned)}) for at in range(len(pips), limit)
    ]
    spoken = display.say("meter_spoken", name=display.say(area), count=len(cards), limit=limit)
    count = f"{len(cards)}/{limit}"
    return _meter(display, area, area, count, pips, spoken, critical=len(cards) >= limit - 1)


def _victims(display: Display) -> Html:
    left, total = display.view.victims_left, display.view.rules.victims
    now, planned = (position.victims_left for position in _now_and_planned(display))
    pips = [
        h(
            "span.n-pip",
            glyph("victim"),
            cls={"is-full": at < planned, "is-planned": planned <= at < now},
        )
        for at in range(total)
    ]
    spoken = display.say("victims_spoken", count=left)
    return _meter(display, "victims", "victim", str(left), pips, spoken, critical=not left)


def _big_picture(display: Display) -> Html:
    view = display.view
    found = {card.type: card for card in view.big_picture}
    waiting = {kind for case in view.cases for kind in view.waiting_in(case)}
    kept = {kind for case in view.cases if case.closable for kind in view.kept_by(case)}
    pips = [
        _pip(display, found[kind], glyph(kind))
        if kind in found
        else h(
            "span.n-pip", glyph(kind), cls={"is-waiting": kind in waiting, "is-kept": kind in kept}
        )
        for kind in TYPES
    ]
    spoken = display.say(
        "picture_spoken",
        count=len(found),
        needed=view.rules.puzzles,
        types=terms(found) or display.say("nothing"),
        waiting=terms(kind for kind in TYPES if kind in waiting) or display.say("nothing"),
    )
    count = [len(found), bool(waiting) and h("i", f"+{len(waiting)}"), f"/{view.rules.puzzles}"]
    return _meter(display, "picture", None, count, pips, spoken, critical=False)


def _pip(display: Display, card: Card, sign: Child = None, *, is_planned: bool = False) -> Html:
    kind = "is-planned" if is_planned else "is-full"
    return h("span.n-pip", emblem(card), sign, cls=kind, **display.fly_attributes(card))


def _meter(
    display: Display,
    topic: str,
    sign: str | None,
    count: Child,
    pips: list[Html],
    spoken: str,
    *,
    critical: bool,
) -> Html:
    title = h(
        "span.n-meter-name", sign and glyph("warning" if critical else sign), display.say(topic)
    )
    return h(
        "button.n-meter",
        signs_and_words(spoken, title, h("span.n-pips", pips), h("b", count)),
        cls={f"n-meter-{topic}": True, "is-critical": critical},
        type="button",
        data_act=f"explain pile {topic}",
        data_fly=pile_key(topic),
    )


def _expert(display: Display) -> Html:
    view = display.view
    attributes: dict[str, object] = {"data_act": "explain pile expert"}
    if display.lead and view.expert and view.hand:
        attributes |= display.tap_attributes("swap", pressed=display.intends("swap"))
    gone = display.say("used" if view.rules.expert else "away")
    uses = [glyph("key"), glyph("swap")] if view.expert else gone
    return h(
        "button.n-pile.n-expert",
        h("span.n-pip", icon("smoking-pipe")),
        h("span.n-pile-name", display.say("expert")),
        h("b", uses),
        cls={"is-used": not view.expert},
        type="button",
        data_hold="explain pile expert",
        **attributes,
        **display.drop_attributes("expert"),
    )


def _pile(display: Display, area: Area) -> Html:
    cards = (_now_and_planned(display)[1] if display.planning else display.view).pile(area)
    top = h("span.n-pip", glyph(area), cls={"is-full": bool(cards)})
    if cards and area != "deck":
        top = _pip(display, cards[-1], glyph(area))
    spoken = display.say("pile_spoken", name=term(f"area_{area}"), count=len(cards))
    return h(
        "button.n-pile",
        signs_and_words(spoken, top, h("span.n-pile-name", display.say(area)), h("b", len(cards))),
        cls=f"n-pile-{area}",
        type="button",
        data_act=f"explain pile {area}",
        data_fly=pile_key(area),
        **({} if area == "deck" else display.drop_attributes(area)),
    )
