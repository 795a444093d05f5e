"""The side of a table that holds the record and makes every move.

It plays on until a person must decide, and never waits for a session to show anything. What it
plays ahead follows from the record alone, so taking it back loses nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from pygames.core.bots import Advice, Thinking
from pygames.core.errors import IllegalMoveError
from pygames.core.game import DEALER
from pygames.core.record import Seat
from pygames.kit.device import Device
from pygames.kit.names import shown_seats
from pygames.match.credit import as_credited, handed_over, lent_for_one_move
from pygames.match.dealer import Dealer
from pygames.match.judge import Acceptance, Judge
from pygames.match.match import Match, frames_of
from pygames.match.protocol import (
    Decided,
    Frame,
    Log,
    News,
    Refused,
    Request,
    Turn,
    Update,
    WantLog,
)
from pygames.match.timing import Timer

T = TypeVar("T")


class Connection(NamedTuple):
    """One session, as the authority knows it."""

    #: Puts news in the session's queue, or in the relay's. It must not act on the news.
    deliver: Callable[[News], None]
    #: One person's seat, or TABLE for a watcher. None is this device, with all of the people.
    seat: int | None
    #: Runs the work that this session has asked for, such as a hint.
    timer: Timer


class Authority:
    def __init__(
        self,
        match: Match,
        device: Device,
        dealer: Dealer | None = None,
        judge: Judge | None = None,
        after_thinking: Callable[[], None] = lambda: None,
    ) -> None:
        """``after_thinking`` is called from a timer, when a bot's move or a hint is delivered."""
        self.match = match
        self._device = device
        self._dealer = dealer or Dealer()
        self._judge = judge or Judge()
        self._after_thinking = after_thinking
        self._bots_timer = Timer(device)
        #: For each seat, the timer of the bot that is finding one move for its person.
        self._stand_in_timers: dict[int, Timer] = {}
        self._connections: list[Connection] = []

    def connect(self, deliver: Callable[[News], None], seat: int | None = None) -> Connection:
        """Add a session, and tell it how the game stands."""
        connection = Connection(deliver, seat, Timer(self._device))
        self._connections.append(connection)
        deliver(self._update(connection, None))
        return connection

    def disconnect(self, connection: Connection) -> None:
        connection.timer.cancel()
        self._connections.remove(connection)

    def stop(self) -> None:
        """Drop whatever a bot or the judge is thinking about."""
        self._bots_timer.cancel()
        for timer in self._stand_in_timers.values():
            timer.cancel()
        for connection in self._connections:
            connection.timer.cancel()

    # Requests

    def answer(self, connection: Connection, request: Request) -> None:
        """Act on a request. One that is late, repeated or for another seat does nothing."""
        match = self.match
        audience = self._audience(connection)
        if isinstance(request, WantLog):
            connection.deliver(Log(frames_of(match.record_at(request.moves), audience)))
            return
        turn = self._turn(connection, match.view(audience))
        if turn is None or turn.id != request.turn:
            return
        if isinstance(request, Decided):
            moves = (request.move, *request.follow_ups)
            if all(match.game.seat_of(move) == turn.seat for move in moves):
                checking = self._judge.check(match, moves)
                self._run(connection.timer, checking, partial(self._decide, connection))
        elif match.allows_hints:
            self._run(connection.timer, self._judge.hint(match, turn), connection.deliver)

    def _decide(self, connection: Connection, acceptance: Acceptance) -> None:
        accepted, objection, instead = acceptance
        try:
            for move in accepted:
                self._play(move, chosen=True)
        except IllegalMoveError as error:
            objection = error.message
        self.play_on()
        if objection:
            connection.deliver(Refused(objection, instead))

    def _run(self, timer: Timer, work: Thinking[T], act: Callable[[T], None]) -> None:
        """Do the work now, up to its first pause, and the rest by the timer. Act on its result."""

        def finish(result: T) -> None:
            act(result)
            self._after_thinking()

        timer.cancel()
        try:
            next(work)
        except StopIteration as done:
            result = done.value
        else:
            timer.think(work, finish)
            return
        act(result)

    # Play

    def play_on(self) -> None:
        """Make the dealer's and the bots' moves until a person must decide."""
        while not self.match.over:
            move = self._dealer.next_move(self.match)
            if move is None:
                if bots := self._bots_to_move():
                    self._ask_bot(bots[0])
                return
            self._play(move)

    def _bots_to_move(self) -> list[int]:
        not_bots = (DEALER, *self.match.record.people)
        return [seat for seat in self._dealer.seats_to_ask(self.match) if seat not in not_bots]

    def _ask_bot(self, seat: int) -> None:
        thinking = self.match.ask_bot(seat, self.match.record.seats[seat].styled_bot)
        self._run(self._bots_timer, thinking, self._follow)

    def _follow(self, advice: Advice) -> None:
        self._play(advice.move)
        self.play_on()

    def _play(self, move: Any, *, chosen: bool = False) -> None:
        """Make a move, and send each session what it may see of it."""
        frames = self.match.play(move, set(map(self._audience, self._connections)))
        reveals = self.match.past[-1].reveals
        for connection in self._connections:
            update = self._update(connection, tuple(frames[self._audience(connection)]))
            connection.deliver(update._replace(reveals=reveals, chosen=chosen))

    # Changes that only the device with the authority can make

    def continue_from(self, match: Match) -> None:
        """Replace the game, as an undo does. The sessions drop all that they had still to show."""
        self.stop()
        self.match = match
        self._update_all(None)
        self.play_on()

    def reconsider(self) -> None:
        """Work out again who is to move, after a change to the seats or to the dealer."""
        self._bots_timer.cancel()
        self._update_all(())
        self.play_on()

    def resign(self, moves_seen: int) -> None:
        match = Match(self.match.record_at(moves_seen))
        if not match.over:
            match.amend(resigned=True)
        self.continue_from(match)

    def hand_over(self, seat: int, name: str, level: str) -> None:
        """Give a seat to a bot of this level, or with no level to the person of this name."""
        self.match.record = handed_over(self.match.record, seat, name, level)
        self.reconsider()

    def move_for(self, seat: int, level: str, then: Callable[[], None]) -> None:
        """Have a bot make the one move that is due from a person, and call ``then`` once it has.

        Nothing happens if the person's own move arrives while the bot is thinking.
        """

        def follow(advice: Advice) -> None:
            if self.due_turns().get(seat) == turn:
                self.match.record = lent_for_one_move(self.match.record, seat, level)
                self._follow(advice)
                then()

        if turn := self.due_turns().get(seat):
            timer = self._stand_in_timers.setdefault(seat, Timer(self._device))
            self._run(timer, self.match.ask_bot(seat, level), follow)

    # What each session is told

    @property
    def awaited(self) -> tuple[int, ...]:
        """The people who must decide. It takes no account of their cards, which may be secret."""
        match = self.match
        due = () if match.over else self._dealer.seats_to_ask(match)
        return tuple(seat for seat in due if seat in match.record.people)

    def due_turns(self) -> dict[int, str]:
        """Return the id of the turn of each person who must decide."""
        return {seat: self._judge.turn_id(self.match, seat) for seat in self.awaited}

    def _audience(self, connection: Connection) -> int:
        return self.match.audience if connection.seat is None else connection.seat

    def _update_all(self, frames: tuple[Frame, ...] | None) -> None:
        for connection in self._connections:
            connection.deliver(self._update(connection, frames))

    def _update(self, connection: Connection, frames: tuple[Frame, ...] | None) -> Update:
        match = self.match
        view = match.view(self._audience(connection))
        return Update(
            frames=frames,
            view=view,
            moves=len(match.past),
            seats=self._seats(connection),
            shared=connection.seat is None and match.shared,
            turn=self._turn(connection, view),
            record=match.record if match.over else None,
            awaited=self.awaited,
        )

    def _seats(self, connection: Connection) -> tuple[Seat, ...]:
        """Return the seats as they are shown. Only this device learns a style before the end."""
        match = self.match
        if match.over:
            return shown_seats(as_credited(match.record))
        seats = shown_seats(match.record)
        if connection.seat is None:
            return seats
        return tuple(seat._replace(style="") for seat in seats)

    def _turn(self, connection: Connection, view: Any) -> Turn | None:
        match = self.match
        if match.over or not (asked := self._seats_asked(connection, view)):
            return None
        seat = match.first_of(asked)
        turn_id = self._judge.turn_id(match, seat)
        secret = seat != DEALER and match.game.is_secret(match.state)
        if connection.seat is not None or seat == DEALER:
            return Turn(turn_id, seat, view, secret)
        private = not (secret and match.shared) or match.game.is_private(match.state, seat)
        return Turn(turn_id, seat, match.view(seat), secret, private)

    def _seats_asked(self, connection: Connection, view: Any) -> list[int]:
        """At one device people decide after the bots. With a phone each they need not wait."""
        match = self.match
        seat = connection.seat
        due = self._dealer.seats_to_ask(match)
        if seat is None:
            must_wait = self._bots_to_move() or self._dealer.next_move(match) is not None
            return [] if must_wait else list(due)
        is_due = seat in due and seat in match.record.people
        return [seat] if is_due and match.game.forced(view) is None else []
