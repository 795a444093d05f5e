"""The review's summary: accuracy, luck, and the decisions that cost most."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pygames import registry
from pygames.core.messages import Message, Translator, percent
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.names import seat_name, shown_seats
from pygames.kit.screen import Sheet
from pygames.kit.widgets import choices
from pygames.match.analysis import Analysis, JudgedDecision

#: Puts a move made at a stop into words.
DescribeMove = Callable[[int, Any], str]


def summary_sheet(
    t: Translator, record: Record, analysis: Analysis, in_words: DescribeMove
) -> Sheet:
    costliest = [
        h("li", _error_button(t, analysis, judged, in_words)) for judged in analysis.costliest()
    ]
    progress = h(
        "progress", value=f"{analysis.progress:.3f}", max=1, aria_label=t("shell.play.thinking")
    )
    flawless = analysis.complete and bool(analysis.judged) and not costliest
    body = h(
        ".stack",
        _seat_choice(t, record, analysis.seat),
        _figures(t, record, analysis) if analysis.complete else progress,
        bool(costliest)
        and [h("h3", t("shell.review.costliest")), h("ol.review-errors", costliest)],
        flawless and h("p", t("shell.review.flawless")),
        h("p.note", t("shell.review.method")),
    )
    return Sheet(t("shell.review.findings"), body)


def _figures(t: Translator, record: Record, analysis: Analysis) -> Child:
    if not analysis.judged:
        return h("p", t("shell.review.no_decisions"))
    errors = ((t(f"shell.review.{kind}"), str(count)) for kind, count in analysis.errors().items())
    # The score comes from a few samples, so it is given to the nearest five.
    luck = t("shell.review.luck_score", score=5 * round(20 * analysis.luck()))
    figures = [(t("shell.review.accuracy"), percent(analysis.accuracy())), *errors]
    rows = (h("div", h("dt", name), h("dd", figure)) for name, figure in figures)
    return [
        h("dl.review-figures", rows),
        h("p", h("b", t("shell.review.luck")), " ", luck),
        record.resigned and h("p", t(how_it_ended(record))),
    ]


def how_it_ended(record: Record) -> Message:
    """Say how a game ended. One among several people was stopped, and not resigned."""
    if not record.resigned:
        return Message("shell.review.end")
    return Message("shell.review.stopped" if record.shared else "shell.review.resigned")


def chances_in_words(judged: JudgedDecision) -> tuple[str, str]:
    """The chance as played and the best one, with a decimal if they would look the same."""
    played, best = judged.verdict.played_chance, judged.verdict.best_chance
    if judged.severity and percent(played) == percent(best):
        return f"{played:.1%}", f"{best:.1%}"
    return percent(played), percent(best)


def _error_button(
    t: Translator, analysis: Analysis, judged: JudgedDecision, in_words: DescribeMove
) -> Html:
    stop, verdict = judged
    played = in_words(stop, analysis.stops[stop].move)
    better = in_words(stop, verdict.best.move)
    own_chance, best_chance = chances_in_words(judged)
    return h(
        "button",
        h("b", t("shell.review.with_chance", move=played, chance=own_chance)),
        " ",
        h("span", t("shell.review.instead", move=better, chance=best_chance)),
        type="button",
        data_act=f"stop {stop}",
    )


def _seat_choice(t: Translator, record: Record, chosen: int) -> Child:
    count = registry.game(record.game).contenders(record.rules, len(record.seats))
    names = (seat_name(record.game, seat) for seat in shown_seats(record)[:count])
    seats = [(str(seat), t("kit.common.text", text=name)) for seat, name in enumerate(names)]
    return bool(seats) and choices(t("shell.review.whose"), "seat", seats, str(chosen))
