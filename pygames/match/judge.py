"""What accepts a person's move at a table, and gives hints there."""

from __future__ import annotations

from binascii import crc32
from typing import Any, NamedTuple

from pygames.core.bots import Thinking
from pygames.core.messages import Message
from pygames.match.match import Match
from pygames.match.protocol import Hint, Turn


class Acceptance(NamedTuple):
    #: The moves to make. They must still obey the rules.
    accepted: tuple[Any, ...]
    #: Why the other moves are refused.
    objection: Message | None = None
    #: The move that the player should make in their place, if the judge tells.
    instead: Any = None


class Judge:
    """Accepts whatever the rules allow, and takes its hints from a bot."""

    def check(self, match: Match, moves: tuple[Any, ...]) -> Thinking[Acceptance]:
        """Judge a move and its follow-up moves. The game waits only if this yields."""
        yield from ()
        return Acceptance(moves)

    def hint(self, match: Match, turn: Turn) -> Thinking[Hint]:
        match.amend(assisted=True)
        move, reason, follow_ups = yield from match.ask_for_hint(turn.seat)
        return Hint(turn.id, move, reason, plan=(move, *follow_ups))

    def turn_id(self, match: Match, seat: int) -> str:
        """Name the decision that is due from a seat. A pending move is stored under this name."""
        # A checksum of the others' moves would give their secrets away.
        own = [match.record.moves[number] for number in match.moves_of(seat)]
        return f"{match.record.id} {seat} {len(own)} {crc32(' '.join(own).encode()):08x}"
