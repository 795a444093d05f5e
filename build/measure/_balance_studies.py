"""The studies behind docs/balance.md, and the charts and tables that each of them gives."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pygames.core.messages import LANGUAGES, Translator
from pygames.core.options import format_value
from pygames.kit.measures import ONLY_ROW
from pygames.terror.options import OPTIONS, RECOMMENDED
from pygames.terror.rules.names import detective_name
from pygames.terror.rules.skills import DETECTIVES, switched_off

_BOTH = "--levels mixed:normal,mixed:hard"


class BalanceStudy(NamedTuple):
    """One run of ``pygames simulate``, and the charts that are drawn from it."""

    #: The name of the lab's ready-made study.
    ready_made: str
    #: The charts to draw. Each is a measure, or ``measure/row/row`` for some of its rows.
    charts: tuple[str, ...]
    flags: str = _BOTH
    games: int = 1000


def _without_skill(role: str) -> str:
    """Return the flag that compares the recommended draft with itself, less one skill."""
    rules = OPTIONS.complete(OPTIONS.presets[RECOMMENDED])
    changes = (f"{n}={format_value(v)}" for n, v in switched_off(role).items() if rules[n] != v)
    return f"--compare {','.join(changes)}"


# The figures of ``even`` went into the choice of this draft, so it plays other deals.
_RECOMMENDED = f"--rule {RECOMMENDED} --seed 1"
_SKILLS_OFF = " ".join(map(_without_skill, DETECTIVES))
_BONUS_LINEUPS = " ".join(
    f"--bots {','.join([bot] * seats)}"
    for bot, seats in (("mixed:normal", 3), ("mixed:normal", 5), ("mixed:hard", 5))
)

#: Each study by its name, which is also the name of its file of charts.
STUDIES = {
    "fair": BalanceStudy("detectives", ("detective_wins",), f"{_BOTH} {_RECOMMENDED}", 3000),
    "skills": BalanceStudy(
        "detectives", (), f"--levels mixed:hard --seats 4 {_RECOMMENDED} {_SKILLS_OFF}", 2000
    ),
    "even": BalanceStudy("detectives", (), f"{_BOTH} --rule even", 3000),
    "detectives": BalanceStudy("detectives", ("detective_wins/wolf/lloyd",)),
    "score": BalanceStudy("score", ("winning_score",)),
    "markers": BalanceStudy("markers", ("crowded_games", "marker_shortage")),
    "box": BalanceStudy("box", ("assists",)),
    "assist": BalanceStudy("assist", ("swap_free", "swap_gain")),
    "last_bonus": BalanceStudy("last_bonus", ("last_deaths",)),
    "dummy": BalanceStudy("dummy", ("winning_score",), f"{_BOTH} --seats 3,4"),
    "last_minute": BalanceStudy("last_minute", ("seat_wins/1",)),
    "presets": BalanceStudy("presets", ("bonus_decides", "swap_free", "leader_wins")),
    "martyr": BalanceStudy("martyr", ("bonus_decides",), _BONUS_LINEUPS),
    "timing": BalanceStudy("timing", ("last_deaths",), _BONUS_LINEUPS),
}


class Column(NamedTuple):
    """A column of a table, which shows one measure under one variant of the rules."""

    #: The heading as ``English|Japanese``, or as one text for both.
    label: str
    measure: str
    row: str = ONLY_ROW
    variant: int = 0


class Table(NamedTuple):
    """A table of the report, with a row for each line-up of bots in a study."""

    #: The key in ``STUDIES``.
    study: str
    columns: list[Column]
    #: A figure is bold if the study clearly shows it to be changed, or else to be uneven.
    bold: Literal["change_test", "even_test"] = "change_test"
    #: Whether to show changes from the first variant, in place of figures.
    changes: bool = False
    #: With a text for its corner, the table is turned: the columns become rows.
    corner: str = ""
    #: Whether to add how far the furthest figure of a row is from an even share.
    furthest: bool = False


BONUSES = ("2v", "2v − n", "v + i", "v + 6 − i", "none|なし")
NAMES = {d: "|".join(Translator(each)(detective_name(d)) for each in LANGUAGES) for d in DETECTIVES}
WINS = [Column(NAMES[d], "detective_wins", d) for d in DETECTIVES]
DEATHS_LABEL = "Detectives who die|殉職する刑事"
TABLES = {
    "fair": Table("fair", WINS, "even_test", furthest=True),
    "even": Table("even", WINS, "even_test", furthest=True),
    "skills": Table(
        "skills", [column._replace(variant=n) for n, column in enumerate(WINS, 1)], changes=True
    ),
    "last_bonus": Table(
        "last_bonus",
        [
            Column("Deaths on the last incident|最終事件での殉職", "last_deaths", variant=1),
            Column(DEATHS_LABEL, "fates", "martyr", variant=1),
            Column("Games won by a martyr|殉職者が勝つゲーム", "martyr_wins", variant=1),
            Column("Wolf's wins|ウルフの勝率", "detective_wins", "wolf", variant=1),
        ],
        changes=True,
        corner="Change from draft 14|草案14との差",
    ),
    "dummy": Table(
        "dummy",
        [
            Column(f"{english}{suffix}|{japanese}{addition}", measure, row, variant)
            for english, japanese, measure, row in (
                ("Lead over second", "2位との点差", "margin", ONLY_ROW),
                ("Detectives who die", "殉職する刑事", "fates", "martyr"),
                ("Assist cards needed", "必要なアシスト", "assists", ONLY_ROW),
            )
            for variant, (suffix, addition) in enumerate(
                (("", ""), (", last seat a dummy", "（最後の席がダミー）"))
            )
        ],
        corner="Seats, the dummy's included|人数（ダミーを含む）",
    ),
    "bonus_share": Table(
        "martyr", [Column(b, "bonus_share", ONLY_ROW, v) for v, b in enumerate(BONUSES[:4])]
    ),
    "martyr_wins": Table(
        "martyr",
        [Column(b, "wins_by_fate", "martyr", v) for v, b in enumerate(BONUSES)],
        "even_test",
    ),
    "timing": Table(
        "timing",
        [
            Column("v + i, against 2v|v + i（2v との差）", "last_deaths", variant=1),
            Column("v + 6 − i, against 2v|v + 6 − i（2v との差）", "last_deaths", variant=2),
        ],
        changes=True,
    ),
    "score": Table(
        "score",
        [
            Column("Mean lead over second|2位との点差", "margin"),
            Column(DEATHS_LABEL, "fates", "martyr"),
            Column("Games won by a martyr|殉職者が勝つゲーム", "martyr_wins"),
        ],
    ),
    "box": Table(
        "box", [Column(f"{n} cards|{n}枚", "assist_shortage", str(n)) for n in (9, 10, 14, 24, 28)]
    ),
    "detectives": Table("detectives", WINS, "even_test", furthest=True),
    "presets": Table(
        "presets",
        [
            Column("Swaps that cost nothing|損をしない交換", "swap_free", variant=1),
            Column(
                "Games that the bonus decides|ボーナスで勝者が変わるゲーム",
                "bonus_decides",
                variant=1,
            ),
            Column(DEATHS_LABEL, "fates", "martyr", variant=1),
            Column("Winning score|決勝点", "winning_score", variant=1),
            Column("Wolf's wins|ウルフの勝率", "detective_wins", "wolf", variant=1),
            Column("Assist cards needed|必要なアシスト", "assists", variant=1),
            Column(
                "The leader after season 2 wins|シーズン2の首位が勝つ割合", "leader_wins", variant=1
            ),
        ],
        changes=True,
        corner="Change from draft 14|草案14との差",
    ),
}
