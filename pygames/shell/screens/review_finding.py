"""A finding of the coach: two moves side by side, the reason, and on request the figures."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Translator, percent
from pygames.kit.comparison import ShownMove, ShownPair
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet
from pygames.match.analysis import JudgedDecision
from pygames.shell.screens.reviewed_game import ReviewedGame


def severity_stamp(t: Translator, judged: JudgedDecision) -> Html:
    kind = judged.severity
    return h("span.review-stamp", t(f"shell.review.one_of_{kind}"), cls=f"is-{kind}")


def played_move(game: ReviewedGame, judged: JudgedDecision, label: str) -> ShownMove:
    return ShownMove(label, game.analysis.stops[judged.stop].move, "bad")


def coachs_move(t: Translator, judged: JudgedDecision) -> ShownMove:
    best = judged.verdict.best
    return ShownMove(t("kit.common.better_move"), best.move, "good", best.follow_ups)


def finding(
    t: Translator, game: ReviewedGame, stop: int, pair: ShownPair, heading: Child, *below: Child
) -> Html:
    """Draw two moves as the player saw the table, between a heading and the words about them."""
    comparison = game.table.compare(game.seat_scene(t, stop), pair)
    return h("section.finding", heading, h(".finding-moves", comparison), below)


def reason_line(lead_in: str | None, reason: str) -> Html:
    return h("p.finding-reason", lead_in and (h("b", lead_in), " "), reason)


def chances_in_words(chances: Sequence[float]) -> list[str]:
    """Write chances as percentages, with a decimal if two that differ would look the same."""
    words = [percent(chance) for chance in chances]
    if len(set(words)) < len(set(chances)):
        return [f"{chance:.1%}" for chance in chances]
    return words


def chances_sheet(t: Translator, game: ReviewedGame, chances: Sequence[tuple[str, float]]) -> Sheet:
    """List the chance of winning after each of some moves, which are given by their labels."""
    figures = chances_in_words([chance for _, chance in chances])
    rows = (
        h("div", h("dt", label), h("dd", figure), style=f"--share:{chance:.3f}")
        for (label, chance), figure in zip(chances, figures, strict=True)
    )
    body = h(".stack", h("dl.review-chances", rows), h("p.note", t("shell.review.method")))
    return Sheet(t("shell.review.chart", whose=game.whose), body)
