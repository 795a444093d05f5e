"""What the lab measures in 24."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from pygames.core.messages import Message, Translator
from pygames.core.options import Value
from pygames.core.record import DeckChoice
from pygames.kit.answers import Results, StudyAnswer
from pygames.kit.measures import (
    ONLY_ROW,
    Bins,
    Counts,
    Measure,
    Measurements,
    Metrics,
    Outlier,
    one_row,
    row_shares,
    win_count,
)
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Tile
from pygames.terror.game import GAME
from pygames.terror.options import ID, INCIDENTS, OPTIONS, SEASONS, Rules
from pygames.terror.rules import events, scoring
from pygames.terror.rules.cards import VALUE, Card, is_mastermind
from pygames.terror.rules.contest import is_clash
from pygames.terror.rules.detective import Detective
from pygames.terror.rules.ineffective import ineffective_options
from pygames.terror.rules.names import detective_name
from pygames.terror.rules.scoring import Score, score, set_bonus, winners
from pygames.terror.rules.skills import DETECTIVES, SKILLS
from pygames.terror.rules.state import State
from pygames.terror.study import answers
from pygames.terror.study.questions import QUESTIONS
from pygames.terror.study.skills import TERROR_SKILLS

_SCORES = Bins(0, *range(25, 65, 5))
_MARGINS = Bins(0, 1, 3, 6, 10, 15, 20)
_CHALLENGERS = Bins(0, 1, 2, 3, 4)
_ASSISTS = Bins(0, *range(6, 30, 3))
_INCIDENTS = tuple(str(number) for number in range(1, INCIDENTS + 1))
_GAME_INCIDENTS = tuple(
    f"S{s}I{incident}" for s in range(1, SEASONS + 1) for incident in _INCIDENTS
)
_FATES = ("unhurt", "casualty", "martyr")
_UPSETS = ("dead_heats", "clashes", "escaped", "arrested")
_BOX_SIZES = ("9", "10", "14", "20", "24", "28")
_MARKER_SETS = 3
_ON_A_SCORE_SHEET = (
    *("winning_score", "winning_scores", "margin", "margins", "points", "winner_points"),
    *("detective_wins", "martyr_wins", "martyr_bonus", "bonus_share", "bonus_decides"),
    *("assists", "assists_needed", "assist_shortage"),
)


class _Watcher:
    def __init__(self, state: State) -> None:
        self._state = state
        self._detectives = [detective for detective in state.detectives if not detective.dummy]
        self._upsets: Counter[str] = Counter()
        #: For each incident with anybody present: how many rolled, and how many gained power.
        self._challengers: list[int] = []
        self._successes: list[int] = []
        self._casualties: list[str] = []
        self._deaths: list[str] = []
        #: Each forced discard: who made it, the card, and the season.
        self._swaps: list[tuple[Detective, Card, int]] = []
        self._after_two: list[int] = []

    def on_event(self, event: object) -> None:
        state = self._state
        match event:
            case events.Rolled():
                self._challengers[-1] += 1
                if any(throw.power for throw in event.throws):
                    self._successes[-1] += 1
            case events.IncidentOpened() if any(d.present for d in state.detectives):
                self._challengers.append(0)
                self._successes.append(0)
                if is_clash(state.heroes):
                    self._upsets["clashes"] += 1
            case events.DeadHeat():
                self._upsets["dead_heats"] += 1
            case events.MastermindChecked():
                self._upsets["arrested" if event.arrested else "escaped"] += 1
            case events.Discarded() if not is_mastermind(state.rules, event.card):
                self._swaps.append((state.detectives[event.seat], event.card, state.season))
            case events.Casualty():
                self._casualties.append(f"S{state.season}I{state.incident}")
            case events.Martyred():
                self._deaths.append(f"S{state.season}I{state.incident}")
            case events.SeasonEnded(season=2):
                self._after_two = scoring.totals(state.rules, state.detectives)

    def measurements(self) -> Measurements:
        detectives = self._detectives
        outcome = GAME.outcome(self._state)
        won, totals = outcome.shares[: len(detectives)], outcome.scores[: len(detectives)]
        best, second = sorted(totals, reverse=True)[:2]
        # No assist ever returns to the supply, so the most are out at the end.
        assists = sum(d.unset_assists + d.coop_assists for d in detectives)
        counts = {
            "winning_score": one_row(best),
            "winning_scores": _SCORES.count(best),
            "margin": one_row(best - second),
            "margins": _MARGINS.count(best - second),
            "detective_wins": {d.role: win_count(won[seat]) for seat, d in enumerate(detectives)},
            "assists": one_row(assists),
            "assists_needed": _ASSISTS.count(assists),
            "assist_shortage": {size: (int(assists > int(size)), 1) for size in _BOX_SIZES},
            "upsets": {upset: (self._upsets[upset], 1) for upset in _UPSETS},
            **self._points(totals),
            **self._fates(won),
        }
        if not self._state.top:
            return _of_a_score_sheet(counts)
        counts |= self._challenges()
        outliers = {
            "highest_score": best,
            "lowest_score": best,
            "widest_margin": best - second,
            "most_assists": assists,
            "most_challengers": max(self._challengers),
        }
        if halfway := self._after_two:
            counts["leader_wins"] = {ONLY_ROW: win_count(*(won[seat] for seat in winners(halfway)))}
            outliers["comeback"] = max(halfway) - min(halfway[seat] for seat in winners(totals))
        needs = {"assists": assists, "marker_sets": max(self._successes)}
        return Measurements(counts, outliers, needs)

    def _points(self, totals: tuple[int, ...]) -> dict[str, Counts]:
        scores = [score(self._state.rules, d) for d in self._detectives]
        martyrs = [s for s, d in zip(scores, self._detectives, strict=True) if d.martyr]
        bonus = sum(martyr.martyr for martyr in martyrs)
        gains = [self._swap_gain(*swap) for swap in self._swaps]
        return {
            "points": _sources(scores),
            "winner_points": _sources([scores[seat] for seat in winners(totals)]),
            "swap_gain": one_row(sum(gains), len(gains)),
            "swap_free": one_row(sum(gain >= 0 for gain in gains), len(gains)),
            "martyr_bonus": one_row(bonus, len(martyrs)),
            "bonus_share": one_row(bonus, sum(martyr.total for martyr in martyrs)),
            "bonus_decides": one_row(
                winners(totals) != winners([s.total - s.martyr for s in scores])
            ),
        }

    def _swap_gain(self, detective: Detective, card: Card, season: int) -> int:
        """The final score, less what it would be with the card in its assist's place."""
        rules = self._state.rules
        gain = rules.assist_value - VALUE[card]
        if season == SEASONS and detective.unset_assists:
            return gain  # the finale left it unset, so it joined no set
        coop, assists = detective.coop, detective.coop_assists
        return gain + set_bonus(rules, coop, assists) - set_bonus(rules, (*coop, card), assists - 1)

    def _fates(self, won: tuple[float, ...]) -> dict[str, Counts]:
        fates = [_fate(detective) for detective in self._detectives]
        by_fate = {
            fate: win_count(*(part for part, met in zip(won, fates, strict=True) if met == fate))
            for fate in _FATES
        }
        deaths = self._deaths
        return {
            "fates": row_shares(_FATES, fates),
            "wins_by_fate": by_fate,
            "martyr_wins": one_row(by_fate["martyr"][0], win_count(1)[1]),
            "casualties": {when: (self._casualties.count(when), 1) for when in _GAME_INCIDENTS},
            "martyrs": {when: (deaths.count(when), 1) for when in _GAME_INCIDENTS},
            "death_incident": row_shares(_INCIDENTS, [when[-1] for when in deaths]),
            "last_deaths": one_row(deaths.count(_GAME_INCIDENTS[-1]), len(deaths)),
        }

    def _challenges(self) -> dict[str, Counts]:
        crowded = sum(count > _MARKER_SETS for count in self._challengers)
        return {
            "challengers": _CHALLENGERS.count(*self._challengers),
            "crowded_incidents": one_row(crowded, len(self._challengers)),
            "crowded_games": one_row(crowded > 0),
            "marker_shortage": one_row(max(self._successes) > _MARKER_SETS),
        }


def _of_a_score_sheet(counts: dict[str, Counts]) -> Measurements:
    """Keep what the cards held at the end can tell. They do not show who was a casualty."""
    known = {name: counts[name] for name in _ON_A_SCORE_SHEET}
    martyrs = {name: {"martyr": counts[name]["martyr"]} for name in ("fates", "wins_by_fate")}
    return Measurements(known | martyrs, {})


def _fate(detective: Detective) -> str:
    if detective.martyr:
        return "martyr"
    return "casualty" if detective.flipped else "unhurt"


def _sources(scores: list[Score]) -> Counts:
    by_source = zip(Score._fields, zip(*scores, strict=True), strict=True)
    return {source: (sum(points), len(points)) for source, points in by_source}


class _TerrorMetrics(Metrics):
    measures = (
        Measure("winning_score", "scores", "mean"),
        Measure("winning_scores", "scores", "share", _SCORES.rows, "histogram"),
        Measure("margin", "scores", "mean"),
        Measure("margins", "scores", "share", _MARGINS.rows, "histogram"),
        Measure("points", "scores", "mean", Score._fields),
        Measure("winner_points", "scores", "mean", Score._fields),
        Measure("detective_wins", "wins", "share", DETECTIVES, is_win_rate=True),
        Measure("leader_wins", "wins", "share"),
        Measure("fates", "danger", "share", _FATES),
        Measure("wins_by_fate", "danger", "share", _FATES, is_win_rate=True),
        Measure("martyr_wins", "danger", "share"),
        Measure("martyr_bonus", "danger", "mean"),
        Measure("bonus_share", "danger", "share"),
        Measure("bonus_decides", "danger", "share"),
        Measure("casualties", "danger", "mean", _GAME_INCIDENTS, "histogram"),
        Measure("martyrs", "danger", "mean", _GAME_INCIDENTS, "histogram"),
        Measure("death_incident", "danger", "share", _INCIDENTS, "histogram"),
        Measure("last_deaths", "danger", "share"),
        Measure("challengers", "incidents", "share", _CHALLENGERS.rows, "histogram"),
        Measure("crowded_incidents", "incidents", "share"),
        Measure("crowded_games", "incidents", "share"),
        Measure("marker_shortage", "incidents", "share"),
        Measure("upsets", "incidents", "mean", _UPSETS),
        Measure("assists", "assists", "mean"),
        Measure("assists_needed", "assists", "share", _ASSISTS.rows, "histogram"),
        Measure("assist_shortage", "assists", "share", _BOX_SIZES),
        Measure("swap_gain", "assists", "mean"),
        Measure("swap_free", "assists", "share"),
    )
    outliers = (
        Outlier("highest_score"),
        Outlier("lowest_score", lowest=True),
        Outlier("widest_margin"),
        Outlier("comeback"),
        Outlier("most_assists"),
        Outlier("most_challengers"),
    )
    questions = QUESTIONS
    option_targets = {
        option: ("detective_wins", role) for role in SKILLS for option in SKILLS[role]
    }
    json_fields = {"mean_winning_score": "winning_score"}
    headline = ("detective_wins",)
    key_figures = (
        ("winning_score", ONLY_ROW),
        ("margin", ONLY_ROW),
        ("fates", "martyr"),
        ("leader_wins", ONLY_ROW),
        ("last_deaths", ONLY_ROW),
    )
    skills = TERROR_SKILLS

    def watch(self, state: State) -> _Watcher:
        return _Watcher(state)

    def rows(self, measure: Measure, deck: DeckChoice, t: Translator) -> dict[str, str]:
        if measure.rows == _GAME_INCIDENTS:
            return {row: row[1:].replace("I", "·") for row in measure.rows}
        if measure.shape == "histogram" or measure.rows == (ONLY_ROW,):
            return {row: row.replace("..", "–") for row in measure.rows}
        if measure.rows == _BOX_SIZES:
            return {row: t("terror.metrics.row_box", count=row) for row in measure.rows}
        if measure.rows == DETECTIVES:
            return {role: t(detective_name(role)) for role in DETECTIVES}
        group = "source" if measure.rows == Score._fields else "row"
        return {row: t(f"terror.metrics.{group}_{row}") for row in measure.rows}

    def subject(self, measure: Measure, row: str, label: str) -> Message:
        words: str | Message = label if measure.rows == DETECTIVES else row
        if measure.rows == _FATES:
            words = Message(f"terror.answers.fate_{row}")
        elif measure.rows in (Score._fields, _UPSETS):
            words = Message(f"terror.answers.row_{row}")
        return Message(f"terror.answers.subject_{measure.name}", row=words)

    def describe(self, results: Results) -> StudyAnswer:
        return answers.detectives(results)._replace(verdict=None)

    def next_step(
        self, t: Translator, rule_set: RuleSet, deck: DeckChoice, answer: StudyAnswer
    ) -> Tile:
        route = "/".join([f"/{ID}/draft", rule_set.packed(), *answer.options])
        return Tile(route, t("terror.answers.next_step"))

    def effective_rules(self, rules: Mapping[str, Value], deck: DeckChoice) -> object:
        ineffective = ineffective_options(Rules.of(rules))
        return OPTIONS.changed({name: rules[name] for name in rules if name not in ineffective})

    def length(self, rules: Mapping[str, Value]) -> float:
        return len(Rules.of(rules).seasons) / SEASONS


METRICS = _TerrorMetrics()
