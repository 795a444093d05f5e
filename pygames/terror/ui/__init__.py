"""The interface of 24. Only the table is imported at once: the rest waits until it is shown."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.core.record import Record
from pygames.kit.html import Html
from pygames.kit.screen import Screen, Shell
from pygames.kit.table import Lesson, Presenter
from pygames.terror.options import Rules
from pygames.terror.ui.table import TerrorTable
from pygames.terror.view import View


class TerrorPresenter:
    def table(self) -> TerrorTable:
        return TerrorTable()

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        from pygames.terror.ui.setup import SetupScreen

        return SetupScreen(shell) if list(path) == ["new"] else None

    def rules(self, t: Translator, options: Mapping[str, Value]) -> Html:
        from pygames.terror.ui.rulebook import rulebook

        return rulebook(t, Rules.of(dict(options)))

    def lesson(self) -> Lesson:
        from pygames.terror.ui.lesson import LESSON

        return LESSON

    def next_deal(self, last: Record, shell: Shell) -> None:
        return None

    def share_line(self, record: Record, view: View, shell: Shell) -> None:
        return None

    def solution(self, record: Record) -> None:
        return None


PRESENTER: Presenter = TerrorPresenter()
