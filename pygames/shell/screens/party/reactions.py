"""Reactions at a shared table: the panel that sends one, and the bubble that shows one."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygames.core.messages import Message
from pygames.core.options import format_value
from pygames.core.record import Seat
from pygames.kit.html import Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import person_name
from pygames.kit.screen import Sheet, Shell
from pygames.kit.widgets import choices, field
from pygames.match.timing import Timer
from pygames.party.protocol import React
from pygames.party.talk import REACTION_PAUSE_SECONDS
from pygames.shell.storage.library import Library

_BUBBLE_MILLISECONDS = 3500
#: A bubble gives way sooner if others are waiting.
_SHORT_BUBBLE_MILLISECONDS = 2000


class _Bubble(NamedTuple):
    seat: Seat
    line: Message


class Reactions:
    """Shows one bubble at a time, over the top bar's title, where it hides nothing of the game."""

    def __init__(
        self, shell: Shell, library: Library, lobby: Lobby, send: Callable[[React], None]
    ) -> None:
        self._shell = shell
        self._library = library
        self._lobby = lobby
        self._send = send
        self._bubble: _Bubble | None = None
        #: The reactions that wait to be shown, by role. A person's latest replaces the one before.
        self._unshown: dict[str, _Bubble] = {}
        self._shown = 0
        self._bubble_timer = Timer(shell.device)
        self._pause_timer = Timer(shell.device)

    @property
    def _are_on(self) -> bool:
        return self._library.settings.reactions

    def hear(self, seat: Seat, reaction: str, *, is_own: bool) -> None:
        if is_own:  # The host's pause began after the tap, so ours must not end before it.
            self._pause()
        if self._are_on and reaction in self._lobby.reactions():
            line = self._lobby.reaction_line(seat.role, reaction)
            self._unshown[seat.role] = _Bubble(seat, line)
            if not self._bubble_timer.is_set:
                self._show_next()

    def _show_next(self) -> None:
        self._bubble = None
        self._shell.refresh()
        if not (self._unshown and self._are_on):
            self._unshown.clear()
            return
        seat, line = self._bubble = self._unshown.pop(next(iter(self._unshown)))
        self._shown += 1
        who = person_name(self._lobby.game, seat)
        self._shell.device.announce(self._shell.t("shell.talk.says", who=who, line=line))
        self._shell.cue("card")
        time = _SHORT_BUBBLE_MILLISECONDS if self._unshown else _BUBBLE_MILLISECONDS
        self._bubble_timer.after(time, self._show_next)

    def bubble(self) -> Html | None:
        if not (self._bubble and self._are_on):
            return None
        t = self._shell.t
        seat, line = self._bubble
        name = t("kit.common.text", text=person_name(self._lobby.game, seat))
        return h(
            ".party-bubble",
            self._lobby.portrait(seat.role),
            h("p", h("b", name), " ", t(line)),
            id=f"bubble-{self._shown}",
            aria_hidden=True,
        )

    def sheet(self, role: str | None) -> Sheet:
        """Draw the panel. With no role, this device cannot react, and gets only the switch."""
        t = self._shell.t
        label = t("shell.talk.show_reactions")
        switch = [("true", t("shell.settings.true")), ("false", t("shell.settings.false"))]
        mute = choices(label, "setting reactions", switch, format_value(self._are_on))
        lines = self._lines(role) if role else h("p", t("shell.talk.players_only"))
        return Sheet(t("shell.talk.reactions"), h(".stack", lines, field(label, mute)))

    def _lines(self, role: str) -> Html:
        t = self._shell.t
        must_wait = self._pause_timer.is_set
        buttons = (
            h(
                "button",
                h("small", t(name)),
                " ",
                h("span", t(self._lobby.reaction_line(role, reaction))),
                type="button",
                data_act=f"react {reaction}",
                disabled=must_wait,
            )
            for reaction, name in self._lobby.reactions().items()
        )
        note = t("shell.talk.must_wait" if must_wait else "shell.talk.pick_a_line")
        return h(
            ".party-reactions",
            h(".party-row", self._lobby.portrait(role), h("p", note, role="status")),
            buttons,
        )

    def on_react(self, reaction: str) -> None:
        if not self._pause_timer.is_set:
            self._pause()
            self._shell.close_sheet()
            self._send(React(reaction))

    def _pause(self) -> None:
        self._pause_timer.after(1000 * REACTION_PAUSE_SECONDS, self._shell.refresh)
