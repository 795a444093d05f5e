"""What the player may know: everything but the order of the deck and of the victims."""

from __future__ import annotations

from pygames.noir.rules.position import Position, fields_of
from pygames.noir.rules.state import State


class View(Position):
    """A copy of the position that takes no moves. A position holds no secret."""

    __slots__ = ()


def view_of(state: State) -> View:
    return View(*fields_of(state))


def sample(view: View) -> State:
    """The one state that can lie behind a view."""
    return State(*fields_of(view))
