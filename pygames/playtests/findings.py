"""A sample's results in plain sentences, which claim no more than its groups of people allow."""

from __future__ import annotations

from collections import Counter

from pygames.core.messages import Message, Translator, percent
from pygames.kit.measures import Measure
from pygames.lab.labels import bot_name
from pygames.lab.play_games import HABITS
from pygames.playtests.bots import habits_in, nearest_bot
from pygames.playtests.feedback import RATINGS, SCALE
from pygames.playtests.measured_game import MeasuredGame
from pygames.playtests.results import GROUPS_FOR_A_VERDICT, Comparison, Results

#: A smaller gap between two shares is not worth a sentence.
_NOTABLE_GAP = 0.1
_MOST_HABITS_TOLD = 3
_GAMES_FOR_A_NEAREST_BOT = 3


def say(key: str, **values: object) -> Message:
    return Message(f"playtests.results.{key}", **values)


def lead_measure(results: Results) -> Measure:
    measures = results.sample.study.metrics.measures
    return next(each for each in measures if each.name == results.playtesting.lead_measure)


def headline(results: Results) -> list[Message]:
    if (figure := results.compare(lead_measure(results))) is None:
        return [say("none_finished" if results.counted else "none_counted")]
    bots = figure.bots and _whole(figure.bots.value)
    people, games = _whole(figure.people.value), figure.people.games
    return list(results.playtesting.lead(people, games, bots, is_mixed=results.has_bots))


def how_sure(results: Results) -> list[Message]:
    """Say how many groups of people there were, and what can and cannot be told from them."""
    if (figure := results.compare(lead_measure(results))) is None:
        return []
    if figure.groups == 1:
        return [say("one_group")]
    told = [say("groups", count=figure.groups)]
    if figure.interval is None:
        return [*told, say("too_few_groups")]
    low, high = figure.interval
    told.append(say("range", low=_whole(max(low, 0)), high=_whole(high)))
    if figure.bots:
        told.append(_verdict(figure))
    return told


def _verdict(figure: Comparison) -> Message:
    assert figure.bots
    if figure.is_clear:
        return say("lower" if figure.people.value < figure.bots.value else "higher")
    if figure.groups < GROUPS_FOR_A_VERDICT:
        return say("needs_groups", count=GROUPS_FOR_A_VERDICT)
    return say("no_clear_difference")


def _whole(value: float) -> str:
    return f"{value:.0f}"


def unlike_the_bots(results: Results, t: Translator) -> list[Message]:
    """Name the habits in which people differ most from the usual bots, and the nearest bot."""
    people = habits_in(results.by_game)
    if not (results.bots and people):
        return []
    bots = habits_in(results.bots.table_totals[0])
    gaps = {row: abs(people[row] - bots[row]) for row in people if row in bots}
    widest = sorted(gaps, key=lambda row: (-gaps[row], row))[:_MOST_HABITS_TOLD]
    habits = results.playtesting.habits()
    told = [
        say("habit", habit=habits[row], people=percent(people[row]), bots=percent(bots[row]))
        for row in widest
        if gaps[row] >= _NOTABLE_GAP
    ]
    nearest = bot_name(results.sample.game, nearest_bot(people, results.bots), t)
    figures = filter(None, (results.compare(HABITS, row) for row in people))
    is_sure = min(figure.groups for figure in figures) >= GROUPS_FOR_A_VERDICT
    if sum(bool(game.record.moves) for game in results.counted) < _GAMES_FOR_A_NEAREST_BOT:
        return [*told, say("no_nearest_yet", count=_GAMES_FOR_A_NEAREST_BOT)]
    return [
        *(told or [say("like_bots")]),
        say("nearest" if is_sure else "nearest_so_far", bot=nearest),
    ]


def length(results: Results) -> Message | None:
    if not (minutes := results.minutes()):
        return None
    if minutes[0] == minutes[-1]:
        return say("minutes", minutes=minutes[0], count=len(minutes))
    middle = (minutes[(len(minutes) - 1) // 2] + minutes[len(minutes) // 2]) // 2
    ends = {"least": minutes[0], "most": minutes[-1]}
    return say("minutes_range", minutes=middle, count=len(minutes), **ends)


def ratings(results: Results) -> dict[str, list[int]]:
    """Return every answer to each of the usual questions. A game need not count for that."""
    given = [each.ratings for game in results.sample.games for each in game.feedback]
    found = {name: [each[name] for each in given if name in each] for name in RATINGS}
    return {name: answers for name, answers in found.items() if answers}


def rating(name: str, given: list[int]) -> Message:
    question = Message(f"playtests.results.rating_{name}")
    mean = f"{sum(given) / len(given):.1f}"
    return say("rating", question=question, mean=mean, most=SCALE[-1], count=len(given))


def what_counts(results: Results) -> list[Message]:
    """Say how many games count, and why each of the others does not."""
    games = results.sample.games
    told = [say("counted", count=len(results.counted), all=len(games))]
    if (without_result := len(results.counted) - len(results.finished)) > 0:
        told.append(say("only_habits", count=without_result))
    if sheets := sum(not game.record.moves for game in results.finished):
        told.append(say("sheets", count=sheets))
    if results.has_bots:
        told.append(say("includes_bots"))
    reasons = Counter(why for game in games if (why := _first_reason(results, game)))
    return told + [
        say("not_counted", count=count, why=Message(f"playtests.results.trait_{why}"))
        for why, count in sorted(reasons.items())
    ]


def _first_reason(results: Results, game: MeasuredGame) -> str:
    if objections := results.counting.objections(game):
        return objections[0]
    return "left_out" if results.counting.is_left_out(game) else ""


def all_findings(results: Results, t: Translator) -> list[str]:
    paragraphs = [
        headline(results),
        how_sure(results),
        what_counts(results),
        unlike_the_bots(results, t),
        list(filter(None, [length(results)])),
    ]
    return [t.sentences(sentences) for sentences in paragraphs if sentences]
