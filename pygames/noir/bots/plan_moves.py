"""A plan's decisions as real moves, for a hint to show."""

from __future__ import annotations

from pygames.noir.bots.card_sets import CardSets, each
from pygames.noir.bots.model import Decision
from pygames.noir.bots.search import Plan
from pygames.noir.rules.moves import Accept, Choose, Close, Decline, Move, Pass, Play, Swap, Take
from pygames.noir.rules.preview import PreviewState
from pygames.noir.rules.steps import QUESTIONS, SHUFFLE_FROM, Step
from pygames.noir.view import View


def later_moves(view: View, plan: Plan) -> tuple[Move, ...]:
    """The plan's moves after its first, up to where it relies on a guess such as a new victim."""
    moves: list[Move] = []
    state = PreviewState(view).after(plan.move)
    decisions = list(plan.end.decisions)
    while state and decisions and not state.over:
        asked = decisions[0][0] if decisions[0][0] in QUESTIONS else Step.ACTION
        if asked == state.step:
            move = _move(decisions.pop(0), state, plan.end.sets)
        elif state.step is Step.ACTION:
            decisions.pop(0)  # An answer to a question that does not come up.
            continue
        else:
            move = Decline()  # A question about unseen cards, which the planner only counts.
        state = state.after(move) if move else None
        if move and state:
            moves.append(move)
    return tuple(moves)


def _move(decision: Decision, state: PreviewState, sets: CardSets) -> Move | None:
    match decision:
        case "take", _, _:
            return Take()
        case "pass", _, _:
            return Pass()
        case "swap", card, other:
            return Swap(sets.card[card], sets.card[other])
        case "play" | "close", _, at if at >= len(state.cases):
            return None
        case "play", card, at:
            clue, case = sets.card[card], state.cases[at]
            held = clue if clue in state.hand else None
            return Play(case.victim, held, case.obstacle(clue) == "lock")
        case "close", puzzles, at:
            return Close(state.cases[at].victim, tuple(sets.card[card] for card in each(puzzles)))
    step, answer, _ = decision
    if not answer:
        return Decline()
    return Accept() if step in SHUFFLE_FROM else Choose(sets.card[answer])
