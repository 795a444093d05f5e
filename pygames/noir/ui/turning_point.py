"""The panel of an ending that shows where a lost game slipped."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Message, Translator, percent
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Mistake, TurningPoint
from pygames.kit.widgets import button
from pygames.noir.rules.cards import Card
from pygames.noir.rules.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, SHUFFLE_FROM
from pygames.noir.ui.card_faces import card_image, name
from pygames.noir.ui.glyphs import glyph
from pygames.noir.view import View


class PastMove(NamedTuple):
    """A move in words that can follow both "You" and "would have", with the card it is about."""

    words: Message
    card: Card | None = None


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
    view, verdict = mistake.view, mistake.verdict
    played = past_move(view, mistake.played, t)
    better = past_move(view, verdict.best.move, t)
    fell = _say(
        "chance_fell", best=percent(verdict.best_chance), chance=percent(verdict.played_chance)
    )
    card = played.card or better.card
    sentences = (
        h("li", glyph("cross"), t(_say("you_did", move=played.words))),
        h("li.is-better", glyph("tick"), t(_say("coach_would", move=better.words))),
    )
    return h("div.n-mistake", card and card_image(card, t), h("ul", sentences)), h("p", t(fell))


def past_move(view: View, move: Move, t: Translator) -> PastMove:
    def about(card: Card, key: str, /, **values: object) -> PastMove:
        return PastMove(_say(key, name=name(card, t), **values), card)

    match move:
        case Take():
            return about(view.leads[0], "did_take")
        case Pass():
            return about(view.leads[0], "did_pass")
        case Play(victim, held, uses_expert):
            key = "did_play_expert" if uses_expert else "did_play"
            return about(held or view.leads[0], key, victim=name(victim, t))
        case Close(victim, kept):
            key = "did_close_keeping" if kept else "did_close"
            return PastMove(_say(key, victim=name(victim, t), count=len(kept)), victim)
        case Swap(held, other):
            return about(held, "did_swap", other=name(other, t))
        case Choose(chosen) if view.step in ADVANCE_IN:
            return about(chosen, "did_advance")
        case Choose(chosen) if view.step in DISCARD_FROM:
            return about(chosen, "did_discard")
        case Choose(chosen):
            return about(chosen, "did_take")
        case Accept() if view.step in SHUFFLE_FROM:
            area = Message(f"noir.refusals.area_{SHUFFLE_FROM[view.step]}")
            return PastMove(_say("did_shuffle", area=area))
    return PastMove(_say("did_decline"))


def _say(key: str, /, **values: object) -> Message:
    return Message(f"noir.ending.{key}", **values)
