"""All that the rest of the program knows of this game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pygames.core.days import DAILY
from pygames.core.messages import Message
from pygames.kit.companion import Companion, CompanionTable, Followed
from pygames.kit.manifest import Manifest
from pygames.kit.optional_parts import (
    CostlyAct,
    PlayingStyles,
    Progress,
    RuleNames,
    Sharing,
    StoredData,
)
from pygames.kit.playtesting import HabitWatcher, Playtesting, WayToPlay
from pygames.kit.screen import Tile
from pygames.terror.options import BOTS, ID, LATE, NOTES, OPTIONS, TRIES, TRY_PATTERN, Rules

if TYPE_CHECKING:
    from pygames.core.bots import Bot, Coach
    from pygames.core.game import AnyGame
    from pygames.core.messages import Translator
    from pygames.core.options import Value
    from pygames.core.record import Record, Result
    from pygames.kit.html import Html
    from pygames.kit.lobby import Lobby
    from pygames.kit.measures import Metrics
    from pygames.kit.print_kit import PrintKit
    from pygames.kit.rule_sets import RuleSet
    from pygames.kit.screen import Screen, Shell
    from pygames.kit.table import Lesson, Table
    from pygames.terror.view import View

_DRAFT_LEVELS = {f"{level}_draft": key for level, key in Manifest.levels.items()}


class TerrorData(StoredData):
    notes = NOTES
    item_kinds = ("rule_set",)
    newest_format = 4

    def format_of(self, record: Record) -> int:
        if record.real_cards:
            return 4
        return 2 if record.notes else 1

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
    characters = ("bluffer", "show_off", "gambler", "worrier", "glory_seeker")
    scripts = ("last_minute_martyr",)

    def bot(self, style: str, level: str) -> Bot:
        from pygames.terror.bots.characters import CHARACTERS
        from pygames.terror.bots.levels import bot
        from pygames.terror.bots.scripted import last_minute_martyr

        return last_minute_martyr(level) if style in self.scripts else bot(level, CHARACTERS[style])

    def dealt_again(self, rematch: Record, shell: Shell) -> Record:
        from pygames.terror.ui.rival_styles import has_styles, with_new_styles

        return with_new_styles(rematch, shell) if has_styles(rematch.seats) else rematch


class TerrorProgress(Progress):
    lists = {TRIES: TRY_PATTERN}

    def achievements(self, finished: Record, state: Any) -> tuple[str, ...]:
        if not finished.notes:
            return ()
        from pygames.terror.ui.daily_deal import day_of

        return (DAILY,) if day_of(finished) else ()

    def count(self, lists: dict[str, set[str]], result: Result) -> None:
        from pygames.terror.ui.daily_tries import count_try

        count_try(lists[TRIES], result)

    def single_try(self, result: Result) -> str:
        from pygames.terror.ui.daily_tries import is_try

        return f"{ID} {result.notes[DAILY]}" if is_try(result) else ""

    def costs(self, notes: Mapping[str, str], act: CostlyAct) -> list[Message]:
        if DAILY not in notes or LATE in notes or act == "undo_end":
            return []
        return [
            Message("terror.daily.stake_help" if act == "help" else "terror.daily.stake_resign")
        ]

    def warning(self, record: Record) -> Message | None:
        is_same = int(record.notes.get(BOTS, MANIFEST.bots_version)) == MANIFEST.bots_version
        return None if is_same else Message("terror.daily.other_bots_game")

    def summary_after(self, finished: Record, view: View, shell: Shell) -> Html | None:
        if not finished.notes:
            return None
        from pygames.terror.ui.daily_result import ending_card

        return ending_card(shell, finished, view, MANIFEST.bots_version)

    def home_tiles(self, shell: Shell) -> list[Tile]:
        from pygames.terror.ui.daily_tries import home_tiles

        return home_tiles(shell)


class TerrorSharing(Sharing):
    def deal_route(self, record: Record) -> str | None:
        if not record.notes:
            return None
        from pygames.terror.ui.daily_result import deal_route

        return deal_route(record)

    def share_line(self, t: Translator, finished: Record, view: View, link: str) -> str:
        from pygames.terror.ui.daily_result import share_line, try_of

        return share_line(t, try_of(finished, view), link)


class TerrorCompanion(Companion):
    def tiles(self, t: Translator) -> list[Tile]:
        from pygames.terror.ui.real_card_tiles import real_card_tiles

        return real_card_tiles(t)

    def tidy_entries(self, entries: Iterable[str]) -> tuple[str, ...]:
        from pygames.terror.rules.entries import tidy

        return tuple(map(tidy, entries))

    def follow(self, record: Record) -> Followed:
        from pygames.terror.companion.entered_game import EnteredGame

        return EnteredGame(record).followed()

    def table(self, shell: Shell) -> CompanionTable:
        from pygames.terror.companion.table import RealTable

        return RealTable(shell)

    def reopened(self, finished: Record) -> Record:
        from pygames.terror.companion.entered_game import reopened

        return reopened(finished)

    def is_score_sheet(self, record: Record) -> bool:
        from pygames.terror.companion.entered_game import SCORE, tool_of

        return tool_of(record) == SCORE

    def rematch(self, record: Record) -> Record:
        from pygames.terror.companion.entered_game import new_game, tool_of

        return new_game(record, tool_of(record))

    def new_route(self, record: Record) -> str:
        from pygames.terror.companion.entered_game import tool_of

        return f"/{ID}/{tool_of(record)}/new"


class TerrorPlaytesting(Playtesting):
    lead_measure = "winning_score"

    def game(self) -> AnyGame:
        return MANIFEST.game()

    def changes(self, t: Translator, rules: Mapping[str, Value]) -> Sequence[str]:
        from pygames.terror.study.new_rules import new_rules

        return [t(sentence) for sentence in new_rules(rules)]

    def ways(self, t: Translator) -> Mapping[str, WayToPlay]:
        from pygames.terror.ui.ways_to_play import ways_to_play

        return ways_to_play(t)

    def set_up(self, shell: Shell, way: str, draft: RuleSet) -> None:
        from pygames.terror.companion.setup import NextRealGame
        from pygames.terror.ui.next_game import NextGame

        if way == "phone_each":
            shell.go(f"/{ID}/host/{draft.packed()}")
            return
        has_real_cards = way in ("companion", "score")
        next_game = NextRealGame(shell, way) if has_real_cards else NextGame(shell)
        next_game.set_rules(draft.rules, draft.name)
        next_game.set_shared(is_shared=way != "alone")
        next_game.keep()
        shell.go(f"/{ID}/{way}/new" if has_real_cards else f"/{ID}/new")

    def lead(
        self, people: str, games: int, bots: str | None, *, is_mixed: bool
    ) -> Sequence[Message]:
        key = "terror.habits.winners_had" if is_mixed else "terror.habits.people_won"
        told = [Message(key, points=people, count=games)]
        return [*told, Message("terror.habits.bots_need", points=bots)] if bots else told

    def watch_habits(self, state: Any, seats: Sequence[int]) -> HabitWatcher:
        from pygames.terror.study import habits

        return habits.HabitWatcher(state, seats)

    def habits(self) -> Mapping[str, Message]:
        from pygames.terror.study.habits import HABITS

        return {habit: Message(f"terror.habits.{habit}") for habit in HABITS}


class TerrorManifest(Manifest):
    id = ID
    links = (("ash.jp/~md", "http://ash.jp/~md/game/122/h_14.txt"),)
    role_field = "detective"
    editor_route = f"/{ID}/draft"
    print_route = f"/{ID}/print"
    bots_version = 3
    stored_data = TerrorData()
    progress = TerrorProgress()
    sharing = TerrorSharing()
    rule_names = DraftNames()
    styles = TerrorStyles()
    companion = TerrorCompanion()
    playtesting = TerrorPlaytesting()
    has_lobby = True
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

    def print_kit(self, shell: Shell, path: Sequence[str]) -> PrintKit:
        from pygames.terror.printing.kit import kit_at

        return kit_at(shell, "".join(path[:1]))

    def screen(self, shell: Shell, path: Sequence[str]) -> Screen | None:
        match path:
            case ["new"]:
                from pygames.terror.ui.setup import SetupScreen

                return SetupScreen(shell)
            case ["companion" | "score" as tool, *rest]:
                from pygames.terror.companion.setup import RealTableSetup

                return RealTableSetup(shell, tool, is_new=rest == ["new"])
            case ["daily", *link]:
                from pygames.terror.ui.daily import daily_screen

                return daily_screen(shell, link, self.bots_version)
            case ["draft", *packed]:
                from pygames.terror.ui.editor import EditorScreen

                return EditorScreen(shell, "".join(packed[:1]), packed[1:])
        return None

    def level_of(self, record: Record) -> str:
        """Games under other rules count apart from those of draft 14."""
        level = super().level_of(record)
        return f"{level}_draft" if OPTIONS.changed(record.rules) else level


MANIFEST = TerrorManifest()
