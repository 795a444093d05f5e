"""Everything that is on the table, secrets included."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from pygames.terror.options import INCIDENTS, SEASONS, Rules
from pygames.terror.rules.cards import TOP, Card, without
from pygames.terror.rules.detective import Detective


class Phase(Enum):
    DEAL = "deal"
    FIRST = "first"
    SECOND = "second"
    CHALLENGE = "challenge"
    ROLL = "roll"
    TAKE = "take"
    DISCARD = "discard"
    STYLE = "style"
    OVER = "over"


#: The phases in which everybody chooses at once and in secret.
SECRET_PHASES = (Phase.FIRST, Phase.SECOND, Phase.STYLE)


@dataclass(slots=True)
class Position:
    rules: Rules
    #: By seat.
    detectives: list[Detective]
    phase: Phase = Phase.DEAL
    #: The season last dealt; 0 before the first.
    season: int = 0
    #: The incident last revealed this season, from 1; 0 before the first.
    incident: int = 0
    top: tuple[Card, ...] = ()
    bottom: tuple[Card, ...] = ()
    #: For each incident whose prizes are being or were given: who took its top and its bottom card.
    takers: tuple[tuple[int | None, int | None], ...] = ()
    undealt: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    #: The seats that played Hero Time on the open incident. One alone is the lone hero.
    heroes: tuple[int, ...] = ()
    #: Those who led the open incident at its reveal, and so may not throw but for a skill.
    leaders: tuple[int, ...] = ()
    #: The seats still to decide in this phase; in challenges, in order.
    waiting: tuple[int, ...] = ()
    #: The dice declared and not yet rolled.
    declared: str = "pass"

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def next_season(self) -> int:
        return max(self.season + 1, self.rules.first_season)

    def deciders(self) -> tuple[int, ...]:
        if self.phase is Phase.CHALLENGE:
            return self.waiting[:1]
        return () if self.phase is Phase.ROLL else self.waiting

    def wait_for(self, phase: Phase, seats: tuple[int, ...]) -> None:
        """Begin a phase in which these seats must decide."""
        self.phase = phase
        self.waiting = seats

    def prizes(self) -> tuple[Card, Card]:
        """The top and the bottom card of the open incident."""
        return self.top[self.incident - 1], self.bottom[self.incident - 1]

    def dealable(self) -> tuple[Card, ...]:
        """The cards from which the next season is dealt. For the last, the discards return."""
        return self.undealt + self.discards if self.next_season == SEASONS else self.undealt

    def trade_for_assist(self, seat: int, card: Card) -> None:
        detective = self.detectives[seat]
        detective.unset = without(detective.unset, (card,))
        detective.unset_assists += 1
        self.discards += (card,)


def dealt_face_down(season: int, row: int, column: int) -> bool:
    """Whether a card is dealt face down: the top row in the last season, else the last column."""
    return row == TOP if season == SEASONS else column == INCIDENTS - 1
