"""Everything that is on the table, secrets included."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from pygames.terror.options import Rules
from pygames.terror.rules.cards import INCIDENT_CARDS, Card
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


# The rules use these names: before Python 3.12, looking a member up on its enum is slow.
DEAL, FIRST, SECOND, CHALLENGE, ROLL, TAKE, DISCARD, STYLE, OVER = Phase


@dataclass(slots=True)
class Position:
    rules: Rules
    #: By seat.
    detectives: list[Detective]
    phase: Phase = Phase.DEAL
    #: The season last dealt.
    season: int = 0
    #: The incident last revealed this season, from 1; 0 before the first.
    incident: int = 0
    top: tuple[Card, ...] = ()
    bottom: tuple[Card, ...] = ()
    #: For each incident whose prizes are being or were given: who took its top and its bottom card.
    takers: tuple[tuple[int | None, int | None], ...] = ()
    undealt: tuple[Card, ...] = INCIDENT_CARDS
    discards: tuple[Card, ...] = ()
    #: The seats that played Hero Time on the open incident. One alone is the lone hero.
    heroes: tuple[int, ...] = ()
    #: The seats still to decide in this phase; in challenges, in order.
    waiting: tuple[int, ...] = ()
    #: The dice declared and not yet rolled.
    declared: str = "pass"
