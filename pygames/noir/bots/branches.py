"""The ways in which a sketch can go on: all that are plausible, and never too many."""

from __future__ import annotations

from collections.abc import Iterator

from pygames.noir.bots.atlas import ALL_TYPES, each, first
from pygames.noir.bots.sketch import Sketch, Steps
from pygames.noir.moves import Accept, Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.settings import HAND_LIMIT
from pygames.noir.steps import DISCARD_FROM, QUESTIONS, SHUFFLE_FROM, TAKE_FROM
from pygames.noir.view import View

#: How many ways to answer the questions of one action are tried.
ANSWERS = 10


def after_move(root: Sketch, view: View, move: Move) -> list[Sketch]:
    """The ends of the turn that a real move leads to. A swap leaves the turn still to be played."""
    bit = root.atlas.bit
    victims = [case.victim for case in view.cases]
    sketch = _next_turn(root)
    steps: Steps = ()
    match move:
        case Swap(card, other):
            sketch = root.copy()
            sketch.swap(bit(card), bit(other))
            return [sketch]
        case Take():
            steps = sketch.take(root.leads[0])
        case Pass():
            sketch.throw(root.leads[0])
        case Play(victim, held):
            steps = sketch.play(bit(held) if held else root.leads[0], victims.index(victim))
        case Close(victim, puzzles):
            steps = sketch.close(victims.index(victim), root.atlas.set_of(puzzles))
        case Choose(card):
            steps = _answer(sketch, view.step, bit(card))
        case Accept():
            steps = _answer(sketch, view.step, 1)
    return _finish(sketch, steps + view.agenda[1 : 2 * ANSWERS], ANSWERS)


def turns(sketch: Sketch) -> list[Sketch]:
    """The ends of the next turn."""
    atlas, lead = sketch.atlas, sketch.leads[0]
    ends = []
    # To take the lead and discard it is to pass. With room in the hand, nothing need go.
    full = sketch.hand.bit_count() == HAND_LIMIT
    for spare in _spares(sketch, sketch.hand | lead) if full else (lead, 0):
        end = _next_turn(sketch)
        end.take(lead)
        if spare:
            end.throw(spare)
        ends += _finish(end, (), 1)
    for at, case in enumerate(sketch.cases):
        playable = case.takes(atlas)
        if sketch.expert and not case.keys:
            playable |= case.takes(atlas, unlocked=True) & sketch.wanted
        for card in each(playable & (sketch.hand | lead)):
            end = _next_turn(sketch)
            ends += _finish(end, end.play(card, at), ANSWERS)
        if case.closable:
            end = _next_turn(sketch)
            ends += _finish(end, end.close(at, case.best_puzzles(atlas, sketch.picture)), ANSWERS)
    for card, other, at in swaps(sketch, thorough=False):
        end = _next_turn(sketch)
        end.swap(card, other)
        ends += _finish(end, end.play(other, at), 1)
    return ends


def swaps(sketch: Sketch, thorough: bool) -> Iterator[tuple[int, int, int]]:
    """A hand card, the clue to swap it for, and the case that takes this clue at once.

    Nothing is lost by waiting until the clue can be played. Unless thorough, it must be a puzzle.
    """
    if not (sketch.expert and sketch.hand):
        return
    atlas, wanted = sketch.atlas, sketch.wanted
    reach = sketch.discard | sketch.time | sketch.madness | sketch.closed | sum(sketch.leads[1:])
    spares = _spares(sketch, sketch.hand)[: 2 if thorough else 1]
    for at, case in enumerate(sketch.cases):
        playable = reach & case.takes(atlas)
        picks = list(each(playable & wanted))[:2]
        if thorough:
            picks += [first(playable & atlas.healing), first(playable & atlas.delaying)]
            if case.pieces:
                picks.append(first(playable & atlas.of_types[ALL_TYPES & ~case.solid]))
        for other in filter(None, dict.fromkeys(picks)):
            for card in spares:
                yield card, other, at


def _next_turn(sketch: Sketch) -> Sketch:
    following = sketch.copy()
    following.plays += (0,)
    return following


def _finish(sketch: Sketch, steps: Steps, breadth: int) -> list[Sketch]:
    """Use the sketch up: work through the steps, in at most ``breadth`` ways, and end the turn."""
    for done, step in enumerate(steps, 1):
        if step in ("check", "long_case"):
            sketch.check()
        elif step in QUESTIONS and (answers := _answers(sketch, step)[: max(breadth // 2, 1)]):
            ends = []
            for answer in answers:
                branch = sketch.copy()
                rest = _answer(branch, step, answer) + steps[done:]
                ends += _finish(branch, rest, 2 * breadth // (len(answers) + 1))
            return ends
    sketch.end_turn()
    return [sketch]


def _answers(sketch: Sketch, step: str) -> list[int]:
    """The likeliest first. Each is a card, or 1 to accept a shuffle, or 0 to decline."""
    place = QUESTIONS[step]
    pile: int = sum(sketch.leads) if place == "leads" else getattr(sketch, place)
    if not pile or (place == "deck" and not sketch.deck_size):
        return []
    if step in SHUFFLE_FROM:
        return [1, 0]
    if step in DISCARD_FROM:
        return _spares(sketch, pile)
    picks = _picks(sketch, pile)
    if place == "madness" or sketch.hand.bit_count() < HAND_LIMIT:
        return picks
    return [*picks[:2], 0, *picks[2:]]


def _answer(sketch: Sketch, step: str, answer: int) -> Steps:
    if not answer:
        return ()
    if step in TAKE_FROM:
        return sketch.take(answer)
    if step in DISCARD_FROM:
        sketch.throw(answer)
    else:
        sketch.shuffle_in(SHUFFLE_FROM[step])
    return ()


def _spares(sketch: Sketch, cards: int) -> list[int]:
    """The cards, beginning with the easiest to do without."""
    wanted, clocks = cards & sketch.wanted, cards & sketch.atlas.clocks
    return [*each(wanted), *each(clocks & ~wanted), *each(cards & ~clocks & ~wanted)][::-1]


def _picks(sketch: Sketch, pile: int) -> list[int]:
    """The few cards of a pile that are most worth having."""
    atlas, wanted = sketch.atlas, sketch.wanted
    playable = bridges = 0
    for puzzle in each(sketch.hand & wanted):
        bridges |= atlas.leading[atlas.card[puzzle].left_bits]
    useful = []
    for case in sorted(sketch.cases, key=lambda case: -case.cards.bit_count())[:2]:
        takes = case.takes(atlas)
        playable |= takes
        lacking = atlas.of_types[ALL_TYPES & ~case.solid] | (0 if case.keys else atlas.keys)
        useful += [takes & lacking & bridges, takes & lacking]
    kinds = [wanted & playable, wanted, *useful[:2], atlas.healing, playable & bridges, *useful[2:]]
    return list(filter(None, dict.fromkeys(first(pile & kind) for kind in [*kinds, pile])))
