"""The open incident, played out to each way it can end and judged by the chance of winning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from pygames.core.bots import Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import chances, habits, rival_samples
from pygames.terror.bots.incident_value import POINT
from pygames.terror.bots.odds import DICE, WAYS, outcomes, useful_cover
from pygames.terror.bots.value import ASSIST, NOTHING, Forecast
from pygames.terror.rules import contest
from pygames.terror.rules.cards import BOTTOM, TOP
from pygames.terror.rules.detective import falls

#: By seat: what each takes from the incident, and whether each falls on it.
Spoils = tuple[str, ...]
Fallen = tuple[bool, ...]


class OpenIncident:
    def __init__(self, forecast: Forecast, plan: Sequence[int], handicap: int = 0) -> None:
        """``plan`` is the value of the rest of our season, by our damage."""
        self.forecast, self.view, self.plan = forecast, forecast.view, plan
        self.handicap = handicap
        self.seats = range(len(self.view.detectives))
        self.standings = self.view.standings()
        self.limits = [d.skill.damage_limit for d in self.view.detectives]
        self.doomed = tuple(map(falls, self.view.detectives))
        self._rests = [forecast.rest_of_season(seat) for seat in self.seats]
        self._spreads = [
            [chances.spread(forecast, seat, down) for down in (False, True)] for seat in self.seats
        ]
        self._known: dict[tuple[Spoils, Fallen, int, int], int] = {}
        #: After ``weigh_dice``: the percentage of first or second places with each of DICE.
        self.placed: dict[str, int] = {}
        #: After ``weigh_dice``: whether falling here is better than coming through unhurt.
        self.wants_to_fall = False

    def weigh_dice(self, samples: int, rng: Rng) -> Thinking[dict[str, int]]:
        """Our own dice are counted exactly, and those of later challengers are sampled."""
        view, seat = self.view, self.view.seat
        damage = view.detectives[seat].damage
        cover = useful_cover(view, seat, view.incident)
        results = {dice: outcomes(dice, view.incident, cover) for dice in DICE}
        later = rival_samples.later_dice(view, habits.learnt(self.forecast.weights), samples, rng)
        endings: dict[int, Counter[tuple[Spoils, Fallen]]] = {}
        for gain in sorted({gain for rows in results.values() for _, gain, _ in rows}):
            yield
            endings[gain] = Counter()
            for throws, count in later.items():
                endings[gain][self._ending(gain, throws)] += count

        def mean(gain: int, taken: int) -> int:
            return sum(
                count * self.chance(spoils, fallen, damage + taken)
                for (spoils, fallen), count in endings[gain].items()
            )

        values, total = {}, later.total() * WAYS
        for dice, rows in results.items():
            value = placed = 0
            for ways, gain, taken in rows:
                yield
                value += ways * mean(gain, taken)
                placed += ways * sum(n for (won, _), n in endings[gain].items() if won[seat])
            values[dice], self.placed[dice] = value // total, 100 * placed // total
        self.wants_to_fall = mean(0, self.limits[seat]) > mean(0, 0)
        return values

    def spoils(self, standings: dict[int, contest.Standing], row: int | None = None) -> Spoils:
        """Who takes what. A chooser takes ``row``, or else the card that scores more for him."""
        view = self.view
        cards = view.prizes(view.incident)
        places = contest.places(view.rules, standings)
        if row is None:
            chooser = contest.chooser(view.detectives, places)
            points = [0, 0] if chooser is None else [view.points(chooser, card) for card in cards]
            row = BOTTOM if points[BOTTOM] > points[TOP] else TOP
        won = [NOTHING] * len(self.seats)
        for seats, card in zip(places, (cards[row], cards[1 - row]), strict=False):
            for seat in seats:
                won[seat] = ASSIST if contest.is_dead_heat(seats) else card
        return tuple(won)

    def chance(self, spoils: Spoils, fallen: Fallen, damage: int, gain: int = 0) -> int:
        """Our chance if the incident ends so and leaves us this damage. Points break ties."""
        seat = self.view.seat
        damage = min(damage, self.limits[seat])
        key = (spoils, fallen, damage, gain)
        if key not in self._known:
            fallen = (*fallen[:seat], damage == self.limits[seat], *fallen[seat + 1 :])
            scores = [self._score(other, spoils[other], fallen, damage) for other in self.seats]
            scores[seat] += gain - self.handicap
            spreads = [self._spreads[other][fallen[other]] for other in self.seats]
            self._known[key] = chances.win_chances(scores, spreads)[seat] + scores[seat] // 10
        return self._known[key]

    def _score(self, seat: int, prize: str, fallen: Fallen, damage: int) -> int:
        view = self.view
        score = self.forecast.outlook(seat, prize, fallen[seat])
        if fallen[seat]:
            flipped = view.detectives[seat].flipped
            return score + POINT * view.martyr_gain(seat, view.incident) * flipped
        if seat == view.seat:
            return score + self.plan[damage]
        # Those who fall leave their share of the later incidents to the others.
        present = sum(detective.present for detective in view.detectives)
        return score + self._rests[seat] * max(present, 2) // max(present - sum(fallen), 2)

    def _ending(self, gain: int, throws: rival_samples.Throws) -> tuple[Spoils, Fallen]:
        standings, fallen = dict(self.standings), list(self.doomed)
        for seat, (more, damage) in zip(self.view.waiting, ((gain, 0), *throws), strict=True):
            lone_hero, power, opening = standings[seat]
            standings[seat] = (lone_hero, power + more, opening)
            fallen[seat] = self.view.detectives[seat].damage + damage >= self.limits[seat]
        return self.spoils(standings), tuple(fallen)
