"""All that the rest of the program knows of this game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pygames.kit.manifest import Manifest
from pygames.kit.optional_parts import PlayingStyles, RuleNames, StoredData
from pygames.kit.screen import Tile
from pygames.terror.bots.characters import CHARACTERS
from pygames.terror.options import ID, OPTIONS, Rules

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.messages import Translator
    from pygames.core.options import Value
    from pygames.core.record import Record
    from pygames.kit.html import Html
    from pygames.kit.lobby import Lobby
    from pygames.kit.measures import Metrics
    from pygames.kit.screen import Screen, Shell
    from pygames.kit.table import Lesson, Table

_DRAFT_LEVELS = {f"{level}_draft": key for level, key in Manifest.levels.items()}


class TerrorData(StoredData):
    item_kinds = ("rule_set",)

    def read_item(self, kind: str, data: dict[str, Any]) -> object:
        from pygames.kit.rule_sets import RuleSet
        from pygames.terror.game import GAME

        return RuleSet.from_item(GAME, "", data.get(kind)).to_item()


class DraftNames(RuleNames):
    mixed_levels = _DRAFT_LEVELS

    def name(self, shell: Shell, rules: Mapping[str, Value], given: str) -> str:
        from pygames.terror.ui.draft_names import draft_name

        return draft_name(shell, rules, given)


class TerrorStyles(PlayingStyles):
    characters = tuple(CHARACTERS)
    scripts = ("last_minute_martyr",)

    def bot(self, style: str, level: str) -> Bot:
        from pygames.terror.bots.levels import bot
        from pygames.terror.bots.scripted import last_minute_martyr

        return last_minute_martyr(level) if style in self.scripts else bot(level, CHARACTERS[style])

    def dealt_again(self, rematch: Record, shell: Shell) -> Record:
        from pygames.terror.ui.rival_styles import has_styles, with_new_styles

        return with_new_styles(rematch, shell) if has_styles(rematch.seats) else rematch


class TerrorManifest(Manifest):
    id = ID
    links = (("ash.jp/~md", "http://ash.jp/~md/game/122/h_14.txt"),)
    role_field = "detective"
    editor_route = f"/{ID}/draft"
    bots_version = 2
    stored_data = TerrorData()
    rule_names = DraftNames()
    styles = TerrorStyles()
    levels = {**Manifest.levels, **_DRAFT_LEVELS}
    examples = {
        "hint": "game.json --seat wolf --level hard",
        "simulate": "terror --games 1000 --compare assist_value=1",
        "tune": "terror --skills wolf,lloyd --resume search.txt",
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

    def lessons(self) -> Sequence[Lesson]:
        from pygames.terror.ui.lesson import lesson

        return (lesson(),)

    def editors(self, t: Translator) -> list[Tile]:
        return [Tile(self.editor_route, t("terror.cover.editor"), t("terror.cover.editor_note"))]

    def lobby(self) -> Lobby:
        from pygames.terror.ui.lobby import TerrorLobby

        return TerrorLobby()

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        match path:
            case ["new"]:
                from pygames.terror.ui.setup import SetupScreen

                return SetupScreen(shell)
            case ["draft", *packed]:
                from pygames.terror.ui.editor import EditorScreen

                return EditorScreen(shell, "".join(packed[:1]), packed[1:])
        return None

    def level_of(self, record: Record) -> str:
        """Games under other rules count apart from those of draft 14."""
        level = super().level_of(record)
        return f"{level}_draft" if OPTIONS.changed(record.rules) else level


MANIFEST = TerrorManifest()
