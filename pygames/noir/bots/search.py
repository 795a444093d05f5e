"""The planner: a beam search through the known leads, judged by the network where they end."""

from __future__ import annotations

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple, Protocol

from pygames.core.bots import Thinking
from pygames.noir.bots import branches
from pygames.noir.bots.card_sets import card_sets
from pygames.noir.bots.model import Model
from pygames.noir.bots.weights import trained
from pygames.noir.options import MOST_LEADS
from pygames.noir.rules.legal import best_close, plays
from pygames.noir.rules.moves import Accept, Choose, Decline, Move, Pass, Swap, Take
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, SHUFFLE_FROM, Step
from pygames.noir.view import View

WIDTH = 8
#: How many models are judged between two pauses.
_MODELS_A_PAUSE = 80
#: A plan's score a turn earlier makes up this many 16ths of its score, and its chance the rest.
#: An early gain is surer than a late one, and a hopeless plan should fail late.
_EARLIER_SHARE = 4


class ModelJudge(Protocol):
    def chance(self, model: Model) -> int:
        """How good the model is, from 0 to CERTAIN."""


class Plan(NamedTuple):
    score: int
    #: The chance of winning from ``end``, out of CERTAIN.
    chance: int
    move: Move
    end: Model


def best_plan(
    view: View,
    moves: Sequence[Move] = (),
    network: ModelJudge | None = None,
    width: int = WIDTH,
    turns: int = MOST_LEADS,
) -> Thinking[Plan]:
    """Find the best plan that starts with one of the moves, or by default any sensible move."""
    judge = network or trained()
    yield  # The first search has just read the weights.
    return best_of((yield from finished_plans(view, judge, moves, width, turns)))


def best_of(plans: Sequence[Plan]) -> Plan:
    return max(plans, key=lambda plan: (plan.score, -len(plan.end.plays)))


def finished_plans(
    view: View,
    judge: ModelJudge,
    moves: Sequence[Move] = (),
    width: int = WIDTH,
    turns: int = MOST_LEADS,
) -> Thinking[list[Plan]]:
    """Search, and return every plan that was followed to its end."""
    root = Model.of(view, card_sets(view.cards.clues, view.rules))
    beam = _Beam(judge, turns)
    for move in moves or sensible_moves(view, root):
        yield from beam.add(branches.after_move(root, view, move), move, None)
    # Plans compete with those that have used up as many leads.
    for rivals in reversed(beam.by_leads_left):
        for plan in _best_distinct(rivals, width):
            yield from beam.add(branches.turns(plan.end), plan.move, plan.score)
    return beam.finished


def sensible_moves(view: View, root: Model) -> list[Move]:
    """The legal moves, but only the best way to close each case and a few of the swaps."""
    sets = root.sets
    if view.step in SHUFFLE_FROM:
        return [Accept(), Decline()]
    # Of equal plans the first wins, so the handiest cards come first.
    if view.step in ADVANCE_IN:
        return [Decline(), *[Choose(card) for card in view.leads[1:]]]
    if view.step is not Step.ACTION:
        choices: list[Move] = [Choose(card) for card in sorted(view.choices, key=sets.bit)]
        return choices if view.step in DISCARD_FROM else [*choices, Decline()]
    victims = [case.victim for case in view.cases]
    playing = sorted(
        plays(view), key=lambda m: (victims.index(m.victim), sets.bit(m.card or view.leads[0]))
    )
    closes = (best_close(view, case) for case in view.cases if case.closable)
    swaps = (Swap(sets.card[a], sets.card[b]) for a, b, _ in branches.swaps(root, thorough=True))
    return [*closes, *playing, Pass(), Take(), *dict.fromkeys(swaps)]


class _Beam:
    def __init__(self, judge: ModelJudge, turns: int) -> None:
        self.judge = judge
        self.turns = turns
        self.by_leads_left: list[list[Plan]] = [[] for _ in range(MOST_LEADS + 1)]
        self.finished: list[Plan] = []
        self.judged = 0

    def add(self, ends: list[Model], move: Move, earlier: int | None) -> Thinking[None]:
        for end in ends:
            score = chance = self.judge.chance(end)
            if earlier is not None and not end.won:
                score += (earlier - chance) * _EARLIER_SHARE // 16
            done = end.over or not end.leads or len(end.plays) >= self.turns
            plans = self.finished if done else self.by_leads_left[len(end.leads)]
            plans.append(Plan(score, chance, move, end))
            self.judged += 1
            if not self.judged % _MODELS_A_PAUSE:
                yield


def _best_distinct(plans: list[Plan], width: int) -> list[Plan]:
    """The best plans, without duplicates. An equal chance is taken to mean the same position."""
    best: dict[int, Plan] = {}
    for plan in sorted(plans, key=itemgetter(0), reverse=True):
        best.setdefault(plan.chance, plan)
        if len(best) == width:
            break
    return list(best.values())
