"""The rules that turn on a count. The engine, the planner's model and the table all ask these."""

from __future__ import annotations

from pygames.noir.options import MIN3_CLUES, TYPES_TO_CLOSE, Rules
from pygames.noir.rules.cards import TYPES, Card


def cases_at_the_start(rules: Rules) -> int:
    return min(rules.first_cases, rules.victims)


def steps_of_setup(rules: Rules) -> tuple[str, ...]:
    victims = ("first_victim",) * cases_at_the_start(rules)
    return (*victims, "refill", *["draw_hand"] * rules.hand_limit, "begin_turn")


def is_overfull(rules: Rules, hand: int) -> bool:
    return hand > rules.hand_limit


def steps_after_discarding(clue: Card) -> tuple[str, ...]:
    return ("haunting",) if clue.haunted else ()


def takes_min3(clues: int) -> bool:
    return clues >= MIN3_CLUES


def keys_after(rules: Rules, keys: int, clue: Card) -> int:
    """A case's keys once the clue is in it. With none at hand, the expert opened its lock."""
    spent = rules.keys_spent and keys > 0 and clue.locked
    return keys - spent + clue.key


def is_long(rules: Rules, clues: int) -> bool:
    return 0 < rules.long_case < clues


def steps_after(rules: Rules, clues: int, clue: Card) -> tuple[str, ...]:
    """Of playing a clue. If its case is now long, a sanity check comes before its effects."""
    return ("long_case", *clue.effects) if is_long(rules, clues) else clue.effects


def can_close(types: int) -> bool:
    return types >= TYPES_TO_CLOSE


def earns_bonus(types: int) -> bool:
    return types == len(TYPES)


def steps_after_closing(types: int, open_cases: int) -> tuple[str, ...]:
    return ("bonus",) * earns_bonus(types) + ("return_time",) * (not open_cases)


def is_solved(rules: Rules, pieces: int) -> bool:
    """``pieces`` counts the types in the big picture."""
    return pieces >= rules.puzzles


def madness_room(rules: Rules, madness: int) -> int:
    """How many more cards in the madness area lose the game."""
    return rules.madness_limit - madness


def time_is_up(rules: Rules, time: int) -> bool:
    return time >= rules.time_limit
