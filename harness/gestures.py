"""Making given moves of Noir on its table: by taps alone, or with the fewest gestures."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.noir.game import GAME
from pygames.noir.rules.cards import Card
from pygames.noir.rules.conditions import is_overfull
from pygames.noir.rules.moves import Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM
from pygames.noir.ui.costs import assess
from pygames.noir.ui.drops import case_place, drops
from pygames.noir.ui.selection import Selection
from pygames.noir.view import View


class Drag(NamedTuple):
    card: Card
    place: str


#: A tap is written as its action.
Gesture = Drag | str


def decisions(record: Record, made: int = 0) -> Iterator[tuple[View, Move]]:
    """Those that the page asks for, after so many moves."""
    state = replay(replace(record, moves=record.moves[:made]))
    for text in record.moves[made:]:
        move = GAME.parse(state, text)
        if state.deciders() and GAME.forced(view := GAME.view(state, 0)) is None:
            yield view, move
        state.apply(move)


def taps_for(view: View, move: Move) -> list[str]:
    return [*_selecting(view, move), "confirm"]


def _selecting(view: View, move: Move) -> list[str]:
    match move:
        case Play(victim, None):
            return [f"aim {victim.id}"]
        case Play(victim, held) if held:
            is_aimed = Selection().pick(view, held).victim == victim
            return [f"pick {held.id}", *([] if is_aimed else [f"aim {victim.id}"])]
        case Close(victim, puzzles):
            is_proposed = Selection().close(view, None).victim == victim
            changes = sorted({*Selection().close(view, victim).puzzles} ^ {*puzzles})
            which = [] if is_proposed else [f"close {victim.id}"]
            return ["close", *which, *(f"keep {card.id}" for card in changes)]
        case Swap(held, other):
            return ["swap", f"pick {held.id}", f"choose {other.id}"]
        case Choose(card):
            return [f"choose {card.id}"]
    return [f"just {Selection.of(move).intent}"]


def gestures_through(record: Record) -> Iterator[tuple[View, Move, list[Gesture]]]:
    """One drag takes a lead and makes room for it, so that second decision is left out."""
    waiting = deque(decisions(record))
    while waiting:
        view, move = waiting.popleft()
        drag = _drag_for(view, move)
        if isinstance(move, Take) and is_overfull(view.rules, len(view.hand) + 1) and waiting:
            answer = waiting[0][1]
            if isinstance(answer, Choose) and answer.card in view.hand:
                drag = Drag(answer.card, "discard")
                waiting.popleft()
        yield view, move, _completed(view, move, drag)


def _drag_for(view: View, move: Move) -> Drag | None:
    match move:
        case Play(victim, held):
            return Drag(held or view.leads[0], case_place(victim))
        case Take():
            return Drag(view.leads[0], "hand")
        case Pass():
            return Drag(view.leads[0], "discard")
        case Close(victim) if Selection().close(view, victim).move(view) == move:
            return Drag(victim, "closed")
        case Swap(held):
            return Drag(held, "expert")
        case Choose(card) if view.step in ADVANCE_IN:
            return Drag(card, "leads")
        case Choose(card):
            return Drag(card, "discard" if view.step in DISCARD_FROM else "hand")
    return None


def _completed(view: View, move: Move, drag: Drag | None) -> list[Gesture]:
    if drag is None:
        return [*taps_for(view, move)]
    if isinstance(move, Swap):
        return [drag, f"choose {move.other.id}", "confirm"]
    asks = assess(view, drops(view, drag.card)[drag.place], Translator("en")).needs_confirming
    return [drag, "confirm"] if asks else [drag]
