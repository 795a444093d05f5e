"""Chooses a detective's best moment in a finished game."""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter
from typing import Literal, NamedTuple

from pygames.terror.rules import scoring
from pygames.terror.rules.cards import VALUE, Card, suit_of
from pygames.terror.ui.history import Bid, GameHistory

Kind = Literal[
    "arrest",
    "long_shot",
    "scene_stealer",
    "photo_finish",
    "lone_hero",
    "prize",
    "martyr",
    "set",
    "lead",
    "lost_prize",
    "dead_heat",
    "no_prize",
]

#: The points that the manner of winning a prize adds to its merit.
_DRAMA: dict[Kind, int] = {
    "arrest": 4,
    "scene_stealer": 2,
    "photo_finish": 2,
    "lone_hero": 1,
}
#: What a long shot would add if it had no chance at all. At even odds it adds nothing.
_LONGEST_SHOT = 8
#: The fewest incidents after which a detective must have led, for that to be worth telling.
_LONG_LEAD = 3


class Moment(NamedTuple):
    kind: Kind
    #: How much it is worth telling, roughly in points.
    merit: float
    #: The bid that it is about. A set and a lead have none.
    bid: Bid | None = None
    #: The chance, the margin, the points or the number of incidents.
    figure: float = 0
    #: The set, the cards held during the lead, or the Stand card that made the arrest.
    cards: tuple[Card, ...] = ()
    assists: int = 0
    #: The season and the incident after which a lead was last held.
    until: tuple[int, int] | None = None

    @property
    def when(self) -> tuple[int, int] | None:
        """The season and the incident. A set has none."""
        return (self.bid.season, self.bid.incident) if self.bid else self.until


def best_moment(history: GameHistory, seat: int) -> Moment:
    """Return the moment of most merit. Of equal ones the later wins, as more was at stake."""
    found = [
        *_prizes(history, seat),
        *_death(history, seat),
        *_sets(history, seat),
        *_lead(history, seat),
    ]
    if not found:
        return _consolation(history.bids_of(seat))
    return max(reversed(found), key=attrgetter("merit"))


def _prizes(history: GameHistory, seat: int) -> Iterator[Moment]:
    """Each way to tell each prize that the detective kept."""
    feats = {(f.kind, f.season, f.incident): f.figure for f in history.feats() if f.seat == seat}
    stand = history.detectives[-1][seat].stand
    for bid in history.bids_of(seat):
        if not (prize := bid.kept_prize):
            continue
        yield Moment("prize", VALUE[prize], bid)
        if bid.fate == "arrested":
            # Stand is in the order of play, so its first card of the suit was there in time.
            clue = next(card for card in stand if suit_of(card) == suit_of(prize))
            yield Moment("arrest", VALUE[prize] + _DRAMA["arrest"], bid, cards=(clue,))
        if bid.is_lone_hero:
            yield Moment("lone_hero", VALUE[prize] + _DRAMA["lone_hero"], bid)
        if chance := feats.get(("long_shot", bid.season, bid.incident)):
            yield Moment("long_shot", VALUE[prize] + _LONGEST_SHOT * (1 - 2 * chance), bid, chance)
        for kind in ("scene_stealer", "photo_finish"):
            if (figure := feats.get((kind, bid.season, bid.incident))) is not None:
                yield Moment(kind, VALUE[prize] + _DRAMA[kind], bid, figure)


def _death(history: GameHistory, seat: int) -> Iterator[Moment]:
    score = scoring.score(history.rules, history.detectives[-1][seat])
    if points := score.martyr + score.wolf:
        fatal = next(bid for bid in history.bids_of(seat) if bid.is_fatal)
        yield Moment("martyr", points, fatal, points)


def _sets(history: GameHistory, seat: int) -> Iterator[Moment]:
    detective = history.detectives[-1][seat]
    for each in scoring.sets(history.rules, detective.coop, detective.coop_assists):
        if bonus := each.bonus(history.rules):
            # Cards that were won make a better story than assists.
            yield Moment("set", 2 * len(each.cards), None, bonus, each.cards, each.assists)


def _lead(history: GameHistory, seat: int) -> Iterator[Moment]:
    led = [played for played, seats in enumerate(history.leaders(), 1) if seats == [seat]]
    if len(led) < _LONG_LEAD:
        return
    then = history.detectives[led[-1]][seat]
    cards = then.stand + then.coop + then.unset
    assists = then.coop_assists + then.unset_assists
    until = list(history.top_cards)[led[-1] - 1]
    if cards or assists:
        yield Moment("lead", len(led), None, len(led), cards, assists, until)


def _consolation(bids: list[Bid]) -> Moment:
    """The best that can be said for a detective who kept no prize."""
    if lost := [(VALUE[bid.prize], bid) for bid in bids if bid.prize]:
        return Moment("lost_prize", 0, max(lost, key=lambda pair: pair[0])[1])
    if level := [bid for bid in bids if bid.place]:
        return Moment("dead_heat", 0, min(level, key=attrgetter("place")))
    return Moment("no_prize", 0, max(bids, key=attrgetter("power")))
