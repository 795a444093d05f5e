"""The open incident, played out to each way it can end and judged by the chance of winning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import rival_model, rival_samples, winning
from pygames.terror.bots.forecast import Forecast
from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.odds import DICE, WAYS, Winnings, outcomes, useful_cover, winnings
from pygames.terror.bots.situations import Throws
from pygames.terror.rules.detective import falls

#: Whether each seat falls on the incident.
Fallen = tuple[bool, ...]


class OpenIncident:
    def __init__(self, forecast: Forecast, plan: Sequence[int], handicap: int = 0) -> None:
        """``plan`` holds the value of the rest of our season for each amount of damage."""
        self.forecast, self.view = forecast, forecast.view
        self.plan = plan
        self.handicap = handicap
        #: The seats without the dummies.
        self.seats = range(len(self.view.detectives) - self.view.rules.dummies)
        self.standings = self.view.standings()
        self.limits = [d.damage_limit for d in self.view.detectives]
        self.doomed = tuple(map(falls, self.view.detectives))
        self._present = sum([detective.present for detective in self.view.detectives])
        self._rests = [forecast.rest_of_season(seat) for seat in self.seats]
        self._spreads = [
            [winning.spread(forecast, seat, down) for down in (False, True)] for seat in self.seats
        ]
        self._winnings: dict[tuple[int, ...], Winnings] = {}
        self._known: dict[tuple[Winnings, Fallen, int, int], int] = {}
        #: After ``weigh_dice``: whether falling here is better than coming through unhurt.
        self.wants_to_fall = False

    def weigh_dice(self, samples: int, rng: Rng, spent: int = 0) -> Thinking[dict[str, int]]:
        """Our chance of winning with each choice of dice.

        Our own dice are counted exactly, and those of later challengers are sampled.

        ``spent`` is what any throw takes from the rest of our season, by using up a skill.
        """
        view, seat = self.view, self.view.seat
        damage = view.detectives[seat].damage
        cover = useful_cover(view, seat, view.incident)
        results = {dice: outcomes(view.rules, dice, view.incident, cover) for dice in DICE}
        model = rival_model.learnt_model(self.forecast.weights)
        later = rival_samples.later_dice(view, model, samples, rng)
        throws = [(*self._after(throws), count) for throws, count in later.items()]
        endings: dict[int, Counter[tuple[Winnings, Fallen]]] = {}
        for gain in sorted({gain for rows in results.values() for _, gain, _ in rows}):
            yield
            found = endings[gain] = Counter[tuple[Winnings, Fallen]]()
            for gains, fallen, count in throws:
                found[self._winnings_after((gain, *gains)), fallen] += count

        @cache
        def mean(gain: int, taken: int, cost: int = 0) -> int:
            hurt = min(damage + taken, self.limits[seat])
            lost = -cost if hurt < self.limits[seat] else 0
            return sum(
                [n * self.chance(*ending, hurt, lost) for ending, n in endings[gain].items()]
            )

        values = {}
        total = later.total() * WAYS
        for dice, rows in results.items():
            yield
            cost = 0 if dice == "pass" else spent
            values[dice] = (
                sum([ways * mean(gain, hurt, cost) for ways, gain, hurt in rows]) // total
            )
        self.wants_to_fall = mean(0, self.limits[seat]) > mean(0, 0)
        return values

    def chance(self, won: Winnings, fallen: Fallen, damage: int, gain: int = 0) -> int:
        """Our chance if the incident ends so and leaves us this damage. Points break ties."""
        seat = self.view.seat
        damage = min(damage, self.limits[seat])
        key = (won, fallen, damage, gain)
        if key not in self._known:
            fallen = (*fallen[:seat], damage == self.limits[seat], *fallen[seat + 1 :])
            scores = [self._score(other, won[other], fallen, damage) for other in self.seats]
            scores[seat] += gain - self.handicap
            spreads = [self._spreads[other][fallen[other]] for other in self.seats]
            self._known[key] = winning.win_chances(scores, spreads)[seat] + scores[seat] // 10
        return self._known[key]

    def _score(self, seat: int, prize: str, fallen: Fallen, damage: int) -> int:
        view = self.view
        score = self.forecast.outlook(seat, prize, fallen[seat])
        if fallen[seat]:
            dies = view.detectives[seat].flipped
            return score + POINT * view.martyr_gain(seat, view.incident) if dies else score
        if seat == view.seat:
            return score + self.plan[damage]
        # Those who fall leave their share of the later incidents to the others.
        present = self._present
        return score + self._rests[seat] * max(present, 2) // max(present - sum(fallen), 2)

    def _after(self, throws: Throws) -> tuple[list[int], Fallen]:
        """What the later challengers gain, and who falls."""
        fallen = list(self.doomed)
        for seat, (_, damage) in zip(self.view.waiting[1:], throws, strict=True):
            fallen[seat] = self.view.detectives[seat].damage + damage >= self.limits[seat]
        return [gain for gain, _ in throws], tuple(fallen)

    def _winnings_after(self, gains: tuple[int, ...]) -> Winnings:
        """What each seat takes if those who are still to challenge gain this much power."""
        if gains not in self._winnings:
            standings = dict(self.standings)
            for seat, gain in zip(self.view.waiting, gains, strict=True):
                lone_hero, power, tiebreak = standings[seat]
                standings[seat] = (lone_hero, power + gain, tiebreak)
            self._winnings[gains] = winnings(self.view, standings)
        return self._winnings[gains]
