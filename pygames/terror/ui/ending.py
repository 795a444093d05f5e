"""The final report: the scores, the rivals' styles, the course of the game and its awards."""

from __future__ import annotations

from pygames.core.messages import Message, percent
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import glyph, icon
from pygames.terror.ui import dossier, pieces
from pygames.terror.ui.habits import habits_of
from pygames.terror.ui.history import AWARDS, Award, GameHistory
from pygames.terror.ui.lead_chart import lead_chart
from pygames.terror.ui.pieces import name_of, shown_name
from pygames.terror.ui.rival_styles import revealed_style
from pygames.terror.ui.score_lines import counting_order, score_panel
from pygames.terror.view import View

_EMBLEMS = dict(
    zip(AWARDS, ("clover", "stopwatch", "stairs-goal", "handcuffs", "round-star"), strict=True)
)


def ending(scene: Scene[View], history: GameHistory) -> Html:
    t, view = scene.t, scene.view
    ranked = counting_order(view)[::-1]
    files = (h("li", _final_score(scene, seat), _dossier_button(scene, seat)) for seat in ranked)
    rivals = [
        _unmasked(scene, history, seat, style)
        for seat in ranked
        if (style := revealed_style(scene, seat))
    ]
    awards = [_award(scene, award) for award in history.awards()]
    return h(
        ".t-report",
        h("h2", t(headline(scene, history)), tabindex=-1, data_focus=True),
        h("ol", files),
        bool(rivals) and _section(t("terror.ending.rivals"), h("ul.t-unmasked", rivals)),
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


def _dossier_button(scene: Scene[View], seat: int) -> Html:
    """Draw a button that covers a detective's panel, so that a tap on him works as at the table."""
    return h(
        "button.t-open-dossier",
        type="button",
        data_act=f"explain detective {seat}",
        aria_label=scene.t("terror.dossier.open", who=name_of(scene, seat)),
    )


def _unmasked(scene: Scene[View], history: GameHistory, seat: int, style: str) -> Html:
    role = scene.view.detectives[seat].role
    heading = h("h4", shown_name(scene, seat), " ", dossier.style_stamp(scene.t, style))
    return h(
        "li",
        h("header", pieces.badge(role), heading, glyph("next")),
        h("p", dossier.style_in_words(scene.t, style)),
        dossier.evidence(scene, habits_of(seat, history.frames), style),
        _dossier_button(scene, seat),
        cls=f"role-{role}",
    )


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
