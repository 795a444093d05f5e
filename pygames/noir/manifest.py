"""All that the rest of the program knows of this game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from pygames.core.messages import Message, Translator
from pygames.core.reading import required
from pygames.core.record import DeckRows, Record, Result, read_rows
from pygames.kit.manifest import Manifest
from pygames.noir.decks.daily import DAILY_LISTS, count_day
from pygames.noir.options import COLUMNS, DAILY, ID, OPTIONS, Rules

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.options import Value
    from pygames.kit.decks import DeckReading
    from pygames.kit.html import Html
    from pygames.kit.measures import Metrics
    from pygames.kit.screen import Screen, Shell
    from pygames.kit.table import Lesson, Table
    from pygames.noir.view import View


class NoirManifest(Manifest):
    id = ID
    links = (("bodoge.hoobby.net", "https://bodoge.hoobby.net/"),)
    notes = {DAILY: "[0-9]{4}-[0-9]{2}-[0-9]{2}"}
    shelves = ("deck",)
    lists = dict.fromkeys(DAILY_LISTS.values(), notes[DAILY])
    levels = {name: f"noir.options.preset_{name}" for name in (*OPTIONS.presets, "custom")}
    deck_columns = COLUMNS

    def game(self) -> AnyGame:
        from pygames.noir.game import GAME

        return GAME

    def bot(self, level: str) -> Bot:
        from pygames.noir.bots.levels import bot

        return bot(level)

    def coach(self) -> Coach:
        from pygames.noir.bots.coach import COACH

        return COACH

    def metrics(self) -> Metrics:
        from pygames.noir.study.metrics import METRICS

        return METRICS

    def cover(self) -> Html:
        from pygames.noir.ui.cover import art

        return art()

    def table(self) -> Table[Any, Any]:
        from pygames.noir.ui.table import NoirTable

        return NoirTable()

    def rulebook(self, t: Translator, rules: Mapping[str, Value]) -> Html:
        from pygames.noir.ui.rulebook import rulebook

        return rulebook(t, Rules.of(rules))

    def lesson(self) -> Lesson:
        from pygames.noir.ui.lesson import lesson

        return lesson()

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

    def level_of(self, record: Record) -> str:
        return (record.deck is None and OPTIONS.preset_of(record.rules)) or "custom"

    def count(self, lists: dict[str, set[str]], result: Result) -> None:
        count_day(lists, result)

    def stakes(self, notes: Mapping[str, str], act: Literal["help", "resign"]) -> list[Message]:
        return [Message(f"noir.setup.daily_stake_{act}")] if DAILY in notes else []

    def read_item(self, kind: str, data: dict[str, Any]) -> DeckRows:
        from pygames.noir.decks.rows import clean_rows

        rows = read_rows(required(data, kind, list))
        clean_rows(rows)
        return rows

    def read_deck(self, data: bytes, encoding: str | None = None) -> list[DeckReading]:
        from pygames.noir.decks.files import read_deck

        return read_deck(data, encoding)

    def next_deal(self, last: Record, shell: Shell) -> int | None:
        from pygames.noir.ui.deals import deal_like

        return deal_like(last, shell)

    def deal_route(self, rules: Mapping[str, Value]) -> str:
        from pygames.noir.ui.links import deal_route

        return deal_route(rules)

    def share_line(self, t: Translator, finished: Record, view: View, link: str) -> str:
        from pygames.noir.ui.links import share_line

        return share_line(t, finished, view, link)

    def standing(self, finished: Record, shell: Shell) -> str:
        from pygames.noir.ui.daily import standing_after

        return standing_after(finished, shell)

    def solution(self, finished: Record) -> Record | None:
        from pygames.noir.decks.winnable import solution

        return solution(finished)


MANIFEST = NoirManifest()
