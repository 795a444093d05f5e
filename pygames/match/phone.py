"""Where a shared phone is, as far as the taps on it tell. None of this outlasts a reload."""

from __future__ import annotations

from typing import Literal

#: Why a player's own cards are on the screen: they lifted the curtain, they took the phone straight
#: from the table with no curtain, or they opened a sheet to peek during an open decision.
Exposure = Literal["lifted", "picked_up", "peeked"]


class Phone:
    def __init__(self) -> None:
        #: Who has taken it out of the others' sight.
        self.holder: int | None = None
        #: Whether it was put down for all to watch, and nobody has taken it since.
        self.on_table = False
        self.exposure: Exposure | None = None

    @property
    def shows_holders_view(self) -> bool:
        return self.exposure in ("lifted", "picked_up")

    def take(self, seat: int, how: Exposure) -> None:
        self.holder = seat
        self.on_table = False
        self.exposure = how

    def put_down(self) -> None:
        self.holder = None
        self.on_table = True

    def must_be_passed_to(self, seat: int) -> bool:
        return self.holder not in (None, seat)
