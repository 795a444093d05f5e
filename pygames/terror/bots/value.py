"""The value function: the score with which each detective can expect to finish."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from pygames.terror.bots.dice import cover_at
from pygames.terror.bots.holdings import points, stand_choices, will_escape
from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.model import ONE, Model, weigh
from pygames.terror.bots.rival_samples import first_cards
from pygames.terror.rules import contest, scoring
from pygames.terror.rules.cards import DETECTIVES, HERO, INCIDENTS, SEASONS, SUITS, VALUE, Card
from pygames.terror.rules.detective import without
from pygames.terror.rules.odds import bonus_at
from pygames.terror.rules.position import Phase
from pygames.terror.view import DetectiveView, View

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

    def __init__(self, view: View, model: Model) -> None:
        self.view, self.model = view, model
        living = sum(not detective.martyr for detective in view.detectives)
        #: ONE at a table of four, and more when fewer share the prizes.
        self.share = 4 * ONE // max(living, 2)
        #: ONE under draft 14: the size of a typical martyr's bonus.
        self.bonus = contest.martyr_bonus(view.rules, 4, 4, len(view.detectives)) * ONE // 8
        arrested = [
            card
            for seat, d in enumerate(view.detectives)
            for card in d.stand + d.coop + d.unset
            if card[1] == "6" and not (card in d.unset and will_escape(view, seat, card))
        ]
        self._at_large = [suit for suit in SUITS if f"{suit}6" not in arrested]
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
        kept = tuple([card for card in unset if not will_escape(view, seat, card)])
        assists += len(unset) - len(kept)
        dies = falls and d.flipped
        if view.season < SEASONS and not dies:
            return max(
                self.styled(seat, stand, without(kept, stand), assists, d.flipped or falls)
                for stand in stand_choices(kept)
            )
        if view.rules.finale == "as_written" and not dies:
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
        return weigh(self.model.this_season[self.view.season - 1], self.season_features(seat))

    def banked(self, holding: Holding) -> int:
        cards = sum(map(VALUE.__getitem__, holding.stand + holding.coop))
        sets = _sets(_suits(holding.coop), holding.assists)[0]
        return POINT * (cards + holding.assists * self.view.rules.assist_value + sets)

    def _with_later(self, seat: int, finished: int, holding: Holding) -> int:
        features = self.later_features(seat, finished, holding)
        return self.banked(holding) + weigh(self.model.later_seasons[finished], features)

    def later_features(self, seat: int, finished: int, holding: Holding) -> list[int]:
        """What the seasons after the ``finished`` ones will bring to a living detective."""
        stand, coop, assists, flipped = holding
        rules, share, bonus = self.view.rules, self.share, self.bonus
        skill = self.view.detectives[seat].role if rules.skills else ""
        covered = _suits(stand)
        suits = len(set(covered))
        doubled = sum([covered.count(suit) > 1 for suit in SUITS])
        arrests = sum([suit in covered for suit in self._at_large])
        arrests *= rules.checks_masterminds(finished + 1) * (6 - rules.assist_value)
        sets_grow = ONE * rules.joins_coop(finished + 1)
        wolf_stand = len(stand) * (skill == "wolf")
        # fmt: off
        return [
            # The table.
            ONE, share, share * rules.assist_value // 2, bonus, bonus * share // ONE,
            share * (not rules.checks_masterminds(SEASONS)) * (6 - rules.assist_value) // 4,
            # The way to a martyr's bonus.
            ONE * flipped, bonus * flipped, share * flipped,
            bonus * (skill == "dokaben"), bonus * (skill == "dokaben" and flipped),
            *[ONE * (skill == role) for role in DETECTIVES],
            # Stand: cover helps to win incidents, and hinders dying.
            ONE * suits, ONE * doubled, bonus * suits, bonus * doubled, ONE * arrests // 4,
            ONE * wolf_stand, bonus * wolf_stand * flipped,
            # Coop: the sets that more cards would make.
            sets_grow, *[sets_grow * more // 6 for more in _sets(_suits(coop), assists)[1:]],
        ]
        # fmt: on

    def season_features(self, seat: int) -> list[int]:
        """What the incidents not yet revealed will bring, as far as everybody can see."""
        view, d = self.view, self.view.detectives[seat]
        columns = range(view.incident, INCIDENTS)
        present = [other for other, rival in enumerate(view.detectives) if rival.present]
        firsts = {other: first_cards(view, other)[view.incident :] for other in present}
        hours = {other: _hours_to_come(view, other) for other in present}
        tops = [points(view, seat, view.prizes(column + 1)[0]) for column in columns]
        both = [
            top + points(view, seat, view.prizes(c + 1)[1])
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
        covers = [cover_at(view, seat, column) for column in columns]
        deaths = [
            bonus_at(view, seat, c) * (c + 1) * (2 - k)
            for c, k in zip(columns, covers, strict=True)
        ]
        death = ONE * max(deaths) // 40
        room = contest.damage_limit(d.skill) - d.damage
        fair_share = ONE * sum(both) // max(len(present), 2)
        edge = ONE * (shown + hidden) // (10 * len(present))
        growth = _sets(_suits(d.coop + d.unset), d.coop_assists + d.unset_assists)[3]
        # fmt: off
        return [
            edge * d.flipped, fair_share * d.flipped, fair_share * growth // 18,
            ONE, ONE * len(columns), fair_share, fair_share * (room == 1), fair_share * (room == 3),
            ONE * shown // (10 * len(present)), ONE * hidden // (10 * len(present)),
            ONE * hero_shown // 4, ONE * hero_hidden // 4, ONE * sum(covers),
            len(columns) * self.share * view.rules.assist_value // 8,
            self.bonus * (not d.flipped), death * d.flipped, death * d.flipped * (room - 2),
            d.flipped * ONE * sum(deaths) // 100, d.flipped * death * (d.skill == "wolf"),
        ]
        # fmt: on


def _cards_to_come(view: View, seat: int) -> list[int]:
    """A seat's second cards on the incidents not yet revealed, whoever is looking."""
    d = view.detectives[seat]
    return d._replace(second=d.second[: view.incident]).unseen_actions()


def _hours_to_come(view: View, seat: int) -> int:
    return sum(map(contest.number, _cards_to_come(view, seat)))


def _suits(cards: tuple[Card, ...]) -> str:
    return "".join(sorted([card[0] for card in cards]))


@lru_cache(maxsize=4096)
def _sets(suits: str, assists: int) -> tuple[int, ...]:
    """The set bonus, and six times its mean growth with a few more cards or assists."""
    now = scoring.set_bonus(suits, assists)
    return (
        now,
        6 * (scoring.set_bonus(suits, assists + 1) - now),
        6 * (scoring.set_bonus(suits, assists + 2) - now),
        sum(scoring.set_bonus(suits + suit, assists) - now for suit in SUITS),
        sum(scoring.set_bonus(suits + suit, assists + 1) - now for suit in SUITS),
        sum(scoring.set_bonus(suits + 2 * suit, assists) - now for suit in SUITS),
    )
