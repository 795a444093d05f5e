"""The moves that the hard bot's search tries from a model: the plausible ones, up to a limit."""

from __future__ import annotations

from collections.abc import Iterator

from pygames.noir.bots.card_sets import ALL_TYPES, each, first
from pygames.noir.bots.model import Decision, Model
from pygames.noir.rules.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.steps import (
    ADVANCE_IN,
    CHECKS,
    DISCARD_FROM,
    QUESTIONS,
    SHUFFLE_FROM,
    TAKE_FROM,
    Step,
    Steps,
)
from pygames.noir.view import View

#: How many ways to answer the questions of one action are tried.
ANSWERS = 10


def after_move(root: Model, view: View, move: Move) -> list[Model]:
    """The models at the end of the turn after a real move. A swap does not end the turn."""
    if isinstance(move, Swap):
        model = root.copy()
        model.swap(root.sets.bit(move.card), root.sets.bit(move.other))
        return [model]
    model = _next_turn(root)
    return _finish(model, make(model, view, move), ANSWERS)


def make(model: Model, view: View, move: Move) -> Steps:
    """Make a real move other than a swap, and return the steps that are left of the turn."""
    bit = model.sets.bit
    victims = [case.victim for case in view.cases]
    steps: Steps = ()
    match move:
        case Take():
            steps = model.take(model.leads[0])
        case Pass():
            steps = model.discard_card(model.leads[0])
        case Play(victim, held):
            steps = model.play(bit(held) if held else model.leads[0], victims.index(victim))
        case Close(victim, puzzles):
            steps = model.close(victims.index(victim), model.sets.set_of(puzzles))
        case Choose(card):
            steps = _answer(model, view.agenda[0], bit(card))
        case Accept():
            steps = _answer(model, view.agenda[0], 1)
    return steps + view.agenda[1 : 2 * ANSWERS]


def run_on(model: Model, steps: Steps) -> Steps:
    """Run the steps up to the next question and return the rest, or else end the turn."""
    for done, step in enumerate(steps):
        if step in CHECKS:
            model.check()
        elif step is Step.REVERSE_LEADS:
            model.reverse()
        elif step in QUESTIONS and model.pile(QUESTIONS[step]):
            return steps[done:]
    model.end_turn()
    return ()


def turns(model: Model) -> list[Model]:
    """The models at the end of each plausible way to play the next turn."""
    sets, lead = model.sets, model.leads[0]
    ends = []
    # To take the lead and discard it is to pass. With room in the hand, nothing need go.
    full = model.hand.bit_count() == sets.rules.hand_limit
    for spare in _easiest_to_discard(model, model.hand | lead) if full else (lead, 0):
        if spare == lead:
            end = _next_turn(model, ("pass", 0, 0))
        else:
            end = _next_turn(model, ("take", 0, 0), (Step.HAND_LIMIT, spare, 0))
        end.take(lead)
        ends += _finish(end, end.discard_card(spare) if spare else (), 1)
    for at, case in enumerate(model.cases):
        playable = case.takes(sets)
        if model.expert and not case.keys:
            playable |= case.takes(sets, unlocked=True) & model.wanted
        for card in each(playable & (model.hand | lead)):
            end = _next_turn(model, ("play", card, at))
            ends += _finish(end, end.play(card, at), ANSWERS)
        if case.closable:
            puzzles = case.best_puzzles(sets, model.picture)
            end = _next_turn(model, ("close", puzzles, at))
            ends += _finish(end, end.close(at, puzzles), ANSWERS)
    for card, other, at in swaps(model, thorough=False):
        end = _next_turn(model, ("swap", card, other), ("play", other, at))
        end.swap(card, other)
        ends += _finish(end, end.play(other, at), 1)
    return ends


def swaps(model: Model, thorough: bool) -> Iterator[tuple[int, int, int]]:
    """Yield each hand card, a clue to swap it for, and a case that takes this clue at once.

    Nothing is lost by waiting until the clue can be played. Unless thorough, it must be a puzzle.
    """
    if not (model.expert and model.hand):
        return
    sets, wanted = model.sets, model.wanted
    reach = model.discard | model.time | model.madness | model.closed | sum(model.leads[1:])
    spares = _easiest_to_discard(model, model.hand)[: 2 if thorough else 1]
    for at, case in enumerate(model.cases):
        playable = reach & case.takes(sets)
        picks = list(each(playable & wanted))[:2]
        if thorough:
            picks += [first(playable & sets.healing), first(playable & sets.delaying)]
            if case.puzzle_types:
                picks.append(first(playable & sets.of_types[ALL_TYPES & ~case.safe_types]))
        for other in filter(None, dict.fromkeys(picks)):
            for card in spares:
                yield card, other, at


def _next_turn(model: Model, *decisions: Decision) -> Model:
    following = model.copy()
    following.plays += (0,)
    following.decisions += decisions
    return following


def _finish(model: Model, steps: Steps, breadth: int) -> list[Model]:
    """Finish the turn in at most ``breadth`` ways. The given model may be changed."""
    if not (steps := run_on(model, steps)):
        return [model]
    ends = []
    answers = _answers(model, steps[0])[: max(breadth // 2, 1)]
    for answer in answers:
        branch = model.copy()
        branch.decisions += ((steps[0], answer, 0),)
        rest = _answer(branch, steps[0], answer) + steps[1:]
        ends += _finish(branch, rest, 2 * breadth // (len(answers) + 1))
    return ends


def _answers(model: Model, step: Step) -> list[int]:
    """The answers to a question, likeliest first: a card, 1 to accept, or 0 to decline."""
    area = QUESTIONS[step]
    pile = model.pile(area)
    if step in SHUFFLE_FROM:
        return [1, 0]
    if step in DISCARD_FROM:
        return _easiest_to_discard(model, pile)
    if step in ADVANCE_IN:
        return [0, *model.leads[1:]]
    picks = _picks(model, pile)
    if area == "madness" or model.hand.bit_count() < model.sets.rules.hand_limit:
        return picks
    return [*picks[:2], 0, *picks[2:]]


def _answer(model: Model, step: Step, answer: int) -> Steps:
    if not answer:
        return ()
    if step in TAKE_FROM:
        return model.take(answer)
    if step in DISCARD_FROM:
        return model.discard_card(answer)
    if step in ADVANCE_IN:
        model.advance(answer)
    else:
        model.shuffle_in(SHUFFLE_FROM[step])
    return ()


def _easiest_to_discard(model: Model, cards: int) -> list[int]:
    """The cards, beginning with the easiest to do without."""
    wanted = cards & model.wanted
    costly = cards & (model.sets.clocks | model.sets.haunted)
    return [*each(wanted), *each(costly & ~wanted), *each(cards & ~costly & ~wanted)][::-1]


def _picks(model: Model, pile: int) -> list[int]:
    """The few cards of a pile that are most worth having."""
    sets, wanted = model.sets, model.wanted
    playable = bridges = 0
    for puzzle in each(model.hand & wanted):
        bridges |= sets.leading[sets.card[puzzle].left_bits]
    useful = []
    for case in sorted(model.cases, key=lambda case: -case.cards.bit_count())[:2]:
        takes = case.takes(sets)
        playable |= takes
        lacking = sets.of_types[ALL_TYPES & ~case.safe_types] | (0 if case.keys else sets.keys)
        useful += [takes & lacking & bridges, takes & lacking]
    kinds = [wanted & playable, wanted, *useful[:2], sets.healing, playable & bridges, *useful[2:]]
    return list(filter(None, dict.fromkeys(first(pile & kind) for kind in [*kinds, pile])))
