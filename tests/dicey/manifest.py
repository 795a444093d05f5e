"""All that the rest of the program knows of this game. Each piece is imported when asked for."""

from pygames.kit.html import h
from pygames.kit.manifest import Manifest
from pygames.kit.optional_parts import Progress, StoredData
from tests.dicey.options import ID, OPTIONS


class DiceyData(StoredData):
    notes = {"mood": "[a-z]+"}
    item_kinds = ("motto",)


class DiceyProgress(Progress):
    lists = {"moods": "[a-z]+"}

    def count(self, lists, result):
        if "mood" in result.notes:
            lists["moods"].add(result.notes["mood"])


class DiceyManifest(Manifest):
    id = ID
    role_field = "animal"
    levels = {name: f"dicey.options.preset_{name}" for name in OPTIONS.presets}
    stored_data = DiceyData()
    progress = DiceyProgress()

    def game(self):
        from tests.dicey.game import GAME

        return GAME

    def bot(self, level):
        from tests.dicey.bots import spend_the_largest

        return spend_the_largest

    def coach(self):
        from tests.dicey.bots import Coach

        return Coach()

    def metrics(self):
        from tests.dicey.study import DiceyMetrics

        return DiceyMetrics()

    def cover(self):
        return h("svg")

    def table(self):
        from tests.dicey.ui import DiceyTable

        return DiceyTable()

    def screen(self, shell, path):
        from tests.dicey.ui import SetupScreen

        return SetupScreen(shell) if list(path) == ["new"] else None

    def rulebook(self, t, rules):
        return h("p", t("dicey.cover.blurb"))

    def lesson(self):
        from tests.dicey.ui import LESSON

        return LESSON

    def level_of(self, record):
        return OPTIONS.preset_of(record.rules) or "plain"


MANIFEST = DiceyManifest()
