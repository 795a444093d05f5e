"""The rule options, whose defaults are draft 14, and the numbers that no option changes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, get_args

from pygames.core.days import DAILY, DAY_PATTERN
from pygames.core.messages import Message
from pygames.core.options import Option, Options, Value

ID = "terror"
#: The notes on a deal of the day, besides its day: its par, the version of the bots that set it,
#: and whether it was begun after its day.
PAR = "par"
BOTS = "bots"
LATE = "late"
NOTES = {DAILY: DAY_PATTERN, PAR: "-?[0-9]{1,4}", BOTS: "[0-9]{1,4}", LATE: "yes"}
#: How a try at a deal of the day went, from best to worst. Only "kept" adds to the streak.
TryKind = Literal["kept", "late", "helped", "resigned"]
TRY_KINDS: tuple[TryKind, ...] = get_args(TryKind)
#: The name of the stored list that has a word for each day's try, and the pattern of such a word.
TRIES = "daily_tries"
TRY_PATTERN = f"{DAY_PATTERN},({'|'.join(TRY_KINDS)}),(won|lost)(,-?[0-9]{{1,20}}){{3}}"

SEASONS = 3
INCIDENTS = 5
SUIT_SIZE = 5
HAND_SIZE = 2 * INCIDENTS
#: The highest number that a card of either kind can show.
HIGHEST = 9
#: An action card is its number, or HERO for Hero Time.
HERO = HIGHEST + 1
ACTION_NAMES = (*map(str, range(HERO)), "H")

_SWITCH = (True, False)


def cards_in(text: str) -> tuple[int, ...]:
    return tuple(map(ACTION_NAMES.index, text.upper().split()))


def cards_text(cards: Iterable[int]) -> str:
    return " ".join(ACTION_NAMES[card] for card in cards)


def _suit(text: str) -> str | Message:
    words = text.split()
    if len(words) != SUIT_SIZE or not set(words) <= set(ACTION_NAMES[1:HERO]):
        return Message("terror.refusals.suit_shape")
    if words != sorted(words):
        return Message("terror.refusals.suit_order")
    return " ".join(words) if words[-1] > words[-2] else Message("terror.refusals.suit_mastermind")


def _hand(text: str) -> str | Message:
    words = text.upper().split()
    if len(words) != HAND_SIZE or not set(words) <= set(ACTION_NAMES):
        return Message("terror.refusals.hand_shape")
    if words.count("H") > 1:
        return Message("terror.refusals.hand_heroes")
    return cards_text(sorted(cards_in(text)))


_SUITS = ("1 1 2 2 3", "1 2 3 4 5", "2 3 3 4 6", "3 3 3 3 9", "4 5 6 7 8")
_HANDS = (
    "0 0 0 1 1 1 2 2 3 H",
    "0 0 1 2 3 3 4 5 6 H",
    "0 1 2 3 4 5 6 7 8 9",
    "1 3 3 5 5 7 7 9 9 H",
)

#: The preset that levels the detectives. A preset keeps its values, as drafts and links name it.
RECOMMENDED = "fair"

OPTIONS = Options(
    Option("assist_value", 2, range(7)),
    Option(
        "martyr_bonus",
        "double",
        ("double", "double_minus_players", "plus_incident", "plus_early", "none"),
    ),
    Option("skills", True, _SWITCH),
    Option("hero_leads", False, _SWITCH[::-1]),
    Option("stand_cover", "either_suit", ("either_suit", "best_suit")),
    Option("dead_heat", "next_is_second", ("next_is_second", "both_lost")),
    Option("finale", "settle", ("settle", "coop_only", "as_written")),
    Option("suit_values", "2 3 3 4 6", _SUITS, _suit),
    Option("action_cards", "0 0 1 2 3 3 4 5 6 H", _HANDS, _hand),
    Option("die_faces", 8, range(6, 13, 2)),
    Option("green_power", 1, range(1, 6)),
    Option("red_power", 2, range(1, 6)),
    Option("critical_bonus", 1, range(4)),
    Option("green_damage", 1, range(4)),
    Option("red_damage", 2, range(4)),
    Option("damage_limit", 2, range(1, 5)),
    Option("set_size", 3, range(2, 6)),
    Option("set_points", 1, range(4)),
    Option("last_death_bonus", True, _SWITCH),
    Option("first_season", 1, range(1, SEASONS + 1)),
    Option("skills_from", 2, range(1, SEASONS + 1)),
    Option("dummies", 0, range(3)),
    Option("scotch_clash", 3, range(HIGHEST + 1)),
    Option("wolf_leads", INCIDENTS, range(INCIDENTS + 1)),
    Option("wolf_stand_points", 1, range(3)),
    Option("hibachi_picks", True, _SWITCH),
    Option("hibachi_wins_ties", False, _SWITCH[::-1]),
    Option("lloyd_peeks", True, _SWITCH),
    Option("lloyd_insight", 0, range(4)),
    Option("lloyd_insight_from", INCIDENTS, range(1, INCIDENTS + 1)),
    Option("dokaben_toughness", 1, range(4)),
    presets={
        "draft14": {},
        "balanced": {"assist_value": 1, "martyr_bonus": "double_minus_players"},
        "even": {
            "martyr_bonus": "double_minus_players",
            "scotch_clash": 4,
            "wolf_leads": 0,
            "wolf_stand_points": 2,
            "lloyd_insight": 1,
            "lloyd_insight_from": 1,
        },
        RECOMMENDED: {
            "martyr_bonus": "double_minus_players",
            "scotch_clash": 5,
            "wolf_leads": 0,
            "wolf_stand_points": 2,
            "lloyd_insight": 1,
            "lloyd_insight_from": 4,
        },
    },
    command_line_only=("balanced", "even"),
    game=ID,
)


class Rules(NamedTuple):
    assist_value: int
    martyr_bonus: str
    skills: bool
    hero_leads: bool
    stand_cover: str
    dead_heat: str
    finale: str
    #: The values of one suit and the cards of one hand, both in rising order.
    suit_values: tuple[int, ...]
    action_cards: tuple[int, ...]
    die_faces: int
    green_power: int
    red_power: int
    critical_bonus: int
    green_damage: int
    red_damage: int
    damage_limit: int
    set_size: int
    set_points: int
    last_death_bonus: bool
    first_season: int
    skills_from: int
    dummies: int
    scotch_clash: int
    wolf_leads: int
    wolf_stand_points: int
    hibachi_picks: bool
    hibachi_wins_ties: bool
    lloyd_peeks: bool
    lloyd_insight: int
    lloyd_insight_from: int
    dokaben_toughness: int

    @classmethod
    def of(cls, rules: Mapping[str, Value]) -> Rules:
        values: dict[str, Any] = OPTIONS.complete(rules)
        for name in ("suit_values", "action_cards"):
            values[name] = tuple(sorted(cards_in(values[name])))
        return cls(**values)

    @property
    def mastermind(self) -> int:
        """The value of each suit's highest card."""
        return self.suit_values[-1]

    @property
    def numbers(self) -> list[int]:
        """The action cards other than Hero Time, in rising order."""
        return [card for card in self.action_cards if card != HERO]

    @property
    def has_damage(self) -> bool:
        return bool(self.green_damage or self.red_damage)

    @property
    def has_stand(self) -> bool:
        """Whether any season but the last is played, so that cards can go to Stand."""
        return self.first_season < SEASONS

    @property
    def has_cover(self) -> bool:
        return self.has_damage and self.has_stand

    @property
    def has_martyrs(self) -> bool:
        """Whether a casualty has a later season to die in."""
        return self.has_damage and self.first_season < SEASONS

    @property
    def has_martyr_bonus(self) -> bool:
        return self.has_martyrs and self.martyr_bonus != "none"

    @property
    def has_coop(self) -> bool:
        return self.joins_coop(self.first_season)

    @property
    def has_sets(self) -> bool:
        return self.has_coop and self.set_points > 0

    @property
    def first_skill_season(self) -> int:
        return max(self.skills_from, self.first_season)

    @property
    def skills_start_late(self) -> bool:
        return self.skills and self.first_skill_season > self.first_season

    @property
    def seasons(self) -> range:
        return range(self.first_season, SEASONS + 1)

    def skills_apply(self, season: int) -> bool:
        return self.skills and season >= self.skills_from

    def checks_masterminds(self, season: int) -> bool:
        return season < SEASONS or self.finale == "settle"

    def joins_coop(self, season: int) -> bool:
        """Whether the cards won in a season can join Coop, short of a martyr's death."""
        return season < SEASONS or self.finale != "as_written"
