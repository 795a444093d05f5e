"""Draws the proposed changes, each with its card before and after."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import button, glyph
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import card_of
from pygames.noir.decks.story import tint_of
from pygames.noir.studio.bot_games import rules_of
from pygames.noir.studio.edits import Row
from pygames.noir.studio.proposals import Advice, Proposal
from pygames.noir.studio.report_view import card_to_edit, in_100
from pygames.noir.ui import card_faces as faces


def advice_list(t: Translator, advice: Advice, deck: OwnDeck, *, is_current: bool) -> Child:
    """Draw the proposals whose card is still as it was measured, or as they would make it."""
    rows = {row["id"]: row for row in deck.rows}
    items = [
        _proposal(t, each, row, tint_of(deck.story), advice, is_current=is_current)
        for each in advice.proposals
        if (row := rows.get(each.card_id)) and rules_of(row) in (each.before, each.after)
    ]
    if not (items or is_current):
        return None
    is_any_clear = any(each.is_clear for each in advice.proposals)
    return h(
        ".n-answer",
        h("h3", t(f"noir.testing.to_be_{advice.direction}")),
        not is_any_clear and h("p", t("noir.testing.no_clear_change")),
        bool(items) and h("ul.n-proposals", items),
        data_arrives=f"{advice.direction} {[each.wins.won for each in advice.proposals]}",
    )


def _proposal(
    t: Translator, proposal: Proposal, row: Row, tint: str, advice: Advice, *, is_current: bool
) -> Html:
    before, after = (card_of({**row, **rules}, tint) for rules in (proposal.before, proposal.after))
    is_accepted = rules_of(row) == proposal.after
    is_refused = proposal.card_id in advice.refused and not is_accepted
    verb, column, word = proposal.change
    figures = t(
        "noir.testing.effect" if is_current else "noir.testing.earlier_effect",
        new=in_100(*proposal.wins),
        old=in_100(*proposal.old_wins),
    )
    sentence = t(f"noir.testing.{verb}_{column}", name=faces.name(before, t), word=faces.term(word))
    return h(
        "li",
        h(
            ".n-before-after",
            faces.card_image(before, t) if is_accepted else card_to_edit(t, before),
            glyph("next"),
            card_to_edit(t, after) if is_accepted else faces.card_image(after, t),
        ),
        h(
            "div",
            h("p", h("b", sentence)),
            h("p", figures),
            not proposal.is_clear and h("p.note", t("noir.testing.may_be_luck")),
        ),
        _answers(t, proposal.card_id, is_accepted=is_accepted, is_refused=is_refused),
        cls={"is-refused": is_refused},
    )


def _answers(t: Translator, card_id: str, *, is_accepted: bool, is_refused: bool) -> Html:
    """Draw the buttons. An answered proposal keeps its place, so no other comes under a finger."""
    if is_accepted or is_refused:
        key = "noir.testing.accepted" if is_accepted else "noir.testing.refused"
        return h("p.n-answered", t(key), role="status")
    return h(
        ".actions",
        button(t("noir.testing.accept"), f"accept_change {card_id}", kind="small"),
        button(t("noir.testing.refuse"), f"refuse_change {card_id}", kind="small"),
    )
