"""The history of a finished game: the scores after each incident, and the awards."""

from __future__ import annotations

from collections import Counter
from operator import attrgetter
from typing import NamedTuple

from pygames.core.record import Record
from pygames.terror.bots.odds import WAYS, outcomes
from pygames.terror.game import GAME
from pygames.terror.rules import contest, events, scoring
from pygames.terror.rules.dice import CHALLENGES, power_gained

MOST_AWARDS = 3
#: A throw must be less likely than this to be a long shot.
_LONG_ODDS = 0.5
#: The widest margin of a photo finish.
_CLOSE = 1
#: The fewest points that a comeback makes up.
_COMEBACK = 5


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
        #: The scores at the start and after each incident. A season's end counts with its last one.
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
            case events.Rolled(seat, throws) if gain := power_gained(throws):
                thrown = tuple(throw.die.name for throw in throws)
                dice = next(name for name in CHALLENGES if CHALLENGES[name] == thrown)
                results = outcomes(self._state.rules, dice, self._state.incident, 0)
                chance = sum(ways for ways, power, _ in results if power >= gain) / WAYS
                self._note("long_shot", seat, chance)
            case events.Won(seat, 1) if not self._state.detectives[seat].dummy:
                self._note_the_margin(seat)
            case events.MastermindChecked(seat, _, True):
                self._arrests[seat] += 1

    def _note(self, kind: str, seat: int, figure: float) -> None:
        state = self._state
        self._candidates.append(Award(kind, seat, figure, state.season, state.incident))

    def _note_the_margin(self, seat: int) -> None:
        state = self._state
        standings = contest.standings(state.detectives, state.incident, state.heroes)
        is_hero, power, _ = standings.pop(seat)
        if standings:
            margin = power - max(other for _, other, _ in standings.values())
            if is_hero:
                self._note("scene_stealer", seat, -margin)
            else:
                self._note("photo_finish", seat, margin)

    def leaders(self) -> list[list[int]]:
        """The seats in the lead after each incident."""
        return [scoring.winners(scores) for scores in self.scores[1:]]

    def deficit(self, seat: int) -> int:
        """The furthest that a seat was ever behind."""
        return max(max(scores) - scores[seat] for scores in self.scores)

    def is_comeback(self, seat: int) -> bool:
        return self.deficit(seat) >= _COMEBACK

    def awards(self) -> list[Award]:
        """The game's awards. Of equal candidates the later wins, as more was at stake."""

        latest_first = self._candidates[::-1]
        long_shots = [a for a in latest_first if a.kind == "long_shot" and a.figure < _LONG_ODDS]
        close_wins = [a for a in latest_first if a.kind == "photo_finish" and a.figure <= _CLOSE]
        upsets = [a for a in latest_first if a.kind == "scene_stealer" and a.figure > 0]
        comebacks = [
            Award("comeback", s, self.deficit(s)) for s in self.winners if self.is_comeback(s)
        ]
        jailers = [Award("jailer", seat, count) for seat, count in self._arrests.most_common()]
        has_one_best = len(jailers) == 1 or (jailers and jailers[0].figure > jailers[1].figure)
        figure = attrgetter("figure")
        found = (
            min(long_shots, key=figure, default=None),
            min(close_wins, key=figure, default=None),
            max(comebacks, key=figure, default=None),
            jailers[0] if has_one_best else None,
            max(upsets, key=figure, default=None),
        )
        return [award for award in found if award][:MOST_AWARDS]
