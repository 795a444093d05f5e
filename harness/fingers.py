"""Making given moves of 24 on its table, with the fewest taps."""

from __future__ import annotations

from typing import Any

from pygames.core.game import DEALER
from pygames.match.match import Match
from pygames.terror.game import GAME
from pygames.terror.rules.moves import Decision, Placement, Stand
from pygames.terror.ui.selection import Selection, hand_of
from pygames.terror.view import View


def taps_for(view: View, move: Decision) -> list[str]:
    """``view`` is the mover's own."""
    lit = Selection.of(view, move)
    match move:
        case Placement():
            hand, selection, taps = hand_of(view, move.seat), Selection(), []
            while selection.target is not None:
                index = lit.slots[selection.target]
                assert index is not None
                selection.tap_card(hand, index)
                taps.append(f"card {index}")
            return [*taps, "confirm"]
        case Stand() if len(move.cards) == len(view.me.unset):
            return ["confirm all_stand"]
        case Stand():
            return [*(f"style {index} stand" for index in sorted(lit.to_stand)), "confirm"]
    return [f"confirm option {lit.option}"]


def next_move(whole: Match, so_far: Match) -> Any:
    """The whole game's move for whom the page asks next. Secret moves may change their order."""
    deciders = so_far.state.deciders()
    seat = so_far.first_of(deciders) if deciders else DEALER
    made = whole.moves_of(seat)[len(so_far.moves_of(seat))]
    return GAME.parse(so_far.state, whole.record.moves[made])
