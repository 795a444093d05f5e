"""A record and its state, kept in step: whose turn it is, who may see what, undo and redo."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import Advice, Thinking
from pygames.core.game import DEALER, TABLE
from pygames.core.luck import Rng, mix
from pygames.core.record import Record, Seat
from pygames.kit.names import shown_seats
from pygames.match.play import apply_recorded, bot, is_finished


class Frame(NamedTuple):
    """An event, and the view just after it."""

    event: object
    view: Any


class _Past(NamedTuple):
    """What is remembered of each move."""

    seat: int
    secret: bool
    reveals: bool


class Match:
    def __init__(self, record: Record) -> None:
        self.game = registry.game(record.game)
        #: The positions that Redo leads back to, the nearest last.
        self.undone: list[tuple[str, ...]] = []
        self._load(record)

    def _load(self, record: Record) -> None:
        self.record = record
        self.state = self.game.start(record)
        self._past: list[_Past] = []
        for number, text in enumerate(record.moves, 1):
            events: list[object] = []
            secret = self.game.is_secret(self.state)
            move = apply_recorded(self.game, self.state, number, text, events.append)
            self._remember(move, secret, events)

    def _remember(self, move: Any, secret: bool, events: list[object]) -> None:
        seat = self.game.seat_of(move)
        self._past.append(
            _Past(seat, secret, seat == DEALER or any(map(self.game.reveals, events)))
        )

    @property
    def over(self) -> bool:
        return is_finished(self.record, self.state)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """With their names as they are shown."""
        return shown_seats(self.record)

    @property
    def people(self) -> list[int]:
        return self.record.people

    @property
    def shared(self) -> bool:
        """Whether the phone is passed around, so that secrets need a curtain."""
        return self.record.hot_seat or len(self.people) > 1

    @property
    def audience(self) -> int:
        """Whose view may be on the screen without a curtain."""
        return TABLE if self.shared or not self.people else self.people[0]

    def view(self, seat: int) -> Any:
        return self.game.view(self.state, seat)

    def next_seat(self) -> int:
        """Who moves now: the dealer, else a bot, else the person nearest to the phone."""
        deciders: tuple[int, ...] = self.state.deciders()
        if not deciders:
            return DEALER
        people = self.people
        if bots := [seat for seat in deciders if seat not in people]:
            return bots[0]
        secrets = (past.seat for past in reversed(self._past) if past.secret)
        holder = next((seat for seat in secrets if seat in people), 0)
        return min(deciders, key=lambda seat: (seat < holder, seat))

    def chance(self) -> Any:
        assert self.record.deal is not None
        return self.game.chance(self.state, self.record.deal)

    def think(self, seat: int, level: str) -> Thinking[Advice]:
        """The same position gives the same thought, after a reload or an undo too."""
        assert self.record.bot_seed is not None
        rng = Rng(mix(self.record.bot_seed, seat, len(self._past)))
        return bot(self.game, seat, level)(self.view(seat), rng)

    def play(self, move: Any) -> list[Frame]:
        """Make a move, and return what the audience is to be shown."""
        frames: list[Frame] = []
        audience, secret = self.audience, self.game.is_secret(self.state)
        text = self.game.notation(self.state, move)
        self.state.apply(move, lambda event: frames.append(Frame(event, self.view(audience))))
        self._remember(move, secret, [frame.event for frame in frames])
        self.amend(moves=(*self.record.moves, text))
        if self._past[-1].seat in self.people:
            self.undone.clear()
        return frames

    def amend(self, **changes: Any) -> None:
        self.record = replace(self.record, **changes)

    def seat_a_bot(self, seat: int, level: str) -> None:
        """Let a bot take a seat, or with no level give it back to a person."""
        seats = list(self.record.seats)
        seats[seat] = seats[seat]._replace(bot=level)
        self.amend(seats=tuple(seats), hot_seat=self.shared)

    @property
    def can_undo(self) -> bool:
        alone = not self.shared and not self.record.resigned
        return alone and any(past.seat == self.audience for past in self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not self.record.resigned

    def undo(self, is_forced: Callable[[Any], bool]) -> None:
        """Go back to the person's last real decision."""
        self.undone.append(self.record.moves)
        while self.can_undo:
            last = max(i for i, past in enumerate(self._past) if past.seat == self.audience)
            self._rewind(last)
            if not is_forced(self.view(self.audience)):
                return

    def undo_would_assist(self, is_forced: Callable[[Any], bool]) -> bool:
        if self.record.assisted:
            return False
        trial = Match(self.record)
        trial.undo(is_forced)
        return trial.record.assisted

    def redo(self) -> None:
        self._load(replace(self.record, moves=self.undone.pop()))

    def restart(self) -> None:
        self.undone.clear()
        self._rewind(0)

    def _rewind(self, length: int) -> None:
        peeked = self.state.over or any(past.reveals for past in self._past[length:])
        assisted = self.record.assisted or peeked
        self._load(replace(self.record, moves=self.record.moves[:length], assisted=assisted))


def frames_of(record: Record, audience: int) -> list[Frame]:
    """Everything that has happened, as this audience saw it."""
    game = registry.game(record.game)
    state = game.start(record)
    frames: list[Frame] = []

    def tell(event: object) -> None:
        frames.append(Frame(event, game.view(state, audience)))

    for number, text in enumerate(record.moves, 1):
        apply_recorded(game, state, number, text, tell)
    return frames
