"""The events of a game. Each is told just after the state has changed."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.game import compared_by_class
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import ClosedCase
from pygames.noir.rules.steps import Area, Cause, Ending, Step


@compared_by_class
class TurnBegan(NamedTuple):
    turn: int


@compared_by_class
class VictimFound(NamedTuple):
    victim: Card
    cause: Cause


@compared_by_class
class Drawn(NamedTuple):
    card: Card
    #: The leads or, during set-up, the hand.
    to: Area


@compared_by_class
class CheckCalled(NamedTuple):
    """A sanity check is due because of this step."""

    step: Step


@compared_by_class
class Checked(NamedTuple):
    """A sanity check drew this card. If ``mad`` it is in the madness area, else discarded."""

    card: Card
    mad: bool


@compared_by_class
class Taken(NamedTuple):
    """A card came into the hand."""

    card: Card
    source: Area


@compared_by_class
class Played(NamedTuple):
    card: Card
    victim: Card
    source: Area
    #: Whether the expert opened its lock.
    expert: bool


@compared_by_class
class Discarded(NamedTuple):
    card: Card
    source: Area
    #: The discard pile or the time area.
    to: Area


@compared_by_class
class Closed(NamedTuple):
    case: ClosedCase


@compared_by_class
class Swapped(NamedTuple):
    """``card`` left the hand for ``area``, and ``other`` came from there."""

    card: Card
    other: Card
    area: Area


@compared_by_class
class Advanced(NamedTuple):
    """A lead has come to the front of the row."""

    card: Card


@compared_by_class
class Reversed(NamedTuple):
    """The row of leads has been turned round."""


@compared_by_class
class Shuffled(NamedTuple):
    """This many cards of ``source`` went into the deck. After a search the source is the deck."""

    source: Area
    cards: int


@compared_by_class
class TimeCleared(NamedTuple):
    """The cards of the full time area have gone to the discard pile."""

    cards: int


@compared_by_class
class Declined(NamedTuple):
    step: Step


@compared_by_class
class Ended(NamedTuple):
    result: Ending


Event = (
    TurnBegan
    | VictimFound
    | Drawn
    | CheckCalled
    | Checked
    | Taken
    | Played
    | Discarded
    | Closed
    | Swapped
    | Advanced
    | Reversed
    | Shuffled
    | TimeCleared
    | Declined
    | Ended
)
