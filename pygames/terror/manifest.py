"""All that the rest of the program knows of this game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pygames.kit.manifest import Manifest
from pygames.terror.options import ID, Rules

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.messages import Translator
    from pygames.core.options import Value
    from pygames.kit.html import Html
    from pygames.kit.measures import Metrics
    from pygames.kit.screen import Screen, Shell
    from pygames.kit.table import Lesson, Table


class TerrorManifest(Manifest):
    id = ID
    links = (("ash.jp/~md", "http://ash.jp/~md/game/122/h_14.txt"),)
    role_field = "detective"
    examples = {
        "hint": "game.json --seat wolf --level hard",
        "simulate": "terror --games 1000 --compare assist_value=1",
    }

    def game(self) -> AnyGame:
        from pygames.terror.game import GAME

        return GAME

    def bot(self, level: str) -> Bot:
        from pygames.terror.bots.levels import bot

        return bot(level)

    def coach(self) -> Coach:
        from pygames.terror.bots.coach import COACH

        return COACH

    def metrics(self) -> Metrics:
        from pygames.terror.study.metrics import METRICS

        return METRICS

    def cover(self) -> Html:
        from pygames.terror.ui.cover import art

        return art()

    def table(self) -> Table[Any, Any]:
        from pygames.terror.ui.table import TerrorTable

        return TerrorTable()

    def rulebook(self, t: Translator, rules: Mapping[str, Value]) -> Html:
        from pygames.terror.ui.rulebook import rulebook

        return rulebook(t, Rules.of(rules))

    def lesson(self) -> Lesson:
        from pygames.terror.ui.lesson import lesson

        return lesson()

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        from pygames.terror.ui.setup import SetupScreen

        return SetupScreen(shell) if list(path) == ["new"] else None


MANIFEST = TerrorManifest()
