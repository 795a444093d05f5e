"""The masterminds on a score sheet who should have escaped, and the offer to swap them."""

from __future__ import annotations

from pygames.kit.html import h
from pygames.kit.screen import Sheet
from pygames.kit.table import Scene
from pygames.kit.widgets import button
from pygames.terror.companion.words import say
from pygames.terror.options import SEASONS
from pygames.terror.rules.cards import Card
from pygames.terror.rules.entries import END, PILES, Answers, entry_text
from pygames.terror.rules.masterminds import escapes
from pygames.terror.rules.names import card_name
from pygames.terror.rules.score_sheet import ASSIST, pile_of
from pygames.terror.ui.pieces import name_of
from pygames.terror.view import View


def escaping(view: View, seat: int) -> list[Card]:
    """Return a seat's masterminds whose suit is on no other card of its Stand."""
    detective = view.detectives[seat]
    # Without the last season's check, any mastermind may lie in Coop.
    checked = detective.stand + (detective.coop if view.rules.checks_masterminds(SEASONS) else ())
    others = tuple(card for card in detective.stand if not escapes(view.rules, card, ()))
    return [card for card in checked if escapes(view.rules, card, others)]


def all_escaping(view: View) -> list[tuple[int, Card]]:
    return [(seat, card) for seat in range(len(view.detectives)) for card in escaping(view, seat)]


def swap_entry(view: View, answers: Answers) -> str:
    """Return the entry that swaps each of those masterminds for an assist."""
    changed = {}
    for seat, detective in enumerate(view.detectives):
        if gone := escaping(view, seat):
            for pile in PILES:
                cards = pile_of(answers, detective.role, pile)
                kept = [card for card in cards if card not in gone]
                if pile == "coop":
                    kept += [ASSIST] * len(gone)
                if kept != cards:
                    changed[f"{detective.role} {pile}"] = " ".join(kept)
    return entry_text(changed)


def offer_to_swap(scene: Scene[View]) -> Sheet:
    t = scene.t
    lines = (
        h("li", t(say("escaped", who=name_of(scene, seat), card=card_name(card))))
        for seat, card in all_escaping(scene.view)
    )
    body = h(
        ".stack",
        h("p", t(say("escapes_note"))),
        h("ul", lines),
        button(t(say("swap_all")), "confirm swap", kind="primary", data_play="confirm"),
        button(t(say("count_anyway")), f"confirm {END}", data_play="enter"),
    )
    return Sheet(t(say("escapes_title")), body)
