"""What one seat may know."""

from __future__ import annotations

from dataclasses import dataclass

from pygames.core.game import FACE_UP
from pygames.core.luck import Rng
from tests.dicey.rules import State

#: Stands for a coin that has been spent and not yet revealed.
HIDDEN = 0


@dataclass
class View(State):
    seat: int = FACE_UP


def view_of(state: State, seat: int) -> View:
    played = state.rounds_played
    spent = tuple(
        coins if seat in (owner, FACE_UP) else coins[:played] + (HIDDEN,) * (len(coins) - played)
        for owner, coins in enumerate(state.spent)
    )
    return View(state.faces, spent, state.prizes, seat)


def sample(view: View, rng: Rng) -> State:
    """Make up a state that could lie behind a view."""
    spent = tuple(
        tuple(rng.choice(view.held(owner)) if coin == HIDDEN else coin for coin in coins)
        for owner, coins in enumerate(view.spent)
    )
    return State(view.faces, spent, view.prizes)
