"""The coach's verdict on a game: play against luck, and the decisions that cost most."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet
from pygames.kit.table import presenter
from pygames.kit.widgets import choices, percent
from pygames.shell.match.analysis import Analysis, Judged

#: Puts a move made at a stop into words.
Wording = Callable[[int, Any], str]


def findings(t: Translator, record: Record, analysis: Analysis, in_words: Wording) -> Sheet:
    costliest = [
        h("li", _finding(t, analysis, judged, in_words)) for judged in analysis.costliest()
    ]
    progress = h(
        "progress",
        value=len(analysis.judged),
        max=len(analysis.decisions),
        aria_label=t("shell.play.thinking"),
    )
    body = h(
        ".stack",
        _seat_choice(t, record, analysis.seat),
        _account(t, analysis) if analysis.complete else progress,
        bool(costliest) and [h("h3", t("shell.review.costliest")), h("ol.findings", costliest)],
        analysis.complete and not costliest and h("p", t("shell.review.flawless")),
        h("p.note", t("shell.review.method")),
    )
    return Sheet(t("shell.review.findings"), body)


def _account(t: Translator, analysis: Analysis) -> Child:
    """From the chance at the start to the result, in whole points that add up."""
    if not analysis.judged:
        return None
    start = analysis.judged[0].verdict.best_chance
    play = -analysis.lost_by_play()
    first, played, last = (round(100 * x) for x in (start, play, start + play + analysis.luck()))
    figures = {
        "start": f"{first}%",
        "play": f"{played:+}",
        "luck": f"{last - first - played:+}",
        "result": f"{last}%",
    }
    rows = (
        h("div", h("dt", t(f"shell.review.account_{name}")), h("dd", figure.replace("-", "−")))
        for name, figure in figures.items()
    )
    return h("dl.account", rows)


def _finding(t: Translator, analysis: Analysis, judged: Judged, in_words: Wording) -> Html:
    stop, verdict = judged
    played, better = in_words(stop, analysis.stops[stop].move), in_words(stop, verdict.best.move)
    return h(
        "button",
        h("b", t("shell.review.with_chance", move=played, chance=percent(verdict.played_chance))),
        " ",
        h("span", t("shell.review.instead", move=better, chance=percent(verdict.best_chance))),
        type="button",
        data_act=f"stop {stop}",
    )


def _seat_choice(t: Translator, record: Record, chosen: int) -> Child:
    name = presenter(record.game).seat_name
    seats = [(str(n), t("shell.play.name", name=name(seat))) for n, seat in enumerate(record.seats)]
    return bool(seats) and choices(t("shell.review.whose"), "seat", seats, str(chosen))
