"""A run's results on the page: its answer, and its details one topic and one table at a time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from unicodedata import category

from pygames import registry
from pygames.core.messages import LANGUAGES, Translator
from pygames.kit import widgets
from pygames.kit.answers import StudyAnswer
from pygames.kit.html import Child, Html, fragment, h
from pygames.kit.measures import Measure
from pygames.kit.rule_sets import LONGEST_NAME, RuleSet, offered_rule_sets
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.skills import tune_route
from pygames.lab import html_parts
from pygames.lab.answer import answer_of
from pygames.lab.answer_card import answer_card, further_panel, rule_sets_panel
from pygames.lab.figures import StudyFigures
from pygames.lab.labels import Labels, study_name
from pygames.lab.link import route_of
from pygames.lab.run import Run
from pygames.lab.study import LETTERS, Study
from pygames.lab.ui.device_speed import time_to_finish
from pygames.lab.ui.own_game import start_own_game

_ANSWER, _OUTLIERS = "answer", "outliers"
_SHOWN = "lab:shown"
#: Batches may finish faster than a phone can draw charts.
_REDRAW_SECONDS = 1.0
#: File systems allow 255 bytes, and a browser may add a number and a suffix of its own.
_LONGEST_STEM_BYTES = 200


class StudyResults:
    """The results of a named run. What is shown of the details outlasts a reload."""

    def __init__(self, shell: Shell, run: Run, name: str) -> None:
        self.shell = shell
        self.run = run
        self.name = name
        self._figures = StudyFigures(run.study, run.table_totals, tested=False)
        self._analysed_at = 0.0
        self._topic = self._topics()[0]
        self._table = 0
        self._shows_details = False
        self._asks_for_more = False
        if (shown := shell.autosaved(_SHOWN)) and shown["route"] == route_of(run.study):
            self._topic, self._table = shown["topic"], shown["table"]
            self._shows_details = shown.get("details", False)
        self._drawn: tuple[object, Html] | None = None

    @property
    def study(self) -> Study:
        return self.run.study

    @property
    def title(self) -> str:
        """The study's name. One that the lab gave it follows the page's language."""
        given = (study_name(self.study, Translator(language)) for language in LANGUAGES)
        return study_name(self.study, self.shell.t) if self.name in given else self.name

    @property
    def _shown(self) -> Run:
        """The run to show. While deals are added, the last finished results stay on the page."""
        return self.run.last_finished or self.run

    def _autosave_tabs(self) -> None:
        shown = {"route": route_of(self.study), "topic": self._topic, "table": self._table}
        self.shell.autosave(_SHOWN, shown | {"details": self._shows_details})

    def draw(self, *, running: bool) -> Html:
        now = self.shell.device.clock()
        run = self._shown
        due = run.finished or not running or now - self._analysed_at >= _REDRAW_SECONDS
        is_stale = due and list(self._figures.table_totals) != run.table_totals
        # Testing after every batch would raise false alarms, so the tests wait for the end.
        if self._figures.tested != run.finished or is_stale:
            self._figures = StudyFigures(run.study, run.table_totals, tested=run.finished)
            self._analysed_at = now
        details = self._shows_details and (self._topic, self._table)
        shown = (self._figures, details, self.shell.t.language, self.study, self.run.finished)
        if self._drawn is None or self._drawn[0] != shown:
            self._drawn = shown, self._body()
        return self._drawn[1]

    def _more_button(self, deals: int, kind: str = "small") -> Child:
        if not (deals and self.run.can_add(deals)):
            return None
        t = self.shell.t
        label = t("lab.page.more", deals=f"{deals:,}")
        time = t(time_to_finish(self.shell, self.run, deals))
        return widgets.timed_button(label, time, f"more {deals}", kind=kind)

    def doubling_button(self) -> Child:
        """Offer as many deals again, unless the answer that was drawn has a button for more."""
        return not self._asks_for_more and self._more_button(self.study.deals, "")

    def _labels(self) -> Labels:
        return Labels(self._figures, self.shell.t)

    def _topics(self) -> list[str]:
        topics = dict.fromkeys(measure.topic for measure in self._figures.measures.values())
        return [*([_ANSWER] if self.study.focus else []), *topics, _OUTLIERS]

    def _measures(self) -> list[Measure]:
        measures = self._figures.measures
        if self._topic == _ANSWER:
            return [measures[name] for name in self.study.focus]
        return [measure for measure in measures.values() if measure.topic == self._topic]

    def _tables(self, measure: Measure) -> list[int]:
        if html_parts.fits_one_chart(measure):
            return list(range(len(self.study.tables)))
        return [self._table]

    def _body(self) -> Html:
        t = self.shell.t
        labels = self._labels()
        answer = answer_of(labels)
        more = self._more_button(answer.more_deals, "primary")
        self._asks_for_more = bool(more)
        step = self._figures.tested and self._next_step(answer, kind="" if more else "primary")
        toggle = h(
            "button.lab-details-button",
            t("lab.words.details"),
            widgets.glyph("next"),
            type="button",
            data_act="details",
            aria_expanded=self._shows_details,
        )
        return fragment(
            h(
                ".lab-opening",
                answer_card(labels, answer, more, step),
                h(".stack", further_panel(labels, answer), rule_sets_panel(labels)),
            ),
            toggle,
            h(".lab-details", self._shows_details and self._details(labels)),
        )

    def _next_step(self, answer: StudyAnswer, *, kind: str) -> Child:
        t, study = self.shell.t, self.study
        variant = study.variants[answer.variant]
        offered = offered_rule_sets(t, registry.game(study.game), self.shell.storage(study.game))
        # A saved rule set is opened as it is saved, with its note.
        saved = (each for each in offered.values() if each.name == variant.name)
        rule_set = next(
            (each for each in saved if each.rules == variant.rules),
            RuleSet(variant.name[:LONGEST_NAME], variant.rules),
        )
        link = study.metrics.next_step(t, rule_set, variant.deck, answer)
        skills = study.metrics.skills
        is_about_skills = skills and any(bar.measure == skills.measure for bar in answer.bars)
        can_tune = skills and skills.are_on(variant.rules) and answer.verdict != "yes"
        tune = widgets.link_button(t("lab.tuning.title"), tune_route(study.game, rule_set))
        steps = [widgets.link_button(link.title, link.route, kind=kind)] if link else []
        return [*steps, tune] if is_about_skills and can_tune else steps

    def _details(self, labels: Labels) -> Child:
        t, game = self.shell.t, self.study.game
        own = {_ANSWER: "lab.words.answer", _OUTLIERS: "lab.page.outliers"}
        topics = [
            (name, t(own.get(name, f"{game}.metrics.topic_{name}"))) for name in self._topics()
        ]
        tables = [(str(table), labels.table(table)) for table in range(len(self.study.tables))]
        measures = self._measures()
        shows_all_tables = bool(measures) and all(map(html_parts.fits_one_chart, measures))
        one_at_a_time = len(tables) > 1 and not shows_all_tables
        cards = self._outliers() if self._topic == _OUTLIERS else self._measure_cards(labels)
        variants = [
            [html_parts.letter(i), h("span", name)] for i, name in enumerate(labels.variants())
        ]
        plays = (widgets.button(label, f"play {i}") for i, label in enumerate(variants))
        return (
            _tabs(t("lab.page.topic"), "topic", topics, self._topic),
            one_at_a_time and _tabs(t("lab.page.table"), "table", tables, str(self._table)),
            h(".lab-grid", cards),
            h("p.note", t("lab.words.method")),
            widgets.panel(t("lab.page.play"), h(".lab-play-buttons", plays)),
        )

    def _measure_cards(self, labels: Labels) -> Child:
        label = self.shell.t("lab.words.figures")
        return [
            html_parts.measure_card(
                labels,
                measure,
                self._tables(measure),
                html_parts.disagreements(labels, measure),
                widgets.button(
                    label, f"figures {measure.name}", kind="small quiet",
                    aria_label=f"{label}: {labels.title(measure)}",
                ),
                more_button=self._more_button,
            )
            for measure in self._measures()
        ]  # fmt: skip

    def _outliers(self) -> Child:
        t = self.shell.t
        outliers = self._figures.table_totals[self._table].outliers
        return [
            h(
                "section.lab-panel",
                h("h3", t(f"{self.study.game}.metrics.outlier_{name}")),
                (
                    h(
                        "button.lab-outlier",
                        html_parts.letter(variant),
                        h("strong", outlier.value),
                        h("span", t("lab.page.replay", number=outlier.number + 1)),
                        widgets.glyph("next"),
                        type="button",
                        data_act=f"outlier {variant} {name}",
                    )
                    for variant in range(len(LETTERS))
                    if (outlier := outliers.get((variant, name)))
                ),
            )
            for name, _ in self.study.metrics.outliers
            if any(held == name for _, held in outliers)
        ]

    def actions(self) -> Actions:
        return {
            "details": self.on_details,
            "topic": self.on_topic,
            "table": self.on_table,
            "figures": self.on_figures,
            "outlier": self.on_outlier,
            "play": self.on_play,
            "share": self.on_share,
            "csv": self.on_csv,
            "report": self.on_report,
        }

    def open_details(self) -> None:
        self._shows_details = True

    def on_details(self) -> None:
        self._shows_details = not self._shows_details
        self._autosave_tabs()

    def on_topic(self, topic: str) -> None:
        self._topic = topic
        self._autosave_tabs()

    def on_table(self, table: str) -> None:
        self._table = int(table)
        self._autosave_tabs()

    def on_figures(self, name: str) -> None:
        def sheet() -> Sheet:
            labels = self._labels()
            measure = self._figures.measures[name]
            table = html_parts.figure_table(labels, measure, self._tables(measure))
            note = h("p.note", labels.note(measure))
            return Sheet(labels.title(measure), h(".stack", note, table))

        self.shell.open_sheet(sheet)

    def on_outlier(self, variant: str, name: str) -> None:
        outlier = self._figures.table_totals[self._table].outliers[int(variant), name]
        start = self.study.record(self._table, int(variant), outlier.number)
        self.shell.review(replace(start, moves=tuple(outlier.moves)))

    def on_play(self, variant: str) -> None:
        start_own_game(self.shell, self.study, self._table, int(variant))

    def on_share(self) -> None:
        self.shell.share(self.shell.device.link(route_of(self._shown.study)))

    def on_csv(self) -> None:
        from pygames.lab.export import to_csv

        figures = StudyFigures(self._shown.study, self._shown.table_totals)
        # Without the byte order mark, Excel misreads Japanese.
        self._download("csv", to_csv(figures).encode("utf-8-sig"))

    def on_report(self) -> None:
        from pygames.lab.report import to_html

        run = self.run
        note = ""
        if self._shown is not run:
            games = {"done": f"{run.games_done:,}", "all": f"{run.games_wanted:,}"}
            note = self.shell.t("lab.words.more_stopped", **games)
        self._download("html", to_html(self._labels(), self.title, note).encode())

    def _download(self, kind: str, data: bytes) -> None:
        name = f"{file_stem(self.study.game, self.title)}.{kind}"
        self.shell.device.download(name, data, f"text/{kind}")


def file_stem(game: str, name: str) -> str:
    """Make a study's name safe for a file, keeping its letters and digits in any script."""
    kept = "".join(c if category(c)[0] in "LMN" else " " for c in name.replace("’", ""))
    # The game comes first, so that no name is one that Windows reserves.
    stem = "-".join([game, *kept.split()])
    return stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").rstrip("-")


def _tabs(label: str, action: str, options: Iterable[tuple[str, str]], chosen: str) -> Html:
    return h(".lab-tabs", widgets.choices(label, action, options, chosen), cls=f"lab-{action}s")
