"""What a detective's holding will bring in the seasons that are still to be dealt."""

from __future__ import annotations

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from pygames.terror.bots.draft_scale import scale_of, usual_martyr_bonus
from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.weights import ONE, Features, Weights, weigh
from pygames.terror.options import INCIDENTS, SEASONS, Rules
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import SUITS, VALUE, Card, suits_of
from pygames.terror.rules.detective import DetectiveView
from pygames.terror.rules.dice import FULL_COVER
from pygames.terror.rules.skills import skill_of

#: The most values that are cached, so that a long study does not fill the memory.
_MOST_KNOWN = 2000
_all_that_scores = attrgetter(
    *("role", "flipped", "martyr", "martyr_bonus", "skill"),
    *("stand", "coop", "coop_assists", "unset", "unset_assists"),
)


class Holding(NamedTuple):
    """What a detective carries from one season into the next."""

    stand: tuple[Card, ...]
    coop: tuple[Card, ...]
    assists: int
    flipped: bool

    @classmethod
    def of(cls, detective: DetectiveView) -> Holding:
        return cls(detective.stand, detective.coop, detective.coop_assists, detective.flipped)


class TableFacts(NamedTuple):
    """The facts about the table on which the value of a holding depends."""

    rules: Rules
    seats: int
    living: int
    #: The suits whose mastermind nobody has arrested.
    at_large: str


class LaterSeasons:
    """Values a holding over the seasons to come, in hundredths of a point."""

    def __init__(self, facts: TableFacts, weights: Weights) -> None:
        self.facts, self._weights = facts, weights
        self.scale = scale_of(facts.rules)
        #: A detective's share of the prizes: ONE at a table of four, and more with fewer.
        self.share = 4 * ONE // max(facts.living, 2)
        #: The size of a typical martyr's bonus, which is ONE under draft 14.
        self.bonus = usual_martyr_bonus(facts.rules, facts.seats) * ONE // 8
        self._known: dict[tuple[str, int, str, str, int, bool], int] = {}
        self._outlooks: dict[object, dict[tuple[str, bool], int]] = {}

    @staticmethod
    @lru_cache(maxsize=8)
    def of(facts: TableFacts, weights: Weights) -> LaterSeasons:
        """A shared instance, because the decisions of one game value the same holdings often."""
        return LaterSeasons(facts, weights)

    def outlooks_of(self, season: int, detective: DetectiveView) -> dict[tuple[str, bool], int]:
        """The cache of a detective's outlooks, which lasts until he wins something or falls."""
        if len(self._outlooks) > _MOST_KNOWN // 10:
            self._outlooks.clear()
        return self._outlooks.setdefault((season, _all_that_scores(detective)), {})

    def banked(self, holding: Holding) -> int:
        rules = self.facts.rules
        cards = sum(map(VALUE.__getitem__, holding.stand + holding.coop))
        sets = rules.set_points * growth_of_sets(rules, holding.coop, holding.assists).now
        return POINT * (cards + holding.assists * rules.assist_value + sets)

    def final(self, role: str, finished: int, holding: Holding) -> int:
        stand, coop, assists, flipped = holding
        key = role, finished, _suits(stand), _suits(coop), assists, flipped
        if key not in self._known:
            if len(self._known) > _MOST_KNOWN:
                self._known.clear()
            features = self.features(role, finished, holding)
            self._known[key] = weigh(self._weights.later_seasons[finished], features)
        return self.banked(holding) + self._known[key]

    def features(self, role: str, finished: int, holding: Holding) -> Features:
        """The features that tell what a living detective gains after the ``finished`` seasons."""
        stand, coop, assists, flipped = holding
        rules, scale, bonus = self.facts.rules, self.scale, self.bonus
        share = self.share * scale.prizes // ONE
        skill = skill_of(rules, role, SEASONS)
        skilled = sum(map(rules.skills_apply, range(finished + 1, SEASONS + 1))) * scale.prizes
        tough = min(skill.toughness, 2)
        covered = _suits(stand)
        suits, doubled = _cover_counts(covered)
        escape_loss = rules.mastermind - rules.assist_value
        is_checked = rules.checks_masterminds(finished + 1)
        arrests = len(set(self.facts.at_large) & set(covered)) if is_checked else 0
        unchecked_loss = 0 if rules.checks_masterminds(SEASONS) else escape_loss
        early_incidents = INCIDENTS - skill.insight_from
        stand_points = len(stand) * skill.points_per_stand_card
        sets = growth_of_sets(rules, coop, assists)
        sets_grow = ONE * rules.set_points if rules.joins_coop(finished + 1) else 0
        cover = scale.prizes * scale.danger // ONE
        return {
            "constant": ONE,
            "prizes": scale.prizes - ONE,
            "share": share,
            "share_beside_dummies": share * rules.dummies,
            "share_of_assists": self.share * rules.assist_value // 2,
            "share_of_sets": self.share * (scale.sets - ONE) // ONE,
            "bonus": bonus,
            "share_of_bonus": bonus * self.share // ONE,
            "bonus_by_danger": bonus * (scale.danger - ONE) // ONE,
            "no_last_bonus": bonus * (not rules.last_death_bonus),
            "unchecked_masterminds": self.share * unchecked_loss // 4,
            "flipped": ONE * flipped,
            "bonus_if_flipped": bonus * flipped,
            "share_if_flipped": share * flipped,
            "bonus_by_danger_if_flipped": bonus * flipped * (scale.danger - ONE) // ONE,
            "no_last_bonus_if_flipped": bonus * flipped * (not rules.last_death_bonus),
            "bonus_if_tough": bonus * tough,
            "bonus_if_tough_and_flipped": bonus * tough * flipped,
            "skill_in_a_clash": skilled * skill.hero_in_a_clash // 3,
            "skill_first_lead": skilled * (skill.leads > 0),
            "skill_more_leads": skilled * (skill.leads > 1),
            "skill_chooses_prize": skilled * skill.chooses_prize,
            "skill_wins_ties": skilled * skill.wins_ties,
            "skill_sees_hidden": skilled * skill.sees_hidden_incidents,
            "skill_insight": skilled * skill.insight,
            "skill_earlier_insight": skilled * skill.insight * early_incidents // 2,
            "skill_toughness": skilled * tough,
            # Cover helps to win incidents, and hinders dying.
            "suits_covered": cover * suits,
            "suits_covered_twice": cover * doubled,
            "dice_by_suits_covered": (scale.dice - ONE) * (suits + doubled),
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


@lru_cache(maxsize=4096)
def _suits(cards: tuple[Card, ...]) -> str:
    return "".join(sorted(suits_of(cards)))


@lru_cache(maxsize=512)
def _cover_counts(suits: str) -> tuple[int, int]:
    """How many suits a Stand covers, and how many of them in full."""
    return len(set(suits)), sum(suits.count(suit) >= FULL_COVER for suit in SUITS)


class SetGrowth(NamedTuple):
    """The cards in sets, and how many more a few cards or assists bring, summed over the suits."""

    now: int
    with_an_assist: int
    with_two_assists: int
    with_a_card: int
    with_both: int
    with_a_pair: int


def growth_of_sets(rules: Rules, coop: tuple[Card, ...], assists: int) -> SetGrowth:
    return _growth(rules.set_size, _shape(_suits(coop)), assists)


@lru_cache(maxsize=4096)
def _shape(suits: str) -> str:
    """Replace the suits by the first ones, so that Coops with equal counts share a cache entry."""
    counts = sorted(map(suits.count, SUITS), reverse=True)
    return "".join(map(str.__mul__, SUITS, counts))


@lru_cache(maxsize=2048)
def _growth(set_size: int, suits: str, assists: int) -> SetGrowth:
    now = scoring.cards_in_sets(set_size, suits, assists)

    def growth(cards: int, more: int) -> int:
        coops = (suits + cards * suit for suit in SUITS)
        return sum([scoring.cards_in_sets(set_size, coop, assists + more) - now for coop in coops])

    return SetGrowth(now, growth(0, 1), growth(0, 2), growth(1, 0), growth(1, 1), growth(2, 0))
