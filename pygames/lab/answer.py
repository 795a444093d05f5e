"""The answer that a study opens with, and the further findings that follow it."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message, Translator
from pygames.kit.answers import Reading, StudyAnswer, most_telling
from pygames.lab import stats
from pygames.lab.differences import top_differences
from pygames.lab.labels import Labels
from pygames.lab.play_games import SEAT_WINS
from pygames.lab.readings import Readings, cell_of
from pygames.lab.study import USUAL_DEALS, question_of

_FINDINGS = 3


def answer_of(labels: Labels) -> StudyAnswer:
    """Answer a ready-made question, or else say what the rules do, or what they change."""
    results = Readings(labels)
    study, figures = labels.study, labels.figures
    if study.compares_nothing:
        same = [Message("lab.answers.identical")]
        last = len(study.variants) - 1
        return StudyAnswer(
            same, _main_bars(results), options=study.changed_options(last), variant=last
        )
    if not figures.tested:
        return StudyAnswer([Message("lab.answers.unfinished")], _main_bars(results))
    deals = min(totals.deals for totals in figures.table_totals)
    if deals < stats.ENOUGH_GAMES or not _has_main_figures(results):
        too_few = [Message("lab.answers.too_few", deals=deals)]
        more_deals = max(USUAL_DEALS - deals, deals)
        return StudyAnswer(too_few, _main_bars(results), more_deals=more_deals)
    if study.answered_question and (own := question_of(study.game, study.question).answer):
        return own(results)
    if labels.compares:
        return results.comparison(_leading_changes(results))
    if study.has_first_bot:
        return _first_seat(results)
    return study.metrics.describe(results) or _main_figure(results)


def _main_measure(results: Readings) -> tuple[str, ...]:
    """Return the measure that a study is chiefly about, and its rows if not all count."""
    study = results.labels.study
    if study.answered_question:
        return study.focus[:1]
    return study.metrics.headline or (study.metrics.measures[0].name,)


def _has_main_figures(results: Readings) -> bool:
    study = results.labels.study
    measure, *_ = _main_measure(results)
    cells = results.labels.figures.by_cell
    found = {(cell.table, cell.variant) for cell in cells if cell.measure == measure}
    return len(found) == len(study.tables) * len(study.variants)


def _main_bars(results: Readings) -> list[Reading]:
    """Return the bars for a chart that has no answer to show yet."""
    readings = results.readings(*_main_measure(results))
    if len({each.row for each in readings}) > 1:
        return [each for each in readings if each.table == readings[0].table][:10]
    return [bar for each in readings for bar in results.under_each(each)]


def _leading_changes(results: Readings) -> list[Reading]:
    """Return the figures that the changed options are meant to move, or else who wins."""
    study = results.labels.study
    targets = study.metrics.option_targets
    leading: list[Reading] = []
    for variant in range(1, len(study.variants)):
        if variant in study.copies_of_first:
            continue
        aims: list[tuple[str, ...]] = [
            targets[name] for name in study.changed_options(variant) if name in targets
        ]
        for measure, *rows in dict.fromkeys(aims or [_main_measure(results)]):
            leading += results.readings(measure, *rows, variant=variant)
    return leading


def _first_seat(results: Readings) -> StudyAnswer:
    tables = results.labels.study.tables
    firsts = results.readings(SEAT_WINS.name, "1")
    guests = [each for each in firsts if len(set(tables[each.table])) > 1]
    reading, gap = most_telling({each: each.from_fair for each in guests})
    bars = [each for each in results.readings(SEAT_WINS.name) if each.table == reading.table]
    sentence = results.fairness_in_words(reading)
    return StudyAnswer([sentence], bars, [reading], more_deals=gap.more_deals)


def _main_figure(results: Readings) -> StudyAnswer:
    bars = _main_bars(results)
    what = results.words.subject(cell_of(bars[0]))
    return StudyAnswer(
        [Message("lab.answers.figure", what=what, now=bars[0].shown)], bars, bars[:1]
    )


def paragraph(t: Translator, sentences: Sequence[Message]) -> str:
    """Join sentences, each with a capital, since one may begin with the name of a figure."""
    texts = (text[:1].upper() + text[1:] for text in map(t, sentences))
    return t.sentences(Message("lab.answers.sentence", text=text) for text in texts)


def verdict_in_words(answer: StudyAnswer) -> list[Message]:
    return [Message(f"lab.answers.{answer.verdict}")] if answer.verdict else []


def further_findings(labels: Labels, answer: StudyAnswer) -> list[str]:
    """Return the biggest findings that the answer has left out, in a sentence each."""
    if not labels.figures.tested:
        return []
    words = Readings(labels).words
    found = top_differences(labels.figures, _FINDINGS - 1, told=map(cell_of, answer.named))
    return [paragraph(labels.t, [words.finding(each)]) for each in found]


def findings(labels: Labels, answer: StudyAnswer) -> list[str]:
    """Return the whole answer as one text, followed by the further findings."""
    whole = paragraph(labels.t, [*verdict_in_words(answer), *answer.sentences])
    return [whole, *further_findings(labels, answer)]
