"""All that the rest of the program knows of this game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pygames.core.days import DAILY, DAY_PATTERN
from pygames.core.messages import Message, Translator
from pygames.core.reading import required
from pygames.core.record import Record, Result
from pygames.kit.manifest import Manifest
from pygames.kit.optional_parts import CostlyAct, Decks, Progress, Sharing, StoredData
from pygames.kit.screen import Tile
from pygames.noir.casebook.progress import LISTS, count_stars
from pygames.noir.decks import formats
from pygames.noir.decks.daily import DAILY_LISTS, WON_EARLY, count_day
from pygames.noir.options import (
    COLUMNS,
    DECK_IDS,
    EPISODE,
    ID,
    LETTER_GRADES,
    OPTIONS,
    SOLVED,
    Rules,
)

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.options import Value
    from pygames.kit.decks import DeckReading, NamedDeck
    from pygames.kit.exercise import Exercise
    from pygames.kit.html import Html
    from pygames.kit.measures import Metrics
    from pygames.kit.print_kit import PrintKit
    from pygames.kit.screen import Screen, Shell
    from pygames.kit.table import Lesson, Table
    from pygames.noir.casebook.book import Episode
    from pygames.noir.view import View


class NoirData(StoredData):
    notes = {DAILY: DAY_PATTERN, EPISODE: "[12]?[1-9]|[123]0"}
    notes_of_every_result = (DAILY, EPISODE)
    item_kinds = ("deck", SOLVED)
    newest_format = 2
    newest_item_format = formats.STUDIO_FORMAT

    def format_of(self, record: Record) -> int:
        return formats.format_of(record)

    def format_of_item(self, kind: str, item: Any) -> int:
        if kind == "deck":
            return formats.format_of_deck(item)
        return 2 if kind == SOLVED else 1

    def read_item(self, kind: str, data: dict[str, Any]) -> object:
        if kind == SOLVED:
            return required(data, kind, bool)
        from pygames.noir.decks.own_deck import checked_item

        return checked_item(data.get(kind))


class NoirDecks(Decks):
    built_in = {deck: f"noir.cover.deck_{deck}" for deck in DECK_IDS}
    columns = COLUMNS

    def read_file(self, data: bytes, encoding: str | None = None) -> list[DeckReading]:
        from pygames.noir.decks.files import read_deck

        return read_deck(data, encoding)

    def read_story(self, data: Mapping[str, object]) -> dict[str, str]:
        from pygames.noir.decks.story import clean_story

        return clean_story(data)

    def saved(self, shell: Shell) -> list[NamedDeck]:
        from pygames.kit.decks import NamedDeck
        from pygames.noir.decks.saved import playable_decks

        decks = playable_decks(shell.storage(ID), shell.t)
        return [NamedDeck(saved.label, saved.deck.rows) for saved in decks]


class NoirProgress(Progress):
    lists = dict.fromkeys(DAILY_LISTS.values(), DAY_PATTERN) | LISTS
    grades = LETTER_GRADES

    def grade(self, finished: Record, state: View) -> int:
        from pygames.noir.rules.grade import grade, usual_par

        episode = _episode_of(finished)
        return grade(state, episode.par if episode else usual_par(state))

    def achievements(self, finished: Record, state: View) -> tuple[str, ...]:
        if episode := _episode_of(finished):
            return episode.achievements(state)
        if state.result != "won" or finished.assisted or DAILY in finished.notes:
            return ()
        from pygames.noir.decks.winnable import daily_line

        line = daily_line(finished)
        return () if line is None else (f"{WON_EARLY}{line}",)

    def count(self, lists: dict[str, set[str]], result: Result) -> None:
        count_day(lists, result)
        count_stars(lists, result)

    def single_try(self, result: Result) -> str:
        return result.notes.get(DAILY, "")

    def costs(self, notes: Mapping[str, str], act: CostlyAct) -> list[Message]:
        if EPISODE in notes and act != "resign":
            return [Message("noir.casebook.stake")]
        return [Message(f"noir.setup.daily_stake_{act}")] if DAILY in notes else []

    def is_repeatable(self, record: Record) -> bool:
        return _episode_of(record) is not None

    def way_back(self, record: Record) -> str:
        return f"/{ID}/casebook" if EPISODE in record.notes else "/"

    def briefing(self, record: Record, shell: Shell) -> Html | None:
        from pygames.noir.ui.episode_parts import briefing

        return briefing(record, shell)

    def hint_bot(self, record: Record) -> Bot | None:
        if not (episode := _episode_of(record)):
            return None
        from pygames.noir.casebook.hints import think

        return partial(think, episode.goals)

    def summary_after(self, finished: Record, view: View, shell: Shell) -> Html | None:
        from pygames.noir.ui.daily import standing_after

        return standing_after(finished, shell)

    def next_link(self, finished: Record, shell: Shell) -> Tile | None:
        from pygames.noir.ui.episode_parts import next_link

        return next_link(finished, shell)

    def next_to_play(self, shell: Shell) -> Tile | None:
        from pygames.noir.ui.today import next_episode_tile

        return next_episode_tile(shell)

    def home_tiles(self, shell: Shell) -> list[Tile]:
        from pygames.noir.ui.today import home_tiles

        return home_tiles(shell)

    def exercise(self, shell: Shell, path: Sequence[str]) -> Exercise | None:
        match path:
            case ["puzzle", number]:
                from pygames.noir.ui.puzzle import PuzzleExercise

                return PuzzleExercise(shell, number)
        return None


class NoirSharing(Sharing):
    def deal_route(self, record: Record) -> str | None:
        from pygames.noir.ui.links import deal_route

        return deal_route(record)

    def share_line(self, t: Translator, finished: Record, view: View, link: str) -> str:
        from pygames.noir.ui.links import share_line

        return share_line(t, finished, view, link)

    def next_deal(self, last: Record, shell: Shell) -> int | None:
        from pygames.noir.ui.deals import deal_like

        return deal_like(last, shell)

    def solution(self, finished: Record, shell: Shell) -> Record | None:
        from pygames.noir.ui.deals import solution

        return solution(finished, shell)


class NoirManifest(Manifest):
    id = ID
    links = (("bodoge.hoobby.net", "https://bodoge.hoobby.net/"),)
    levels = {
        "casebook": "noir.cover.level_casebook",
        **{name: f"noir.options.preset_{name}" for name in OPTIONS.presets},
        **{
            f"{deck}_{name}": f"noir.cover.level_{deck}_{name}"
            for deck in DECK_IDS[1:]
            for name in OPTIONS.presets
        },
        "custom": "noir.options.preset_custom",
    }
    after_tutorial = "casebook/1"
    bots_version = 2
    stored_data = NoirData()
    decks = NoirDecks()
    progress = NoirProgress()
    sharing = NoirSharing()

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

    def lessons(self) -> Sequence[Lesson]:
        from pygames.noir.ui.lesson import lessons

        return lessons()

    def editors(self, t: Translator) -> list[Tile]:
        return [Tile(f"/{ID}/studio", t("noir.cover.editor"), t("noir.cover.editor_note"))]

    def print_kit(self, shell: Shell, path: Sequence[str]) -> PrintKit:
        from pygames.noir.printing.kit import kit_at

        return kit_at(shell, path)

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        match path:
            case ["new" | "decks" as part, *rules]:
                from pygames.noir.ui.setup import SetupScreen

                return SetupScreen(shell, rules, own_decks_first=part == "decks")
            case ["deck", packed, *deal]:
                from pygames.noir.ui.shared_deck import SharedDeckScreen

                return SharedDeckScreen(shell, packed, deal)
            case ["studio"]:
                from pygames.noir.studio.start_screen import StartScreen

                return StartScreen(shell)
            case ["studio", packed_name]:
                from pygames.noir.studio.screen import StudioScreen

                return StudioScreen(shell, packed_name)
            case ["daily"]:
                from pygames.noir.ui.daily import DailyScreen

                return DailyScreen(shell)
            case ["casebook"]:
                from pygames.noir.ui.casebook import CasebookScreen

                return CasebookScreen(shell)
            case ["casebook", number]:
                from pygames.noir.ui.episode_page import EpisodeScreen

                return EpisodeScreen(shell, number)
            case ["puzzle"]:
                from pygames.noir.ui.puzzle_list import PuzzleListScreen

                return PuzzleListScreen(shell)
            case ["deal", number, *rules]:
                from pygames.noir.ui.links import DealScreen, read_link

                return DealScreen(shell, read_link(number, rules))
        return None

    def level_of(self, record: Record) -> str:
        if self.progress.is_repeatable(record):
            return "casebook"
        preset = OPTIONS.preset_of(record.rules)
        if not preset or isinstance(record.deck, tuple):
            return "custom"
        return f"{record.deck}_{preset}" if record.deck else preset


def _episode_of(record: Record) -> Episode | None:
    if EPISODE not in record.notes:
        return None
    from pygames.noir.casebook.book import episode_of

    return episode_of(record)


MANIFEST = NoirManifest()
