"""Undo, redo and restart, for one person who plays at the authority's own device."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygames.kit.screen import Shell
from pygames.match.authority import Authority
from pygames.match.match import Match


class UndoHistory:
    """Takes moves back and makes them again.

    Methods take the number of moves that the player has seen, since the authority may be ahead.
    """

    def __init__(self, shell: Shell, authority: Authority) -> None:
        record = authority.match.record
        self._shell = shell
        self._authority = authority
        self._autosave_name = f"redo:{record.game}"
        #: The moves of each position that Redo leads back to, the nearest last.
        self._undone: list[tuple[str, ...]] = []
        #: How many moves stood at the last undo or redo. A person's next move clears Redo.
        self._moves_at_undo = len(record.moves)
        saved = shell.autosaved(self._autosave_name)
        if saved and saved["id"] == record.id:
            moves = tuple(saved["moves"])
            made = len(record.moves)
            if moves[:made] == record.moves:
                self._undone = [moves[:length] for length in saved["lengths"] if length > made]
        self._saved = self._as_json()

    @property
    def can_undo(self) -> bool:
        match = self._authority.match
        return not (match.shared or match.record.resigned) and bool(match.moves_of(match.audience))

    @property
    def can_redo(self) -> bool:
        return bool(self._positions_to_redo()) and not self._authority.match.record.resigned

    def would_assist(self, moves_seen: int) -> bool:
        """Whether an undo would make the game count as assisted."""
        if self._authority.match.record.assisted:
            return False
        return self._before_last_decision(moves_seen).record.assisted

    def undo(self, moves_seen: int) -> Any:
        """Take back the player's last decision, and return that move."""
        moves = self._authority.match.record.moves
        earlier = self._before_last_decision(moves_seen)
        made = len(earlier.past)
        move = earlier.game.parse(earlier.state, moves[made]) if made < len(moves) else None
        self._positions_to_redo().append(moves[:moves_seen])
        self._continue_from(earlier)
        return move

    def redo(self) -> None:
        moves = self._positions_to_redo().pop()
        self._continue_from(Match(replace(self._authority.match.record, moves=moves)))

    def restart(self, moves_seen: int) -> None:
        self._undone.clear()
        self._continue_from(self._rewound(0, moves_seen))

    def save(self) -> None:
        """Store what Redo can bring back, so that it outlasts a reload."""
        if (data := self._as_json()) != self._saved:
            self._saved = data
            self._shell.autosave(self._autosave_name, data)

    def _as_json(self) -> dict[str, Any] | None:
        """Every position begins like the furthest one, so the others are stored as lengths."""
        if not (undone := self._positions_to_redo()):
            return None
        game_id = self._authority.match.record.id
        return {"id": game_id, "moves": undone[0], "lengths": list(map(len, undone))}

    def _positions_to_redo(self) -> list[tuple[str, ...]]:
        match = self._authority.match
        since = match.past[self._moves_at_undo :] if self._undone else []
        if any(move.seat in match.record.people for move in since):
            self._undone.clear()
        return self._undone

    def _continue_from(self, match: Match) -> None:
        self._moves_at_undo = len(match.past)
        self._authority.continue_from(match)

    def _before_last_decision(self, moves_seen: int) -> Match:
        """Rewind to the player's last real choice, past any move that was forced."""
        earlier = self._authority.match
        seat = earlier.audience
        for made in [made for made in reversed(earlier.moves_of(seat)) if made < moves_seen]:
            earlier = self._rewound(made, moves_seen)
            if earlier.game.forced(earlier.view(seat)) is None:
                break
        return earlier

    def _rewound(self, moves: int, moves_seen: int) -> Match:
        """Return the game after so many moves. It is assisted if the player has seen beyond."""
        match = self._authority.match
        saw_the_end = match.state.over and moves_seen == len(match.past)
        saw_a_secret = any(move.reveals for move in match.past[moves:moves_seen])
        assisted = match.record.assisted or saw_the_end or saw_a_secret
        return Match(replace(match.record_at(moves), assisted=assisted))
