"""One game at a shared table, as one device shows it. The host's is no different from a guest's."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from pygames.core.messages import Message
from pygames.core.record import LeaderboardRow, Record
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, top_bar
from pygames.match.match import Match
from pygames.match.protocol import News, Request, Update
from pygames.match.session import SessionState, TableSession, TableSetup
from pygames.match.session_messages import Command
from pygames.party.protocol import LobbyState
from pygames.shell.assistance import assist_dialog
from pygames.shell.screens import play_parts
from pygames.shell.screens.party.talk import TableTalk
from pygames.shell.screens.table_playtest import playtest_of
from pygames.shell.screens.tips import Tips
from pygames.shell.storage.library import Library

if TYPE_CHECKING:
    from pygames.shell.screens.ending import Ending


class PartyTable:
    """Draws a session whose authority is the host's, which also saves the game."""

    def __init__(
        self,
        shell: Shell,
        library: Library,
        game: str,
        lobby_state: LobbyState,
        side: str,
        send: Callable[[Request], None],
        talk: TableTalk,
    ) -> None:
        self._shell = shell
        self._library = library
        self._game = game
        self._talk = talk
        self.match_id = lobby_state.match
        self.seat = lobby_state.own
        self._offers_hints = lobby_state.hints and self.seat is not None
        setup = TableSetup(game, self.match_id, f"{side}:{game}", send, is_remote=True)
        self.session = TableSession(shell, setup, lambda: library.settings)
        self._tips = Tips(shell, game, self.session)
        self._has_agreed_to_hints = False
        # A guest who only watches is not given the record, and so would have nothing to send.
        keeps_game = self.seat is not None or side == "host"
        label = Record(game, id=self.match_id, rules_name=lobby_state.rules_name)
        self.playtest = playtest_of(shell, label) if keeps_game else None
        #: The finished game. It is known as soon as it ends, which may be long before it is shown.
        self.ended: Match | None = None

    def receive(self, news: News) -> None:
        if isinstance(news, Update) and news.record and not self.ended:
            self.ended = Match(news.record)
        self.session.post(news)

    def handle_message(self) -> None:
        self.session.handle_message()
        self._tips.follow_turn()
        self._talk.follow(self.session)
        if self.playtest:
            self.playtest.follow(self.session)

    def draw(self, status: Child, next_link: Html, leaderboard: Sequence[LeaderboardRow]) -> Html:
        t = self._shell.t
        session = self.session
        scene = session.scene()
        if session.state is SessionState.OVER:
            review = button(t("shell.play.review"), "review")
            links = h(".next-links", h(".actions.next-link", next_link, review))
            content = self._ending(leaderboard).draw(links)
        else:
            nudge = self._talk.nudges.draw()
            content = session.table.draw(replace(scene, tip=self._tips.topic, nudge=nudge))
        skip_or_hint, *others = play_parts.usual_tools(t, session, hints=self._offers_hints)
        tools = [self._talk.top_bar_parts(skip_or_hint), others]
        lines = h("div", status, play_parts.hint_line(t, session), aria_live="polite")
        is_sent = session.state is SessionState.SENT
        return h(
            ".play",
            top_bar(t, session.table.heading(scene), tools),
            h("main", lines, play_parts.stage(session, content), cls={"sent": is_sent}),
        )

    def _ending(self, leaderboard: Sequence[LeaderboardRow] = ()) -> Ending:
        from pygames.shell.screens.ending import Ending

        assert self.ended
        entry = self._library.history.get(self.match_id)
        result = entry.result if entry else None
        card = self.playtest.card() if self.playtest else None
        return Ending(
            self._shell, self._library, self.session, self.ended, result, leaderboard, card
        )

    def actions(self) -> Actions:
        return {
            **self.session.actions(),
            **self._talk.actions(),
            "hint": self.on_hint,
            "log": partial(self.session.ask_for_log, partial(play_parts.show_log, self._shell)),
            "picture": self.on_picture,
            "review": self.on_review,
        }

    def on_hint(self) -> None:
        def ask_for_hint() -> None:
            self._has_agreed_to_hints = True
            self.session.post(Command.ASK_FOR_HINT)

        if self._has_agreed_to_hints:
            ask_for_hint()
        else:
            dialog = assist_dialog("hint", Record(self._game), ask_for_hint)
            paragraphs = [*dialog.paragraphs, Message("shell.party.hint_for_all")]
            self._shell.ask(dialog._replace(paragraphs=paragraphs))

    def on_picture(self, how: Literal["save", "share"]) -> None:
        if self.session.state is SessionState.OVER:
            self._ending().give_picture(share=how == "share")

    def on_review(self) -> None:
        if self.ended:
            self._shell.review(self.ended.record)
