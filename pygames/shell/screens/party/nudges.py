"""Nudges at a shared table: the button under "Waiting for", and the notice that it sends."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.names import person_name
from pygames.kit.screen import Shell
from pygames.kit.widgets import button, glyph
from pygames.match.session import SessionState, TableSession
from pygames.match.timing import Timer
from pygames.party.protocol import LobbyState, Nudge, Nudged
from pygames.party.talk import NUDGE_PAUSE_SECONDS

#: A nudge is offered once this device has had nothing to show for this long.
OFFER_AFTER_SECONDS = 8


class Nudges:
    def __init__(self, shell: Shell, game: str, send: Callable[[Nudge], None]) -> None:
        self._shell = shell
        self._game = game
        self._send = send
        #: The seats that this device is waiting for.
        self._awaited: tuple[int, ...] = ()
        #: It runs until a nudge is offered.
        self._offer_timer = Timer(shell.device)
        #: For each seat, a timer that runs until it can be nudged again.
        self._pauses: dict[int, Timer] = {}
        self._has_asked = False

    def follow(self, session: TableSession) -> None:
        """Take note of who is waited for, once all that led up to it has been shown."""
        is_idle = session.state is SessionState.WAITING and not session.playback.is_showing
        awaited = session.shown.awaited if is_idle else ()
        if not set(awaited) <= set(self._awaited):
            self._offer_timer.after(1000 * OFFER_AFTER_SECONDS, self._shell.refresh)
        self._awaited = awaited

    def _targets(self) -> tuple[int, ...]:
        paused = [seat for seat, timer in self._pauses.items() if timer.is_set]
        return tuple(seat for seat in self._awaited if seat not in paused)

    def draw(self) -> Html | None:
        """Draw the button. Its place is kept from the start, so that nothing moves as it comes."""
        if not self._awaited:
            return None
        if self._offer_timer.is_set:
            return h(".party-nudge")
        can_nudge = bool(self._targets())
        label = self._shell.t("shell.talk.nudge" if can_nudge else "shell.talk.nudge_later")
        nudge = button([glyph("bell"), label], "nudge", kind="small", disabled=not can_nudge)
        return h(".party-nudge", nudge)

    def on_nudge(self) -> None:
        if seats := self._targets():
            self._has_asked = True
            self._send(Nudge(seats))

    def hear(self, nudged: Nudged, lobby_state: LobbyState) -> None:
        shell = self._shell
        seats = lobby_state.seats
        own = lobby_state.own
        for seat in nudged.seats:
            pause = self._pauses.setdefault(seat, Timer(shell.device))
            pause.after(1000 * NUDGE_PAUSE_SECONDS, shell.refresh)
        shell.refresh()
        if own is not None and own in nudged.seats:
            notice = Message("shell.talk.nudged", who=self._sender(nudged, lobby_state))
            # Somebody who hears it from another tab must still find it on coming back.
            shell.notify(notice, stays=seats[own].away)
            shell.cue("knock")
        elif nudged.unreached and self._has_asked:
            who = [person_name(self._game, seats[seat].seat) for seat in nudged.unreached]
            shell.notify(Message("shell.talk.not_reached", who=who))
        self._has_asked = False

    def _sender(self, nudged: Nudged, lobby_state: LobbyState) -> Message | str:
        if nudged.by is not None:
            return person_name(self._game, lobby_state.seats[nudged.by].seat)
        if nudged.by_host:
            return Message("shell.talk.the_host")
        return nudged.watcher or Message("shell.talk.a_watcher")
