"""The time limit at a shared table: the host's choice of it, and each device's countdown."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, h
from pygames.kit.names import person_name
from pygames.kit.screen import Shell
from pygames.kit.widgets import chips, field
from pygames.match.protocol import Update
from pygames.match.session import TableSession
from pygames.match.timing import Timer
from pygames.party.decision_clock import GRACE_SECONDS
from pygames.party.party import TIME_LIMITS
from pygames.party.protocol import Countdown, Deciding, LobbyState

#: With this much left, the countdown turns red and is heard.
_WARNING_SECONDS = 10
#: People whose time runs out within this long of each other are named in one notice.
_TOGETHER_MILLISECONDS = 3000


def limit_choice(t: Translator, seconds: int) -> Html:
    """Draw the host's choice. A tap sends ``time_limit <seconds>``."""
    label = t("shell.talk.time_limit")
    options = [(str(limit), t(_duration(limit))) for limit in TIME_LIMITS]
    note = t.sentences([Message("shell.talk.limit_note"), Message("shell.talk.whose_result")])
    return field(label, chips(label, "time_limit", options, [str(seconds)]), note)


def limit_line(t: Translator, seconds: int) -> Html | None:
    return h("p.note", t(_limit_in_words(seconds))) if seconds else None


def _limit_in_words(seconds: int) -> Message:
    if not seconds:
        return Message("shell.talk.limit_is_off")
    credit = Message("shell.talk.whose_result")
    return Message("shell.talk.limit_is", time=_duration(seconds), credit=credit)


def _duration(seconds: int) -> Message:
    if not seconds:
        return Message("shell.talk.no_limit")
    if seconds % 60:
        return Message("shell.talk.seconds", count=seconds)
    return Message("shell.talk.minutes", count=seconds // 60)


class TimeLimit:
    """Tells the host when this device shows a decision, and counts down what the host gives."""

    def __init__(
        self,
        shell: Shell,
        game: str,
        send: Callable[[Deciding], None],
        is_reading: Callable[[], bool],
    ) -> None:
        """``is_reading`` says whether the table is behind another screen, such as the rules."""
        self._shell = shell
        self._game = game
        self._send = send
        self._is_reading = is_reading
        self._session: TableSession | None = None
        self._limit = 0
        self._countdown: Countdown | None = None
        #: When the time runs out, by this device's clock.
        self._ends = 0.0
        self._answer_sent: Deciding | None = None
        self._drawn: int | None = None
        #: The last decisions for which the player was told that time runs, and that it is short.
        self._told_turn = ""
        self._warned_turn = ""
        self._ticker = Timer(shell.device)
        self._late: list[int] = []
        self._late_timer = Timer(shell.device)

    def hear_limit(self, seconds: int, *, is_news: bool) -> None:
        if is_news and seconds != self._limit:
            self._shell.notify(_limit_in_words(seconds))
        if seconds != self._limit:
            self.stop()
        self._limit = seconds

    def hear_update(self, update: Update) -> None:
        """Drop the countdown once its move has been made."""
        if self._countdown and not (update.turn and update.turn.id == self._countdown.turn):
            self.stop()

    def hear_countdown(self, countdown: Countdown) -> None:
        self._countdown = countdown
        self._ends = self._shell.device.clock() + (countdown.seconds or 0)
        self._answer_sent = None
        self._ticker.after(0, self._tick)

    def hear_time_up(self, seat: int, lobby_state: LobbyState) -> None:
        self._late = [*self._late, seat] if self._late_timer.is_set else [seat]
        self._late_timer.after(_TOGETHER_MILLISECONDS, lambda: None)
        if seat == lobby_state.own:
            notice = Message("shell.talk.own_time_up")
            self._shell.notify(notice, stays=lobby_state.seats[seat].away)
        elif lobby_state.own not in self._late:
            seats = (lobby_state.seats[late].seat for late in dict.fromkeys(self._late))
            who = [person_name(self._game, late) for late in seats]
            self._shell.notify(Message("shell.talk.time_up", who=who))

    def stop(self) -> None:
        self._countdown = None

    def follow(self, session: TableSession) -> None:
        """Have the host start the time, once the animations have given way to the decision."""
        self._session = session
        self._answer()

    def _answer(self) -> None:
        countdown = self._countdown
        if not countdown or countdown.is_shown:
            return
        turn = self._session.turn if self._session else None
        if turn and turn.id == countdown.turn:
            answer = Deciding(countdown.turn)
        elif self._is_reading() and countdown.seconds is None:
            answer = Deciding(countdown.turn, is_reading=True)
        else:
            return
        if answer != self._answer_sent:
            self._answer_sent = answer
            self._send(answer)

    @property
    def _left(self) -> int | None:
        """The whole seconds that are left. None if no time runs, or if the host has gone quiet."""
        if not self._countdown or self._countdown.seconds is None:
            return None
        left = self._ends - self._shell.device.clock()
        return max(ceil(left), 0) if left > -2 * GRACE_SECONDS else None

    def _tick(self) -> None:
        self._answer()
        countdown = self._countdown
        left = self._left
        if countdown and left is not None:
            self._warn(countdown.turn, left)
        if left != self._drawn:
            self._drawn = left
            self._shell.refresh()
        if countdown:
            to_next_second = (self._ends - self._shell.device.clock()) % 1
            self._ticker.after(ceil(1000 * to_next_second) + 1, self._tick)

    def _warn(self, turn: str, left: int) -> None:
        shell = self._shell
        warning = Message("shell.talk.seconds_left", count=left)
        is_hidden = self._is_reading() or shell.has_sheet
        is_short = left <= _WARNING_SECONDS and self._warned_turn != turn
        if is_short:
            self._warned_turn = turn
            shell.cue("count")
        if is_short or self._told_turn != turn:
            self._told_turn = turn
            if is_hidden:
                shell.notify(warning)
            else:
                shell.device.announce(shell.t(warning))

    def draw(self) -> Html | None:
        if (left := self._left) is None:
            return None
        return h(
            ".party-countdown",
            h("span", f"{left // 60}:{left % 60:02}"),
            h("i", style=f"transform:scaleX({min(left / self._limit, 1):.3f})"),
            cls={"short": left <= _WARNING_SECONDS},
            role="timer",
            aria_label=self._shell.t("shell.talk.seconds_left", count=left),
        )
