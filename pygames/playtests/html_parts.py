"""The parts of a sample's results that the page and the report share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pygames.core.messages import Message, Translator
from pygames.kit import charts
from pygames.kit.html import Child, Html, h
from pygames.kit.measures import ONLY_ROW, Measure
from pygames.kit.names import seat_name, shown_seats
from pygames.lab.html_parts import brief_value, letter
from pygames.lab.play_games import HABITS
from pygames.lab.stats import Estimate
from pygames.playtests import comments, findings
from pygames.playtests.feedback import SCALE
from pygames.playtests.findings import say
from pygames.playtests.measured_game import MeasuredGame
from pygames.playtests.results import Comparison, Results

#: Up to this many games are each shown as a dot.
MOST_DOTS = 30
_PEOPLE, _BOTS = 0, 1

#: Draws the way to a game's review, from the game's number and perhaps a move.
ReviewLink = Callable[[int, int | None], Child]


class ResultsHtml:
    def __init__(self, results: Results, t: Translator, review_link: ReviewLink) -> None:
        self._results = results
        self._t = t
        self._labels = results.labels(t)
        self._review_link = review_link
        self._letters = [t(say("letter_people")), t(say("letter_bots"))]

    def answer(self, *below: Child) -> Html:
        t, results = self._t, self._results
        how_sure = findings.how_sure(results)
        return h(
            "section.lab-answer",
            h("p.lab-sentences", t.sentences(findings.headline(results))),
            self._dots(findings.lead_measure(results)),
            bool(how_sure) and h("p", t.sentences(how_sure)),
            h("p", t.sentences(findings.what_counts(results))),
            below,
        )

    def how_people_play(self) -> Child:
        t, results = self._t, self._results
        title = t(say("habits"))
        chart = self._chart(HABITS, title)
        told = [h("li", t(sentence)) for sentence in findings.unlike_the_bots(results, t)]
        verdicts = bool(told) and h("ul.lab-verdicts", told)
        return chart and _panel(title, verdicts, self._legend(say("people")), chart)

    def length(self) -> Child:
        t = self._t
        if (sentence := findings.length(self._results)) is None:
            return None
        minutes = self._results.minutes()
        title = t(say("length"))
        dots = len(minutes) <= MOST_DOTS and charts.dots(minutes, _PEOPLE).svg(t(sentence))
        return _panel(title, h("p", t(sentence)), dots)

    def opinions(self) -> Child:
        t = self._t
        ratings = findings.ratings(self._results)
        written = comments.written_answers(self._results.sample)
        if not (ratings or written):
            return None
        answers = (
            [
                h("h4", question),
                h("ul.playtest-comments", (self._comment(game, text) for game, text in given)),
            ]
            for question, given in written.items()
        )
        return _panel(
            t(say("opinions")),
            h("p.lab-note", t(say("opinions_note"))),
            (self._rating(name, given) for name, given in ratings.items()),
            answers,
        )

    def _rating(self, name: str, given: list[int]) -> Child:
        title = self._t(findings.rating(name, given))
        columns = [
            charts.Group(str(step), [charts.Mark(count, None, str(count), _PEOPLE)])
            for step, count in zip(SCALE, map(given.count, SCALE), strict=True)
        ]
        return h("h4", title), charts.histograms(columns).svg(title)

    def _comment(self, game: int, text: str) -> Html:
        where = self._t(say("game", number=game))
        return h("li", h("p.playtest-text", text, dir="auto"), h("p.lab-note", where))

    def flags(self) -> Child:
        t = self._t
        moments = [
            h(
                "li",
                h("p.playtest-text", moment.note or t(say("no_note")), dir="auto"),
                h("p.lab-note", t(moment.where)),
                self._review_link(moment.game, moment.move),
            )
            for moment in comments.flagged_moments(self._results.sample)
        ]
        return bool(moments) and _panel(t(say("flags")), h("ul.playtest-comments", moments))

    def measures(self) -> Child:
        """Draw every measure that the counted games have anything to say about."""
        labels = self._labels
        panels = [
            _panel(
                labels.title(measure),
                h("p.lab-note", labels.note(measure)),
                chart,
                self._dots(measure),
                data_measure=measure.name,
            )
            for measure in labels.ordered_measures()
            if (chart := self._chart(measure, labels.title(measure)))
        ]
        method = h("p.lab-note", self._t(say("method")))
        people = say("people_and_bots" if self._results.has_bots else "people")
        return bool(panels) and [self._legend(people), method, h(".lab-grid", panels)]

    def game_facts(self, number: int, game: MeasuredGame) -> str:
        """Say in one line who played a game, how it stands apart, and whether it counts."""
        record = game.record
        seats = shown_seats(record)
        names = [seat_name(record.game, seats[seat]) for seat in record.people]
        traits = [Message(f"playtests.results.trait_{trait}") for trait in game.traits]
        if self._results.counting.is_left_out(game):
            traits.append(say("trait_left_out"))
        is_counted = self._results.counting.counts(game)
        facts: list[Any] = [
            say("game", number=number),
            names,
            self._lead_value(game),
            traits,
            say("is_counted" if is_counted else "is_not_counted"),
        ]
        return " · ".join(self._t("kit.common.text", text=fact) for fact in facts if fact)

    def _lead_value(self, game: MeasuredGame) -> Message | None:
        if game.measurements is None:
            return None
        measure = findings.lead_measure(self._results)
        amount, out_of = game.measurements.counts[measure.name][ONLY_ROW]
        title = self._labels.title(measure)
        return Message("kit.common.label_value", label=title, value=f"{amount / out_of:g}")

    def _legend(self, people: Message) -> Html:
        t = self._t
        shown = [(_PEOPLE, people)]
        if self._results.bots:
            shown.append((_BOTS, say("bots", table=self._labels.table(0))))
        items = (h("li", letter(series, self._letters), t(name)) for series, name in shown)
        return h("ul.lab-legend.playtest-legend", items)

    def _chart(self, measure: Measure, title: str) -> Html | None:
        rows = self._results.row_labels(self._labels, measure)
        figures = filter(None, (self._results.compare(measure, row) for row in rows))
        groups = [charts.Group(rows[each.row], self._marks(measure, each)) for each in figures]
        if not groups:
            return None
        draw = charts.histograms if measure.shape == "histogram" else charts.bars
        return draw(groups, self._letters).svg(title)

    def _marks(self, measure: Measure, figure: Comparison) -> list[charts.Mark]:
        def mark(estimate: Estimate, series: int) -> charts.Mark:
            value, interval, games = estimate
            if measure.shape == "histogram":
                return charts.Mark(value, interval, brief_value(measure, value), series)
            aside = self._t(say("games", count=games))
            return charts.Mark(
                value, interval, self._labels.value(measure, estimate), series, aside
            )

        people = mark(figure.people._replace(interval=figure.interval), _PEOPLE)
        return [people, mark(figure.bots, _BOTS)] if figure.bots else [people]

    def _dots(self, measure: Measure) -> Child:
        """Draw each game as a dot, if they are few and the measure is one number for each."""
        t = self._t
        values = self._results.each_game(measure) if measure.unit == "mean" else []
        figure = self._results.compare(measure, ONLY_ROW)
        if not (figure and 0 < len(values) <= MOST_DOTS):
            return None
        bots = figure.bots and charts.Mark(figure.bots.value, None, t(say("bots_average")), _BOTS)
        listed: Sequence[str] = [f"{value:.3g}" for value in sorted(values)]
        label = t(say("dots_label", title=self._labels.title(measure), values=listed))
        chart = charts.dots(values, _PEOPLE, bots).svg(label)
        return h("figure.playtest-dots", chart, h("figcaption.lab-note", t(say("dots"))))


def _panel(title: str, *content: Child, **attributes: object) -> Html:
    return h("section.lab-panel", h("h3", title), content, **attributes)
