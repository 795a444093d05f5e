"""The running scores, which a table may keep hidden until the end."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.screen import Sheet, Shell
from pygames.kit.table import Scene
from pygames.kit.widgets import button
from pygames.terror.companion.words import say
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.detective_row import status_key
from pygames.terror.ui.score_lines import score_panel
from pygames.terror.view import View

_HIDDEN = "hidden_scores:terror"


def are_hidden(shell: Shell) -> bool:
    return shell.autosaved(_HIDDEN) is not None


def hide(shell: Shell, *, is_hidden: bool) -> None:
    shell.autosave(_HIDDEN, {"hidden": True} if is_hidden else None)


def scores_sheet(shell: Shell, scene: Scene[View]) -> Sheet:
    t = scene.t
    is_hidden = are_hidden(shell)
    # Nobody is stamped the winner before the final count.
    scene = Scene(scene.view._replace(phase=Phase.DEAL), t, scene.seats)
    scores = scene.view.scores()
    panels = (
        _cards_only(scene, seat)
        if is_hidden
        else score_panel(scene, seat, h("b.t-total", scores[seat]))
        for seat in range(len(scores))
    )
    switch = button(t(say("show_scores" if is_hidden else "hide_scores")), f"hide {not is_hidden}")
    note = h("p.note", t(say("scores_hidden" if is_hidden else "scores_so_far")))
    return Sheet(t(say("scores")), h(".stack.t-running", note, switch, panels))


def _cards_only(scene: Scene[View], seat: int) -> Html:
    """Draw the cards that lie face up before a detective, for the table to check its own."""
    t, rules = scene.t, scene.view.rules
    detective = scene.view.detectives[seat]
    piles = {
        "terror.names.stand": (detective.stand, 0),
        "terror.names.unset": (detective.unset, detective.unset_assists),
        "terror.names.coop": (detective.coop, detective.coop_assists),
    }
    status = status_key(detective)
    return h(
        ".t-score-panel",
        pieces.badge(detective.role),
        h("h3", pieces.shown_name(scene, seat), status and h("span.t-stamp", t(status))),
        h("span"),
        (
            h(".t-score-line", h("span", t(name)), pieces.card_row(t, rules, cards, assists))
            for name, (cards, assists) in piles.items()
            if cards or assists
        ),
    )
