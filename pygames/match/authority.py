"""The side of a match that holds the record, the dealer and the bots.

It plays on until a person must decide, and never waits for a client to show anything. What it
plays ahead follows from the record alone, so taking it back loses nothing.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygames.core.bots import Advice, Thinking
from pygames.kit.device import Device
from pygames.kit.names import shown_seats
from pygames.match.credit import as_credited, handed_over
from pygames.match.headless import bot, bot_rng
from pygames.match.match import Match, frames_of
from pygames.match.protocol import Decided, Frame, Hint, Log, News, Request, Turn, Update, WantLog
from pygames.match.timing import Timer


class _Connection(NamedTuple):
    hear: Callable[[News], None]
    #: One person's seat, or TABLE for a watcher. None is this device, with all of the people.
    seat: int | None
    #: For its hints.
    timer: Timer


class Authority:
    def __init__(self, match: Match, device: Device) -> None:
        self.match = match
        self._device = device
        self._timer = Timer(device)
        self._connections: list[_Connection] = []
        self._stopped = self._waits = False
        #: The positions that Redo leads back to, the nearest last.
        self.undone: list[tuple[str, ...]] = []
        #: Called whenever it has said all that it can for now.
        self.on_pause: Callable[[], None] = lambda: None

    def connect(
        self, hear: Callable[[News], None], seat: int | None = None
    ) -> Callable[[Request], None]:
        """Returns the client's way to send requests. It hears of the game at ``resume``."""
        connection = _Connection(hear, seat, Timer(self._device))
        self._connections.append(connection)
        return partial(self._answer, connection)

    def greet(self, hear: Callable[[News], None]) -> None:
        """Tell one client afresh how the game stands."""
        for connection in self._connections:
            if connection.hear == hear:
                hear(self._update(connection, None))

    def disconnect(self, hear: Callable[[News], None]) -> None:
        for connection in self._connections:
            if connection.hear == hear:
                connection.timer.cancel()
        self._connections = [other for other in self._connections if other.hear != hear]

    def resume(self, wait_milliseconds: int = 0) -> None:
        """Tell every client afresh how the game stands, and after the wait go on from there."""
        self.stop()
        self._stopped = False
        self._publish(None)
        if wait_milliseconds and not self._rests():
            self._waits = True
            self._timer.after(wait_milliseconds, self.stop_waiting)
        else:
            self._go_on()

    def stop_waiting(self) -> None:
        if self._waits:
            self._waits = False
            self._timer.cancel()
            self._go_on()

    def stop(self) -> None:
        self._stopped, self._waits = True, False
        for timer in (self._timer, *(connection.timer for connection in self._connections)):
            timer.cancel()

    # Play

    def _go_on(self) -> None:
        match = self.match
        while not (self._stopped or match.over):
            if (move := self._plain_move()) is not None:
                self._play(move)
                continue
            if bots := self._bots_to_move():
                thinking = self._think(bots[0], match.record.seats[bots[0]].bot)
                self._timer.think(thinking, lambda advice: self._play_on(advice.move))
            break
        self.on_pause()

    def _rests(self) -> bool:
        """Whether nothing happens until a person decides."""
        return self.match.over or not (self._bots_to_move() or self._plain_move() is not None)

    def _plain_move(self) -> Any:
        """The dealer's move, or one that a person has no choice in. Bots come before people."""
        match = self.match
        if not (deciders := match.state.deciders()):
            assert match.record.deal is not None
            return match.game.chance(match.state, match.record.deal)
        for seat in () if self._bots_to_move() else deciders:
            if (move := match.game.forced(match.view(seat))) is not None:
                return move
        return None

    def _bots_to_move(self) -> list[int]:
        people = self.match.record.people
        return [seat for seat in self.match.state.deciders() if seat not in people]

    def _think(self, seat: int, level: str) -> Thinking[Advice]:
        view, luck = self.match.view(seat), bot_rng(self.match.record, seat)
        yield  # The bot's code may still have to be imported.
        return (yield from bot(self.match.game, seat, level)(view, luck))

    def _play_on(self, *moves: Any, chosen: bool = False) -> None:
        try:
            for move in moves:
                self._play(move, chosen=chosen)
        finally:  # A sequel may be refused after its move was made.
            self._go_on()

    def _play(self, move: Any, *, chosen: bool = False) -> None:
        frames = self.match.play(move, set(map(self._audience, self._connections)))
        if self.match.past[-1].seat in self.match.record.people:
            self.undone.clear()
        reveals = self.match.past[-1].reveals
        for connection in self._connections:
            update = self._update(connection, tuple(frames[self._audience(connection)]))
            connection.hear(update._replace(reveals=reveals, chosen=chosen))

    # The clients

    def _audience(self, connection: _Connection) -> int:
        return self.match.audience if connection.seat is None else connection.seat

    def _publish(self, frames: tuple[Frame, ...] | None) -> None:
        for connection in self._connections:
            connection.hear(self._update(connection, frames))

    def _update(self, connection: _Connection, frames: tuple[Frame, ...] | None) -> Update:
        match = self.match
        view = match.view(self._audience(connection))
        return Update(
            frames=frames,
            view=view,
            moves=len(match.past),
            seats=shown_seats(as_credited(match.record) if match.over else match.record),
            shared=connection.seat is None and match.shared,
            turn=self._turn(connection, view),
            record=match.record if match.over else None,
        )

    def _asked(self, connection: _Connection, view: Any) -> list[int]:
        """At a device of one's own, there is no need to wait for the bots."""
        match, seat = self.match, connection.seat
        if seat is None:
            return list(match.state.deciders()) if self._rests() else []
        is_due = seat in match.state.deciders() and seat in match.record.people
        return [seat] if is_due and match.game.forced(view) is None else []

    def _turn(self, connection: _Connection, view: Any) -> Turn | None:
        match = self.match
        if match.over or not (asked := self._asked(connection, view)):
            return None
        seat = match.first_of(asked)
        # A checksum of the others' moves would give their secrets away.
        own = [match.record.moves[made] for made in match.moves_of(seat)]
        name = f"{match.record.id} {seat} {len(own)} {crc32(' '.join(own).encode()):08x}"
        secret = match.game.is_secret(match.state)
        if connection.seat is not None:
            return Turn(name, seat, view, secret)
        private = not (secret and match.shared) or match.game.is_private(match.state, seat)
        return Turn(name, seat, match.view(seat), secret, private)

    def _answer(self, connection: _Connection, request: Request) -> None:
        match = self.match
        if isinstance(request, WantLog):
            shown = match.record_at(request.moves)
            connection.hear(Log(frames_of(shown, self._audience(connection))))
            return
        turn = self._turn(connection, match.view(self._audience(connection)))
        if turn is None or turn.id != request.turn:
            return
        if isinstance(request, Decided):
            moves = (request.move, *request.follow_ups)
            if all(match.game.seat_of(move) == turn.seat for move in moves):
                connection.timer.cancel()
                self._play_on(*moves, chosen=True)
        elif self.gives_hints:
            match.amend(assisted=True)
            thinking = self._think(turn.seat, "hard")
            connection.timer.think(thinking, partial(self._give_hint, connection, turn))

    def _give_hint(self, connection: _Connection, turn: Turn, advice: Advice) -> None:
        connection.hear(Hint(turn.id, *advice))
        self.on_pause()

    # What the device that holds the game may do to it. ``seen`` counts the moves that it has shown.

    @property
    def gives_hints(self) -> bool:
        return self.match.record.hints or not self.match.shared

    @property
    def can_undo(self) -> bool:
        match = self.match
        return not (match.shared or match.record.resigned) and bool(match.moves_of(match.audience))

    @property
    def can_redo(self) -> bool:
        return bool(self.undone) and not self.match.record.resigned

    def undo_would_assist(self, seen: int) -> bool:
        return not self.match.record.assisted and self._before_last_decision(seen).record.assisted

    def undo(self, seen: int) -> Any:
        """Take back the player's last decision, and return that move."""
        moves, earlier = self.match.record.moves, self._before_last_decision(seen)
        made = len(earlier.past)
        move = earlier.game.parse(earlier.state, moves[made]) if made < len(moves) else None
        self.undone.append(moves[:seen])
        self._go_on_from(earlier)
        return move

    def redo(self) -> None:
        self._go_on_from(Match(replace(self.match.record, moves=self.undone.pop())))

    def restart(self, seen: int) -> None:
        self.undone.clear()
        self._go_on_from(self._rewound(0, seen))

    def resign(self, seen: int) -> None:
        match = Match(self.match.record_at(seen))
        match.amend(resigned=match.record.resigned or not match.over)
        self._go_on_from(match)

    def change_player(self, seen: int, seat: int, name: str, level: str) -> None:
        """Give a seat to a bot of this level, or with no level to the person of this name."""
        self._go_on_from(Match(handed_over(self.match.record_at(seen), seat, name, level)))

    def hand_over(self, seat: int, name: str, level: str) -> None:
        """Like ``change_player``, but it takes nothing back, and every show goes on."""
        self.match.record = handed_over(self.match.record, seat, name, level)
        self._timer.cancel()
        self._publish(())
        self._go_on()

    def _go_on_from(self, match: Match) -> None:
        self.match = match
        self.resume()

    def _before_last_decision(self, seen: int) -> Match:
        """A forced move was none."""
        earlier, seat = self.match, self.match.audience
        for made in [made for made in reversed(earlier.moves_of(seat)) if made < seen]:
            earlier = self._rewound(made, seen)
            if earlier.game.forced(earlier.view(seat)) is None:
                break
        return earlier

    def _rewound(self, moves: int, seen: int) -> Match:
        match = self.match
        saw_the_end = match.state.over and seen == len(match.past)
        peeked = saw_the_end or any(past.reveals for past in match.past[moves:seen])
        return Match(replace(match.record_at(moves), assisted=match.record.assisted or peeked))
