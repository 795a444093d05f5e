"""The final report: each detective's score, item by item."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.terror.rules import scoring
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.pieces import name_of
from pygames.terror.ui.roster import status_key
from pygames.terror.view import View


def ending(scene: Scene[View]) -> Html:
    t, view = scene.t, scene.view
    totals = [scoring.score(view.rules, detective).total for detective in view.detectives]
    winners = scoring.winners(totals) if view.phase is Phase.OVER else []
    key = {0: "resigned", 1: "wins"}.get(len(winners), "draw")
    headline = t(f"terror.table.{key}", who=[name_of(scene, seat) for seat in winners])
    order = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    return h(
        ".t-report",
        h("h2", headline, tabindex=-1, data_focus=True),
        h("ol", (_file(scene, seat, seat in winners) for seat in order)),
    )


def score_items(t: Translator, score: scoring.Score) -> Html:
    items = (
        h("div", h("dt", t(f"terror.table.score_{name}")), h("dd", points))
        for name, points in score._asdict().items()
        if points or name in ("cards", "assists", "sets")
    )
    return h("dl.t-items", items)


def _file(scene: Scene[View], seat: int, won: bool) -> Html:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    score = scoring.score(view.rules, detective)
    status = status_key(detective)
    cards = detective.stand + detective.coop + detective.unset
    assists = detective.coop_assists + detective.unset_assists
    return h(
        "li.t-file",
        pieces.badge(detective.role),
        h(
            "h3",
            t("terror.table.name", who=name_of(scene, seat)),
            won and h("span.t-stamp.won", t("terror.table.winner")),
            status and h("span.t-stamp", t(status)),
        ),
        h("b.t-total", score.total, data_score=detective.role),
        score_items(t, score),
        pieces.card_row(t, cards, assists, view.rules.assist_value),
        cls={"won": won},
    )
