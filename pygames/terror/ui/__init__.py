"""The interface of 24. Only the table is imported at once: the rest waits until it is shown."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message, Translator
from pygames.core.record import Record, Seat
from pygames.kit.html import Html
from pygames.kit.screen import Screen, Shell
from pygames.kit.table import Lesson, Presenter
from pygames.terror import words
from pygames.terror.ui.table import TerrorTable
from pygames.terror.view import View


class TerrorPresenter:
    def table(self) -> TerrorTable:
        return TerrorTable()

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        from pygames.terror.ui.setup import SetupScreen

        return SetupScreen(shell) if list(path) == ["new"] else None

    def rules(self, t: Translator) -> Html:
        from pygames.terror.ui.rulebook import rulebook

        return rulebook(t)

    def lesson(self) -> Lesson:
        from pygames.terror.ui.lesson import LESSON

        return LESSON

    def seat_name(self, seat: Seat) -> Message | str:
        return words.seat_name(seat)

    def share_line(self, record: Record, view: View, shell: Shell) -> None:
        return None

    def solution(self, record: Record) -> None:
        return None


PRESENTER: Presenter = TerrorPresenter()
