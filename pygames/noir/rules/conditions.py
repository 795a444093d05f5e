"""The rules that depend on a count, shared by the engine, the hard bot's model and the table."""

from __future__ import annotations

from pygames.noir.options import MIN3_CLUES, TYPES_TO_CLOSE, Rules
from pygames.noir.rules.cards import TYPES, Card
from pygames.noir.rules.steps import Step, Steps


def cases_at_the_start(rules: Rules) -> int:
    return min(rules.first_cases, rules.victims)


def steps_of_setup(rules: Rules) -> Steps:
    victims = (Step.FIRST_VICTIM,) * cases_at_the_start(rules)
    hand = (Step.DRAW_HAND,) * rules.hand_limit
    return (*victims, Step.REFILL_LEADS, *hand, Step.BEGIN_TURN)


def is_overfull(rules: Rules, hand: int) -> bool:
    return hand > rules.hand_limit


def steps_after_discarding(clue: Card) -> Steps:
    return (Step.HAUNTING,) if clue.haunted else ()


def takes_min3(clues: int) -> bool:
    return clues >= MIN3_CLUES


def keys_after(rules: Rules, keys: int, clue: Card) -> int:
    """How many keys a case has after the clue joins it. A lock that the expert opens uses none."""
    if rules.keys_spent and keys > 0 and clue.locked:
        keys -= 1
    return keys + 1 if clue.key else keys


def is_long(rules: Rules, clues: int) -> bool:
    return 0 < rules.long_case < clues


def steps_after(rules: Rules, clues: int, clue: Card) -> Steps:
    """The steps after playing a clue: a sanity check if its case is long, then its effects."""
    return (Step.LONG_CASE, *clue.effects) if is_long(rules, clues) else clue.effects


def can_close(types: int) -> bool:
    return types >= TYPES_TO_CLOSE


def earns_bonus(types: int) -> bool:
    return types == len(TYPES)


def steps_after_closing(types: int, open_cases: int) -> Steps:
    bonus = (Step.BONUS,) if earns_bonus(types) else ()
    return bonus if open_cases else (*bonus, Step.RETURN_TIME)


def is_solved(rules: Rules, pieces: int) -> bool:
    """Whether a big picture that shows this many types wins the game."""
    return pieces >= rules.puzzles


def madness_room(rules: Rules, madness: int) -> int:
    """How many more cards in the madness area lose the game."""
    return rules.madness_limit - madness


def time_is_up(rules: Rules, time: int) -> bool:
    return time >= rules.time_limit
