"""The rivals' hidden cards and dice, sampled, and what it would take to get past them."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots.odds import DICE, outcomes, useful_cover
from pygames.terror.options import INCIDENTS, Rules
from pygames.terror.rules import contest
from pygames.terror.rules.cards import HERO
from pygames.terror.rules.skills import Skill
from pygames.terror.view import View

#: A standing as one number: power counts in steps, and the first card's number breaks ties.
STEP = 8
LONE_HERO = 64 * STEP
_NOBODY = -STEP
#: The most power that a challenge can add.
_MAX_GAIN = max(gain for dice in DICE for _, gain, _ in outcomes(dice, 1, 0))
#: From this power on a rival is taken to lead, and so to be safe from the dice.
_LEADING_POWER = 8


class Habits(NamedTuple):
    """What a bot believes of the rival in a seat, as weights."""

    #: For each incident not yet revealed, and each of the rival's unseen cards: that it lies there.
    cards: Callable[[View, int], Sequence[Sequence[int]]]
    #: For each of DICE: that the rival would choose it on the incident in this column.
    dice: Callable[[View, int, int], tuple[int, ...]]


class Entry(NamedTuple):
    """One detective's two cards on one incident, as standings before any dice."""

    hero: bool
    plain: int
    in_clash: int
    never_barred: bool


#: The rivals present in one sample, each with the power that their dice would add.
Lineup = list[tuple[Entry, int]]
#: The power gained and the damage taken by each later challenger, in their order.
Throws = tuple[tuple[int, int], ...]
#: Whether we are barred, and the gaps to first and to second place in half steps of power: a gain
#: of g passes a gap below 2g, and makes a dead heat with a gap of 2g.
Situation = tuple[bool, int, int]


@lru_cache(maxsize=512)
def entry(first: int, second: int, skill: Skill) -> Entry:
    def standing(clash: bool) -> int:
        opening = contest.number(first, skill, clash)
        return (opening + contest.number(second, skill, clash)) * STEP + opening

    hero = HERO in (first, second)
    return Entry(hero, standing(False), standing(True), skill.may_challenge_from_the_lead)


def first_cards(view: View, seat: int) -> list[int]:
    """A seat's first cards, once they are face up."""
    return [card for card in view.detectives[seat].first if card is not None]


def rivals(view: View) -> list[int]:
    """The other seats that are still present this season."""
    return [seat for seat, d in enumerate(view.detectives) if d.present and seat != view.seat]


def sample_lineups(
    view: View, habits: Habits, samples: int, rng: Rng
) -> Thinking[dict[int, list[Lineup]]]:
    """Play the rivals through the incidents not yet revealed: the lineups of each column."""
    columns = range(view.incident, INCIDENTS)
    lineups: dict[int, list[Lineup]] = {c: [[] for _ in range(samples)] for c in columns}
    for seat in rivals(view):
        yield
        rival = view.detectives[seat]
        limit = rival.skill.damage_limit
        damages = [rival.damage] * samples
        first, unseen = first_cards(view, seat), rival.unseen_actions()
        for column, weights in zip(columns, habits.cards(view, seat), strict=True):
            entries = [entry(first[column], card, rival.skill) for card in unseen]
            picks = _in_proportion(weights, samples, rng)
            ways, results = _rolls(
                habits.dice(view, seat, column), column + 1, useful_cover(view, seat, column + 1)
            )
            rolls = _in_proportion(ways, samples, rng)
            for sample, lineup in enumerate(lineups[column]):
                if damages[sample] < limit:
                    played = entries[picks[sample]]
                    gain, damage = results[rolls[sample]]
                    lineup.append((played, gain))
                    if played.plain < _LEADING_POWER * STEP:
                        damages[sample] += damage
    return lineups


def _in_proportion(weights: Sequence[int], samples: int, rng: Rng) -> list[int]:
    """Indices in random order, each as often as its weight says: less noisy than free draws."""
    bounds = list(accumulate(weights))
    total, offset = bounds[-1], rng.below(bounds[-1])
    return rng.shuffled([bisect(bounds, (k * total + offset) // samples) for k in range(samples)])


@lru_cache(maxsize=256)
def _rolls(
    weights: tuple[int, ...], incident: int, cover: int
) -> tuple[list[int], list[tuple[int, int]]]:
    """A rival's (gain, damage) results over all choices of dice, after their weights."""
    results: Counter[tuple[int, int]] = Counter()
    for dice, weight in zip(DICE, weights, strict=True):
        for ways, gain, damage in outcomes(dice, incident, cover):
            results[gain, damage] += weight * ways
    return list(results.values()), list(results)


def situations(
    view: View, column: int, cards: Iterable[int], lineups: list[Lineup]
) -> dict[int, Counter[Situation]]:
    """For each of these second cards: how often it would leave us in each situation.

    This is ``contest`` in whole numbers, for speed. A test holds the two together.
    """
    first = first_cards(view, view.seat)[column]
    entries = {card: entry(first, card, view.me.skill) for card in cards}
    against = {
        hero: [_opposition(view.rules, lineup, hero) for lineup in lineups]
        for hero in {mine.hero for mine in entries.values()}
    }
    return {card: _situations(mine, against[mine.hero]) for card, mine in entries.items()}


#: The heroes, what part of a standing counts for the lead, the least that leads, and the best two
#: standings after the dice: if those who lead are barred, and if we outdo them and nobody is.
_Opposition = tuple[int, int, int, tuple[int, int], tuple[int, int]]


def _opposition(rules: Rules, lineup: Lineup, our_hero: bool) -> _Opposition:
    heroes = our_hero + sum([rival.hero for rival, _ in lineup])
    shown = [_revealed(rival, heroes) for rival, _ in lineup]
    if rules.hero_leads and heroes == 1:
        counted, lead = 2 * LONE_HERO, LONE_HERO
    else:
        counted = LONE_HERO
        lead = max([standing % counted for standing in shown], default=0) // STEP * STEP
    held_back, free = [], []
    for standing, (rival, gain) in zip(shown, lineup, strict=True):
        free.append(standing + gain * STEP)
        held_back.append(free[-1] if standing % counted < lead or rival.never_barred else standing)
    return heroes, counted, lead, _best_two(rules, held_back), _best_two(rules, free)


def _situations(mine: Entry, oppositions: list[_Opposition]) -> Counter[Situation]:
    found = []
    for heroes, counted, lead, held_back, free in oppositions:
        own = _revealed(mine, heroes)
        best, runner_up = free if own % counted >= lead + STEP else held_back
        barred = own % counted >= lead and not mine.never_barred
        found.append((barred, _HALF_STEPS[best - own], _HALF_STEPS[runner_up - own]))
    return Counter(found)


def later_dice(view: View, habits: Habits, samples: int, rng: Rng) -> Counter[Throws]:
    """How often the dice of those who challenge after us on the open incident fall each way."""
    column, by_seat = view.incident - 1, []
    for seat in view.waiting[1:]:
        weights, results = _rolls(
            habits.dice(view, seat, column), view.incident, useful_cover(view, seat, column + 1)
        )
        by_seat.append([results[pick] for pick in _in_proportion(weights, samples, rng)])
    return Counter(zip(*by_seat, strict=True) if by_seat else [()])


def open_situations(view: View, later: Counter[Throws]) -> Counter[Situation]:
    """Our situations on the open incident, where only these dice are unknown."""
    standings = open_standings(view)
    own = standings.pop(view.seat)
    found: Counter[Situation] = Counter()
    for throws, count in later.items():
        after = dict(standings)
        for seat, (gain, _) in zip(view.waiting[1:], throws, strict=True):
            after[seat] += gain * STEP
        best, runner_up = _best_two(view.rules, list(after.values()))
        found[False, _HALF_STEPS[best - own], _HALF_STEPS[runner_up - own]] += count
    return found


def open_standings(view: View) -> dict[int, int]:
    return {
        seat: lone_hero * LONE_HERO + power * STEP + opening
        for seat, (lone_hero, power, opening) in view.standings().items()
    }


def _revealed(played: Entry, heroes: int) -> int:
    if not played.hero:
        return played.plain
    return played.plain + LONE_HERO if heroes == 1 else played.in_clash


def _best_two(rules: Rules, others: list[int]) -> tuple[int, int]:
    best = runner_up = _NOBODY
    for standing in others:
        if standing > best:
            best, runner_up = standing, best
        elif standing > runner_up and (standing < best or rules.dead_heat == "both_lost"):
            runner_up = standing
    return best, runner_up


def _half_steps(gap: int) -> int:
    return -1 if gap < 0 else min(gap // STEP * 2 + (gap % STEP > 0), 2 * _MAX_GAIN + 1)


#: Indexed by a gap, negative ones too.
_HALF_STEPS = [_half_steps(gap) for gap in (*range(2 * LONE_HERO), *range(-2 * LONE_HERO, 0))]
