"""Works out how much power the dice must add to pass sampled rivals.

This repeats ``contest`` in whole numbers, for speed. A test checks that the two agree.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from pygames.terror.bots.odds import most_power
from pygames.terror.options import HERO
from pygames.terror.rules import contest
from pygames.terror.rules.skills import Skill
from pygames.terror.view import View

#: A standing as one number: power counts in steps, and the tiebreak lies within a step.
STEP = 16
_LONE_HERO = 64 * STEP
_NOBODY = -STEP


class Bid(NamedTuple):
    """One detective's two cards on one incident, before any dice."""

    #: The power that decides who leads, and the standing, without and with a clash of Hero Times.
    no_clash: tuple[int, int]
    clash: tuple[int, int]
    hero: bool
    may_throw_from_the_lead: bool


is_hero = attrgetter("hero")
#: The bid of an absent rival, which ranks below _NOBODY whatever the dice add.
ABSENT = Bid((-1, -_LONE_HERO // 2), (-1, -_LONE_HERO // 2), False, True)

#: The rivals in one sample, each with what the dice would add to his standing.
RivalBids = Sequence[tuple[Bid, int]]
#: The power gained and the damage taken by each later challenger, in their order.
Throws = tuple[tuple[int, int], ...]
#: Whether we are barred, and the gaps to first and to second place in half steps of power: a gain
#: of g passes a gap below 2g, and makes a dead heat with a gap of 2g.
Situation = tuple[bool, int, int]
#: The rivals' highest power, and then their best two standings after the dice, twice: first if we
#: lead alone, so that no rival is barred, and then if we do not.
_Opposition = tuple[int, int, int, int, int]
#: All that matters of the rivals in one sample: their opposition if we play no Hero Time and if we
#: do, and whether any of them plays one.
Field = tuple[_Opposition, _Opposition, bool]


class RivalSamples(NamedTuple):
    samples: Sequence[RivalBids]
    #: How many of each sample's rivals play Hero Time.
    heroes: Sequence[int]


def bids(view: View, seat: int, column: int, seconds: tuple[int, ...]) -> tuple[Bid, ...]:
    """A seat's bid in a column with each of these second cards."""
    d = view.detectives[seat]
    hero_leads = view.rules.hero_leads
    insight = contest.insight(d.skill, column + 1)
    return _bids(d.first[column], seconds, d.skill, insight, d.leads_left > 0, hero_leads)


@lru_cache(maxsize=4096)
def _bids(
    first: int, seconds: tuple[int, ...], skill: Skill, insight: int, leads: bool, hero_leads: bool
) -> tuple[Bid, ...]:
    def shown(second: int, clash: bool) -> tuple[int, int]:
        opening = contest.number(first, skill, clash)
        power = opening + contest.number(second, skill, clash) + insight
        lone = _LONE_HERO if HERO in (first, second) and not clash else 0
        lead = power + lone if hero_leads else power
        return lead, lone + power * STEP + contest.tiebreak(opening, skill)

    return tuple(
        Bid(shown(card, False), shown(card, True), HERO in (first, card), leads) for card in seconds
    )


class OwnBids:
    """A seat's bids in one column with each of some second cards, to be tried against rivals."""

    def __init__(self, view: View, seat: int, column: int, cards: tuple[int, ...]) -> None:
        self.bids = bids(view, seat, column, cards)
        self._ties_count = view.rules.dead_heat == "both_lost"
        self._gaps = _half_steps(most_power(view.rules))
        self._has_hero = any(map(is_hero, self.bids))
        # Plain tuples unpack twice as fast as named ones.
        self._plain_bids: list[tuple[Any, ...]] = list(map(tuple, self.bids))

    def field(self, rival_bids: RivalBids, heroes: int) -> Field:
        """Sum up these rivals, of whom ``heroes`` play Hero Time."""
        usual = _opposition(rival_bids, heroes > 1, self._ties_count)
        # Our Hero Time changes the rivals' standings only where one of theirs stood alone.
        if heroes == 1 and self._has_hero:
            return usual, _opposition(rival_bids, True, self._ties_count), True
        return usual, usual, heroes > 0

    def against(self, field: Field) -> list[Situation]:
        """The situation in which each card leaves us."""
        usual, with_hero, has_rival_hero = field
        gaps = self._gaps
        found = []
        for no_clash, clash, is_own_hero, is_free in self._plain_bids:
            power, own = clash if has_rival_hero else no_clash
            lead, free_best, free_second, best, second = with_hero if is_own_hero else usual
            if power > lead:
                found.append((not is_free, gaps[free_best - own], gaps[free_second - own]))
            else:
                found.append((power == lead and not is_free, gaps[best - own], gaps[second - own]))
        return found


def situations(
    view: View, column: int, cards: Iterable[int], sampled_rivals: RivalSamples
) -> dict[int, Sequence[Situation]]:
    """The situation in which each of these second cards would leave us, in each sample."""
    cards = tuple(dict.fromkeys(cards))
    own = OwnBids(view, view.seat, column, cards)
    by_sample = map(own.against, map(own.field, *sampled_rivals))
    return dict(zip(cards, zip(*by_sample, strict=True), strict=True))


def _opposition(rival_bids: RivalBids, clash: bool, ties_count: bool) -> _Opposition:
    lead = -1
    best = runner_up = _NOBODY
    is_held_back = False
    for rival, gain in rival_bids:
        power, standing = rival.clash if clash else rival.no_clash
        if power >= lead:
            is_barred = gain > 0 and not rival.may_throw_from_the_lead
            is_held_back = is_barred or (is_held_back and power == lead)
            lead = power
        standing += gain
        if standing > best:
            best, runner_up = standing, best
        elif standing > runner_up and (ties_count or standing < best):
            runner_up = standing
    if not is_held_back:
        return lead, best, runner_up, best, runner_up
    held_back = []
    for rival, gain in rival_bids:
        power, _ = rival.clash if clash else rival.no_clash
        held_back.append((rival, gain if power < lead or rival.may_throw_from_the_lead else 0))
    _, held_best, held_runner_up, _, _ = _opposition(held_back, clash, ties_count)
    return lead, best, runner_up, held_best, held_runner_up


def open_situations(view: View, later: Counter[Throws]) -> Counter[Situation]:
    """Our situations on the open incident, where only these dice are unknown."""
    standings = open_standings(view)
    own = standings.pop(view.seat)
    gaps = _half_steps(most_power(view.rules))
    waiting = [standings.pop(seat) for seat in view.waiting[1:]]
    settled = list(standings.values())
    ties_count = view.rules.dead_heat == "both_lost"
    found: Counter[Situation] = Counter()
    for throws, count in later.items():
        after = settled + [s + gain * STEP for s, (gain, _) in zip(waiting, throws, strict=True)]
        *_, runner_up, best = _NOBODY, _NOBODY, *sorted(after if ties_count else set(after))
        found[False, gaps[best - own], gaps[runner_up - own]] += count
    return found


def open_standings(view: View) -> dict[int, int]:
    return {
        seat: (_LONE_HERO if lone_hero else 0) + power * STEP + tiebreak
        for seat, (lone_hero, power, tiebreak) in view.standings().items()
    }


@lru_cache(maxsize=8)
def _half_steps(reach: int) -> list[int]:
    """Build a lookup from a gap in standing to half steps. Gaps out of reach share one value."""
    ahead = [gap // STEP * 2 + min(gap % STEP, 1) for gap in range(reach * STEP + 1)]
    return ahead + [2 * reach + 1] * (2 * _LONE_HERO - len(ahead)) + [-1] * (2 * _LONE_HERO)
