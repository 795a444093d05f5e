"""The final report: each detective's score, the course of the game and its awards."""

from __future__ import annotations

from pygames.core.messages import Message, percent
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.ui import pieces
from pygames.terror.ui.history import AWARDS, Award, GameHistory
from pygames.terror.ui.lead_chart import lead_chart
from pygames.terror.ui.pieces import name_of
from pygames.terror.ui.score_lines import counting_order, score_panel
from pygames.terror.view import View

_EMBLEMS = dict(
    zip(AWARDS, ("clover", "stopwatch", "stairs-goal", "handcuffs", "round-star"), strict=True)
)


def ending(scene: Scene[View], history: GameHistory) -> Html:
    t, view = scene.t, scene.view
    files = (h("li", _final_score(scene, seat)) for seat in reversed(counting_order(view)))
    awards = [_award(scene, award) for award in history.awards()]
    return h(
        ".t-report",
        h("h2", t(headline(scene, history)), tabindex=-1, data_focus=True),
        h("ol", files),
        len(history.scores) > 1 and _section(t("terror.ending.lead"), lead_chart(scene, history)),
        bool(awards) and _section(t("terror.ending.awards"), h("ul.t-awards", awards)),
    )


def headline(scene: Scene[View], history: GameHistory) -> Message:
    """Say who won, or why nobody did."""
    key = {0: "resigned", 1: "wins"}.get(len(history.winners), "draw")
    if key == "resigned" and scene.is_remote:  # Only the host has given up.
        key = "stopped"
    return Message(f"terror.ending.{key}", who=[name_of(scene, seat) for seat in history.winners])


def _section(title: str, content: Html) -> Html:
    return h("section.panel", h("h3", title), content)


def _final_score(scene: Scene[View], seat: int) -> Html:
    view = scene.view
    total = h("b.t-total", view.scores()[seat], data_score=view.detectives[seat].role)
    return score_panel(scene, seat, total)


def _award(scene: Scene[View], award: Award) -> Html:
    t = scene.t
    title = t(f"terror.ending.{award.kind}", who=name_of(scene, award.seat))
    return h(
        "li",
        icon(_EMBLEMS[award.kind]),
        h("div", h("b", title), h("p", t(_award_reason(award)))),
        pieces.badge(scene.view.detectives[award.seat].role),
    )


def _award_reason(award: Award) -> Message:
    figure = percent(award.figure) if award.kind == "long_shot" else award.figure
    key = f"terror.ending.{award.kind}_fact" if award.figure else "terror.ending.level_fact"
    return Message(key, figure=figure, season=award.season, number=award.incident)
