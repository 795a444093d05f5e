"""What the detectives say. A line depends only on public facts, so a reload keeps it."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Message
from pygames.kit.table import Scene
from pygames.terror.bots.odds import Rank, ranks_with
from pygames.terror.rules import contest, events, scoring
from pygames.terror.rules.detective import falls
from pygames.terror.rules.dice import power_gained
from pygames.terror.ui.score_lines import counting_order
from pygames.terror.view import View

#: How many lines each detective has for each occasion. Each season uses the next, and a detective
#: seldom meets an occasion twice in a season, so a game repeats few.
LINES = {
    "hero": 3,
    "clash": 3,
    "win": 3,
    "lead": 3,
    "hurt": 3,
    "escape": 3,
    "arrest": 2,
    "casualty": 1,
    "martyr": 1,
    "victory": 1,
}


class Speech(NamedTuple):
    seat: int
    words: Message


def line(scene: Scene[View]) -> Speech | None:
    if not scene.voices or (cue := _speaker_and_occasion(scene)) is None:
        return None
    seat, occasion = cue
    if scene.view.detectives[seat].dummy:
        return None
    role = scene.view.detectives[seat].role
    number = (scene.view.season - 1) % LINES[occasion] + 1
    return Speech(seat, Message(f"terror.voices.{role}_{occasion}_{number}"))


def _speaker_and_occasion(scene: Scene[View]) -> tuple[int, str] | None:
    view = scene.view
    match scene.event:
        case events.IncidentOpened() if scene.step_index:
            seat = view.heroes[view.incident % len(view.heroes)]
            return seat, "clash" if contest.is_clash(view.heroes) else "hero"
        case events.Rolled(seat) if occasion := _after_a_throw(view, seat):
            return seat, occasion
        case events.Won(seat, 1) if _is_first_prize_of_the_season(view, seat):
            return seat, "win"
        case events.Casualty(seat):
            return seat, "casualty"
        case events.Martyred(seat):
            return seat, "martyr"
        case events.MastermindChecked(seat, _, arrested) if not view.detectives[seat].martyr:
            return seat, "arrest" if arrested else "escape"
        case events.GameEnded() if scene.step_index == len(view.scores()):
            seat = counting_order(view)[-1]
            speaks = scoring.winners(view.scores()) == [seat] and not view.detectives[seat].martyr
            return (seat, "victory") if speaks else None
    return None


def _after_a_throw(view: View, seat: int) -> str | None:
    """The occasion after a throw: a season's first wound, or taking the lead with no prize yet."""
    detective = view.detectives[seat]
    if falls(detective):
        return None
    before, now = ranks_with(view, seat, (-power_gained(detective.throws), 0))
    if now == Rank(1, False) and before != now:
        return None if detective.unset else "lead"
    return "hurt" if 0 < detective.damage == sum(t.damage for t in detective.throws) else None


def _is_first_prize_of_the_season(view: View, seat: int) -> bool:
    """Whether this is the seat's first prize this season, and he has not just had a line."""
    detective = view.detectives[seat]
    is_fresh = not (detective.throws or contest.is_lone_hero(seat, view.heroes))
    return is_fresh and sum(takers.count(seat) for takers in view.takers) == 1
