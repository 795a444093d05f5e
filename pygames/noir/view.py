"""What the player may know: everything but the order of the deck and of the victims."""

from __future__ import annotations

from pygames.noir.rules.position import Position, fields_of
from pygames.noir.rules.state import State


class View(Position):
    """A position holds no secret, so a view is a copy of it that takes no moves."""

    __slots__ = ()


def view_of(state: State) -> View:
    return View(*fields_of(state))


def sample(view: View) -> State:
    """Only one state can lie behind a view."""
    return State(*fields_of(view))
