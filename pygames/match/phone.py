"""Where a shared phone is, as far as the taps on it tell. None of this outlasts a reload."""

from __future__ import annotations


class Phone:
    def __init__(self) -> None:
        #: Who has taken it out of the others' sight.
        self.holder: int | None = None
        #: It was put down for all to watch, and nobody has taken it since.
        self.on_table = False
        #: The holder's view is on the screen.
        self.uncovered = False
        #: The holder took it straight from the table, with no curtain.
        self.picked_up = False

    def take(self, seat: int) -> None:
        self.holder, self.uncovered = seat, True
        self.picked_up = self.on_table = False

    def pick_up(self, seat: int) -> None:
        self.take(seat)
        self.picked_up = True

    def cover(self) -> None:
        self.uncovered = self.picked_up = False

    def put_down(self) -> None:
        self.holder, self.on_table = None, True

    def must_be_passed_to(self, seat: int) -> bool:
        return self.holder not in (None, seat)
