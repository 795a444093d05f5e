"""The answers to the ready-made studies of Arkham Noir."""

from __future__ import annotations

from itertools import pairwise
from math import comb

from pygames.core.messages import Message
from pygames.kit.answers import Reading, Results, StudyAnswer
from pygames.noir.options import OPTIONS

#: The options that make each way of losing more or less likely.
_OPTIONS_OF_LOSS = {
    "madness": ("madness_limit", "long_case"),
    "victims": ("victims", "time_limit"),
    "leads": ("leads", "puzzles"),
}
#: The chart of clues shows this many from each end of the ranking.
_CLUES_AT_EACH_END = 4


def outcomes(results: Results) -> StudyAnswer:
    """Say how often one rule set is won, and how it was lost most often."""
    wins = results.readings("results", "won")
    rates = [Message("noir.answers.wins_for", share=each.shown, bot=each.bot) for each in wins]
    sentences = [Message("noir.answers.wins", rates=_listed(rates))]
    last = wins[-1]
    bars = [each for each in results.readings("results") if each.table == last.table]
    loss = max((each for each in bars if each != last), key=lambda each: each.value)
    if not loss.value:
        return StudyAnswer(sentences, bars, wins)
    cause = Message(f"noir.answers.lost_to_{loss.row}")
    sentences.append(Message("noir.answers.loss", bot=loss.bot, cause=cause, share=loss.shown))
    return StudyAnswer(sentences, bars, [*wins, loss], options=_OPTIONS_OF_LOSS[loss.row])


def _listed(parts: list[Message]) -> Message:
    *first, last = parts
    return Message("noir.answers.and", first=first, last=last) if first else last


def levels(results: Results) -> StudyAnswer:
    def place(wins: Reading) -> int:
        return list(OPTIONS.presets.values()).index(results.rules[wins.variant])

    bars = sorted(results.under_each(results.readings("results", "won")[-1]), key=place)
    rates = [
        Message("noir.answers.wins_at", share=each.shown, level=results.rule_set(each.variant))
        for each in bars
    ]
    first = Message("noir.answers.levels", bot=bars[0].bot, rates=_listed(rates))
    options = [name for name in OPTIONS.defaults if any(name in each for each in results.rules)]
    answer = StudyAnswer([first, Message("noir.answers.levels_rise")], bars, bars, options=options)
    for easier, harder in pairwise(bars):
        gap = results.gap(easier, harder, among=len(bars) - 1)
        if gap.is_clear and gap.value > 0:
            continue
        if gap.is_clear:
            key = "noir.answers.levels_reversed"
        else:
            key = "noir.answers.levels_alike" if gap.is_small else "noir.answers.levels_open"
        names = [results.rule_set(each.variant) for each in (easier, harder)]
        second = Message(key, easier=names[0], harder=names[1])
        return answer._replace(sentences=[first, second], more_deals=gap.more_deals)
    return answer


def cards(results: Results) -> StudyAnswer:
    """Name the clues at both ends of the ranking, if they clearly differ."""
    readings = results.readings("card_played")
    ranking = [each for each in readings if each.table == readings[-1].table]
    most, least = ranking[0], ranking[-1]
    ends = [*ranking[:_CLUES_AT_EACH_END], *ranking[-_CLUES_AT_EACH_END:]]
    answer = StudyAnswer((), list(dict.fromkeys(ends)), [most, least], is_about_deck=True)
    # The two are picked from all the clues, so any pair could have stood out by luck.
    gap = results.gap(most, least, among=max(comb(len(ranking), 2), 1))
    if gap.more_deals:
        sentences = [Message("noir.answers.cards_open")]
        return answer._replace(sentences=sentences, more_deals=gap.more_deals)
    if not gap.is_clear:
        return answer._replace(sentences=[Message("noir.answers.cards_alike")])
    sentences = [
        Message("noir.answers.cards_differ", bot=most.bot),
        Message(
            "noir.answers.cards_ends",
            most=most.label,
            often=most.shown,
            least=least.label,
            seldom=least.shown,
        ),
    ]
    return answer._replace(sentences=sentences)
