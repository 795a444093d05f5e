"""The coach's verdict on a game: play against luck, and the decisions that cost most."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pygames import registry
from pygames.core.messages import Translator, percent
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.names import seat_name, shown_seats
from pygames.kit.screen import Sheet
from pygames.kit.widgets import choices
from pygames.match.analysis import ERRORS, Analysis, Judged

#: Puts a move made at a stop into words.
Wording = Callable[[int, Any], str]


def findings(t: Translator, record: Record, analysis: Analysis, in_words: Wording) -> Sheet:
    costliest = [
        h("li", _finding(t, analysis, judged, in_words)) for judged in analysis.costliest()
    ]
    progress = h(
        "progress", value=f"{analysis.progress:.3f}", max=1, aria_label=t("shell.play.thinking")
    )
    flawless = analysis.complete and bool(analysis.judged) and not costliest
    body = h(
        ".stack",
        _seat_choice(t, record, analysis.seat),
        _account(t, record, analysis) if analysis.complete else progress,
        bool(costliest) and [h("h3", t("shell.review.costliest")), h("ol.findings", costliest)],
        flawless and h("p", t("shell.review.flawless")),
        h("p.note", t("shell.review.method")),
    )
    return Sheet(t("shell.review.findings"), body)


def _account(t: Translator, record: Record, analysis: Analysis) -> Child:
    if not analysis.judged:
        return h("p", t("shell.review.no_decisions"))
    points = {kind: round(100 * least) for kind, least in ERRORS.items()}
    errors = (
        (t(f"shell.review.{kind}", **points), str(count))
        for kind, count in analysis.errors().items()
    )
    # The rank comes from samples, so its ends are not told apart.
    kinder = min(max(5 * round(20 * analysis.luck()), 5), 95)
    figures = [(t("shell.review.accuracy"), percent(analysis.accuracy())), *errors]
    return [
        h("dl.account", (h("div", h("dt", name), h("dd", figure)) for name, figure in figures)),
        h("p", h("b", t("shell.review.luck")), " ", t("shell.review.luck_rank", percent=kinder)),
        record.resigned and h("p", t("shell.review.resigned")),
    ]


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
    count = registry.game(record.game).contenders(record.rules, len(record.seats))
    names = (seat_name(record.game, seat) for seat in shown_seats(record)[:count])
    seats = [(str(seat), t("kit.common.text", text=name)) for seat, name in enumerate(names)]
    return bool(seats) and choices(t("shell.review.whose"), "seat", seats, str(chosen))
