"""Each event in words, with its reason, and the picture that goes with it."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Child, h
from pygames.kit.table import Beat, Scene
from pygames.kit.widgets import icon
from pygames.terror.rules import contest, events
from pygames.terror.rules.cards import CHALLENGES, Card
from pygames.terror.rules.dice import Throw
from pygames.terror.rules.names import card_name
from pygames.terror.ui import pieces
from pygames.terror.ui.pieces import name_of
from pygames.terror.view import View


def _say(key: str, **values: object) -> Message:
    return Message(f"terror.log.{key}", **values)


def card_list(cards: tuple[Card, ...]) -> object:
    return [card_name(card) for card in cards] or Message("terror.names.none")


def beat(scene: Scene[View]) -> Beat | None:
    view = scene.view
    match scene.event:
        case events.Dealt(season):
            skills = view.rules.skills_apply(season) and not view.rules.skills_apply(season - 1)
            return Beat(
                _say("dealt_skills" if skills else "dealt", season=season),
                1500,
                "card",
                heading=True,
            )
        case events.FirstCardsShown():
            return Beat(_say("first_cards"), 1500, "flip")
        case events.IncidentOpened() as event:
            return Beat(_opening(scene, event), 1600, "flip", heading=True)
        case events.DeadHeat(seats, place):
            _, power, opening = view.standings()[seats[0]]
            who = [name_of(scene, seat) for seat in seats]
            return Beat(
                _say("dead_heat", who=who, place=_place(place), power=power, first=opening),
                1900,
                "stamp",
            )
        case events.Unclaimed(cards):
            return Beat(_say("unclaimed", cards=card_list(cards)), 800)
        case events.SeasonEnded(season):
            return Beat(_say("season_ended", season=season), 0)
        case events.GameEnded(all_martyrs):
            return Beat(
                _say("all_martyrs" if all_martyrs else "game_ended"), 1300, "win", heading=True
            )
    return _personal_beat(scene)


def _personal_beat(scene: Scene[View]) -> Beat | None:
    match scene.event:
        case events.Declared(seat, "pass"):
            return Beat(_say("passes", who=name_of(scene, seat)), 500)
        case events.Declared(seat, dice):
            return Beat(_say(f"challenges_{dice}", who=name_of(scene, seat)), 850, "dice")
        case events.Rolled(seat, throws):
            power = scene.view.detectives[seat].powers[-1]
            text = _say(
                "rolled", who=name_of(scene, seat), throws=list(map(_throw, throws)), power=power
            )
            return Beat(text, 1500, "bad" if any(t.damage for t in throws) else "good")
        case events.Won() as event:
            return Beat(_prize(scene, event), 1300, "card")
        case events.Discarded(seat, card):
            return Beat(
                _say("discards", who=name_of(scene, seat), card=card_name(card)), 1200, "card"
            )
        case events.Casualty(seat):
            return Beat(_say("casualty", who=name_of(scene, seat)), 2000, "stamp")
        case events.Martyred(seat):
            bonus = scene.view.martyr_gain(seat, scene.view.incident)
            return Beat(_say("martyr", who=name_of(scene, seat), bonus=bonus), 3000, "toll")
        case events.MastermindChecked(seat, card, arrested):
            text = _say(
                "arrested" if arrested else "escaped",
                who=name_of(scene, seat),
                card=card_name(card),
            )
            return Beat(text, 1900, "stamp" if arrested else "bad")
        case events.StyleShown(seat, stand, coop):
            text = _say(
                "style", who=name_of(scene, seat), stand=card_list(stand), coop=card_list(coop)
            )
            return Beat(text, 1300, "flip")
    return None


def _place(place: int) -> Message:
    return Message(f"terror.names.place_{place}")


def _opening(scene: Scene[View], event: events.IncidentOpened) -> Message:
    view = scene.view
    standings = view.standings()
    if not standings:
        return _say("nobody_present", number=event.incident)
    powers = [
        _say("power_of", who=name_of(scene, seat), power=s[1]) for seat, s in standings.items()
    ]
    heroes: Message | str = ""
    if view.heroes:
        key = "clash" if contest.is_clash(view.heroes) else "lone_hero"
        heroes = _say(key, who=[name_of(scene, seat) for seat in view.heroes])
    barred: Message | str = ""
    if event.barred:
        barred = _say("barred", who=[name_of(scene, seat) for seat in event.barred])
    return _say("opened", number=event.incident, powers=powers, heroes=heroes, barred=barred)


def _throw(throw: Throw) -> Message:
    outcome = "succeeds" if throw.power else "fails" if throw.damage else "covered"
    colour = Message(f"terror.names.die_{throw.die.name}")
    return _say(
        f"die_{outcome}", die=colour, face=throw.face, power=throw.power, damage=throw.damage
    )


def _prize(scene: Scene[View], event: events.Won) -> Message:
    standings = scene.view.standings()
    hero, power, opening = standings[event.seat]
    beaten = [standing for standing in standings.values() if standing < standings[event.seat]]
    if hero:
        why = _say("as_hero")
    elif not beaten:
        why = _say("unopposed")
    elif max(beaten)[1] < power:
        why = _say("by_power", power=power, other=max(beaten)[1])
    else:
        why = _say("by_first_card", power=power, first=opening, other=max(beaten)[2])
    who = name_of(scene, event.seat)
    return _say("won", who=who, place=_place(event.place), card=card_name(event.card), why=why)


def picture(scene: Scene[View]) -> Child:
    """What is shown large beside the words."""
    view, event = scene.view, scene.event
    seat = getattr(event, "seat", None)
    face = seat is not None and pieces.badge(view.detectives[seat].role)
    match event:
        case events.Declared(_, dice):
            return face, h("span.t-dice.tumbling", map(pieces.die, CHALLENGES[dice]))
        case events.Rolled(_, throws):
            return face, h("span.t-dice.landed", map(_landed, throws))
        case events.Won(card=card) | events.Discarded(card=card):
            return face, pieces.incident_card(card)
        case events.MastermindChecked(_, card, arrested):
            return face, pieces.incident_card(card), icon("handcuffs" if arrested else "run")
        case events.StyleShown(_, stand, coop):
            piles = (("shield", stand), ("shaking-hands", coop))
            return face, [
                h("span.t-pile", icon(sign), map(pieces.incident_card, cards))
                for sign, cards in piles
                if cards
            ]
        case events.DeadHeat(seats):
            return [pieces.badge(view.detectives[tied].role) for tied in seats]
        case events.Unclaimed(cards):
            return map(pieces.incident_card, cards)
    return face


def _landed(throw: Throw) -> Child:
    sign = f"+{throw.power}" if throw.power else "✕" * throw.damage or icon("shield")
    return h(
        "span",
        pieces.die(throw.die, throw.face),
        h("b", sign),
        cls="good" if throw.power else "bad",
    )


def moment(scene: Scene[View]) -> Child:
    """What is stamped across the whole board."""
    t, event = scene.t, scene.event
    match event:
        case events.Dealt(season):
            title = h("b", t("terror.table.season", season=season))
            return h(
                ".t-moment.season",
                title,
                h("span", t(f"terror.table.episode_{season}")),
                aria_hidden=True,
            )
        case events.Casualty(seat) | events.Martyred(seat):
            kind = "martyr" if isinstance(event, events.Martyred) else "casualty"
            face = pieces.badge(scene.view.detectives[seat].role)
            return h(
                ".t-moment",
                face,
                h("span.t-stamp", t(f"terror.names.{kind}")),
                cls=kind,
                aria_hidden=True,
            )
    return None
