"""The playing styles of the rivals whom players meet.

A character likes some moves for their own sake. A bot of any level adds those likings to what it
thinks a move is worth, so it keeps to its habit unless that would cost it too much.
"""

from __future__ import annotations

from typing import NamedTuple


class Character(NamedTuple):
    """What a bot likes, in hundredths of a point under draft 14. A dislike is negative."""

    #: For each step of a number that it shows first.
    high_first: int = 0
    #: For showing Hero Time first.
    hero_first: int = 0
    #: For each step of a first card, and each point that its top prize is better than the others.
    high_first_on_best: int = 0
    #: For each step of a card, and each incident that it lies before the middle one.
    high_early: int = 0
    #: For a throw of the dice.
    throwing: int = 0
    #: For falling, and each incident that it happens after the second.
    falling_late: int = 0


PLAIN = Character()
CHARACTERS = {
    "bluffer": Character(high_first=-16, hero_first=-300, high_first_on_best=-30),
    "show_off": Character(high_first=40, hero_first=400),
    "gambler": Character(throwing=300),
    "worrier": Character(throwing=-115),
    "glory_seeker": Character(high_early=25, falling_late=100),
}
