"""``#/review/<id>`` of a score sheet, which has a result to show and no moves to review."""

from __future__ import annotations

import time
from typing import Any

from pygames import registry
from pygames.core.game import TABLE
from pygames.kit.html import Html, h
from pygames.kit.names import shown_seats
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.table import Scene
from pygames.kit.widgets import top_bar
from pygames.match.match import Match


class ResultScreen(Screen):
    def __init__(self, shell: Shell, match: Match, finished: int | None, back: str) -> None:
        """``finished`` is when the game ended, which a link does not say."""
        super().__init__(shell)
        self.theme = match.record.game
        self._match = match
        self._table = registry.manifest(match.record.game).table()
        self._date = time.strftime("%Y-%m-%d", time.localtime(finished)) if finished else ""
        self._back = back

    def title(self) -> str:
        return self.t("shell.review.result")

    def _scene(self) -> Scene[Any]:
        seats = shown_seats(self._match.record)
        return Scene(self._match.view(TABLE), self.t, seats, is_over=True, past=())

    def draw(self) -> Html:
        t = self.t
        scene = self._scene()
        record = self._match.record
        picture = self._table.picture(scene, record, self._date)
        ending = h(
            ".ending",
            picture and h(".game-picture", picture),
            self._table.ending(scene, record),
            h("p.note.review-no-moves", t("shell.review.only_scores")),
        )
        return h(
            ".play.review",
            top_bar(t, self.title(), back=self._back),
            h("main", h(".stage", ending)),
        )

    def actions(self) -> Actions:
        return {"explain": self.on_explain}

    def on_explain(self, *topic: str) -> None:
        self.shell.open_sheet(lambda: self._table.explain(self._scene(), topic))
