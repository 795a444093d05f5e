"""Where a table's chance comes from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pygames.match.match import Match


class Dealer:
    """Makes the moves that nobody chooses. This dealer follows the record's deal number."""

    def next_move(self, match: Match) -> Any:
        """Return the next move if nobody has to be asked for it, or else None.

        That is a draw or a throw, or a person's only possible move once the bots have moved.
        """
        deciders = match.state.deciders()
        if not deciders:
            assert match.record.deal is not None
            return match.game.chance(match.state, match.record.deal)
        if all(seat in match.record.people for seat in deciders):
            for seat in deciders:
                if (move := match.game.forced(match.view(seat))) is not None:
                    return move
        return None

    def seats_to_ask(self, match: Match) -> Sequence[int]:
        """Return the seats that must decide. With DEALER among them, people act for the dealer."""
        return tuple(match.state.deciders())
