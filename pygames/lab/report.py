"""A study's results as one self-contained HTML file."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.measures import Measure
from pygames.lab import html_parts
from pygames.lab.answer import answer_of
from pygames.lab.answer_card import answer_card, further_panel, rule_sets_panel
from pygames.lab.labels import Labels, study_name

_STYLE = Html("""
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 72rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
h1 { line-height: 1.2 } h2 { margin-top: 2rem } h3, .lab-panel p { margin: 0 0 .25rem }
.lab-grid { display: grid; gap: 1rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr)) }
.lab-panel { border: 1px solid #8886; border-radius: .5rem; padding: .75rem; break-inside: avoid }
.lab-note, .lab-verdicts, .lab-where, details details { font-size: .875rem }
.lab-where { font-weight: 600 }
.lab-legend, .lab-chart ul { list-style: none; padding: 0 }
.lab-legend li { display: flex; align-items: start; margin: .5rem 0 } .lab-legend p { margin: 0 }
.lab-answer { max-width: 44rem } .lab-sentences { font-size: 1.35rem; line-height: 1.35 }
.lab-chart { margin: 0 } .lab-chart figcaption span { display: block; font-size: .875rem }
.lab-chart li { display: grid; grid-template-columns: 2fr 3fr 3.5em; gap: .5rem;
  align-items: center }
.lab-track { position: relative; height: 1.75rem } .lab-track i { position: absolute }
.lab-bar { inset-block: .3rem; background: #8a97a3 }
.named .lab-bar { background: #d9583f } .lab-fair { inset-block: 0; border-left: 2px dashed }
.lab-letter { display: inline-block; flex: none; width: 1.5em; margin: .1em .5em .1em 0;
  border-radius: .2em; color: #000; text-align: center }
.lab-verdicts { margin: .25rem 0; padding-left: 1.25rem } .lab-doubts { font-style: italic }
.playtest-text { white-space: pre-wrap; margin: 0 } figure { margin: 0 }
table { width: 100%; border-collapse: collapse } summary { cursor: pointer }
th, td { border-top: 1px solid #8884; padding: .25rem; text-align: left }
@page { margin: 15mm }
@media print {
  :root { color-scheme: light; font-size: 14px; print-color-adjust: exact } body { padding: 0 }
  details::details-content { content-visibility: visible } summary { display: block }
  summary { font-weight: 600 } .lab-grid { display: block }
  .lab-panel { border: 0; padding: .75rem 0; break-inside: auto } th, td { padding: 0 .25rem }
  p, li, tr, figure { break-inside: avoid }
  h1, h2, h3, summary, thead, .lab-panel > p { break-inside: avoid; break-after: avoid }
}
""")


def to_html(labels: Labels, name: str = "", note: str = "") -> str:
    """Write the report. ``name`` is the one that a player gave, and ``note`` is about the run."""
    study, t = labels.study, labels.t
    question = study_name(study, t)
    title = name or question
    answer = answer_of(labels)
    options = [t(f"{study.game}.options.{name}") for name in answer.options]
    sections: dict[str, list[Child]] = {}
    for measure in labels.ordered_measures():
        asked = measure.name in study.focus
        topic = "lab.words.answer" if asked else f"{study.game}.metrics.topic_{measure.topic}"
        sections.setdefault(t(topic), []).append(_measure_cards(labels, measure))
    details = h(
        "details",
        h("summary", t("lab.words.details")),
        h("p", labels.setting()),
        h("ul", (h("li", line) for line in labels.deals_played())),
        h("p.lab-note", t("lab.words.method")),
        ([h("h2", topic), h("div.lab-grid", inside)] for topic, inside in sections.items()),
    )
    main = h(
        "main",
        h("h1", title),
        bool(study.answered_question) and question not in title and h("h2", question),
        answer_card(labels, answer),
        answer.more_deals > 0
        and h("p", t("lab.answers.more_deals", deals=f"{answer.more_deals:,}")),
        bool(options) and h("p", t("lab.answers.bears_on", options=options)),
        h("p", labels.progress()),
        bool(note) and h("p", note),
        further_panel(labels, answer),
        rule_sets_panel(labels),
        details,
    )
    return document(t, title, main)


def document(t: Translator, title: str, main: Html) -> str:
    """Write a whole HTML file with the styles of a report."""
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
        h("style", _STYLE),
    )
    return f"<!doctype html>\n{h('html', head, h('body', main), lang=t.language)}\n"


def _measure_cards(labels: Labels, measure: Measure) -> list[Html]:
    everywhere = range(len(labels.study.tables))
    groups = [list(everywhere)] if html_parts.fits_one_chart(measure) else [[i] for i in everywhere]
    return [
        html_parts.measure_card(
            labels,
            measure,
            tables,
            tables is groups[-1] and html_parts.disagreements(labels, measure),
            h(
                "details",
                h("summary", labels.t("lab.words.figures")),
                html_parts.figure_table(labels, measure, tables),
            ),
        )
        for tables in groups
    ]
