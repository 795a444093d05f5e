"""A plan's decisions as real moves, for a hint to show."""

from __future__ import annotations

from pygames.noir.bots.card_sets import CardSets, each
from pygames.noir.bots.model import Decision
from pygames.noir.bots.search import Plan
from pygames.noir.rules.foresight import Imagined
from pygames.noir.rules.moves import Accept, Choose, Close, Decline, Move, Pass, Play, Swap, Take
from pygames.noir.rules.steps import QUESTIONS, SHUFFLE_FROM, Step
from pygames.noir.view import View


def follow_ups(view: View, plan: Plan) -> tuple[Move, ...]:
    """The plan's moves after its first, up to where it relies on a guess such as a new victim."""
    moves: list[Move] = []
    table = Imagined(view).after(plan.move)
    trail = list(plan.end.trail)
    while table and trail and not table.over:
        asked = trail[0][0] if trail[0][0] in QUESTIONS else Step.ACTION
        if asked == table.step:
            move = _move(trail.pop(0), table, plan.end.sets)
        elif table.step is Step.ACTION:
            trail.pop(0)  # An answer to a question that does not come up.
            continue
        else:
            move = Decline()  # A question about unseen cards, which the planner only counts.
        table = table.after(move) if move else None
        if move and table:
            moves.append(move)
    return tuple(moves)


def _move(decision: Decision, table: Imagined, sets: CardSets) -> Move | None:
    match decision:
        case "take", _, _:
            return Take()
        case "pass", _, _:
            return Pass()
        case "swap", card, other:
            return Swap(sets.card[card], sets.card[other])
        case "play" | "close", _, at if at >= len(table.cases):
            return None
        case "play", card, at:
            clue, case = sets.card[card], table.cases[at]
            held = clue if clue in table.hand else None
            return Play(case.victim, held, case.obstacle(clue) == "lock")
        case "close", puzzles, at:
            return Close(table.cases[at].victim, tuple(sets.card[card] for card in each(puzzles)))
    step, answer, _ = decision
    if not answer:
        return Decline()
    return Accept() if step in SHUFFLE_FROM else Choose(sets.card[answer])
