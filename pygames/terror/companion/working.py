"""The working of one detective's score on the score sheet: his piles, his sets and their sum."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.terror.companion.escapes import escaping
from pygames.terror.companion.words import say
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import without
from pygames.terror.rules.names import card_name
from pygames.terror.ui.pieces import card_row
from pygames.terror.view import View


def pile(scene: Scene[View], seat: int, name: str, *, shows_points: bool) -> Html:
    """Draw a pile's cards. In Coop each set lies apart, with the assists that complete it."""
    t, rules = scene.t, scene.view.rules
    detective = scene.view.detectives[seat]
    if name == "stand":
        return card_row(t, rules, detective.stand)
    if name == "unset":
        return card_row(t, rules, detective.unset, detective.unset_assists)
    sets = scoring.sets(rules, detective.coop, detective.coop_assists) if rules.has_sets else []
    if not sets:
        return card_row(t, rules, detective.coop, detective.coop_assists)
    loose = without(detective.coop, tuple(card for each in sets for card in each.cards))
    laid_out = (
        h("span.t-set", card_row(t, rules, *each), shows_points and h("b", f"+{each.bonus(rules)}"))
        for each in sets
    )
    return h("span.t-sets", laid_out, bool(loose) and card_row(t, rules, loose))


def notes(scene: Scene[View], seat: int, *, shows_points: bool) -> list[Html]:
    """Add the score up, and point out each mastermind who should have escaped."""
    t, rules = scene.t, scene.view.rules
    detective = scene.view.detectives[seat]
    score = scoring.score(rules, detective)
    parts = [
        t("terror.log.item", name=Message(f"terror.table.score_{name}"), points=points)
        for name, points in score._asdict().items()
        if points
    ]
    drawn = []
    if shows_points and parts:
        drawn.append(h("p.t-sum-line", " + ".join(parts), " = ", h("b", score.total)))
    for card in escaping(scene.view, seat):
        drawn.append(h("p.t-warning", t(say("should_escape", card=card_name(card)))))
    return drawn
