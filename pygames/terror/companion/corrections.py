"""How entries bear on each other: which rule an answer out, and which no longer count."""

from __future__ import annotations

from pygames.terror.companion.choices import OPENED, PASS, ROWS
from pygames.terror.companion.follower import Follower
from pygames.terror.companion.words import ACTION_KINDS
from pygames.terror.options import SEASONS
from pygames.terror.rules.entries import Answers, Spot, answers_in, in_force

#: The kinds of spot that follow the deal and the first cards, in their order within an incident.
_STEPS = ("open", "second", "throw", "take", "discard", "stand")


def conflicts(follower: Follower, spot: Spot, answer: str) -> list[Spot]:
    """Return the earlier spots that have used up the card which is wanted at this one."""
    alike = [other for other, known in follower.known.items() if known == answer]
    if spot.kind in ACTION_KINDS:
        own = (other for other in alike if (other.season, other.role) == (spot.season, spot.role))
        return [other for other in own if other.kind in ACTION_KINDS]
    if spot.kind not in ROWS:
        return []
    dealt = [other for other in alike if other.kind in ROWS]
    is_held = any(answer in d.stand + d.coop for d in follower.state.detectives)
    if spot.season == SEASONS and not is_held:  # The discards have come back.
        return [other for other in dealt if other.season == SEASONS]
    return dealt


def corrected_spot(entries: tuple[str, ...]) -> Spot | None:
    """Return the spot that the last entry answered for a second time, if it did."""
    kept = in_force(entries)
    if not kept or kept[-1] != entries[-1]:
        return None
    again = answers_in(kept[-1:]).keys() & answers_in(kept[:-1]).keys()
    return next(iter(_spots(dict.fromkeys(sorted(again), ""))), None)


def passed_over(follower: Follower, answers: Answers) -> dict[Spot, str]:
    """Return the answers that the game has gone past without using, since a correction."""
    question = follower.question
    return {
        spot: answer
        for spot, answer in _spots(answers).items()
        if answer not in (PASS, OPENED, follower.known.get(spot))
        and (question is None or _time(spot) < _time(question.spot))
    }


def still_to_come(follower: Follower, answers: Answers) -> dict[Spot, str]:
    """Return the answers that are kept for spots after the question, during a correction."""
    question = follower.question
    return {
        spot: answer
        for spot, answer in _spots(answers).items()
        if question and spot not in follower.known and _time(spot) >= _time(question.spot)
    }


def _spots(answers: Answers) -> dict[Spot, str]:
    """Keep the answers that belong to a season, and leave those of a score sheet."""
    return {Spot.of(text.split()): answer for text, answer in answers.items() if text[0].isdigit()}


def _time(spot: Spot) -> tuple[int, ...]:
    if spot.kind in _STEPS:
        return spot.season, spot.incident, _STEPS.index(spot.kind)
    return (spot.season,)
