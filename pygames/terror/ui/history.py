"""A finished game told again: the scores after each incident, and the feats worth an award."""

from __future__ import annotations

from collections import Counter
from operator import attrgetter
from typing import NamedTuple

from pygames.core.record import Record
from pygames.terror.bots.odds import WAYS, outcomes
from pygames.terror.game import GAME
from pygames.terror.rules import contest, events, scoring
from pygames.terror.rules.dice import CHALLENGES

MOST_AWARDS = 3
#: A throw that comes off more often than this is no feat.
_LONG_ODDS = 0.5
#: Nor is a win by more than this close, or making up less than this a comeback.
_CLOSE, _COMEBACK = 1, 5


class Award(NamedTuple):
    #: One of AWARDS.
    kind: str
    seat: int
    #: The chance, the margin, the points or the number.
    figure: float
    season: int = 0
    incident: int = 0


AWARDS = ("long_shot", "photo_finish", "comeback", "jailer", "scene_stealer")


class GameHistory:
    def __init__(self, record: Record) -> None:
        self._state = state = GAME.start(record)
        #: Before the first incident and after each. A season's end belongs to its last incident.
        self.scores: list[list[int]] = []
        self._candidates: list[Award] = []
        self._arrests: Counter[int] = Counter()
        for text in record.moves:
            state.apply(GAME.parse(state, text), self._hear)
        self.scores.append(self._totals())
        self.winners = scoring.winners(self.scores[-1]) if state.over else []

    def _totals(self) -> list[int]:
        return scoring.totals(self._state.rules, self._state.detectives)

    def _hear(self, event: object) -> None:
        match event:
            case events.IncidentOpened():
                self.scores.append(self._totals())
            case events.Rolled(seat, throws) if gain := sum(throw.power for throw in throws):
                dice = next(
                    name
                    for name, dice in CHALLENGES.items()
                    if dice == tuple(t.die.name for t in throws)
                )
                results = outcomes(self._state.rules, dice, self._state.incident, 0)
                chance = sum(ways for ways, power, _ in results if power >= gain) / WAYS
                self._note("long_shot", seat, chance)
            case events.Won(seat, 1) if not self._state.detectives[seat].dummy:
                self._note_the_margin(seat)
            case events.MastermindChecked(seat, _, True):
                self._arrests[seat] += 1

    def _note(self, kind: str, seat: int, figure: float) -> None:
        self._candidates.append(Award(kind, seat, figure, self._state.season, self._state.incident))

    def _note_the_margin(self, seat: int) -> None:
        state = self._state
        standings = contest.standings(state.detectives, state.incident, state.heroes)
        is_hero, power, _ = standings.pop(seat)
        if standings:
            margin = power - max(other for _, other, _ in standings.values())
            self._note(
                "scene_stealer" if is_hero else "photo_finish", seat, -margin if is_hero else margin
            )

    def leaders(self) -> list[list[int]]:
        """After each incident."""
        return [scoring.winners(scores) for scores in self.scores[1:]]

    def deficit(self, seat: int) -> int:
        """The furthest that a seat was ever behind."""
        return max(max(scores) - scores[seat] for scores in self.scores)

    def is_comeback(self, seat: int) -> bool:
        return self.deficit(seat) >= _COMEBACK

    def awards(self) -> list[Award]:
        """Of equal feats the later counts, when more was at stake."""

        def achievements(kind: str) -> list[Award]:
            return [
                achievement
                for achievement in reversed(self._candidates)
                if achievement.kind == kind
            ]

        figure = attrgetter("figure")
        comebacks = (
            Award("comeback", s, self.deficit(s)) for s in self.winners if self.is_comeback(s)
        )
        jailers = [Award("jailer", seat, count) for seat, count in self._arrests.most_common()]
        has_one_best = len(jailers) == 1 or (jailers and jailers[0].figure > jailers[1].figure)
        found = (
            min(
                (f for f in achievements("long_shot") if f.figure < _LONG_ODDS),
                key=figure,
                default=None,
            ),
            min(
                (f for f in achievements("photo_finish") if f.figure <= _CLOSE),
                key=figure,
                default=None,
            ),
            max(comebacks, key=figure, default=None),
            jailers[0] if has_one_best else None,
            max(
                (f for f in achievements("scene_stealer") if f.figure > 0), key=figure, default=None
            ),
        )
        return [award for award in found if award][:MOST_AWARDS]
