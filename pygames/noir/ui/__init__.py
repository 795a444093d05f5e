"""Arkham Noir's interface. Each part is imported when the shell first asks for it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.core.record import Record
from pygames.kit.html import Html
from pygames.kit.screen import Screen, Shell
from pygames.kit.table import Lesson, Presenter

if TYPE_CHECKING:
    from pygames.noir.ui.table import NoirTable
    from pygames.noir.view import View


class NoirPresenter:
    def table(self) -> NoirTable:
        from pygames.noir.ui.table import NoirTable

        return NoirTable()

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        match path:
            case ["new"]:
                from pygames.noir.ui.setup import SetupScreen

                return SetupScreen(shell)
            case ["daily"]:
                from pygames.noir.ui.daily import DailyScreen

                return DailyScreen(shell)
            case ["deal", number, *rules]:
                from pygames.noir.ui.links import DealScreen, read_link

                return DealScreen(shell, read_link(number, rules))
        return None

    def rules(self, t: Translator, options: Mapping[str, Value]) -> Html:
        from pygames.noir.options import Rules
        from pygames.noir.ui.rulebook import rulebook

        return rulebook(t, Rules.of(options))

    def lesson(self) -> Lesson:
        from pygames.noir.ui.lesson import lesson

        return lesson()

    def next_deal(self, last: Record, shell: Shell) -> int | None:
        from pygames.noir.decks import winnable
        from pygames.noir.ui.deals import winnable_deal

        known = winnable.listed(last)
        return winnable_deal(shell, *known) if known else None

    def share_line(self, record: Record, view: View, shell: Shell) -> str | None:
        from pygames.noir.ui.links import share_line

        return share_line(record, view, shell)

    def solution(self, record: Record) -> Record | None:
        from pygames.noir.decks import winnable

        return winnable.solution(record)


PRESENTER: Presenter = NoirPresenter()
