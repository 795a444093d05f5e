"""Joins the reactions, the nudges and the time limit to one device's screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import assert_never

from pygames.kit.html import Child
from pygames.kit.lobby import Lobby
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import glyph_button
from pygames.match.protocol import Update
from pygames.match.session import TableSession
from pygames.party.protocol import (
    Countdown,
    LobbyState,
    Nudged,
    Reacted,
    Talk,
    TimeUp,
    ToGuest,
    ToHost,
)
from pygames.shell.screens.party.nudges import Nudges
from pygames.shell.screens.party.reactions import Reactions
from pygames.shell.screens.party.time_limit import TimeLimit
from pygames.shell.storage.library import Library


class TableTalk:
    """Acts on what it hears at once, while the game's news waits in the session's queue."""

    def __init__(
        self,
        shell: Shell,
        library: Library,
        lobby: Lobby,
        send: Callable[[ToHost], None],
        *,
        is_host: bool,
        is_reading: Callable[[], bool],
    ) -> None:
        self._shell = shell
        self._is_host = is_host
        self.reactions = Reactions(shell, library, lobby, send)
        self.nudges = Nudges(shell, lobby.game, send)
        self.time_limit = TimeLimit(shell, lobby.game, send, is_reading)
        self._lobby_state: LobbyState | None = None

    def _hear_lobby_state(self, lobby_state: LobbyState) -> None:
        last = self._lobby_state
        self._lobby_state = lobby_state
        is_same_game = bool(last and last.match and last.match == lobby_state.match)
        if not is_same_game:
            self.time_limit.stop()
        self.time_limit.hear_limit(
            lobby_state.time_limit, is_news=is_same_game and not self._is_host
        )

    def hear(self, message: ToGuest) -> None:
        """Take any message from the host, and act on it if it bears on one of the three."""
        if isinstance(message, LobbyState):
            self._hear_lobby_state(message)
        elif isinstance(message, Update):
            self.time_limit.hear_update(message)
        elif isinstance(message, Talk) and self._lobby_state:
            self._hear_talk(message, self._lobby_state)

    def _hear_talk(self, talk: Talk, lobby_state: LobbyState) -> None:
        match talk:
            case Reacted(seat, reaction):
                is_own = seat == lobby_state.own
                self.reactions.hear(lobby_state.seats[seat].seat, reaction, is_own=is_own)
            case Nudged():
                self.nudges.hear(talk, lobby_state)
            case Countdown():
                self.time_limit.hear_countdown(talk)
            case TimeUp(seat):
                self.time_limit.hear_time_up(seat, lobby_state)
            case _:
                assert_never(talk)

    def follow(self, session: TableSession) -> None:
        self.nudges.follow(session)
        self.time_limit.follow(session)

    def top_bar_parts(self, skip_or_hint: Child) -> Child:
        """Draw what comes after the top bar's title. What comes and goes is left of the rest."""
        react = glyph_button("speech", self._shell.t("shell.talk.reactions"), "reactions")
        return [self.reactions.bubble(), self.time_limit.draw(), skip_or_hint, react]

    def actions(self) -> Actions:
        return {
            "reactions": partial(self._shell.open_sheet, self._reactions_sheet),
            "react": self.reactions.on_react,
            "nudge": self.nudges.on_nudge,
        }

    def _reactions_sheet(self) -> Sheet:
        state = self._lobby_state
        if state is None or state.own is None or not state.match:
            return self.reactions.sheet(None)
        return self.reactions.sheet(state.seats[state.own].seat.role)
