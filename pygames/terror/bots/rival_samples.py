"""The rivals' hidden cards and dice, sampled in the proportions that a bot believes in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import add, itemgetter
from typing import Any, NamedTuple, TypeVar

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots.draft_scale import scale_of
from pygames.terror.bots.odds import DICE, most_damage, outcomes, useful_cover
from pygames.terror.bots.situations import ABSENT, STEP, Bid, RivalSamples, Throws, bids, is_hero
from pygames.terror.options import INCIDENTS, Rules
from pygames.terror.view import View

T = TypeVar("T")

#: A rival's chance of being present is counted in these parts.
_SURE = 1024
_ALWAYS_PASSES = (1, 0, 0, 0)

PlacementsBySeat = Mapping[int, Sequence[tuple[int, ...]]]


class RivalModel(NamedTuple):
    """What a bot believes of the rival in a seat, as weights."""

    #: For each incident not yet revealed, the weight of each unseen card lying there.
    cards: Callable[[View, int], Sequence[Sequence[int]]]
    #: The weight of each of DICE being chosen on the incident in this column.
    dice: Callable[[View, int, int], tuple[int, ...]]


def at_random(view: View, seat: int) -> list[list[int]]:
    """Card weights that make every unseen card equally likely on every incident."""
    return [[1] * (INCIDENTS - view.incident)] * (INCIDENTS - view.incident)


def as_placed(placed: PlacementsBySeat, view: View, seat: int) -> list[list[int]]:
    """Card weights that follow a number of second placements which the seat might make."""
    held = view.unseen_actions(seat)
    by_column = list(zip(*placed[seat], strict=True))[view.incident :]
    # Equal cards share their count. Any number of copies divides 60, and no card is ruled out.
    return [
        [60 * cards.count(card) // held.count(card) + 1 for card in held] for cards in by_column
    ]


def first_cards(view: View, seat: int) -> list[int]:
    """A seat's first cards, once they are face up."""
    return [card for card in view.detectives[seat].first if card is not None]


def rivals(view: View) -> list[int]:
    """The other seats that are still present this season."""
    return [seat for seat, d in enumerate(view.detectives) if d.present and seat != view.seat]


def sample_rivals(
    view: View, model: RivalModel, samples: int, rng: Rng
) -> Thinking[dict[int, RivalSamples]]:
    """Sample the rivals' bids and dice on each incident not yet revealed, by column."""
    columns = range(view.incident, INCIDENTS)
    seen: dict[int, list[Any]] = {column: [] for column in columns}
    heroes = {column: [0] * samples for column in columns}
    known = _known_prospects(model, _all_that_a_model_reads(view))
    for seat in rivals(view):
        yield
        key = seat, view.detectives[seat].damage, view.detectives[seat].leads_left
        if key not in known:
            known[key] = _prospects(view, model, seat)
        for column, (options, odds, rolls) in zip(columns, known[key], strict=True):
            played = _in_proportion(options, odds, samples, rng)
            gains = _in_proportion(rolls.steps, rolls.ways_to_gain, samples, rng)
            seen[column].append(zip(played, gains, strict=True))
            heroes[column] = list(map(add, heroes[column], map(is_hero, played)))
    return {
        column: RivalSamples(
            list(zip(*seen[column], strict=True)) or [()] * samples, heroes[column]
        )
        for column in columns
    }


class _Prospect(NamedTuple):
    """What a rival may do in one column."""

    #: His possible bids, with ABSENT last, and the weight of each.
    bids: tuple[Bid, ...]
    odds: list[int]
    rolls: _Rolls


def _all_that_a_model_reads(view: View) -> object:
    """The public facts that stay the same from one reveal to the next."""
    seats = [
        (d.role, d.first, d.second[: view.incident], d.stand, d.flipped, d.martyr)
        for d in view.detectives
    ]
    return view.rules, view.season, view.incident, view.top, view.bottom, *seats


@lru_cache(maxsize=2)
def _known_prospects(model: RivalModel, facts: object) -> dict[object, list[_Prospect]]:
    """A cache of the rivals' prospects, which the bots at one table work out in turn."""
    return {}


def _prospects(view: View, model: RivalModel, seat: int) -> list[_Prospect]:
    rival = view.detectives[seat]
    leading = scale_of(view.rules).leading_power
    unseen = tuple(view.unseen_actions(seat))
    #: The chance of being present with each amount of damage.
    alive = [0] * rival.damage_limit
    if rival.damage < rival.damage_limit:
        alive[rival.damage] = _SURE
    beliefs = (at_random if rival.dummy else model.cards)(view, seat)
    prospects = []
    for column, weights in enumerate(beliefs, view.incident):
        options = bids(view, seat, column, unseen)
        rolls = _rolls(view, model, seat, column)
        present, total = sum(alive), sum(weights)
        odds = [*[present * weight for weight in weights], (_SURE - present) * total]
        prospects.append(_Prospect((*options, ABSENT), odds, rolls))
        if column < INCIDENTS - 1:
            pairs = zip(weights, options, strict=True)
            free = sum([weight for weight, bid in pairs if bid.clash[0] < leading])
            alive = _after_damage(alive, rolls.ways_to_damage, _SURE * free // total)
    return prospects


def _after_damage(alive: list[int], ways_to_damage: list[int], throwing: int) -> list[int]:
    """Update ``alive`` for an incident on which the rival throws with the chance ``throwing``."""
    after = list(alive)
    whole = _SURE * sum(ways_to_damage)
    for damage, chance in enumerate(alive):
        for more, ways in enumerate(ways_to_damage[1:] if chance else (), damage + 1):
            hit = chance * ways * throwing // whole
            after[damage] -= hit
            if more < len(after):
                after[more] += hit
    return after


def later_dice(view: View, model: RivalModel, samples: int, rng: Rng) -> Counter[Throws]:
    """How often the dice of those who challenge after us on the open incident fall each way."""
    by_seat = []
    for seat in view.waiting[1:]:
        rolls = _rolls(view, model, seat, view.incident - 1)
        by_seat.append(_in_proportion(rolls.results, rolls.ways, samples, rng))
    return Counter(zip(*by_seat, strict=True) if by_seat else [()])


def _in_proportion(
    items: Sequence[T], weights: Sequence[int], samples: int, rng: Rng
) -> tuple[T, ...]:
    """Draw items in random order, each as often as its weight says, which keeps the noise low."""
    total = sum(weights)
    picks: list[T] = []
    bound = rng.below(total)
    for item, weight in zip(items, weights, strict=True):
        bound += weight * samples
        if copies := bound // total - len(picks):
            picks += [item] * copies
    shuffled: tuple[T, ...] = rng.choice(_shuffles(samples))(picks)
    return shuffled


@lru_cache(maxsize=8)
def _shuffles(size: int) -> list[Callable[[Any], Any]]:
    """Ready-made random orders. Choosing one is ten times as quick as shuffling."""
    rng = Rng(size)
    return [itemgetter(*rng.shuffled(range(size))) for _ in range(128)]


class _Rolls(NamedTuple):
    """The results of a rival's dice, over all the choices that he may make."""

    #: Each result is the power gained and the damage taken.
    results: list[tuple[int, int]]
    ways: list[int]
    #: The gains alone, as they add to a standing.
    steps: list[int]
    ways_to_gain: list[int]
    ways_to_damage: list[int]


def _rolls(view: View, model: RivalModel, seat: int, column: int) -> _Rolls:
    weights = _ALWAYS_PASSES if view.detectives[seat].dummy else model.dice(view, seat, column)
    return _mixed_rolls(view.rules, weights, column + 1, useful_cover(view, seat, column + 1))


@lru_cache(maxsize=1024)
def _mixed_rolls(rules: Rules, weights: tuple[int, ...], incident: int, cover: int) -> _Rolls:
    results: Counter[tuple[int, int]] = Counter()
    steps: Counter[int] = Counter()
    damages = [0] * (most_damage(rules) + 1)
    for dice, weight in zip(DICE, weights, strict=True):
        for ways, gain, damage in outcomes(rules, dice, incident, cover) if weight else ():
            results[gain, damage] += weight * ways
            steps[gain * STEP] += weight * ways
            damages[damage] += weight * ways
    return _Rolls(list(results), list(results.values()), list(steps), list(steps.values()), damages)
