"""The history of a finished game: each bid, the scores after each incident, and the awards."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Literal, NamedTuple

from pygames.core.game import TABLE
from pygames.core.record import Record
from pygames.terror.bots.odds import WAYS, outcomes
from pygames.terror.game import GAME
from pygames.terror.rules import contest, events, scoring
from pygames.terror.rules.cards import TOP, Card
from pygames.terror.rules.detective import Detective
from pygames.terror.rules.dice import CHALLENGES, Throw, power_gained
from pygames.terror.view import View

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


#: What became of a prize. An arrested mastermind is kept too.
Fate = Literal["kept", "arrested", "escaped", "discarded"]


@dataclass(slots=True)
class Bid:
    """What one detective played on one incident, and what came of it."""

    seat: int
    season: int
    incident: int
    cards: tuple[int, int]
    is_lone_hero: bool
    #: The power after any dice.
    power: int
    throws: tuple[Throw, ...] = ()
    #: 1 or 2, or 0 for any lower place. A place without a prize is a dead heat.
    place: int = 0
    prize: Card | None = None
    fate: Fate = "kept"
    #: Whether the detective died a martyr here.
    is_fatal: bool = False

    @property
    def kept_prize(self) -> Card | None:
        return self.prize if self.fate in ("kept", "arrested") else None


class GameHistory:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._state = state = GAME.start(record)
        self.rules = state.rules
        #: The bids of all who took part in each incident, in the order of play.
        self.bids: list[Bid] = []
        #: The top card of each incident, by its season and its number.
        self.top_cards: dict[tuple[int, int], Card] = {}
        #: The detectives as they stood at each entry of ``scores``.
        self.detectives: list[list[Detective]] = []
        #: The scores at the start and after each incident. A season's end counts with its last one.
        self.scores: list[list[int]] = []
        self._candidates: list[Award] = []
        self._arrests: Counter[int] = Counter()
        for text in record.moves:
            state.apply(GAME.parse(state, text), self._hear)
        self._note_the_scores()
        self.winners = scoring.winners(self.scores[-1]) if state.over else []

    @cached_property
    def frames(self) -> list[tuple[object, View]]:
        """Every event, with the table's view just after it."""
        state = GAME.start(self._record)
        frames: list[tuple[object, View]] = []

        def tell(event: object) -> None:
            frames.append((event, GAME.view(state, TABLE)))

        for text in self._record.moves:
            state.apply(GAME.parse(state, text), tell)
        return frames

    def _note_the_scores(self) -> None:
        detectives = [detective.copy() for detective in self._state.detectives]
        self.detectives.append(detectives)
        self.scores.append(scoring.totals(self.rules, detectives))

    def _hear(self, event: object) -> None:
        self._follow_the_bids(event)
        match event:
            case events.IncidentOpened():
                self._note_the_scores()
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

    def _follow_the_bids(self, event: object) -> None:
        match event:
            case events.IncidentOpened():
                state = self._state
                self.top_cards[state.season, state.incident] = state.prizes()[TOP]
                present = (seat for seat, d in enumerate(state.detectives) if d.present)
                self.bids += map(self._revealed_bid, present)
            case events.Rolled(seat, throws):
                bid = self.bids_of(seat)[-1]
                bid.throws = throws
                bid.power += power_gained(throws)
            case events.Won(seat, place, card):
                bid = self.bids_of(seat)[-1]
                bid.place = place
                bid.prize = card
            case events.DeadHeat(seats, place):
                for seat in seats:
                    self.bids_of(seat)[-1].place = place
            case events.Discarded(seat, card):
                self._bid_that_won(seat, card).fate = "discarded"
            case events.MastermindChecked(seat, card, arrested):
                self._bid_that_won(seat, card).fate = "arrested" if arrested else "escaped"
            case events.Martyred(seat):
                self.bids_of(seat)[-1].is_fatal = True

    def _revealed_bid(self, seat: int) -> Bid:
        state = self._state
        detective = state.detectives[seat]
        cards = detective.first[state.incident - 1], detective.second[state.incident - 1]
        is_lone_hero = contest.is_lone_hero(seat, state.heroes)
        return Bid(seat, state.season, state.incident, cards, is_lone_hero, detective.powers[-1])

    def _bid_that_won(self, seat: int, card: Card) -> Bid:
        return next(bid for bid in reversed(self.bids_of(seat)) if bid.kept_prize == card)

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

    def bids_of(self, seat: int) -> list[Bid]:
        return [bid for bid in self.bids if bid.seat == seat]

    def leaders(self) -> list[list[int]]:
        """The seats in the lead after each incident."""
        return [scoring.winners(scores) for scores in self.scores[1:]]

    def deficit(self, seat: int) -> int:
        """The furthest that a seat was ever behind."""
        return max(max(scores) - scores[seat] for scores in self.scores)

    def is_comeback(self, seat: int) -> bool:
        return self.deficit(seat) >= _COMEBACK

    def feats(self) -> list[Award]:
        """Every throw and first place that is good enough for an award, in the order of play."""
        return [candidate for candidate in self._candidates if _is_feat(candidate)]

    def awards(self) -> list[Award]:
        """The game's awards. Of equal candidates the later wins, as more was at stake."""
        latest_first = self.feats()[::-1]
        long_shots = [feat for feat in latest_first if feat.kind == "long_shot"]
        close_wins = [feat for feat in latest_first if feat.kind == "photo_finish"]
        upsets = [feat for feat in latest_first if feat.kind == "scene_stealer"]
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


def _is_feat(candidate: Award) -> bool:
    if candidate.kind == "long_shot":
        return candidate.figure < _LONG_ODDS
    if candidate.kind == "photo_finish":
        return candidate.figure <= _CLOSE
    return candidate.figure > 0
