"""The answers that are possible at each kind of spot, as the text that an entry holds."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import product

from pygames.terror.options import Rules
from pygames.terror.rules.cards import Card, action_name, without
from pygames.terror.rules.dice import CHALLENGES
from pygames.terror.rules.legal import stand_choices

#: The kinds of spot that hold an incident card, by row. They are also the answers to "take".
ROWS = ("top", "bottom")
PASS = "pass"
#: The only answer to "open", which says that the table has come to that incident.
OPENED = "yes"


def distinct(answers: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(answers))


def action_answers(held: Iterable[int]) -> tuple[str, ...]:
    return distinct(map(action_name, held))


def throw_answer(dice: str, faces: Iterable[int]) -> str:
    return " ".join((dice, *map(str, faces)))


def read_throw(answer: str) -> tuple[str, tuple[int, ...]]:
    dice, *faces = answer.split()
    return dice, tuple(map(int, faces))


@cache
def throw_answers(rules: Rules) -> tuple[str, ...]:
    faces = range(1, rules.die_faces + 1)
    return tuple(
        throw_answer(name, shown)
        for name, dice in CHALLENGES.items()
        for shown in product(faces, repeat=len(dice))
    )


def stand_answer(unset: tuple[Card, ...], stand: Iterable[Card]) -> str:
    """Name the cards for Coop too, so that the answer lapses if a correction changes the cards."""
    chosen = tuple(sorted(stand))
    return " ".join((*chosen, "/", *sorted(without(unset, chosen))))


def read_stand(answer: str) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Return the cards for Stand, and those for Coop."""
    stand, coop = answer.split("/")
    return tuple(stand.split()), tuple(coop.split())


def stand_answers(unset: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple(stand_answer(unset, stand) for stand in stand_choices(unset))
