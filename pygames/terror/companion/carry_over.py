"""Turns a game that has been followed so far into a score sheet."""

from __future__ import annotations

from pygames.terror.companion.follower import Follower
from pygames.terror.rules.entries import MARTYR, SHEET, entry_text
from pygames.terror.rules.score_sheet import ASSIST


def sheet_entry(follower: Follower) -> str:
    """Return the entry that starts a score sheet with everybody's cards and each martyr's death."""
    state = follower.state
    answers = {}
    for seat, detective in enumerate(state.detectives):
        stand = detective.stand
        coop = [*detective.coop, *ASSIST * detective.coop_assists]
        unset = [*detective.unset, *ASSIST * detective.unset_assists]
        for card in detective.chosen or ():  # The others have still to be entered.
            stand += (card,)
            unset.remove(card)
        if state.rules.joins_coop(state.season):
            coop += unset
            unset = []
        piles = {"stand": stand, "coop": coop, "unset": unset}
        for pile, cards in piles.items():
            if cards:
                answers[f"{detective.role} {pile}"] = " ".join(cards)
        if death := follower.deaths.get(seat):
            answers[f"{detective.role} {MARTYR}"] = str(death)
    return f"{SHEET}; {entry_text(answers)}" if answers else SHEET
