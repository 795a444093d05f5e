"""The value function: the score with which each detective can expect to finish."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.odds import useful_cover
from pygames.terror.bots.rival_samples import first_cards
from pygames.terror.bots.weights import ONE, Features, Weights, weigh
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import contest, scoring
from pygames.terror.rules.cards import (
    FULL_COVER,
    HERO,
    MASTERMIND,
    SUITS,
    VALUE,
    Card,
    is_mastermind,
    mastermind_of,
    suits_of,
    without,
)
from pygames.terror.rules.detective import DetectiveView, endurance
from pygames.terror.rules.legal import stand_choices
from pygames.terror.rules.position import Phase
from pygames.terror.rules.skills import NO_SKILL, skill_of
from pygames.terror.view import View

#: Prizes other than an incident card.
NOTHING, ASSIST = "", "assist"


class Holding(NamedTuple):
    """What a detective carries from one season into the next."""

    stand: tuple[Card, ...]
    coop: tuple[Card, ...]
    assists: int
    flipped: bool

    @classmethod
    def of(cls, detective: DetectiveView) -> Holding:
        return cls(detective.stand, detective.coop, detective.coop_assists, detective.flipped)


class Forecast:
    """All amounts are in hundredths of a point."""

    def __init__(self, view: View, weights: Weights) -> None:
        self.view, self.weights = view, weights
        living = sum(not detective.martyr for detective in view.detectives)
        #: ONE at a table of four, and more when fewer share the prizes.
        self.share = 4 * ONE // max(living, 2)
        #: ONE under draft 14: the size of a typical martyr's bonus.
        self.bonus = scoring.martyr_bonus(view.rules, 4, 4, len(view.detectives)) * ONE // 8
        arrested = [
            card
            for seat, d in enumerate(view.detectives)
            for card in d.stand + d.coop + d.unset
            if is_mastermind(card) and not (card in d.unset and view.would_escape(seat, card))
        ]
        self._at_large = {suit for suit in SUITS if mastermind_of(suit) not in arrested}
        self._outlooks: dict[tuple[int, str, bool], int] = {}

    def final(self, seat: int) -> int:
        """The forecast between incidents, or before the first."""
        view, d = self.view, self.view.detectives[seat]
        if view.phase is Phase.FIRST and not d.martyr:
            return self._with_later(seat, view.season - 1, Holding.of(d))
        return self.outlook(seat) + self.rest_of_season(seat)

    def outlook(self, seat: int, prize: str = NOTHING, falls: bool = False) -> int:
        """The forecast if the seat gains this prize, and no other this season.

        A martyr's bonus is left out, as it depends on where the detective falls.
        """
        key = (seat, prize, falls)
        if key not in self._outlooks:
            d = self.view.detectives[seat]
            unset = d.unset if prize in (NOTHING, ASSIST) else (*d.unset, prize)
            assists = d.unset_assists + (prize == ASSIST)
            if falls and unset:
                value = max(
                    self.settled(seat, without(unset, (card,)), assists + 1, falls)
                    for card in unset
                )
            else:
                value = self.settled(seat, unset, assists, falls)
            self._outlooks[key] = value
        return self._outlooks[key]

    def worth(self, prize: str) -> int:
        """What a prize adds for the viewing seat."""
        return self.outlook(self.view.seat, prize) - self.outlook(self.view.seat)

    def settled(self, seat: int, unset: tuple[Card, ...], assists: int, falls: bool) -> int:
        """The forecast for a detective who ends the season with these unset cards and assists."""
        view, d = self.view, self.view.detectives[seat]
        if d.martyr:
            return POINT * scoring.score(view.rules, d).total
        kept = tuple([card for card in unset if not view.would_escape(seat, card)])
        assists += len(unset) - len(kept)
        dies = falls and d.flipped
        if view.season < SEASONS and not dies:
            return max(
                self.styled(seat, stand, without(kept, stand), assists, d.flipped or falls)
                for stand in stand_choices(kept)
            )
        if not (view.rules.joins_coop(view.season) or dies):
            loose = sum(VALUE[card] for card in kept) + assists * view.rules.assist_value
            return self.banked(Holding.of(d)) + POINT * loose
        return self.banked(Holding(d.stand, d.coop + kept, d.coop_assists + assists, d.flipped))

    def styled(
        self,
        seat: int,
        stand: tuple[Card, ...],
        coop: tuple[Card, ...],
        assists: int,
        flipped: bool,
    ) -> int:
        """The forecast once these cards have been added to Stand and to Coop."""
        d = self.view.detectives[seat]
        holding = Holding(d.stand + stand, d.coop + coop, d.coop_assists + assists, flipped)
        return self._with_later(seat, self.view.season, holding)

    def rest_of_season(self, seat: int) -> int:
        if self.view.incident == INCIDENTS or not self.view.detectives[seat].present:
            return 0
        return weigh(self.weights.this_season[self.view.season - 1], self.season_features(seat))

    def banked(self, holding: Holding) -> int:
        cards = sum(map(VALUE.__getitem__, holding.stand + holding.coop))
        sets = _sets(_suits(holding.coop), holding.assists).bonus
        return POINT * (cards + holding.assists * self.view.rules.assist_value + sets)

    def _with_later(self, seat: int, finished: int, holding: Holding) -> int:
        features = self.later_features(seat, finished, holding)
        return self.banked(holding) + weigh(self.weights.later_seasons[finished], features)

    def later_features(self, seat: int, finished: int, holding: Holding) -> Features:
        """What the seasons after the ``finished`` ones will bring to a living detective."""
        stand, coop, assists, flipped = holding
        rules, share, bonus = self.view.rules, self.share, self.bonus
        role = self.view.detectives[seat].role
        skill = skill_of(rules, role, SEASONS)
        tough = skill.damage_limit > NO_SKILL.damage_limit
        covered = _suits(stand)
        suits, doubled = _cover_counts(covered)
        escape_loss = MASTERMIND - rules.assist_value
        arrests = len(self._at_large.intersection(covered)) * rules.checks_masterminds(finished + 1)
        stand_points = len(stand) * skill.points_per_stand_card
        sets, sets_grow = _sets(_suits(coop), assists), ONE * rules.joins_coop(finished + 1)
        return {
            "constant": ONE,
            "share": share,
            "share_of_assists": share * rules.assist_value // 2,
            "bonus": bonus,
            "share_of_bonus": bonus * share // ONE,
            "unchecked_masterminds": share
            * (not rules.checks_masterminds(SEASONS))
            * escape_loss
            // 4,
            "flipped": ONE * flipped,
            "bonus_if_flipped": bonus * flipped,
            "share_if_flipped": share * flipped,
            "bonus_if_tough": bonus * tough,
            "bonus_if_tough_and_flipped": bonus * tough * flipped,
            f"skill_of_{role}": ONE * rules.skills,
            # Cover helps to win incidents, and hinders dying.
            "suits_covered": ONE * suits,
            "suits_covered_twice": ONE * doubled,
            "bonus_by_suits_covered": bonus * suits,
            "bonus_by_suits_covered_twice": bonus * doubled,
            "arrests_to_come": ONE * arrests * escape_loss // 4,
            "stand_points": ONE * stand_points,
            "bonus_by_stand_points_if_flipped": bonus * stand_points * flipped,
            "sets_can_grow": sets_grow,
            "sets_with_an_assist": sets_grow * sets.with_an_assist // len(SUITS),
            "sets_with_two_assists": sets_grow * sets.with_two_assists // len(SUITS),
            "sets_with_a_card": sets_grow * sets.with_a_card // len(SUITS),
            "sets_with_a_card_and_an_assist": sets_grow * sets.with_both // len(SUITS),
            "sets_with_a_pair": sets_grow * sets.with_a_pair // len(SUITS),
        }
        # fmt: on

    def season_features(self, seat: int) -> Features:
        """What the incidents not yet revealed will bring, as far as everybody can see."""
        view, d = self.view, self.view.detectives[seat]
        columns = range(view.incident, INCIDENTS)
        present = [other for other, rival in enumerate(view.detectives) if rival.present]
        firsts = {other: first_cards(view, other)[view.incident :] for other in present}
        hours = {other: _hours_to_come(view, other) for other in present}
        tops = [view.points(seat, view.prizes(column + 1)[0]) for column in columns]
        both = [
            top + view.points(seat, view.prizes(c + 1)[1])
            for top, c in zip(tops, columns, strict=True)
        ]
        shown = sum(
            prize * (contest.number(firsts[seat][k]) - contest.number(firsts[other][k]))
            for k, prize in enumerate(both)
            for other in present
        )
        hidden = (hours[seat] * len(present) - sum(hours.values())) * sum(both) // len(columns)
        hero_shown = sum(top for top, card in zip(tops, firsts[seat], strict=True) if card == HERO)
        hero_hidden = max(tops) * (HERO in _cards_to_come(view, seat))
        covers = [useful_cover(view, seat, column + 1) for column in columns]
        deaths = [
            view.martyr_gain(seat, c + 1) * (c + 1) * (2 - k)
            for c, k in zip(columns, covers, strict=True)
        ]
        death = ONE * max(deaths) // 40
        room = endurance(d)
        fair_share = ONE * sum(both) // max(len(present), 2)
        edge = ONE * (shown + hidden) // (10 * len(present))
        growth = _sets(_suits(d.coop + d.unset), d.coop_assists + d.unset_assists).with_a_card
        return {
            "edge_if_flipped": edge * d.flipped,
            "fair_share_if_flipped": fair_share * d.flipped,
            "fair_share_of_sets": fair_share * growth // 18,
            "constant": ONE,
            "incidents_left": ONE * len(columns),
            "fair_share": fair_share,
            "fair_share_if_one_from_falling": fair_share * (room == 1),
            "fair_share_if_three_from_falling": fair_share * (room == 3),
            "edge_of_first_cards": ONE * shown // (10 * len(present)),
            "edge_of_hidden_cards": ONE * hidden // (10 * len(present)),
            "prize_under_shown_hero": ONE * hero_shown // 4,
            "best_prize_if_hero_is_hidden": ONE * hero_hidden // 4,
            "cover_ahead": ONE * sum(covers),
            "share_of_assists_ahead": len(columns) * self.share * view.rules.assist_value // 8,
            "bonus_if_unhurt": self.bonus * (not d.flipped),
            "best_death": death * d.flipped,
            "best_death_by_endurance": death * d.flipped * (room - 2),
            "all_deaths": d.flipped * ONE * sum(deaths) // 100,
            "best_death_from_the_lead": d.flipped * death * d.skill.may_challenge_from_the_lead,
        }


def _cards_to_come(view: View, seat: int) -> list[int]:
    """A seat's second cards on the incidents not yet revealed, whoever is looking."""
    d = view.detectives[seat]
    return d._replace(second=d.second[: view.incident]).unseen_actions()


def _hours_to_come(view: View, seat: int) -> int:
    return sum(map(contest.number, _cards_to_come(view, seat)))


@lru_cache(maxsize=4096)
def _suits(cards: tuple[Card, ...]) -> str:
    return "".join(sorted(suits_of(cards)))


@lru_cache(maxsize=512)
def _cover_counts(suits: str) -> tuple[int, int]:
    """How many suits a Stand covers, and how many of them in full."""
    return len(set(suits)), sum(suits.count(suit) >= FULL_COVER for suit in SUITS)


class _Sets(NamedTuple):
    """The set bonus, and its growth with a few more cards or assists, summed over the suits."""

    bonus: int
    with_an_assist: int
    with_two_assists: int
    with_a_card: int
    with_both: int
    with_a_pair: int


@lru_cache(maxsize=4096)
def _sets(suits: str, assists: int) -> _Sets:
    now = scoring.set_bonus(suits, assists)

    def growth(cards: int, more: int) -> int:
        coops = ["".join(sorted(suits + cards * suit)) for suit in SUITS]
        return sum([_set_bonus(coop, assists + more) - now for coop in coops])

    return _Sets(now, growth(0, 1), growth(0, 2), growth(1, 0), growth(1, 1), growth(2, 0))


_set_bonus = lru_cache(maxsize=8192)(scoring.set_bonus)
