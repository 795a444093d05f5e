"""Two moves side by side as cards, for an ending's turning point and for the review."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.kit.comparison import ShownMove, ShownPair, side_by_side
from pygames.kit.html import Child, Html, h
from pygames.noir.rules.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.preview import PreviewState
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, SHUFFLE_FROM, TAKE_FROM
from pygames.noir.ui.card_faces import card_image
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.narration import describe
from pygames.noir.view import View, view_of


def moment(view: View) -> Message:
    """Say when a decision was due and, unless it was the turn's action, what it was about."""
    if view.step in DISCARD_FROM:
        return Message("noir.comparison.at_discard", turn=view.turn)
    if view.step in TAKE_FROM:
        return Message("noir.comparison.at_take", turn=view.turn)
    if view.step in SHUFFLE_FROM:
        return Message("noir.comparison.at_shuffle", turn=view.turn)
    if view.step in ADVANCE_IN:
        return Message("noir.comparison.at_advance", turn=view.turn)
    return Message("noir.log.turn", turn=view.turn)


def comparison(view: View, pair: ShownPair, t: Translator) -> Html:
    def draw(shown: ShownMove) -> Child:
        then = _next_move(view, shown, t)
        words = h(
            "p.n-move-words",
            t(describe(view, shown.move, t)),
            then is not None and (" ", h("small", t("noir.comparison.then", move=then))),
        )
        return h("div.n-move-cards", _picture(view, shown.move, t)), words

    return h("div.n-comparison", side_by_side(pair, draw))


def _picture(view: View, move: Move, t: Translator) -> Child:
    """Draw the card that a move is about, and then where it goes."""
    match move:
        case Take():
            return card_image(view.leads[0], t), _sign("hand")
        case Pass():
            return card_image(view.leads[0], t), _sign("discard")
        case Play(victim, held):
            return card_image(victim, t), card_image(held or view.leads[0], t)
        case Close(victim, kept):
            return card_image(victim, t), card_image(kept[0], t) if kept else _sign("closed")
        case Swap(held, other):
            return card_image(held, t), card_image(other, t), _sign("swap")
        case Choose(chosen) if view.step in ADVANCE_IN:
            return card_image(chosen, t), _sign("advance_lead")
        case Choose(chosen):
            return card_image(chosen, t), _sign("discard" if view.step in DISCARD_FROM else "hand")
        case Accept():
            return h("span.n-card.n-no-card", glyph("reshuffle"))
    return h("span.n-card.n-no-card", glyph("cross"))


def _sign(name: str) -> Html:
    return h("span.n-move-sign", glyph(name), cls=f"is-{name}")


def _next_move(view: View, shown: ShownMove, t: Translator) -> Message | None:
    after = PreviewState(view).after(shown.move) if shown.follow_ups else None
    return describe(view_of(after), shown.follow_ups[0], t) if after else None
