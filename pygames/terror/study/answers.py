"""The answers to 24's ready-made studies. Each limit is stated in its question's note."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from pygames.core.messages import Message
from pygames.kit.answers import Gap, Reading, Results, StudyAnswer, Verdict, most_telling
from pygames.terror.options import Rules
from pygames.terror.rules.skills import SKILL_OPTIONS, SKILLS

#: A supply is large enough if it runs out in fewer games than this.
_RARELY = 1 / 20
_MOSTLY = 1 / 2
#: The martyr's bonus is too large if it decides more games than this.
_TOO_DECISIVE = 1 / 5
_ABOUT_25 = (20, 30)

_DEATH_OPTIONS = ("martyr_bonus", "last_death_bonus")
_DICE_OPTIONS = ("die_faces", "green_damage", "red_damage", "damage_limit")


def assist(results: Results) -> StudyAnswer:
    check = results.check(results.readings("swap_free"), high=_MOSTLY)
    free = check.reading
    bars = results.under_each(free)
    answer = StudyAnswer((), bars, bars, more_deals=check.more_deals, options=("assist_value",))
    values = {"share": free.shown, "games": free.games}
    if check.outcome == "open":
        return answer._replace(sentences=[Message("terror.answers.assist_open", **values)])
    if check.outcome == "within":
        sentences = [Message("terror.answers.assist_no", **values)]
        return answer._replace(sentences=sentences, verdict="no")
    sentences = [Message("terror.answers.assist_yes", **values), *_cure(results, bars[1:])]
    return answer._replace(sentences=sentences, verdict="yes")


def _cure(results: Results, others: Sequence[Reading]) -> list[Message]:
    """Name the rule set that lowers a figure most, if any clearly does."""
    lower = [each for each in others if each.change and _is_clear_fall(each.change)]
    if not lower:
        return []
    best = min(lower, key=lambda each: each.value)
    return [Message("terror.answers.cure", rules=results.rule_set(best.variant), share=best.shown)]


def _is_clear_fall(gap: Gap) -> bool:
    return gap.is_clear and gap.value < 0


def martyr(results: Results) -> StudyAnswer:
    check = results.check(results.readings("bonus_decides"), high=_TOO_DECISIVE)
    decided = check.reading
    bars = results.under_each(decided)
    answer = StudyAnswer((), bars, [decided], more_deals=check.more_deals, options=_DEATH_OPTIONS)
    values = {"share": decided.shown, "games": decided.games}
    if check.outcome == "open":
        return answer._replace(sentences=[Message("terror.answers.martyr_open", **values)])
    if check.outcome == "within":
        sentences = [Message("terror.answers.martyr_no", **values)]
        return answer._replace(sentences=sentences, verdict="no")
    # That no bonus decides no games is not worth saying.
    paid = [each for each in bars if results.rules[each.variant].get("martyr_bonus") != "none"]
    sentences = [Message("terror.answers.martyr_yes", **values), *_cure(results, paid)]
    return answer._replace(sentences=sentences, verdict="yes")


def timing(results: Results) -> StudyAnswer:
    check = results.check(results.readings("last_deaths"), high=_MOSTLY)
    last = check.reading
    bars = results.under_each(last)
    answer = StudyAnswer((), bars, [last], more_deals=check.more_deals, options=_DEATH_OPTIONS)
    values = {"share": last.shown, "games": last.games}
    if check.outcome == "open":
        return answer._replace(sentences=[Message("terror.answers.timing_open", **values)])
    if check.outcome == "within":
        sentences = [Message("terror.answers.timing_no", **values)]
        return answer._replace(sentences=sentences, verdict="no")
    sentences = [Message("terror.answers.timing_yes", **values), *_cure(results, bars[1:])]
    return answer._replace(sentences=sentences, verdict="yes")


def score(results: Results) -> StudyAnswer:
    bars = results.readings("winning_score")
    check = results.check(bars, low=_ABOUT_25[0], high=_ABOUT_25[1])
    verdicts: dict[str, Verdict] = {"within": "yes", "above": "no", "below": "no"}
    reading = check.reading
    sentence = Message(
        f"terror.answers.score_{check.outcome}", points=round(reading.value), games=reading.games
    )
    options = ("suit_values", "assist_value", "set_points", "martyr_bonus")
    verdict = verdicts.get(check.outcome)
    return StudyAnswer([sentence], bars, [reading], verdict, check.more_deals, options)


def markers(results: Results) -> StudyAnswer:
    bars = results.readings("marker_shortage")
    check = results.check(bars, high=_RARELY)
    short = check.reading
    answer = StudyAnswer((), bars, [short], more_deals=check.more_deals, options=_DICE_OPTIONS)
    values = {"share": short.shown, "games": short.games}
    if check.outcome == "open":
        return answer._replace(sentences=[Message("terror.answers.markers_open", **values)])
    if check.outcome == "within":
        sentences = [Message("terror.answers.markers_yes", **values)]
        return answer._replace(sentences=sentences, verdict="yes")
    sentences = [Message("terror.answers.markers_no", **values)]
    return answer._replace(sentences=sentences, verdict="no")


def box(results: Results) -> StudyAnswer:
    """Name the smallest box that is surely enough, and say how the next smaller one does."""
    readings = results.readings("assist_shortage")
    sizes = sorted({each.row for each in readings}, key=int, reverse=True)
    checks = [
        results.check([each for each in readings if each.row == size], high=_RARELY)
        for size in sizes
    ]
    enough = list(takewhile(lambda check: check.outcome == "within", checks))
    rest = checks[len(enough) :]
    told = [*enough[-1:], *rest[:1]]
    if not enough and rest[0].outcome == "open":
        told = [*[check for check in rest if check.outcome == "above"][:1], *told]
    sentences = [
        Message(
            f"terror.answers.box_{check.outcome}",
            count=check.reading.row,
            share=check.reading.shown,
            games=check.reading.games,
        )
        for check in told
    ]
    if checks[0].outcome == "above":
        sentences.insert(0, Message("terror.answers.box_more", count=sizes[0]))
    named = [check.reading for check in told]
    bars = [each for each in readings if each.table == named[-1].table]
    options = ("action_cards", "damage_limit", "finale")
    return StudyAnswer(sentences, bars, named, more_deals=told[-1].more_deals, options=options)


def last_minute(results: Results) -> StudyAnswer:
    planners = results.readings("seat_wins", "1")
    gaps = {each: each.from_fair for each in planners}
    # One table at which the plan wins is a yes, and a no needs every table.
    hopeful = {each: gap for each, gap in gaps.items() if gap and not _is_clear_fall(gap)}
    planner, gap = most_telling(hopeful or gaps)
    bars = [each for each in results.readings("seat_wins") if each.table == planner.table]
    answer = StudyAnswer((), bars, [planner], more_deals=gap.more_deals, options=_DEATH_OPTIONS)
    values = {"share": planner.shown, "games": planner.games, "fair": planner.fair}
    if gap.more_deals:
        return answer._replace(sentences=[Message("terror.answers.plan_open", **values)])
    if not gap.is_clear:
        sentences = [Message("terror.answers.plan_even", **values)]
        return answer._replace(sentences=sentences, verdict="no")
    if gap.value > 0:
        sentences = [Message("terror.answers.plan_wins", **values)]
        return answer._replace(sentences=sentences, verdict="yes")
    return answer._replace(sentences=[Message("terror.answers.plan_loses", **values)], verdict="no")


def detectives(results: Results, variant: int = 0) -> StudyAnswer:
    readings = results.readings("detective_wins", variant=variant)
    furthest, gap = most_telling({each: each.from_fair for each in readings})
    bars = [each for each in readings if each.table == furthest.table]
    has_skills = Rules.of(results.rules[variant]).skills
    options = tuple(SKILLS[furthest.row]) if gap.is_clear else SKILL_OPTIONS
    answer = StudyAnswer(
        (), bars, [furthest], options=options if has_skills else ("skills",), variant=variant
    )
    if gap.is_clear:
        verdict: Verdict = "no" if gap.size >= 1 else "not_quite"
        return answer._replace(sentences=[_imbalance(furthest, gap)], verdict=verdict)
    if gap.more_deals:
        sentences = [
            Message("terror.answers.level_open"),
            Message("terror.answers.level_so_far", **_wins(furthest)),
        ]
        return answer._replace(sentences=sentences, more_deals=gap.more_deals)
    sentences = [
        Message("terror.answers.level"),
        Message("terror.answers.furthest", **_wins(furthest)),
    ]
    return answer._replace(sentences=sentences, verdict="yes")


def _wins(wins: Reading) -> dict[str, str]:
    return {"name": wins.label, "share": wins.shown, "games": wins.games, "fair": wins.fair}


def _imbalance(wins: Reading, gap: Gap) -> Message:
    if gap.size >= 1:
        key = "terror.answers.too_strong" if gap.value > 0 else "terror.answers.too_weak"
    else:
        key = "terror.answers.bit_strong" if gap.value > 0 else "terror.answers.bit_weak"
    return Message(key, **_wins(wins))


def even(results: Results) -> StudyAnswer:
    """Say whether the second rule set is level, and whose wins it changes most."""
    answer = detectives(results, variant=1)
    readings = results.readings("detective_wins", variant=1)
    moved, gap = most_telling({each: each.change for each in readings})
    if not gap.is_clear:
        return answer
    sentences = [answer.sentences[0], results.change_in_words(moved)]
    if answer.verdict in ("no", "not_quite"):
        return answer._replace(sentences=sentences, named=[*answer.named, moved])
    bars = [each for each in readings if each.table == moved.table]
    return answer._replace(sentences=sentences, bars=bars, named=[moved])


def presets(results: Results) -> StudyAnswer:
    measures = ("swap_free", "bonus_decides")
    return results.comparison([each for m in measures for each in results.readings(m, variant=1)])


def last_bonus(results: Results) -> StudyAnswer:
    return results.comparison(results.readings("last_deaths", variant=1))


def dummy(results: Results) -> StudyAnswer:
    readings = [
        *results.readings("winning_score", variant=1),
        *results.readings("margin", variant=1),
        *results.readings("assists", variant=1),
        *results.readings("fates", "martyr", variant=1),
    ]
    changed, gap = most_telling({each: each.change for each in readings})
    answer = StudyAnswer(
        [results.change_in_words(changed)],
        results.under_each(changed),
        [changed],
        more_deals=gap.more_deals,
        options=("dummies",),
        variant=1,
    )
    if gap.is_clear:
        return answer._replace(verdict="no" if gap.size >= 1 else "not_quite")
    if gap.more_deals:
        return answer
    return answer._replace(sentences=[Message("terror.answers.dummy_yes")], verdict="yes")
