"""The first page of a loser's ending: who won, their own best moment, and how near it was."""

from __future__ import annotations

from pygames.core.messages import Message, percent
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import SEASONS
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import VALUE
from pygames.terror.rules.dice import power_gained
from pygames.terror.rules.names import card_name
from pygames.terror.ui import attacks, pieces
from pygames.terror.ui.best_moment import Moment, best_moment
from pygames.terror.ui.city import backdrop
from pygames.terror.ui.ending import headline
from pygames.terror.ui.history import Bid, GameHistory
from pygames.terror.ui.near_miss import NearMiss, gap, is_near, near_miss, worst_season
from pygames.terror.ui.pieces import name_of, place_name, shown_name
from pygames.terror.ui.score_lines import place_of
from pygames.terror.view import View


def own_story(scene: Scene[View], history: GameHistory) -> Html | None:
    """Draw the story, if the view is one player's and that player lost a finished game."""
    seat = scene.view.seat
    if seat < 0 or not history.winners or seat in history.winners:
        return None
    return h(
        ".t-story",
        _portrait(scene),
        _winners(scene, history),
        _moment_file(scene, history),
        _gap_file(scene, history),
        cls=f"role-{scene.view.me.role}",
    )


def _portrait(scene: Scene[View]) -> Html:
    t, view = scene.t, scene.view
    place = place_name(place_of(view, view.seat))
    result = t("terror.story.result", place=place, points=view.scores()[view.seat])
    return h(
        "header",
        backdrop(SEASONS),
        pieces.bust(view.me.role),
        h("h2", h("b", shown_name(scene, view.seat)), " ", result, tabindex=-1, data_focus=True),
    )


def _winners(scene: Scene[View], history: GameHistory) -> Html:
    t, view = scene.t, scene.view
    return h(
        "p.t-story-winners",
        (pieces.badge(view.detectives[seat].role) for seat in history.winners),
        h("b", t(headline(scene, history))),
        " ",
        h("span", t("terror.story.points", points=max(view.scores()))),
    )


def _moment_file(scene: Scene[View], history: GameHistory) -> Html:
    t = scene.t
    moment = best_moment(history, scene.view.seat)
    title = t("terror.story.best_bid" if moment.kind == "no_prize" else "terror.story.best_moment")
    return h(
        "section.t-story-moment",
        h("h3", title),
        _attack(scene, history, *moment.when) if moment.when else None,
        h(".t-story-picture", _moment_picture(scene, moment), cls={"many": _has_many(moment)}),
        h("p", t(_moment_words(history, moment))),
    )


def _attack(scene: Scene[View], history: GameHistory, season: int, incident: int) -> list[Html]:
    """The name and the picture of the incident on which the moment came."""
    name = attacks.attack_name(incident, history.top_cards[season, incident])
    return [
        h("p.t-story-place", scene.t("terror.story.where", attack=name, season=season)),
        h(".t-story-photo", attacks.attack_picture(season, incident)),
    ]


def _moment_words(history: GameHistory, moment: Moment) -> Message:
    values: dict[str, object] = {"figure": moment.figure}
    if bid := moment.bid:
        values["power"] = bid.power
        values["gain"] = power_gained(bid.throws)
        values["place"] = bid.place and place_name(bid.place)
        values["card"] = bid.prize and card_name(bid.prize)
        if moment.kind == "lost_prize":
            return Message(f"terror.story.prize_{bid.fate}", **values)
    if moment.kind == "photo_finish" and not moment.figure:
        return Message("terror.story.tiebreak", **values)
    if moment.kind == "long_shot":
        values["figure"] = percent(moment.figure)
    elif moment.kind == "set":
        values["count"] = len(moment.cards) + moment.assists
    elif moment.kind == "lead":
        values["count"] = len(history.leaders())
    return Message(f"terror.story.{moment.kind}", **values)


def _has_many(moment: Moment) -> bool:
    return len(moment.cards) + moment.assists > 5


def _moment_picture(scene: Scene[View], moment: Moment) -> list[Child]:
    """What the player had or played, and then what it brought."""
    t, rules = scene.t, scene.view.rules
    bid = moment.bid
    points = h("b.t-story-points", f"+{moment.figure}", aria_hidden=True)
    if bid is None:
        cards = pieces.card_row(t, rules, moment.cards, moment.assists)
        return [cards, moment.kind == "set" and points]
    if moment.kind == "martyr":
        return [_dice(bid), _arrow(), icon("rose"), points]
    prize = bid.prize and pieces.incident_card(rules, bid.prize)
    if moment.kind == "arrest":
        stamp = h("span.t-stamp", t("terror.show.arrest"), aria_hidden=True)
        return [pieces.card_row(t, rules, moment.cards), icon("handcuffs"), prize, stamp]
    if moment.kind == "dead_heat":
        prize = pieces.assist_card(rules)
    return [map(pieces.action_card, bid.cards), _dice(bid), prize and [_arrow(), prize]]


def _dice(bid: Bid) -> list[Html]:
    return [pieces.die(throw.die, throw.face) for throw in bid.throws]


def _arrow() -> Html:
    return h("i.t-story-arrow")


def _gap_file(scene: Scene[View], history: GameHistory) -> Html:
    t, view = scene.t, scene.view
    miss = near_miss(history, view.seat)
    title = "terror.story.near" if is_near(view.scores(), view.seat) else "terror.story.gap"
    return h(
        "section.t-story-gap",
        h("h3", t(title, points=gap(view.scores(), view.seat))),
        h(".t-story-picture", _miss_picture(scene, miss)) if miss else _score_bars(scene, history),
        h("p", t(_miss_words(scene, miss) if miss else _gap_words(scene, history))),
    )


def _score_bars(scene: Scene[View], history: GameHistory) -> Html:
    """The winning score and the player's own, as two bars."""
    view = scene.view
    scores = view.scores()
    bars = (
        h(
            "div",
            pieces.badge(view.detectives[seat].role),
            h("i", style=f"--share:{scores[seat] / max(scores):.2f}"),
            h("b", scores[seat]),
            cls=f"role-{view.detectives[seat].role}",
        )
        for seat in (history.winners[0], view.seat)
    )
    return h(".t-story-bars", bars, aria_hidden=True)


def _gap_words(scene: Scene[View], history: GameHistory) -> Message:
    view = scene.view
    if worst := worst_season(history, view.seat):
        season, points = worst
        who = name_of(scene, history.winners[0])
        return Message("terror.story.worst_season", season=season, who=who, points=points)
    scores = view.scores()
    return Message("terror.story.scores", own=scores[view.seat], best=max(scores))


def _miss_words(scene: Scene[View], miss: NearMiss) -> Message:
    is_win = scoring.winners(miss.scores) == [scene.view.seat]
    outcome = Message("terror.story.win" if is_win else "terror.story.draw")
    values: dict[str, object] = {"card": card_name(miss.card), "value": VALUE[miss.card]}
    if bid := miss.bid:
        values["season"] = bid.season
        values["place"] = attacks.place_of(bid.incident)
        if rival := miss.rival:
            values["who"] = name_of(scene, rival.seat)
            values["margin"] = rival.power - bid.power
            if rival.power == bid.power:
                return Message("terror.story.if_swap_level", outcome=outcome, **values)
    return Message(f"terror.story.if_{miss.kind}", outcome=outcome, **values)


def _miss_picture(scene: Scene[View], miss: NearMiss) -> list[Child]:
    """The card that the player lacked, beside any that it would have joined or replaced."""
    t, rules = scene.t, scene.view.rules
    card = pieces.incident_card(rules, None if miss.kind == "one_card" else miss.card)
    missing = h("span.t-story-missing", card)
    if miss.kind == "short_set":
        return [pieces.card_row(t, rules, *miss.short_set), missing]
    if miss.kind == "swap" and miss.bid:
        return [pieces.incident_card(rules, miss.bid.prize), _arrow(), missing]
    return [missing, miss.kind == "escaped" and icon("run")]
