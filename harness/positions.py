"""Saved games that stop at an interesting place, for tests and screenshots."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from pygames import registry
from pygames.core.record import Record, Seat
from pygames.match.headless import play_out
from pygames.noir.options import LARGEST_HAND
from pygames.noir.rules.legal import legal_moves, plays
from pygames.noir.rules.moves import Pass, Take
from pygames.noir.rules.steps import Step
from pygames.records import record_json
from pygames.terror.rules import events
from pygames.terror.rules.skills import DETECTIVES

NAMES = ("Aiko", "Ben", "Chiara", "Daisuke", "Eve")


def squad(size: int, people: int = 1, level: str = "normal") -> tuple[Seat, ...]:
    """Seats for 24: some people, named if there are several, and then bots."""
    return tuple(
        Seat(role, NAMES[seat] if people > 1 else "") if seat < people else Seat(role, bot=level)
        for seat, role in enumerate(DETECTIVES[:size])
    )


def on_table(record: Record) -> dict[str, str]:
    """The storage of a browser that has this game saved."""
    return {f"pygames:{record.game}": record_json(record)}


def position(start: Record, wanted: Callable[[Any], bool], level: str = "easy") -> Record:
    """The first position, in the first deal that has one, whose state is wanted."""
    game = registry.game(start.game)
    bots = [seat._replace(bot=level).styled_bot for seat in start.seats] or [level]
    for deal in range(1, 500):
        numbered = replace(start, deal=deal, bot_seed=deal, id=f"{start.game}{deal}")
        whole, _ = play_out(numbered, bots)
        state = game.start(whole)
        for made, text in enumerate(whole.moves, 1):
            state.apply(game.parse(state, text))
            if wanted(state):
                return replace(whole, moves=whole.moves[:made])
    raise LookupError("No deal reaches that position.")


@cache
def eventful_game() -> Record:
    """The first game of 24 among four people in which every kind of moment comes up."""
    start = Record("terror", seats=squad(4, people=4), id="eventful")
    for deal in range(1, 500):
        told: list[object] = []
        whole, _ = play_out(replace(start, deal=deal, bot_seed=deal), ["normal"] * 4, told.append)
        arrests = {event.arrested for event in told if isinstance(event, events.MastermindChecked)}
        if len(arrests) == 2 and {events.DeadHeat, events.Martyred} <= set(map(type, told)):
            return whole
    raise LookupError("No deal has them all.")


def is_crowded(state: Any) -> bool:
    longest = max((len(case.clues) for case in state.cases), default=0)
    return (
        state.step is Step.ACTION and len(state.cases) >= 5 and longest >= 15 and bool(state.hand)
    )


@cache
def crowded_table(first_deal: int = 1) -> Record:
    """A turn of Noir with five cases, and fifteen clues in one: no case has been closed."""
    game = registry.game("noir")
    for deal in range(first_deal, first_deal + 500):
        record = Record("noir", {"victims": 6, "madness_limit": 7}, deal=deal, id=f"crowd{deal}")
        state, moves = game.start(record), []
        while not (state.over or is_crowded(state)):
            move = _hoarders_move(state) if state.deciders() else game.chance(state, deal)
            moves.append(game.notation(state, move))
            state.apply(move)
        if not state.over:
            return replace(record, moves=tuple(moves))
    raise LookupError("No deal gets so crowded.")


def _hoarders_move(state: Any) -> Any:
    """It plays on the longest case that takes a card, and keeps the expert."""
    if state.step is not Step.ACTION:
        return legal_moves(state)[-1]
    lengths = {case.victim: len(case.clues) for case in state.cases}
    free = [play for play in plays(state) if not play.key]
    idle = Take() if len(state.hand) < LARGEST_HAND else Pass()
    return max(free, key=lambda play: lengths[play.victim], default=idle)
