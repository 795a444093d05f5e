"""The events of a game. Each is told just after the state has changed."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.game import distinct
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import ClosedCase
from pygames.noir.rules.steps import Area, Cause, Ending, Step


@distinct
class TurnBegan(NamedTuple):
    turn: int


@distinct
class VictimFound(NamedTuple):
    victim: Card
    cause: Cause


@distinct
class Drawn(NamedTuple):
    card: Card
    #: The leads or, during set-up, the hand.
    to: Area


@distinct
class CheckCalled(NamedTuple):
    """A sanity check is due because of this step."""

    step: Step


@distinct
class Checked(NamedTuple):
    """A sanity check drew this card. If ``mad`` it is in the madness area, else discarded."""

    card: Card
    mad: bool


@distinct
class Taken(NamedTuple):
    """A card came into the hand."""

    card: Card
    source: Area


@distinct
class Played(NamedTuple):
    card: Card
    victim: Card
    source: Area
    #: Whether the expert opened its lock.
    expert: bool


@distinct
class Discarded(NamedTuple):
    card: Card
    source: Area
    #: The discard pile or the time area.
    to: Area


@distinct
class Closed(NamedTuple):
    case: ClosedCase


@distinct
class Swapped(NamedTuple):
    """``card`` left the hand for ``area``, and ``other`` came from there."""

    card: Card
    other: Card
    area: Area


@distinct
class Advanced(NamedTuple):
    """A lead has come to the front of the row."""

    card: Card


@distinct
class Reversed(NamedTuple):
    """The row of leads has been turned round."""


@distinct
class Shuffled(NamedTuple):
    """This many cards of ``source`` went into the deck. After a search the source is the deck."""

    source: Area
    cards: int


@distinct
class TimeCleared(NamedTuple):
    """The cards of the full time area have gone to the discard pile."""

    cards: int


@distinct
class Declined(NamedTuple):
    step: Step


@distinct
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
