"""The playing styles of the rivals whom players meet. Each is a set of likings."""

from __future__ import annotations

from typing import NamedTuple


class Character(NamedTuple):
    """What a bot likes for its own sake, in hundredths of a point under draft 14."""

    #: For a throw of the dice.
    throwing: int = 0


PLAIN = Character()
CHARACTERS = {
    "bluffer": Character(),
    "show_off": Character(),
    "gambler": Character(),
    "worrier": Character(),
    "glory_seeker": Character(),
}
