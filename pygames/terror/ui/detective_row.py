"""The row of detectives: who they are, their score, damage and cards."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import glyph, icon
from pygames.terror.options import INCIDENTS
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import still_held, suit_of
from pygames.terror.rules.detective import DetectiveView
from pygames.terror.rules.position import SECRET_PHASES, Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.pieces import name_of, shown_name
from pygames.terror.view import View


def detective_row(scene: Scene[View]) -> Html:
    t = scene.t
    piles = h(
        "button.t-piles",
        icon("card-burn"),
        t("terror.table.piles"),
        type="button",
        data_act="explain piles",
    )
    detectives = (_detective(scene, seat) for seat in range(len(scene.seats)))
    return h(".t-row", piles, detectives)


def held_cards(scene: Scene[View]) -> Html | None:
    """Draw the action cards that each detective has not yet shown, once the first ones are."""
    t, view = scene.t, scene.view
    if view.phase is Phase.FIRST or view.incident == INCIDENTS:
        return None
    cells = []
    for seat, detective in enumerate(view.detectives):
        if not detective.present or seat == scene.decider:
            cells.append(h(".t-held"))
            continue
        cards = still_held(view.rules, detective.first + detective.second[: len(detective.powers)])
        names = [pieces.action_label(t, card) for card in cards]
        label = t("terror.table.holds", who=name_of(scene, seat), cards=names)
        shapes = map(pieces.action_card, cards)
        role = f"role-{detective.persona}"
        cells.append(h(".t-held", shapes, cls=role, role="img", aria_label=label))
    title = h(".t-held-title", t("terror.table.still_held"))
    return h(".t-row.t-held-row", title, cells, data_act="explain held")


def status_key(detective: DetectiveView) -> str | None:
    if detective.martyr:
        return "terror.names.martyr"
    return "terror.names.casualty" if detective.flipped else None


def _detective(scene: Scene[View], seat: int) -> Html:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    name = shown_name(scene, seat)
    points = scoring.score(view.rules, detective).total
    limit = detective.damage_limit
    status = status_key(detective)
    summary = t("terror.table.standing", points=points, damage=detective.damage, limit=limit)
    if detective.dummy:
        summary = t("terror.table.no_score")
    stand = (
        h("span", icon(pieces.EMBLEMS[suit_of(c)]), cls=f"suit-{suit_of(c)}")
        for c in sorted(detective.stand)
    )
    return h(
        "button.t-detective",
        h(
            "span.t-face",
            pieces.badge(detective.persona),
            status
            and h("span.t-status", icon("tombstone" if detective.martyr else "health-normal")),
            _progress(scene, seat),
        ),
        h("span.t-name", name, cls={"own": seat == view.seat}),
        seat == view.seat and h("span.sr-only", t("terror.table.you")),
        h(
            "span.t-score",
            h("b", "–" if detective.dummy else points),
            pieces.damage_marks(detective),
            aria_hidden=True,
        ),
        h("span.t-stand", stand, aria_hidden=True),
        h("span.sr-only", summary, " ", status and t(status)),
        cls={
            f"role-{detective.persona}": True,
            "own": seat == view.seat,
            "out": not detective.present,
        },
        type="button",
        data_act=f"explain detective {seat}",
    )


def _progress(scene: Scene[View], seat: int) -> Html | None:
    """A mark that shows whether a player on another phone has made the secret choice yet."""
    view = scene.view
    if not (scene.is_remote and view.phase in SECRET_PHASES) or view.detectives[seat].martyr:
        return None
    thinks = seat in view.waiting
    words = h("span.sr-only", scene.t("terror.table.thinking" if thinks else "terror.table.chosen"))
    return h(
        "span.t-progress", glyph("dots" if thinks else "check"), words, cls={"done": not thinks}
    )
