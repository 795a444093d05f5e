"""What the detectives say. A line depends only on public facts and on a bot's playing style.

So it gives away no hidden card, and a reload keeps it.
"""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Message
from pygames.kit.table import Scene
from pygames.terror.bots.odds import Rank, ranks_with
from pygames.terror.rules import contest, events, scoring
from pygames.terror.rules.detective import falls
from pygames.terror.rules.dice import power_gained
from pygames.terror.ui.habits import is_high, is_low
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
#: How many lines each playing style has for the occasions on which it shows.
STYLE_LINES = {
    "bluffer": {"first_cards": 2, "reveal": 3, "casualty": 1},
    "show_off": {"first_cards": 2, "reveal": 3, "casualty": 1},
    "gambler": {"first_cards": 2, "throw": 3, "casualty": 1, "martyr": 1},
    "worrier": {"first_cards": 2, "pass": 3, "throw": 2, "casualty": 1, "martyr": 1},
    "glory_seeker": {"first_cards": 2, "reveal": 2, "throw": 3, "casualty": 1, "martyr": 1},
}
#: For an occasion that comes often, the one incident of each season on which a style speaks.
_INCIDENTS = {
    ("bluffer", "reveal"): (2, 4, 3),
    ("show_off", "reveal"): (3, 2, 4),
    ("glory_seeker", "reveal"): (1, 1, 2),
    ("gambler", "throw"): (3, 2, 3),
    ("worrier", "pass"): (2, 3, 2),
    ("worrier", "throw"): (1, 1, 1),
    ("glory_seeker", "throw"): (4, 4, 4),
}


class Speech(NamedTuple):
    seat: int
    words: Message


def line(scene: Scene[View]) -> Speech | None:
    return (_styles_line(scene) or _detectives_line(scene)) if scene.voices else None


def _styles_line(scene: Scene[View]) -> Speech | None:
    view = scene.view
    for seat, occasion in _occasions_for_styles(scene):
        style = scene.seats[seat].style
        lines = STYLE_LINES.get(style, {}).get(occasion)
        incidents = _INCIDENTS.get((style, occasion))
        if lines and (incidents is None or incidents[view.season - 1] == view.incident):
            number = (view.season - 1) % lines + 1
            return Speech(seat, Message(f"terror.voices.{style}_{occasion}_{number}"))
    return None


def _occasions_for_styles(scene: Scene[View]) -> list[tuple[int, str]]:
    """List the seats whose playing style may show in this step, each with its occasion."""
    view = scene.view
    match scene.event:
        case events.FirstCardsShown(season) if rivals := _present_rivals(scene):
            return [(rivals[(season - 1) % len(rivals)], "first_cards")]
        case events.IncidentOpened() if not scene.step_index:
            # A hero has his own line in the next step.
            rivals = [seat for seat in _present_rivals(scene) if seat not in view.heroes]
            return [(seat, "reveal") for seat in rivals if _is_typical_bid(scene, seat)]
        case events.Declared(seat, dice):
            return [(seat, "pass" if dice == "pass" else "throw")]
        case events.Casualty(seat):
            return [(seat, "casualty")]
        case events.Martyred(seat):
            return [(seat, "martyr")]
    return []


def _present_rivals(scene: Scene[View]) -> list[int]:
    detectives = scene.view.detectives
    return [
        seat for seat, each in enumerate(scene.seats) if each.style and detectives[seat].present
    ]


def _is_typical_bid(scene: Scene[View], seat: int) -> bool:
    """Whether the two cards that have just been turned over bear out what the style would say."""
    view, rules = scene.view, scene.view.rules
    first, second = view.detectives[seat].cards_on(view.incident)
    assert first is not None
    assert second is not None
    match scene.seats[seat].style:
        case "bluffer":
            return is_low(rules, first) and is_high(rules, second)
        case "show_off":
            return is_high(rules, first) and is_low(rules, second)
    cards = first, second
    return any(is_high(rules, c) for c in cards) and not any(is_low(rules, c) for c in cards)


def _detectives_line(scene: Scene[View]) -> Speech | None:
    if (cue := _speaker_and_occasion(scene)) is None:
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
