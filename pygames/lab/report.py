"""A study's results as one self-contained HTML file."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.kit.measures import Measure
from pygames.lab import html_parts
from pygames.lab.labels import Labels, study_name

_STYLE = Html("""
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 72rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
h1 { line-height: 1.2 } h2 { margin-top: 2rem } h3, .lab-panel p { margin: 0 0 .25rem }
.lab-grid { display: grid; gap: 1rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr)) }
.lab-panel { border: 1px solid #8886; border-radius: .5rem; padding: .75rem; break-inside: avoid }
.lab-note, .lab-verdicts, .lab-where, details { font-size: .875rem } .lab-where { font-weight: 600 }
.lab-legend { list-style: none; padding: 0 }
.lab-letter { display: inline-block; width: 1.5em; margin: .1em .5em .1em 0; border-radius: .2em;
  color: #000; text-align: center }
.lab-verdicts { margin: .25rem 0; padding-left: 1.25rem } .lab-doubts { font-style: italic }
table { width: 100%; border-collapse: collapse } summary { cursor: pointer }
th, td { border-top: 1px solid #8884; padding: .25rem; text-align: left }
""")


def to_html(labels: Labels) -> str:
    study, t = labels.study, labels.t
    title = study_name(study, t)
    sections: dict[str, list[Child]] = {}
    for measure in labels.ordered_measures():
        asked = measure.name in study.focus
        topic = "lab.words.answer" if asked else f"{study.game}.metrics.topic_{measure.topic}"
        sections.setdefault(t(topic), []).append(_measure_cards(labels, measure))
    names = enumerate(labels.variants())
    head = h(
        "head",
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", title),
        h("style", _STYLE),
    )
    main = h(
        "main",
        h("h1", title),
        h("p", labels.setting()),
        h("ul", (h("li", line) for line in labels.deals_played())),
        h("ul.lab-legend", (h("li", html_parts.letter(i), name) for i, name in names)),
        html_parts.findings_panel(labels),
        h("p.lab-note", t("lab.words.method")),
        ([h("h2", topic), h("div.lab-grid", inside)] for topic, inside in sections.items()),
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
