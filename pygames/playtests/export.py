"""The results of playtests as JSON, CSV and a report (docs/playtests.md)."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pygames.core.messages import Translator
from pygames.core.options import format_value
from pygames.core.spreadsheet import escape_formula
from pygames.kit.html import Child, h
from pygames.lab import export, report
from pygames.lab.play_games import HABITS
from pygames.playtests import comments, findings
from pygames.playtests.findings import say
from pygames.playtests.html_parts import ResultsHtml
from pygames.playtests.results import Results

PEOPLE = "people"
_COLUMNS = (
    *("draft", "rules", "seats", "players", "measure", "row", "games", "value", "low", "high"),
    *("groups", "group_low", "group_high", "game", "move", "text"),
)
_ENGLISH = Translator("en")

Row = dict[str, Any]


def to_data(results: Results) -> dict[str, Any]:
    sample = results.sample
    lineup = ",".join([PEOPLE] * sample.seats)
    return {
        "game": sample.game,
        "draft": sample.draft_name(_ENGLISH),
        "rules": dict(sample.rules),
        "seats": sample.seats,
        "games": len(results.finished),
        "received": len(sample.games),
        "groups": len(results.groups),
        "findings": findings.all_findings(results, _ENGLISH),
        "figures": [each | {"bots": lineup} for each in export.figure_objects(results.figures())],
    }


def to_csv(all_results: Iterable[Results], t: Translator) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    for results in all_results:
        sample = results.sample
        rules = " ".join(f"{name}={format_value(value)}" for name, value in sample.rules.items())
        shared = {"draft": sample.draft_name(t), "rules": rules, "seats": sample.seats}
        for row in (*_findings(results, t), *_figures(results, t), *_games(results)):
            cells = (shared | row).items()
            writer.writerow({k: escape_formula(c) if isinstance(c, str) else c for k, c in cells})
    return text.getvalue()


def _findings(results: Results, t: Translator) -> Iterator[Row]:
    return ({"measure": "finding", "text": text} for text in findings.all_findings(results, t))


def _figures(results: Results, t: Translator) -> Iterator[Row]:
    labels = results.labels(t)
    bots = ",".join(results.sample.study.tables[0])
    for measure in (*labels.ordered_measures(), HABITS):
        for row in results.row_labels(labels, measure):
            if (figure := results.compare(measure, row)) is None:
                continue
            where = {"measure": measure.name, "row": row}
            by_groups = figure.people._replace(interval=figure.interval)
            yield {
                **where,
                **export.numbers(by_groups, "value", "group_low", "group_high"),
                **export.numbers(figure.people, "value", "low", "high"),
                "players": PEOPLE,
                "games": figure.people.games,
                "groups": figure.groups,
            }
            if figure.bots:
                numbers = export.numbers(figure.bots, "value", "low", "high")
                yield {**where, **numbers, "players": bots, "games": figure.bots.games}


def _games(results: Results) -> Iterator[Row]:
    """Yield what is known of each single game."""
    for number, game in enumerate(results.sample.games, 1):
        of_game = {"players": PEOPLE, "game": number}
        counts = int(results.counting.counts(game))
        yield of_game | {"measure": "counted", "row": " ".join(game.traits), "value": counts}
        if game.seconds:
            yield of_game | {"measure": "seconds", "value": game.seconds}
        for feedback in game.feedback:
            for name, rating in feedback.ratings.items():
                yield of_game | {"measure": "rating", "row": name, "value": rating}
            for question, answer in feedback.answers:
                yield of_game | {"measure": "answer", "row": question, "text": answer}
            for move, note in feedback.flags:
                yield of_game | {"measure": "flag", "move": move, "text": note}


def to_html(
    all_results: Iterable[Results], t: Translator, link: Callable[[str], str] | None = None
) -> str:
    """Write the report. With ``link``, which makes a route an address, flags lead to reviews."""
    title = t(say("report"))
    sections = (_section(results, t, link) for results in all_results)
    return report.document(t, title, h("main", h("h1", title), sections))


def _section(results: Results, t: Translator, link: Callable[[str], str] | None) -> Child:
    def review_link(number: int, move: int | None) -> Child:
        if link is None:
            return None
        route = comments.review_route(results.sample, number, move)
        return h("a", t(say("open_moment")), href=link(route))

    parts = ResultsHtml(results, t, review_link)
    games = (h("li", parts.game_facts(*each)) for each in enumerate(results.sample.games, 1))
    changes = results.playtesting.changes(t, results.sample.rules)
    return [
        h("h2", results.sample.title(t)),
        bool(changes) and h("ul", (h("li", change) for change in changes)),
        parts.answer(),
        h(".lab-grid", parts.how_people_play(), parts.length(), parts.opinions(), parts.flags()),
        h("details", h("summary", t(say("all_measures"))), parts.measures()),
        h("details", h("summary", t(say("the_games"))), h("ul", games)),
    ]
