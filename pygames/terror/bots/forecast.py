"""The value function: the score with which each detective can expect to finish."""

from __future__ import annotations

from functools import cached_property
from operator import add, mul
from typing import NamedTuple

from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.later_seasons import Holding, LaterSeasons, TableFacts, growth_of_sets
from pygames.terror.bots.odds import ASSIST, NOTHING, useful_cover
from pygames.terror.bots.rival_samples import first_cards
from pygames.terror.bots.weights import ONE, Features, Weights, weigh
from pygames.terror.options import HERO, INCIDENTS, SEASONS
from pygames.terror.rules import contest, scoring
from pygames.terror.rules.cards import SUITS, VALUE, Card, mastermind_of, still_held, without
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.legal import stand_choices
from pygames.terror.rules.position import Phase
from pygames.terror.view import View


class _CardsAhead(NamedTuple):
    """The action cards on the incidents not yet revealed, for each seat that is present."""

    present: list[int]
    #: The strength of each first card, and of all the second cards together.
    firsts: dict[int, list[int]]
    held: dict[int, int]
    second_cards: dict[int, list[int]]


class Forecast:
    """Forecasts each seat's final score from one view, in hundredths of a point."""

    def __init__(self, view: View, weights: Weights) -> None:
        self.view, self.weights = view, weights
        rules, detectives = view.rules, view.detectives
        arrested = [
            card
            for seat, d in enumerate(detectives)
            for card in d.stand + d.coop + d.unset
            if VALUE[card] == rules.mastermind
            and not (card in d.unset and view.would_escape(seat, card))
        ]
        at_large = "".join([suit for suit in SUITS if mastermind_of(rules, suit) not in arrested])
        living = sum([not detective.martyr for detective in detectives])
        facts = TableFacts(rules, len(detectives), living, at_large)
        self.later_seasons = later = LaterSeasons.of(facts, weights)
        self.share, self.bonus, self.scale = later.share, later.bonus, later.scale
        self._outlooks = [later.outlooks_of(view.season, detective) for detective in detectives]

    def final(self, seat: int) -> int:
        """The forecast between incidents, or before the first."""
        view, d = self.view, self.view.detectives[seat]
        if view.phase is Phase.FIRST and not d.martyr:
            return self.later_seasons.final(d.role, view.season - 1, Holding.of(d))
        return self.outlook(seat) + self.rest_of_season(seat)

    def outlook(self, seat: int, prize: str = NOTHING, falls: bool = False) -> int:
        """The forecast if the seat gains this prize, and no other this season.

        A martyr's bonus is left out, as it depends on where the detective falls.
        """
        known = self._outlooks[seat]
        value = known.get((prize, falls))
        if value is None:
            d = self.view.detectives[seat]
            unset = d.unset if prize in (NOTHING, ASSIST) else (*d.unset, prize)
            assists = d.unset_assists + 1 if prize == ASSIST else d.unset_assists
            if falls and unset:
                value = max(
                    self.after_season(seat, without(unset, (card,)), assists + 1, falls)
                    for card in unset
                )
            else:
                value = self.after_season(seat, unset, assists, falls)
            known[prize, falls] = value
        return value

    def worth(self, seat: int, prize: str) -> int:
        """What a prize adds for a seat."""
        return self.outlook(seat, prize) - self.outlook(seat)

    def after_season(self, seat: int, unset: tuple[Card, ...], assists: int, falls: bool) -> int:
        """The forecast for a detective who ends the season with these unset cards and assists."""
        view, d = self.view, self.view.detectives[seat]
        if d.martyr:
            return POINT * scoring.score(view.rules, d).total
        kept = tuple([card for card in unset if not view.would_escape(seat, card)])
        assists += len(unset) - len(kept)
        dies = falls and d.flipped
        if view.season < SEASONS and not dies:
            return max(
                self.after_style(seat, stand, without(kept, stand), assists, d.flipped or falls)
                for stand in stand_choices(kept)
            )
        if not (view.rules.joins_coop(view.season) or dies):
            loose = sum(VALUE[card] for card in kept) + assists * view.rules.assist_value
            return self.later_seasons.banked(Holding.of(d)) + POINT * loose
        return self.later_seasons.banked(
            Holding(d.stand, d.coop + kept, d.coop_assists + assists, d.flipped)
        )

    def after_style(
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
        return self.later_seasons.final(d.role, self.view.season, holding)

    def rest_of_season(self, seat: int) -> int:
        if self.view.incident == INCIDENTS or not self.view.detectives[seat].present:
            return 0
        return weigh(self.weights.this_season[self.view.season - 1], self.season_features(seat))

    @cached_property
    def _cards_ahead(self) -> _CardsAhead:
        view = self.view
        strength = self.scale.number_tiers.__getitem__
        present = [seat for seat, detective in enumerate(view.detectives) if detective.present]
        to_come = {seat: _cards_to_come(view, seat) for seat in present}
        return _CardsAhead(
            present,
            {s: list(map(strength, first_cards(view, s)[view.incident :])) for s in present},
            {seat: sum(map(strength, to_come[seat])) for seat in present},
            to_come,
        )

    def season_features(self, seat: int) -> Features:
        """The public features that tell what the incidents not yet revealed will bring."""
        view, d = self.view, self.view.detectives[seat]
        columns = range(view.incident, INCIDENTS)
        present, firsts, held, to_come = self._cards_ahead
        tops = [view.points(seat, card) for card in view.top[view.incident :] if card]
        bottoms = [view.points(seat, card) for card in view.bottom[view.incident :] if card]
        both = list(map(add, tops, bottoms))
        bids = {other: sum(map(mul, both, firsts[other])) for other in present}
        shown = bids[seat] * len(present) - sum(bids.values())
        hidden = (held[seat] * len(present) - sum(held.values())) * sum(both) // len(columns)
        ahead = d.first[view.incident :]
        hero_shown = tops[ahead.index(HERO)] if HERO in ahead else 0
        hero_hidden = max(tops) if HERO in to_come[seat] else 0
        covers = [useful_cover(view, seat, column + 1) for column in columns]
        insights = [contest.insight(d.skill, column + 1) for column in columns]
        deaths = [
            view.martyr_gain(seat, c + 1) * (c + 1) * (2 - k)
            for c, k in zip(columns, covers, strict=True)
        ]
        death = ONE * max(deaths) // 40
        room = endurance(d)
        fair_share = ONE * sum(both) // max(len(present), 2)
        edge = ONE * (shown + hidden) // (10 * len(present))
        sets = growth_of_sets(view.rules, d.coop + d.unset, d.coop_assists + d.unset_assists)
        growth = view.rules.set_points * sets.with_a_card
        return {
            "edge_if_flipped": edge * d.flipped,
            "fair_share_if_flipped": fair_share * d.flipped,
            "fair_share_of_sets": fair_share * growth // 18,
            "constant": ONE,
            "incidents_left": ONE * len(columns),
            "fair_share": fair_share,
            "fair_share_if_one_from_falling": fair_share * (room == 1),
            "fair_share_if_three_from_falling": fair_share * (room >= 3),
            "fair_share_beside_dummies": fair_share * view.rules.dummies,
            "fair_share_from_the_lead": fair_share * min(d.leads_left, 2) // 2,
            "fair_share_with_ties": fair_share * d.skill.wins_ties,
            "prizes_by_insight": ONE * sum(map(mul, both, insights)) // 8,
            "edge_of_first_cards": ONE * shown // (10 * len(present)),
            "edge_of_hidden_cards": ONE * hidden // (10 * len(present)),
            "prize_under_shown_hero": ONE * hero_shown // 4,
            "best_prize_if_hero_is_hidden": ONE * hero_hidden // 4,
            "cover_ahead": ONE * sum(covers),
            "share_of_assists_ahead": len(columns) * self.share * view.rules.assist_value // 8,
            "bonus_if_unhurt": self.bonus * (not d.flipped),
            "best_death": death * d.flipped,
            "best_death_by_endurance": death * d.flipped * (min(room, 4) - 2),
            "best_death_by_danger": death * d.flipped * (self.scale.danger - ONE) // ONE,
            "all_deaths": d.flipped * ONE * sum(deaths) // 100,
            "best_death_from_the_lead": d.flipped * death * (d.leads_left > 0),
        }


def _cards_to_come(view: View, seat: int) -> list[int]:
    """A seat's second cards that are not yet revealed, in rising order, which everybody knows."""
    d = view.detectives[seat]
    return still_held(view.rules, d.first + d.second[: view.incident])
