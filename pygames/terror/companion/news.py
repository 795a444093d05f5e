"""What the table is told before its next entry: what has happened, and what it must do."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.terror.companion import corrections
from pygames.terror.companion.choices import ROWS
from pygames.terror.companion.entered_game import EnteredGame, news_of
from pygames.terror.companion.follower import Follower, Question
from pygames.terror.companion.words import answer_name, say, spot_name
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import events
from pygames.terror.rules.entries import Spot
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import dealt_face_down
from pygames.terror.rules.skills import skill_of
from pygames.terror.ui import narration, pieces
from pygames.terror.view import View


def line(scene: Scene[View], *sentences: Message, picture: Child = None, kind: str = "") -> Html:
    return h("li", picture, h("span", scene.t.sentences(sentences)), cls=kind)


def happenings(scene: Scene[View], follower: Follower) -> list[Html]:
    lines = []
    martyrs = []
    for event, view in news_of(follower):
        lines.append(_event_line(replace(scene, view=view, event=event), follower))
        if isinstance(event, events.Martyred):
            martyrs.append(pieces.name_of(scene, event.seat))
    # This comes after the escapes of his masterminds.
    return lines + [line(scene, say("martyrs_cards", who=who)) for who in martyrs]


def _event_line(scene: Scene[View], follower: Follower) -> Html:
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
        case events.Casualty(seat) | events.Martyred(seat):
            badge = pieces.badge(view.detectives[seat].persona)
            is_casualty = isinstance(scene.event, events.Casualty)
            sentences = [told, say("flip_card")] if is_casualty else [told]
            return line(scene, *sentences, picture=badge, kind="bad")
        case events.IncidentOpened(number):
            return line(scene, *_dummies_cards(scene, follower, "second", [number]), told)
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
    return [say("set_cards")] if spot.kind == "stand" else []


def _how_to_deal(view: View, season: int) -> list[Message]:
    told = []
    if view.rules.skills_start_late and season == view.rules.first_skill_season:
        told.append(say("skills_begin"))
    if season == SEASONS and view.discards:
        told.append(say("shuffle_discards"))
    return [*told, say("deal_last" if season == SEASONS else "deal")]


def after_a_correction(scene: Scene[View], game: EnteredGame) -> list[Html]:
    spot = corrections.corrected_spot(game.record.entries)
    if spot is None:
        return []
    sentences = [say("corrected", spot=spot_name(scene, spot))]
    if unused := corrections.passed_over(game.follower, game.answers):
        names = [spot_name(scene, other) for other in unused]
        sentences.append(say("passed_over", spots=names))
    return [line(scene, *sentences, kind="correction")]


def why_asked_again(scene: Scene[View], follower: Follower, question: Question) -> list[Html]:
    spot, _, lapsed = question
    if lapsed is None:
        return []
    if earlier := corrections.conflicts(follower, spot, lapsed):
        names = [spot_name(scene, other) for other in earlier]
        reason = say("lapsed_card", card=answer_name(spot, lapsed), spots=names)
    else:
        reason = say("lapsed")
    return [line(scene, reason, kind="correction")]
