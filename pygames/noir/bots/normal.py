"""The normal bot, which gives each move points for what it does at once."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.noir.bots.reasons import plain_reason
from pygames.noir.rules.cards import MAY_EFFECTS, Card, count_mad, types_of
from pygames.noir.rules.case import Case
from pygames.noir.rules.conditions import (
    can_close,
    earns_bonus,
    is_solved,
    madness_room,
    steps_after_discarding,
    time_is_up,
)
from pygames.noir.rules.legal import best_close, legal_moves, plays, swap_targets
from pygames.noir.rules.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.referee import case_of
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, Step
from pygames.noir.view import View

_WIN = 10_000
_MOVES_A_PAUSE = 40


def think(view: View, rng: Rng) -> Thinking[Advice]:
    return (yield from pick(view, rng, Greedy(view).points))


def pick(view: View, rng: Rng, points: Callable[[Move], int]) -> Thinking[Advice]:
    """Pick the move with the most points, and break ties at random."""
    moves = _moves(view)
    scores = []
    for number, move in enumerate(moves):
        if not number % _MOVES_A_PAUSE:
            yield
        scores.append(points(move))
    best = max(scores)
    move = rng.choice([move for move, score in zip(moves, scores, strict=True) if score == best])
    return Advice(move, plain_reason(view, move))


def _moves(view: View) -> list[Move]:
    if view.step is not Step.ACTION:
        return legal_moves(view)
    closes = [best_close(view, case) for case in view.cases if case.closable]
    puzzles = [card for card in swap_targets(view) if card.puzzle and card not in view.leads]
    swaps = [Swap(card, puzzle) for card in view.hand for puzzle in puzzles]
    return [Take(), Pass(), *plays(view), *closes, *swaps]


class Greedy:
    """Scores moves. It minds clocks and sanity checks, but looks at no lead beyond the first."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._worths: dict[str, int] = {}
        self.shown = types_of(view.big_picture)
        self.found = self.shown | {c.type for case in view.cases for c in case.clues if c.puzzle}

    def points(self, move: Move) -> int:
        view = self.view
        match move:
            case Take():
                return self.taking(view.leads[0]) - 1
            case Pass():
                return -self.discarding(view.leads[0])
            case Play(victim, None, key):
                return self.playing(view.leads[0], case_of(view, victim)) - (60 if key else 0)
            case Play(victim, Card() as card, key):
                discarded = self.discarding(view.leads[0]) + self.worth(view.leads[0]) // 2
                cost = discarded + (65 if key else 5)
                return self.playing(card, case_of(view, victim)) - cost
            case Close():
                cost = self.discarding(view.leads[0]) + self.worth(view.leads[0])
                return self.closing(move) - cost
            case Swap(card, other):
                return self.swapping(card, other)
            case Choose(card) if view.step in DISCARD_FROM:
                return -self.worth(card) - self.discarding(card)
            case Choose(card) if view.step in ADVANCE_IN:
                return self.advancing(card)
            case Choose(card):
                relief = {"madness": 60, "time": 15}.get(view.asked_area or "", 0)
                return self.taking(card) + relief
            case Accept():
                return 1
        return 0

    def wanted(self, card: Card) -> bool:
        return card.puzzle and card.type not in self.found

    def worth(self, card: Card) -> int:
        """The points for having the card in the hand."""
        if card.id not in self._worths:
            self._worths[card.id] = self._worth(card)
        return self._worths[card.id]

    def _worth(self, card: Card) -> int:
        if self.wanted(card):
            return 80
        points = 14 if card.key else 8
        if any(card.type not in case.types and not case.obstacle(card) for case in self.view.cases):
            points += 8
        if card.effects:
            points += sum(3 if effect in MAY_EFFECTS else -3 for effect in card.effects[:4])
            if Step.TAKE_MADNESS in card.effects:
                points += 30
        return points

    def discarding(self, card: Card) -> int:
        """The cost of discarding the card."""
        return self.clock(card) + self.risk(len(steps_after_discarding(card)))

    def advancing(self, lead: Card) -> int:
        """The points for playing this lead next."""
        cases = [case for case in self.view.cases if not case.obstacle(lead)]
        return max((self.playing(lead, case) for case in cases), default=-1)

    def clock(self, card: Card) -> int:
        if not card.clock:
            return 0
        last = time_is_up(self.view.rules, len(self.view.time) + 1)
        return _WIN // 2 if last and not self.view.victims_left else 12

    def taking(self, card: Card) -> int:
        if len(self.view.hand) < self.view.rules.hand_limit:
            return self.worth(card)
        loss = min(self.worth(held) + self.discarding(held) for held in (*self.view.hand, card))
        return self.worth(card) - loss

    def playing(self, card: Card, case: Case) -> int:
        view = self.view
        plain = {clue.type for clue in case.clues if not clue.puzzle}
        points = 2
        if self.wanted(card):
            points += 120 + 6 * len(plain)
        elif card.type not in plain and not can_close(len(plain)):
            points += 20 + 3 * len(plain) + (15 if case.puzzles else 0)
        if card.key and (not case.keys or view.rules.keys_spent):
            points += 25
        if not case.obstacle(card) and any(
            self.wanted(held) and held != card and held.left_bits & card.right_bits
            for held in view.hand
        ):
            points += 25
        if Step.TAKE_MADNESS in card.effects:
            points += 40 if view.madness else -50
        if view.time and Step.TAKE_TIME in card.effects:
            points += 12
        return points - self.risk(case.checks_for(card, view.rules))

    def risk(self, checks: int) -> int:
        view = self.view
        if not checks:
            return 0
        room = madness_room(view.rules, len(view.madness))
        mad = count_mad(view.deck)
        return checks * mad * (40 + 120 // max(room, 1)) // max(len(view.deck), 1)

    def closing(self, move: Close) -> int:
        view = self.view
        if is_solved(view.rules, len(self.shown) + len(move.puzzles)):
            return 2 * _WIN
        case = case_of(view, move.victim)
        wasted = len(types_of(case.puzzles) - self.shown) - len(move.puzzles)
        if wasted or (len(view.cases) == 1 and not view.victims_left):
            return -200
        healing = 25 if earns_bonus(len(case.types)) and view.madness else 0
        all_found = is_solved(view.rules, len(self.found))
        return healing + (60 if all_found and move.puzzles else 20 * len(move.puzzles) - 35)

    def swapping(self, card: Card, other: Card) -> int:
        if self.wanted(other) and any(not case.obstacle(other) for case in self.view.cases):
            return (60 if self.view.victims_left < 2 else 0) - self.worth(card)
        return -_WIN
