"""All that can wait in a session's queue."""

from __future__ import annotations

from enum import Enum, auto
from typing import Any, NamedTuple

from pygames.match.protocol import News


class Tap(NamedTuple):
    """A tap on the game's own table, or on Confirm."""

    name: str
    words: tuple[str, ...]


class Select(NamedTuple):
    """Lay this move out on the table, ready to be confirmed."""

    move: Any


class Command(Enum):
    TIME_UP = auto()
    SKIP_STEP = auto()
    SKIP_ALL = auto()
    #: A drag has begun, so routine steps must not hold the player up.
    CATCH_UP = auto()
    UNLOCK_INPUT = auto()
    LIFT_CURTAIN = auto()
    DROP_CURTAIN = auto()
    PUT_PHONE_DOWN = auto()
    ASK_FOR_HINT = auto()


SessionMessage = Tap | Select | Command | News
