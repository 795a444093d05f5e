"""The interface that every game implements, and that ``tests/conformance`` checks."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from math import gcd
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.core.options import Options, Value
from pygames.core.record import Record, Seat

#: The seat number of the dealer, who makes the chance moves.
DEALER = -1
#: The seat number that gives the public view, with only what everybody may know.
TABLE = -2
#: The seat number that gives a view with every hand shown, for reviewing a finished game.
FACE_UP = -3

#: Is called with each event, just after it has changed the state. Events hold no secrets.
Listener = Callable[[Any], None]


def ignore_event(event: object) -> None:
    """Do nothing. This is the listener of a game that nobody watches."""


def compared_by_class(kind: Any) -> Any:
    """Make a named tuple unequal to those of other classes. Dataclasses are slower to load."""
    kind.__eq__ = lambda one, other: type(one) is type(other) and tuple.__eq__(one, other)
    kind.__ne__ = object.__ne__
    return kind


class State(Protocol):
    """A game's whole position, which accepts or refuses moves. Equal positions compare equal."""

    @property
    def over(self) -> bool: ...

    def deciders(self) -> tuple[int, ...]:
        """The seats that may move now. It is empty on the dealer's move, and at the end."""

    def apply(self, move: Any, tell: Listener = ignore_event) -> None:
        """Make a move, or raise IllegalMoveError and change nothing."""

    def copy(self) -> Self: ...


S = TypeVar("S", bound=State)
M = TypeVar("M")
V = TypeVar("V")


class Outcome(NamedTuple):
    #: Each seat's share of the win: 1, 0, or a part of a draw.
    shares: tuple[float, ...]
    #: Each seat's score; more is better.
    scores: tuple[int, ...]


class Game(ABC, Generic[S, M, V]):
    """One game's rules, over its own types of state, move and view."""

    id: str
    options: Options
    #: The classes, or unions of classes, that ``match.wire`` reads back from JSON.
    view_type: object
    event_type: object
    move_type: object
    seat_counts: range
    #: Who can sit at the table. A solitaire has no roles, and its one player is seat 0.
    roles: tuple[str, ...] = ()

    @abstractmethod
    def start(self, record: Record) -> S:
        """The state before the record's first move. Raises RecordError for bad seats or decks."""

    @abstractmethod
    def parse(self, state: S, text: str) -> M:
        """Read a move, however it is spaced or capitalised. Raises IllegalMoveError."""

    @abstractmethod
    def notation(self, state: S, move: M) -> str:
        """The move as a record holds it."""

    @abstractmethod
    def seat_of(self, move: M) -> int:
        """The seat that makes this move, or DEALER."""

    @abstractmethod
    def chance(self, state: S, deal: int) -> M:
        """The dealer's next move, which the deal number and the point in the game determine."""

    @abstractmethod
    def random_move(self, state: S, seat: int, rng: Rng) -> M:
        """Any legal move of a deciding seat, chosen without a look at any secret."""

    @abstractmethod
    def view(self, state: S, seat: int) -> V:
        """An independent copy of what a seat, or TABLE, or FACE_UP, may know."""

    @abstractmethod
    def sample(self, view: V, rng: Rng) -> S:
        """A random state that agrees with the view, with guesses in place of its secrets."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome:
        """Each seat's score and share of the win in a finished game."""

    @abstractmethod
    def summary(self, state: S) -> dict[str, object]:
        """The description of a state that ``pygames replay --json`` prints."""

    @abstractmethod
    def has_begun(self, record: Record) -> bool:
        """Whether anybody has made a decision. The moves must be as ``notation`` writes them."""

    @abstractmethod
    def caption(self, record: Record) -> list[Message]:
        """A few facts that identify a game in a list, found without replaying it."""

    def forced(self, view: V) -> M | None:
        """The move to make for a person without asking, where there is nothing to decide."""
        return None

    def known_view(self, state: S, seat: int, record: Record, made: int) -> V:
        """The view after ``made`` of a record's moves, with its unknown cards face down."""
        return self.view(state, seat)

    def rests_on_unknown_cards(self, view: V) -> bool:
        """Whether the decision due in this ``known_view`` cannot be judged without those cards."""
        return False

    def is_secret(self, state: S) -> bool:
        """Whether the decision now due must be made out of the others' sight."""
        return False

    def is_private(self, state: S, seat: int) -> bool:
        """Whether this seat's view holds anything that the whole table's does not."""
        return True

    def reveals(self, event: object) -> bool:
        """Whether the event uncovers a secret, as every chance move does."""
        return False

    def contenders(self, rules: Mapping[str, Value], seats: int) -> int:
        """How many of these seats can win. The last ones may be dummies, who play at random."""
        return seats

    def contender_counts(self, rules: Mapping[str, Value]) -> range:
        """The numbers of players that these rules allow, not counting dummies."""
        return self.seat_counts

    def seated(self, record: Record) -> Record:
        """The record with the random bot in each dummy's seat, whoever it named there."""
        count = max(self.contenders(record.rules, len(record.seats)), 0)
        dummies = (Seat(seat.role, bot="random") for seat in record.seats[count:])
        return replace(record, seats=(*record.seats[:count], *dummies))

    def seats(self, count: int, turn: int) -> tuple[Seat, ...]:
        """The ``turn``-th seating of a rotation that gives each seat each role equally often."""
        if not self.roles:
            return ()
        # Changing the stride also varies who meets whom.
        size = len(self.roles)
        strides = [stride for stride in range(1, size) if gcd(stride, size) == 1]
        stride = strides[turn // size % len(strides)]
        return tuple(Seat(self.roles[(turn + seat * stride) % size]) for seat in range(count))


AnyGame = Game[Any, Any, Any]
