"""One game at a shared table, on one device: the host's is no different from a guest's."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, top_bar
from pygames.match.client import Client
from pygames.match.match import Match
from pygames.match.playback import Playback
from pygames.match.protocol import News, Request, Update
from pygames.party.protocol import LobbyState
from pygames.shell.assistance import assist_dialog
from pygames.shell.screens import play_parts
from pygames.shell.storage.library import Library

if TYPE_CHECKING:
    from pygames.shell.screens.ending import Ending


class Sitting:
    def __init__(
        self,
        shell: Shell,
        library: Library,
        game: str,
        lobby_state: LobbyState,
        side: str,
        send: Callable[[Request], None],
    ) -> None:
        self._shell, self._library, self._game = shell, library, game
        self.match_id, self.seat, self._hints = (
            lobby_state.match,
            lobby_state.own,
            lobby_state.hints,
        )
        manifest = registry.manifest(game)
        self._table = manifest.table()
        self._playback = Playback(shell, self._table, lambda: library.settings)
        self.client = Client(
            shell, manifest.game(), lobby_state.match, self._table, self._playback, party=side
        )
        self.client.send = send
        self._has_asked_for_help = False
        self.standings = lobby_state.standings
        #: Until an update comes, there is nothing to draw.
        self.has_begun = False
        #: Known as soon as the game is over, which may be long before that is shown.
        self.ended: Match | None = None

    def hear(self, news: News) -> None:
        if isinstance(news, Update):
            self.has_begun = True
            if news.record and not self.ended:
                self.ended = Match(news.record)
        self.client.hear(news)

    def stop(self) -> None:
        self._playback.clear()

    @property
    def version_key(self) -> object:
        return self.match_id, self.client.turn and self.client.turn.id, self.client.finished

    def draw(self, status: Child, next_link: Html) -> Html:
        t, client = self._shell.t, self.client
        scene = client.scene()
        if client.finished:
            review = button(t("shell.play.review"), "review")
            content = self._ending().draw(
                h(".next-links", h(".actions.next-link", next_link, review))
            )
        else:
            content = self._table.draw(scene)
        hints = self._hints and self.seat is not None
        tools = play_parts.usual_tools(t, client, self._playback, hints=hints)
        lines = h("div", status, play_parts.hint_line(t, self._table, client), aria_live="polite")
        return h(
            ".play",
            top_bar(t, self._table.heading(scene), tools),
            h("main", lines, self._playback.around(content), cls={"sent": client.has_decided}),
        )

    def _ending(self) -> Ending:
        from pygames.shell.screens.ending import Ending

        assert self.ended
        entry = self._library.history.get(self.match_id)
        scene, result = self.client.scene(), entry.result if entry else None
        return Ending(
            self._shell, self._library, self._table, scene, self.ended, result, self.standings
        )

    def actions(self) -> Actions:
        own: Actions = {
            "hint": self.on_hint,
            "log": partial(self.client.seek_log, partial(play_parts.show_log, self._shell)),
            "picture": self.on_picture,
            "review": self.on_review,
        }
        return {**self.client.actions(), **own}

    def on_hint(self) -> None:
        def seek() -> None:
            self._has_asked_for_help = True
            self.client.seek_hint()

        if self._has_asked_for_help:
            seek()
        else:
            dialog = assist_dialog("hint", Record(self._game), seek)
            told = [*dialog.paragraphs, Message("shell.party.hint_for_all")]
            self._shell.ask(dialog._replace(paragraphs=told))

    def on_picture(self, how: Literal["save", "share"]) -> None:
        if self.client.finished:
            self._ending().give_picture(share=how == "share")

    def on_review(self) -> None:
        if self.ended:
            self._shell.review(self.ended.record)
