"""The panel of an ending that shows where a lost game slipped."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.kit.comparison import ShownMove
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Mistake, TurningPoint
from pygames.kit.widgets import button
from pygames.noir.ui.comparison import comparison
from pygames.noir.ui.glyphs import glyph


def turning_point(found: TurningPoint, t: Translator) -> Html:
    """Draw the panel. Its size and its button's place are the same before and after the search."""
    if isinstance(found, Mistake):
        title = _say("slipped_on", turn=found.view.turn)
        body = _mistake(found, t)
    elif found == "searching":
        title = _say("slipped")
        body = h("p.n-coach-says.is-searching", glyph("collection"), t(_say("searching")))
    else:
        title = _say("no_mistake_title")
        body = h("p.n-coach-says", glyph("tick"), t(_say("no_mistake")))
    play_on = button(t(_say("play_on")), "play_on", kind="small", disabled=found == "searching")
    # Long names or large text make the words scroll, so the keyboard must be able to reach them.
    words = h("div.n-finding", h("h3", t(title)), body, aria_live="polite", tabindex=0)
    return h("section.n-turning-point", words, found != "no_mistake" and play_on)


def _mistake(mistake: Mistake, t: Translator) -> Child:
    verdict = mistake.verdict
    played = ShownMove(t("kit.common.your_move"), mistake.played, "bad")
    better = ShownMove(t("kit.common.better_move"), verdict.best.move, "good")
    return comparison(mistake.view, (played, better), t), h("p", t(verdict.best.reason))


def _say(key: str, /, **values: object) -> Message:
    return Message(f"noir.ending.{key}", **values)
