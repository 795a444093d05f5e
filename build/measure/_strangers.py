"""Four styles of playing 24 that the hard bot never meets in training."""

from __future__ import annotations

from itertools import permutations

from pygames.core.bots import Advice, Bot, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import normal, rival_samples
from pygames.terror.bots.odds import chance_to_fall
from pygames.terror.bots.reasons import say
from pygames.terror.options import HERO, INCIDENTS
from pygames.terror.rules import contest
from pygames.terror.rules.moves import Challenge, Placement
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

#: The all-in bot's first and second cards, from the best incident to the worst.
_ALL_IN = {Phase.FIRST: (6, 4, 2, 1, 0), Phase.SECOND: (5, 3, HERO, 3, 0)}


def cautious(view: View, rng: Rng) -> Thinking[Advice]:
    """Play like the normal bot, but never throw dice that could cause a fall."""
    advice = yield from normal.think(view, rng)
    if view.phase is Phase.CHALLENGE and chance_to_fall(view, view.seat, advice.move.dice):
        dice = "pass" if chance_to_fall(view, view.seat, "green") else "green"
        return Advice(Challenge(view.seat, dice), say("scripted"))
    return advice


def reckless(view: View, rng: Rng) -> Thinking[Advice]:
    """Play like the normal bot, but throw both dice whenever not in first place."""
    if view.phase is Phase.CHALLENGE:
        standings = view.standings()
        if standings[view.seat] < max(standings.values()):
            return Advice(Challenge(view.seat, "both"), say("scripted"))
    return (yield from normal.think(view, rng))


def all_in(view: View, rng: Rng) -> Thinking[Advice]:
    """Play like the normal bot, but pile the best cards on the best incidents."""
    if view.phase not in _ALL_IN:
        return (yield from normal.think(view, rng))
    if view.phase is Phase.FIRST:
        appeal = [normal.prizes(view, column).first for column in range(INCIDENTS)]
    else:
        appeal = rival_samples.first_cards(view, view.seat)
    order = sorted(range(INCIDENTS), key=lambda column: -appeal[column])
    cards = tuple(_ALL_IN[view.phase][order.index(column)] for column in range(INCIDENTS))
    return Advice(Placement(view.seat, cards), say("scripted"))


def best_reply(view: View, rng: Rng) -> Thinking[Advice]:
    """Play like the normal bot, but choose the second cards that best answer the open ones.

    It assumes that each rival adds the middle card of their hand everywhere.
    """
    if view.phase is not Phase.SECOND:
        return (yield from normal.think(view, rng))
    held = view.unseen_actions(view.seat)
    gains = [{card: _gain(view, column, card) for card in held} for column in range(INCIDENTS)]
    replies = rng.shuffled(list(permutations(held)))
    cards = max(replies, key=lambda cards: sum(map(dict.__getitem__, gains, cards)))
    return Advice(Placement(view.seat, cards), say("scripted"))


def _gain(view: View, column: int, card: int) -> int:
    """Return the value of the prize that this second card would win on an incident."""
    pairs = {view.seat: (rival_samples.first_cards(view, view.seat)[column], card)}
    for seat in rival_samples.rivals(view):
        numbers = sorted(map(contest.number, view.unseen_actions(seat)))
        pairs[seat] = (rival_samples.first_cards(view, seat)[column], numbers[len(numbers) // 2])
    heroes = contest.heroes(pairs)
    standings = {
        seat: (
            contest.is_lone_hero(seat, heroes),
            sum(map(contest.number, pair)),
            contest.number(pair[0]),
        )
        for seat, pair in pairs.items()
    }
    prizes = normal.prizes(view, column)
    for seats, (alone, tied) in zip(
        contest.places(view.rules, standings), (prizes[:2], prizes[2:]), strict=False
    ):
        if view.seat in seats:
            return tied if contest.is_dead_heat(seats) else alone
    return 0


STRANGERS: dict[str, Bot] = {
    "cautious": cautious,
    "reckless": reckless,
    "all-in": all_in,
    "best-reply": best_reply,
}
