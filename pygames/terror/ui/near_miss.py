"""How near a loser came: the gap to the winner, and one thing that would have closed it.

Each such thing changes a card or two in the final piles, and the rules score them again.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import (
    SUITS,
    Card,
    incident_cards,
    is_mastermind,
    suit_of,
    without,
)
from pygames.terror.rules.detective import Detective
from pygames.terror.ui.history import Bid, GameHistory

Kind = Literal["escaped", "swap", "discarded", "short_set", "one_card"]

#: A gap of this many points is always a near one, and a wider gap than this never is.
_ALWAYS_NEAR, _WIDEST_NEAR = 2, 5
#: Between those two, a near gap fits this many times into the winner's score.
_NEAR_PARTS = 10


class NearMiss(NamedTuple):
    kind: Kind
    #: Everybody's score, had it gone that way.
    scores: list[int]
    #: The card that the loser lacked.
    card: Card
    #: The loser's bid on the incident where that card was a prize.
    bid: Bid | None = None
    #: The rival's bid that took the card instead.
    rival: Bid | None = None
    #: The set that the card would have completed, without it.
    short_set: scoring.Set = scoring.Set((), 0)


def gap(scores: list[int], seat: int) -> int:
    return max(scores) - scores[seat]


def is_near(scores: list[int], seat: int) -> bool:
    widest = min(max(max(scores) // _NEAR_PARTS, _ALWAYS_NEAR), _WIDEST_NEAR)
    return gap(scores, seat) <= widest


def near_miss(history: GameHistory, seat: int) -> NearMiss | None:
    """Find one thing that would have won the game, or else one that would have drawn it."""
    found = (
        *_lost_prizes(history, seat, "escaped"),
        *_swaps(history, seat),
        *_lost_prizes(history, seat, "discarded"),
        *_short_sets(history, seat),
        _one_more_card(history, seat),
    )
    enough = [miss for miss in found if gap(miss.scores, seat) == 0]
    return min(enough, key=lambda miss: len(scoring.winners(miss.scores)) > 1, default=None)


def worst_season(history: GameHistory, seat: int) -> tuple[int, int] | None:
    """Return the season in which a sole winner outscored this seat by most, and by how much."""
    ends = [*history.scores[:-1:INCIDENTS], history.scores[-1]]
    if len(history.winners) > 1 or len(ends) < 3:
        return None
    behind = [scores[history.winners[0]] - scores[seat] for scores in ends]
    lost = [after - before for before, after in pairwise(behind)]
    if lost.count(max(lost)) > 1:
        return None
    return history.rules.first_season + lost.index(max(lost)), max(lost)


def _lost_prizes(
    history: GameHistory, seat: int, fate: Literal["escaped", "discarded"]
) -> Iterator[NearMiss]:
    """Each prize that was traded for an assist, put back in the assist's place."""
    for bid in history.bids_of(seat):
        # A lost card goes back into the deck, so the same detective may have won it again.
        if bid.prize and bid.fate == fate and bid.prize in _not_held(history, seat):
            detectives = _final_detectives(history)
            _exchange(history, detectives[seat], bid.season, None, bid.prize)
            yield NearMiss(fate, scoring.totals(history.rules, detectives), bid.prize, bid)


def _swaps(history: GameHistory, seat: int) -> Iterator[NearMiss]:
    """Each second place behind a photo finish, with the two prizes swapped.

    Only the last season counts, and no mastermind, so that a swap changes no Stand and no arrest.
    """
    close = [(f.seat, f.season, f.incident) for f in history.feats() if f.kind == "photo_finish"]
    bids = {(bid.seat, bid.season, bid.incident): bid for bid in history.bids}
    for winner, season, incident in close:
        rival = bids[winner, season, incident]
        own = bids.get((seat, season, incident))
        if season != SEASONS or winner == seat or own is None:
            continue
        mine = own.kept_prize
        theirs = rival.kept_prize
        if not (mine and theirs) or any(is_mastermind(history.rules, c) for c in (mine, theirs)):
            continue
        detectives = _final_detectives(history)
        _exchange(history, detectives[seat], season, mine, theirs)
        _exchange(history, detectives[winner], season, theirs, mine)
        yield NearMiss("swap", scoring.totals(history.rules, detectives), theirs, own, rival)


def _short_sets(history: GameHistory, seat: int) -> Iterator[NearMiss]:
    """Each set that was one card short, with the lowest card that would have completed it."""
    rules = history.rules
    detective = history.detectives[-1][seat]
    sets = scoring.sets(rules, detective.coop, detective.coop_assists)
    in_sets = {suit_of(card) for each in sets for card in each.cards}
    not_held = _not_held(history, seat)
    for suit in SUITS:
        card = next((card for card in not_held if suit_of(card) == suit), None)
        if card is None or suit in in_sets or is_mastermind(rules, card) or not rules.set_points:
            continue
        detectives = _final_detectives(history)
        detectives[seat].coop += (card,)
        more_sets = scoring.sets(rules, detectives[seat].coop, detective.coop_assists)
        completed = next((each for each in more_sets if card in each.cards), None)
        if completed and len(completed.cards) > 1 and len(more_sets) > len(sets):
            short = scoring.Set(
                without(completed.cards, (card,)), max(rules.set_size - len(completed.cards), 0)
            )
            yield NearMiss("short_set", scoring.totals(rules, detectives), card, short_set=short)


def _one_more_card(history: GameHistory, seat: int) -> NearMiss:
    """The least that one more prize brings: the lowest card, in no set."""
    lowest = incident_cards(history.rules)[0]
    detectives = _final_detectives(history)
    detectives[seat].unset += (lowest,)
    return NearMiss("one_card", scoring.totals(history.rules, detectives), lowest)


def _not_held(history: GameHistory, seat: int) -> tuple[Card, ...]:
    """The cards that a detective does not have at the end, each suit in rising order."""
    detective = history.detectives[-1][seat]
    held = detective.stand + detective.coop + detective.unset
    return without(incident_cards(history.rules), held)


def _final_detectives(history: GameHistory) -> list[Detective]:
    return [detective.copy() for detective in history.detectives[-1]]


def _exchange(
    history: GameHistory, detective: Detective, season: int, old: Card | None, new: Card
) -> None:
    """Put a card in the place of another that was won in this season. None is an assist."""
    is_in_coop = detective.martyr or history.rules.joins_coop(season)
    if is_in_coop and old:
        detective.coop = (*without(detective.coop, (old,)), new)
    elif is_in_coop:
        detective.coop_assists -= 1
        detective.coop += (new,)
    elif old:
        detective.unset = (*without(detective.unset, (old,)), new)
    else:
        detective.unset_assists -= 1
        detective.unset += (new,)
