"""All that the rest of the program knows of this game. Each piece is imported when asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pygames.kit.html import Html, h
from pygames.kit.manifest import Manifest
from pygames.kit.optional_parts import Progress, StoredData
from tests.dicey.options import ID, OPTIONS

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.messages import Translator
    from pygames.core.options import Value
    from pygames.core.record import Record, Result
    from pygames.kit.measures import Metrics
    from pygames.kit.screen import Screen, Shell
    from pygames.kit.table import Lesson, Table


class DiceyData(StoredData):
    notes = {"mood": "[a-z]+"}
    item_kinds = ("motto",)


class DiceyProgress(Progress):
    lists = {"moods": "[a-z]+"}

    def count(self, lists: dict[str, set[str]], result: Result) -> None:
        if "mood" in result.notes:
            lists["moods"].add(result.notes["mood"])


class DiceyManifest(Manifest):
    id = ID
    role_field = "animal"
    levels = {name: f"dicey.options.preset_{name}" for name in OPTIONS.presets}
    stored_data = DiceyData()
    progress = DiceyProgress()

    def game(self) -> AnyGame:
        from tests.dicey.game import GAME

        return GAME

    def bot(self, level: str) -> Bot:
        from tests.dicey.bots import spend_the_largest

        return spend_the_largest

    def coach(self) -> Coach:
        from tests.dicey.bots import DiceyCoach

        return DiceyCoach()

    def metrics(self) -> Metrics:
        from tests.dicey.study import DiceyMetrics

        return DiceyMetrics()

    def cover(self) -> Html:
        return h("svg")

    def table(self) -> Table[Any, Any]:
        from tests.dicey.ui import DiceyTable

        return DiceyTable()

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        from tests.dicey.ui import SetupScreen

        return SetupScreen(shell) if list(path) == ["new"] else None

    def rulebook(self, t: Translator, rules: Mapping[str, Value]) -> Html:
        return h("p", t("dicey.cover.blurb"))

    def lessons(self) -> Sequence[Lesson]:
        from tests.dicey.ui import LESSON

        return (LESSON,)

    def level_of(self, record: Record) -> str:
        return OPTIONS.preset_of(record.rules) or "plain"


MANIFEST = DiceyManifest()
