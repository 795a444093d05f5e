"""The moves, the events and the state. Nothing here is random, and nothing is text."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from pygames.core.errors import IllegalMoveError
from pygames.core.game import DEALER, Listener, ignore_event

COINS = range(1, 13)


@dataclass(frozen=True)
class Move:
    """A player's coin, or the dealer's throw."""

    seat: int
    number: int


@dataclass(frozen=True)
class Thrown:
    number: int


@dataclass(frozen=True)
class Revealed:
    coins: tuple[int, ...]


@dataclass
class State:
    faces: int
    #: The coins that each seat has spent, in order.
    spent: tuple[tuple[int, ...], ...]
    prizes: tuple[int, ...] = ()

    @property
    def rounds_played(self) -> int:
        return min(map(len, self.spent))

    @property
    def over(self) -> bool:
        return self.rounds_played == len(COINS)

    def deciders(self) -> tuple[int, ...]:
        return tuple(seat for seat, coins in enumerate(self.spent) if len(coins) < len(self.prizes))

    def held(self, seat: int) -> list[int]:
        return [coin for coin in COINS if coin not in self.spent[seat]]

    def scores(self) -> tuple[int, ...]:
        scores = [0] * len(self.spent)
        for prize, *coins in zip(self.prizes, *self.spent, strict=False):
            if coins.count(max(coins)) == 1:
                scores[coins.index(max(coins))] += prize
        return tuple(scores)

    def copy(self) -> Self:
        return replace(self)

    def apply(self, move: Move, tell: Listener = ignore_event) -> None:
        can_throw = not (self.deciders() or self.over)
        if move.seat == DEALER and can_throw and 1 <= move.number <= self.faces:
            self.prizes += (move.number,)
            tell(Thrown(move.number))
        elif move.seat in self.deciders() and move.number in self.held(move.seat):
            spent = list(self.spent)
            spent[move.seat] += (move.number,)
            self.spent = tuple(spent)
            if not self.deciders():
                tell(Revealed(tuple(coins[-1] for coins in spent)))
        else:
            raise IllegalMoveError("dicey.table.refused")
