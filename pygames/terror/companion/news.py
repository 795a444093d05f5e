"""What the table is told before its next entry: what has happened, and what it must do."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.terror.companion.choices import ROWS
from pygames.terror.companion.entered_game import news_of
from pygames.terror.companion.follower import Follower
from pygames.terror.companion.words import answer_name, say
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import contest, events
from pygames.terror.rules.entries import Spot
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import dealt_face_down
from pygames.terror.rules.skills import skill_of
from pygames.terror.ui import narration, pieces
from pygames.terror.view import View


def line(scene: Scene[View], *sentences: Message, picture: Child = None, kind: str = "") -> Html:
    return h("li", picture, h("span", scene.t.sentences(sentences)), cls=kind)


def happenings(scene: Scene[View], follower: Follower) -> list[Html]:
    lines: list[Html] = []
    martyrs = []
    for event, view in news_of(follower):
        told = replace(scene, view=view, event=event)
        if isinstance(event, events.IncidentOpened) and view.standings():
            lines += (line(scene, each) for each in _opening(told, follower, event))
        else:
            lines.append(_event_line(told))
        if isinstance(event, events.Martyred):
            martyrs.append(pieces.name_of(scene, event.seat))
    # This comes after the escapes of his masterminds.
    return lines + [line(scene, say("martyrs_cards", who=who)) for who in martyrs]


def _opening(scene: Scene[View], follower: Follower, event: events.IncidentOpened) -> list[Message]:
    """Say what the towers alone do not explain."""
    view = scene.view

    def names(seats: tuple[int, ...]) -> list[Message | str]:
        return [pieces.name_of(scene, seat) for seat in seats]

    told = _dummies_cards(scene, follower, "second", [event.incident])
    for seat in view.standings():
        if power := contest.insight(view.detectives[seat].skill, event.incident):
            told.append(Message("terror.log.insight", who=names((seat,)), power=power))
    if contest.is_clash(view.heroes):
        told.append(Message("terror.log.clash", who=names(view.heroes)))
    elif view.heroes:
        told.append(Message("terror.log.lone_hero", who=names(view.heroes)))
    if event.barred:
        told.append(Message("terror.log.barred", who=names(event.barred)))
    return told


def _event_line(scene: Scene[View]) -> Html:
    view = scene.view

    def with_card(key: str, seat: int, card: str, kind: str = "") -> Html:
        words = say(key, who=pieces.name_of(scene, seat), card=card_name(card))
        return line(scene, words, picture=pieces.incident_card(view.rules, card), kind=kind)

    told = narration.animation_steps(scene)[0].text
    match scene.event:
        case events.Won(seat, _, card):
            return line(scene, told, picture=pieces.incident_card(view.rules, card), kind="to-do")
        case events.DeadHeat():
            return line(scene, told, picture=pieces.assist_card(view.rules), kind="to-do")
        case events.Discarded(seat, card):
            return with_card("swap", seat, card, "to-do")
        case events.MastermindChecked(seat, card, arrested):
            return with_card("arrested" if arrested else "escaped", seat, card, "to-do")
        case events.Rolled(_, throws):
            dice = [pieces.die(throw.die, throw.face) for throw in throws]
            return line(scene, told, picture=dice, kind="to-do")
        case events.Casualty(seat):
            words = say("casualty", who=pieces.name_of(scene, seat))
            return line(scene, words, picture=pieces.badge(scene.seats[seat].role), kind="bad")
        case events.Martyred(seat):
            return line(scene, told, picture=pieces.badge(scene.seats[seat].role), kind="bad")
    return line(scene, told)


def _dummies_cards(
    scene: Scene[View], follower: Follower, kind: str, incidents: list[int]
) -> list[Message]:
    named = []
    for seat, detective in enumerate(scene.view.detectives):
        if detective.dummy:
            spots = (Spot(scene.view.season, number, kind, detective.role) for number in incidents)
            cards = [answer_name(spot, follower.known[spot]) for spot in spots]
            named.append(say(f"dummys_{kind}", who=pieces.name_of(scene, seat), cards=cards))
    return named


def instructions(scene: Scene[View], follower: Follower, spot: Spot) -> list[Message]:
    """Say what the table must do before it can answer at this spot."""
    rules = scene.view.rules
    if spot.kind in ROWS:
        if dealt_face_down(spot.season, ROWS.index(spot.kind), spot.incident - 1):
            return [say("turn_incidents")]
        return _how_to_deal(scene.view, spot.season)
    if spot.kind == "first":
        peeks = [
            say("may_peek", who=pieces.name_of(scene, seat))
            for seat, each in enumerate(scene.view.detectives)
            if not (each.dummy or each.martyr)
            and skill_of(rules, each.role, spot.season).sees_hidden_incidents
        ]
        return [*peeks, say("place_first")]
    if spot.kind in ("second", "open") and spot.incident == 1:
        dummies = _dummies_cards(scene, follower, "first", list(range(1, INCIDENTS + 1)))
        return [*dummies, say("place_second")]
    return []


def _how_to_deal(view: View, season: int) -> list[Message]:
    told = []
    if view.rules.skills_start_late and season == view.rules.first_skill_season:
        told.append(say("skills_begin"))
    if season == SEASONS and view.discards:
        told.append(say("shuffle_discards"))
    return [*told, say("deal_last" if season == SEASONS else "deal")]
