"""Scores a game's luck: how much its cards and dice added to the chance of winning.

Each draw is dealt again from the same position with other deal numbers. On average the real draw
is no better than those, whoever plays and however well the coach guesses, so the sum of the
differences is unbiased. A rank would be biased, as early draws decide how much later ones matter.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import Thinking
from pygames.core.game import TABLE, AnyGame
from pygames.core.luck import Rng, mix
from pygames.core.record import Record
from pygames.match.importing import import_in_steps

_OTHER_DEALS = 3


class Draw(NamedTuple):
    """The dealer's moves between two decisions, given as the states before and after them."""

    before: Any
    after: Any
    #: Picks the other deals.
    seed: int


def draws(record: Record) -> list[Draw]:
    game = registry.game(record.game)
    if record.real_cards:
        return list(_draws_at_real_table(game, record))
    state = game.start(record)
    before = None
    found = []
    for made, text in enumerate(record.moves):
        if before is None and not state.deciders():
            before = state.copy()
        state.apply(game.parse(state, text))
        if before is not None and (state.over or state.deciders()):
            found.append(Draw(before, state.copy(), mix(record.bot_seed or 0, made)))
            before = None
    return found


def _draws_at_real_table(game: AnyGame, record: Record) -> Iterator[Draw]:
    """Make each of the dealer's moves again, with all cards that were face down shuffled.

    Other dice could turn over cards that nobody saw. To shuffle only those would bias the score,
    because the real dice decided which they are.
    """
    state = game.start(record)
    for made, text in enumerate(record.moves):
        move = game.parse(state, text)
        if not state.deciders():
            seed = mix(record.bot_seed or 0, made)
            before = game.sample(game.view(state, TABLE), Rng(seed))
            after = before.copy()
            after.apply(move)
            # The shuffled cards may lead straight on to another move of the dealer's.
            yield Draw(before, _dealt(game, after, mix(seed, _OTHER_DEALS)), seed)
        state.apply(move)


def outcomes(game: AnyGame, draw: Draw, seat: int) -> Thinking[list[float]]:
    """The seat's chance of winning after the real draw, and then after each other deal's."""
    coach = yield from import_in_steps(registry.manifest(game.id).coach)
    chances = []
    others = (_dealt(game, draw.before, mix(draw.seed, other)) for other in range(_OTHER_DEALS))
    for state in (draw.after, *others):
        yield
        if state.over:
            chances.append(game.outcome(state).shares[seat])
        else:
            chances.append((yield from coach.estimate_chance(state, seat)))
    return chances


def score(draw_chances: Sequence[Sequence[float]]) -> float:
    """Return 0.5 plus half of what the real draws added. A win by luck alone scores 1."""
    added = sum(real - sum(others) / len(others) for real, *others in draw_chances)
    return min(max(0.5 + added / 2, 0.0), 1.0)


def _dealt(game: AnyGame, before: Any, deal: int) -> Any:
    state = before.copy()
    while not (state.over or state.deciders()):
        state.apply(game.chance(state, deal))
    return state
