"""Tips: a table explains a rule once, at the first decision at which it matters."""

from __future__ import annotations

from functools import cached_property

from pygames.kit.learning import BASICS, knows_basics, learnt, note_learnt
from pygames.kit.screen import Shell
from pygames.match.session import SessionState, TableSession


class Tips:
    """Picks each decision's tip. It counts as learnt once a move is made, so a reload keeps it."""

    def __init__(self, shell: Shell, game: str, session: TableSession) -> None:
        self._shell = shell
        self._game = game
        self._session = session
        self._turn_id: str | None = None
        self.topic: str | None = None

    def follow_turn(self) -> None:
        session = self._session
        if session.state is SessionState.SENT and self.topic:
            note_learnt(self._shell, self._game, self.topic)
            self.topic = None
        turn = session.turn
        # A move that makes itself leaves no time to read a tip.
        if not turn or session.state is SessionState.OFFERING:
            self._turn_id = self.topic = None
        elif turn.id != self._turn_id:
            self._turn_id = turn.id
            self.topic = session.table.tip(turn.view, self._learnt())

    def _learnt(self) -> set[str]:
        topics = learnt(self._shell, self._game)
        return topics | {BASICS} if self._knows_basics else topics

    @cached_property
    def _knows_basics(self) -> bool:
        return knows_basics(self._shell, self._game)
