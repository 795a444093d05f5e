"""What a card, a detective, a bid or a pile says about itself when it is tapped."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames.core.messages import Message, Translator, percent
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet
from pygames.kit.table import OWN_CARDS, Scene
from pygames.terror.bots.prize_worth import worth
from pygames.terror.options import HERO, INCIDENTS, SEASONS
from pygames.terror.rules import contest, scoring
from pygames.terror.rules.cards import VALUE, Card, is_mastermind, suit_of
from pygames.terror.rules.dice import succeeds
from pygames.terror.rules.names import card_name, detective_name, skill_sentences, suit_name
from pygames.terror.rules.skills import skill_of
from pygames.terror.ui import bids, pieces
from pygames.terror.ui.attacks import attack_name, attack_picture
from pygames.terror.ui.board import board
from pygames.terror.ui.challenge import odds_sheet
from pygames.terror.ui.dossier import dossier
from pygames.terror.ui.pieces import name_of, shown_name
from pygames.terror.ui.prize_notes import own_seat, would_escape
from pygames.terror.ui.selection import Selection
from pygames.terror.view import View


def explain(scene: Scene[View], topic: Sequence[str]) -> Sheet:
    t = scene.t
    match topic:
        case ["card", "back"]:
            return _face_down(scene)
        case ["card", card]:
            return _card(scene, card)
        case ["incident", number]:
            return _incident(scene, int(number))
        case ["bid", number, seat]:
            return _bid(scene, int(number), int(seat))
        case ["detective", seat]:
            return _detective(scene, int(seat))
        case ["odds", seat]:
            return odds_sheet(scene, int(seat))
        case ["board"]:
            return Sheet(t("terror.show.board"), _whole_board(scene))
        case [topic_name] if topic_name == OWN_CARDS:
            return Sheet(t("terror.show.own_cards"), _whole_board(scene))
        case ["held"]:
            return Sheet(t("terror.table.still_held"), h("p", t("terror.explain.held")))
    return _piles(scene)


def _whole_board(scene: Scene[View]) -> Html:
    at_rest = replace(scene, decider=None, event=None)
    return h(".t-overview", board(at_rest, Selection()), style=f"--seats:{len(scene.seats)}")


def _beside(picture: Child, *text: Child) -> Html:
    return h(".t-beside", h("div", picture), h(".stack", text))


def _pile(t: Translator, title: str, cards: Html, note: str | Message) -> Html:
    return h(".t-pile-note", h("h3", t(title)), cards, h("p.note", t(note)))


def _face_down(scene: Scene[View]) -> Sheet:
    t, rules = scene.t, scene.view.rules
    skills = (skill_of(rules, d.role, SEASONS) for d in scene.view.detectives if not d.dummy)
    seen = any(skill.sees_hidden_incidents for skill in skills)
    note = seen and t("terror.explain.lloyd_sees", season=rules.first_skill_season)
    text = h("p", t("terror.explain.face_down"), note)
    picture = pieces.incident_card(rules, None)
    return Sheet(t("terror.explain.face_down_title"), _beside(picture, text))


def _card(scene: Scene[View], card: Card) -> Sheet:
    t, view = scene.t, scene.view
    about = "card" if view.rules.joins_coop(view.season) else "card_without_sets"
    lines = [t(f"terror.explain.{about}", points=VALUE[card], suit=suit_name(suit_of(card)))]
    if is_mastermind(view.rules, card):
        key = "mastermind" if view.rules.checks_masterminds(view.season) else "mastermind_unchecked"
        lines.append(t(f"terror.explain.{key}", value=VALUE[card], suit=suit_name(suit_of(card))))
        if would_escape(view, own_seat(scene), card):
            lines.append(t("terror.explain.escapes", points=view.rules.assist_value))
    seat = own_seat(scene)
    if seat is not None and (more := _set_points_to_win(view, seat, card)):
        lines.append(t("terror.explain.set_points", points=more))
    if view.seat >= 0 and view.me.skill.sees_hidden_incidents:
        lines.append(t("terror.explain.lloyd"))
    body = _beside(pieces.incident_card(view.rules, card), (h("p", line) for line in lines))
    return Sheet(t(card_name(card)), body)


def _set_points_to_win(view: View, seat: int, card: Card) -> int:
    """Return what a card would add to a seat's sets, if it is a prize that is still to be won."""
    settled = len(view.takers)
    is_open = view.detectives[seat].present and card in view.top[settled:] + view.bottom[settled:]
    return worth(view, seat, card).set_points if is_open else 0


def _incident(scene: Scene[View], number: int) -> Sheet:
    t, view = scene.t, scene.view
    top, bottom = view.top[number - 1], view.bottom[number - 1]
    faces = range(1, view.rules.die_faces + 1)
    chance = len([face for face in faces if succeeds(face, number)]) / len(faces)
    lines = [
        t("terror.explain.prizes"),
        t("terror.explain.dice", need=number + 1, chance=percent(chance)),
    ]
    if top:
        bonus = view.martyr_bonus(number)
        lines.append(t("terror.explain.martyr_here", bonus=bonus))
        lines += [
            t("terror.explain.martyr_more", who=name_of(scene, seat), bonus=more)
            for seat, detective in enumerate(view.detectives)
            if not detective.martyr and (more := view.martyr_gain(seat, number)) > bonus
        ]
    cards = (pieces.incident_card(view.rules, card) for card in (top, bottom))
    scene_of_attack = h(".t-scene", attack_picture(view.season, number))
    body = h(".stack", scene_of_attack, _beside(cards, (h("p", line) for line in lines)))
    return Sheet(t("terror.explain.attack", number=number, name=attack_name(number, top)), body)


def _bid(scene: Scene[View], number: int, seat: int) -> Sheet:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    cards = detective.cards_on(number)
    lines = [t("terror.explain.bid")]
    if HERO in cards:
        lines.append(t("terror.explain.hero"))
    if insight := contest.insight(detective.skill, number):
        lines.append(t("terror.log.insight", who=name_of(scene, seat), power=insight).strip())
    if number <= len(detective.powers):
        lines.append(t("terror.explain.power", power=detective.powers[number - 1]))
    elif not detective.present:
        lines.append(t("terror.explain.absent"))
    elif (found := bids.open_reach(view, seat, number)) and not _is_known(cards):
        held = [pieces.action_label(t, card) for card in view.unseen_actions(seat)]
        lines.append(t("terror.explain.reach", cards=held, reach=bids.reach_in_words(t, found)))
    if not detective.dummy:
        lines.append(t("terror.explain.cover", cover=view.cover(seat, number)))
    picture = h("div", map(pieces.action_card, cards or [None]), cls=f"role-{detective.persona}")
    title = t("terror.explain.bid_title", who=name_of(scene, seat), number=number)
    return Sheet(title, _beside(picture, (h("p", line) for line in lines)))


def _is_known(cards: list[int | None]) -> bool:
    return len(cards) == 2 and None not in cards


def _detective(scene: Scene[View], seat: int) -> Sheet:
    t, view = scene.t, scene.view
    detective, rules = view.detectives[seat], view.rules
    if detective.dummy:
        dummy = _beside(pieces.badge(detective.persona), h("p", t("terror.rulebook.dummy")))
        return Sheet(shown_name(scene, seat), dummy)
    role = detective.role
    limit = detective.damage_limit
    health = "martyr" if detective.martyr else "flipped" if detective.flipped else "unhurt"
    if health == "flipped" and not detective.present:
        health = "out"
    later = "skill_later" if rules.skills else "skill_off"
    timing = "skill_on" if rules.skills_apply(max(view.season, rules.first_season)) else later
    score = scoring.score(rules, detective)
    counts_leads = 0 < detective.skill.leads < INCIDENTS and not view.is_score_sheet
    when = t(f"terror.explain.{timing}", who=detective_name(role), season=rules.skills_from)
    # A score sheet says who died, and nothing of damage or of lesser falls.
    is_health_known = detective.martyr or not view.is_score_sheet
    condition = t(f"terror.explain.{health}", damage=detective.damage, limit=limit)
    about = (
        h("p", h("b", when), " ", t.sentences(skill_sentences(rules, role))),
        counts_leads and h("p", t("terror.explain.leads_left", count=detective.leads_left)),
        is_health_known and h("p", condition),
    )
    unset = pieces.card_row(t, rules, detective.unset, detective.unset_assists)
    coop = pieces.card_row(t, rules, detective.coop, detective.coop_assists)
    sets = Message(
        "terror.explain.coop" if rules.set_points else "terror.rulebook.no_sets", **rules._asdict()
    )
    stand = pieces.card_row(t, rules, detective.stand)
    stand_key = "stand" if rules.checks_masterminds(view.season) else "stand_unchecked"
    total = h("h3", t("terror.explain.score", points=score.total))
    body = h(
        ".stack",
        dossier(scene, seat, about),
        _pile(t, "terror.names.unset", unset, "terror.explain.unset"),
        _pile(t, "terror.names.stand", stand, f"terror.explain.{stand_key}"),
        _pile(t, "terror.names.coop", coop, sets),
        h(".t-pile-note", total, _score_items(t, score)),
    )
    return Sheet(shown_name(scene, seat), body)


def _piles(scene: Scene[View]) -> Sheet:
    t, view = scene.t, scene.view
    unseen = pieces.card_row(t, view.rules, view.unseen)
    discards = pieces.card_row(t, view.rules, view.discards)
    note = "terror.explain.discards" if view.season < SEASONS else "terror.explain.discards_gone"
    body = h(
        ".stack",
        _pile(t, "terror.explain.unseen_title", unseen, "terror.explain.unseen"),
        _pile(t, "terror.explain.discards_title", discards, note),
    )
    return Sheet(t("terror.table.piles"), body)


def _score_items(t: Translator, score: scoring.Score) -> Html:
    items = (
        h("div", h("dt", t(f"terror.table.score_{name}")), h("dd", points))
        for name, points in score._asdict().items()
        if points or name in ("cards", "assists", "sets")
    )
    return h("dl", items)
