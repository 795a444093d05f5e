"""Drafts of 24 drawn at random, for training and for measuring."""

from __future__ import annotations

from pygames.core.luck import Rng
from pygames.core.options import Option, Value
from pygames.terror.game import GAME, LEAST_CONTENDERS
from pygames.terror.options import HAND_SIZE, HERO, HIGHEST, INCIDENTS, SUIT_SIZE, cards_text
from pygames.terror.rules.skills import SKILL_OPTIONS

#: The options that a designer can change without printing other cards or dice.
_RULEBOOK_OPTIONS = (*(option.name for option in GAME.options.all[:7]), "last_death_bonus")


def any_draft(rng: Rng, seats: int, one_in: int) -> dict[str, Value]:
    """Return a draft in which each option has a chance of 1 in ``one_in`` of a random value."""
    rules = {o.name: _any_value(o, rng) for o in GAME.options.all if not rng.below(one_in)}
    if GAME.contenders(rules, seats) < LEAST_CONTENDERS:
        rules["dummies"] = seats - LEAST_CONTENDERS
    return GAME.options.changed(rules)


def training_draft(rng: Rng, seats: int) -> dict[str, Value]:
    """Return a draft to train under.

    Of every 20, 6 are draft 14, 10 change the skills and little else, and 4 change anything.
    """
    kind = rng.below(20)
    if kind < 6:
        return {}
    if kind >= 16:
        return any_draft(rng, seats, 3)
    odds = dict.fromkeys(("skills_from", *SKILL_OPTIONS), 2) | dict.fromkeys(_RULEBOOK_OPTIONS, 7)
    drawn = (name for name, one_in in odds.items() if not rng.below(one_in))
    return {name: _any_value(GAME.options.named(name), rng) for name in drawn}


def _any_value(option: Option, rng: Rng) -> Value:
    if option.name == "suit_values":
        mastermind = 2 + rng.below(HIGHEST - 1)
        others = sorted(1 + rng.below(mastermind - 1) for _ in range(SUIT_SIZE - 1))
        return cards_text([*others, mastermind])
    if option.name == "action_cards":
        heroes = [HERO] if rng.below(4) else []
        numbers = sorted(rng.below(HIGHEST + 1) for _ in range(HAND_SIZE - len(heroes)))
        return cards_text(numbers + heroes)
    return rng.choice(option.choices)


def odd_hand(rng: Rng) -> str:
    """Return a hand in which at least half of the cards show one number, or two numbers do."""
    heroes = [HERO] if rng.below(2) else []
    common = rng.shuffled(range(HIGHEST + 1))[: 1 + rng.below(2)]
    numbers = [rng.choice(common) for _ in range(HAND_SIZE - len(heroes))]
    for at in range(rng.below(INCIDENTS + 1)):
        numbers[at] = rng.below(HIGHEST + 1)
    return cards_text(sorted(numbers) + heroes)
