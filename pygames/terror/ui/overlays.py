"""The overlays that cover the table for a big event, each with a picture of its own."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import HERO
from pygames.terror.rules import contest, events
from pygames.terror.ui import pieces
from pygames.terror.ui.city import backdrop
from pygames.terror.ui.pieces import name_of, shown_name
from pygames.terror.view import View


def overlay(scene: Scene[View]) -> Html | None:
    t, view = scene.t, scene.view
    match scene.event:
        case events.Dealt(season) if not scene.step_index:
            title = t("terror.table.season", season=season)
            return _title_card(scene, title, t(f"terror.table.episode_{season}"))
        case events.GameEnded() if not scene.step_index:
            return _title_card(scene, t("terror.show.case_closed"), t("terror.show.the_count"))
        case events.IncidentOpened() if scene.step_index:
            return _clash(scene) if contest.is_clash(view.heroes) else _lone_hero(scene)
        case events.DeadHeat(seats):
            return _dead_heat(scene, seats)
        case events.Casualty(seat):
            picture = icon("siren"), _badge(scene, seat), icon("ambulance")
            return _overlay(
                "casualty", picture, _stamp(t("terror.names.casualty")), _names(scene, [seat])
            )
        case events.Martyred(seat):
            return _martyr(scene, seat)
        case events.MastermindChecked() as event:
            return _mastermind(scene, event)
        case events.StyleShown() as event:
            return _style(scene, event)
    return None


def _overlay(kind: str, picture: Child, *words: Child, behind: Child = None) -> Html:
    """Draw an overlay. Its id makes each kind a new element, so that its animation restarts."""
    return h(
        ".t-overlay",
        behind or h(".t-glow"),
        h(".t-overlay-picture", picture),
        words,
        cls=kind,
        id=f"overlay-{kind}",
        aria_hidden=True,
    )


def _badge(scene: Scene[View], seat: int) -> Html:
    return pieces.badge(scene.view.detectives[seat].persona)


def _bust(scene: Scene[View], seat: int) -> Html:
    return pieces.bust(scene.view.detectives[seat].persona)


def _stamp(text: str) -> Html:
    return h("b.t-stamp", text)


def _names(scene: Scene[View], seats: Iterable[int]) -> Html:
    return h("span.t-subtitle", (h("span", shown_name(scene, seat)) for seat in seats))


def _title_card(scene: Scene[View], title: str, subtitle: str) -> Html:
    view = scene.view
    living = (pieces.bust(d.role) for d in view.detectives if not (d.martyr or d.dummy))
    words = h("b.t-title", title), h("span.t-subtitle", subtitle)
    return _overlay("season", living, *words, behind=backdrop(view.season))


def _lone_hero(scene: Scene[View]) -> Html:
    (seat,) = scene.view.heroes
    title = h("b.t-title", scene.t("terror.names.hero"))
    return _overlay(
        "lone-hero", (icon("round-star"), _bust(scene, seat)), title, _names(scene, [seat])
    )


def _clash(scene: Scene[View]) -> Html:
    heroes = scene.view.heroes
    rivals = (h("span", _badge(scene, seat), pieces.action_card(HERO)) for seat in heroes)
    title = h("b.t-title", scene.t("terror.show.clash"))
    return _overlay("clash", rivals, title, _names(scene, heroes))


def _dead_heat(scene: Scene[View], seats: tuple[int, ...]) -> Html:
    assist = pieces.assist_card(scene.view.rules)
    detectives = scene.view.detectives
    level = (h("span", _badge(scene, s), not detectives[s].dummy and assist) for s in seats)
    title = h("b.t-title", scene.t("terror.show.dead_heat"))
    behind = h(".t-glow", icon("scales"))
    return _overlay("dead-heat", level, title, _names(scene, seats), behind=behind)


def _martyr(scene: Scene[View], seat: int) -> Html:
    t, view = scene.t, scene.view
    bonus = view.martyr_gain(seat, view.incident)
    words = t("terror.show.martyr_bonus", who=name_of(scene, seat), bonus=bonus)
    stamp = _stamp(t("terror.names.martyr"))
    picture = _bust(scene, seat), icon("rose")
    return _overlay("martyr", picture, stamp, h("span.t-subtitle", words), behind=backdrop(1))


def _mastermind(scene: Scene[View], event: events.MastermindChecked) -> Html:
    t = scene.t
    seat, card, arrested = event
    kind = "arrest" if arrested else "escape"
    mastermind = h(
        "span.t-mastermind",
        pieces.incident_card(scene.view.rules, card),
        icon("handcuffs" if arrested else "run"),
    )
    picture = _badge(scene, seat), mastermind
    return _overlay(kind, picture, _stamp(t(f"terror.show.{kind}")), _names(scene, [seat]))


def _style(scene: Scene[View], event: events.StyleShown) -> Html:
    draw = partial(pieces.incident_card, scene.view.rules)
    piles = (
        h("span.t-pile", h("b", icon(sign), scene.t(name)), map(draw, cards))
        for sign, name, cards in (
            ("shield", "terror.names.stand", event.stand),
            ("shaking-hands", "terror.names.coop", event.coop),
        )
        if cards
    )
    return _overlay("style", _badge(scene, event.seat), _names(scene, [event.seat]), piles)
