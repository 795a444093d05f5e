"""Each event in words, with its reason, its time on the screen and its sound."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.messages import Message
from pygames.kit.table import AnimationStep, Scene
from pygames.terror.rules import contest, events
from pygames.terror.rules.cards import Card
from pygames.terror.rules.dice import Throw
from pygames.terror.rules.names import card_name
from pygames.terror.ui import voices
from pygames.terror.ui.pieces import name_of, place_name
from pygames.terror.ui.rival_styles import revealed_style, style_name
from pygames.terror.ui.score_lines import counting_order, place_of, score_lines
from pygames.terror.view import View

# Times in milliseconds. The CSS turns cards and adds up scores at the same pace.
_TIME_TO_TURN = 220
_TIME_TO_ADD = 420
_TIME_TO_SPEAK = 500
_LEAST_TIME_TO_READ = 1300


def _say(key: str, **values: object) -> Message:
    return Message(f"terror.log.{key}", **values)


def card_list(cards: tuple[Card, ...]) -> object:
    return [card_name(card) for card in cards] or Message("terror.names.none")


def animation_steps(scene: Scene[View]) -> list[AnimationStep]:
    """The animation steps of the scene's event. One in which somebody speaks lasts longer."""
    spoken = []
    steps = _public_steps(scene) or filter(None, [_personal_step(scene)])
    for step_index, step in enumerate(steps):
        if line := voices.line(replace(scene, step_index=step_index)):
            quoted = _say("says", who=name_of(scene, line.seat), line=line.words)
            time = max(step.milliseconds + _TIME_TO_SPEAK, _LEAST_TIME_TO_READ)
            if isinstance(scene.event, events.IncidentOpened) and not step_index:
                time += _TIME_TO_SPEAK  # The line waits until the cards have been turned.
            step = step._replace(line=quoted, milliseconds=time)
        spoken.append(step)
    return spoken


def _public_steps(scene: Scene[View]) -> list[AnimationStep]:
    view = scene.view
    match scene.event:
        case events.Dealt(season):
            skills = view.rules.skills and season == view.rules.first_skill_season
            title = _say("season", season=season, title=Message(f"terror.table.episode_{season}"))
            return [
                AnimationStep(title, 1900, "title", heading=True, starts_sequence=True),
                AnimationStep(_say("dealt_skills" if skills else "dealt"), 1100, "card"),
            ]
        case events.FirstCardsShown():
            return [AnimationStep(_say("first_cards"), 1800, "flip", starts_sequence=True)]
        case events.IncidentOpened() as event:
            time = 450 + _TIME_TO_TURN * len(view.standings())
            reveal = AnimationStep(
                _reveal_text(scene, event), time, "drums", heading=True, starts_sequence=True
            )
            if contest.is_clash(view.heroes):
                return [reveal, AnimationStep(_say("clash_rule"), 1500, "clash")]
            return [
                reveal,
                *(AnimationStep(_say("hero_rule"), 1500, "fanfare") for _ in view.heroes),
            ]
        case events.DeadHeat(seats, place):
            _, power, opening = view.standings()[seats[0]]
            who = [name_of(scene, seat) for seat in seats]
            gain = _say("dummy_heat" if any(view.detectives[s].dummy for s in seats) else "assists")
            text = _say(
                "dead_heat", who=who, place=place_name(place), power=power, first=opening, gain=gain
            )
            return [AnimationStep(text, 2100, "gong")]
        case events.Unclaimed(cards):
            return [AnimationStep(_say("unclaimed", cards=card_list(cards)), 700)]
        case events.SeasonEnded(season):
            return [AnimationStep(_say("season_ended", season=season), 0)]
        case events.GameEnded(all_martyrs):
            text = _say("all_martyrs" if all_martyrs else "game_ended")
            counts = (_counting_step(scene, seat) for seat in counting_order(view))
            return [AnimationStep(text, 1700, "title", heading=True, starts_sequence=True), *counts]
    return []


def _personal_step(scene: Scene[View]) -> AnimationStep | None:
    def about(seat: int, key: str, **values: object) -> Message:
        return _say(key, who=name_of(scene, seat), **values)

    match scene.event:
        case events.Declared(seat, "pass"):
            return AnimationStep(about(seat, "passes"), 200)
        case events.Declared(seat, dice):
            return AnimationStep(about(seat, f"challenges_{dice}"), 750, "dice")
        case events.Rolled(seat, throws):
            power = scene.view.detectives[seat].powers[-1]
            text = about(seat, "rolled", throws=list(map(_throw, throws)), power=power)
            return AnimationStep(text, 1500, "bad" if any(t.damage for t in throws) else "good")
        case events.Won() as event:
            return AnimationStep(_prize(scene, event), 800, "card")
        case events.Discarded(seat, card):
            return AnimationStep(about(seat, "discards", card=card_name(card)), 1000, "card")
        case events.Casualty(seat):
            return AnimationStep(about(seat, "casualty"), 2000, "siren")
        case events.Martyred(seat):
            bonus = scene.view.martyr_gain(seat, scene.view.incident)
            return AnimationStep(about(seat, "martyr", bonus=bonus), 3000, "toll")
        case events.MastermindChecked(seat, card, arrested):
            text = about(seat, "arrested" if arrested else "escaped", card=card_name(card))
            return AnimationStep(text, 1900, "lock" if arrested else "flee")
        case events.StyleShown(seat, stand, coop):
            text = about(seat, "style", stand=card_list(stand), coop=card_list(coop))
            return AnimationStep(text, 1400, "flip", starts_sequence=True)
    return None


def _counting_step(scene: Scene[View], seat: int) -> AnimationStep:
    view = scene.view
    lines = score_lines(view, seat)
    place = place_of(view, seat)
    items = [_say("item", name=line.name, points=line.total) for line in lines]
    text = _say(
        "counted",
        place=place_name(place),
        who=name_of(scene, seat),
        points=view.scores()[seat],
        items=items or Message("terror.names.none"),
    )
    time = _TIME_TO_ADD * len(lines) + (2000 if place == 1 else 1300)
    if style := revealed_style(scene, seat):
        text = _say("unmasked", score=text, style=style_name(style))
        time += _TIME_TO_SPEAK
    return AnimationStep(text, time, "win" if place == 1 else "count")


def _reveal_text(scene: Scene[View], event: events.IncidentOpened) -> Message:
    view = scene.view
    standings = view.standings()
    if not standings:
        return _say("nobody_present", number=event.incident)
    powers = [
        _say("power_of", who=name_of(scene, seat), power=s[1]) for seat, s in standings.items()
    ]
    heroes: Message | str = ""
    if view.heroes:
        key = "clash" if contest.is_clash(view.heroes) else "lone_hero"
        heroes = _say(key, who=[name_of(scene, seat) for seat in view.heroes])
    barred: Message | str = ""
    if event.barred:
        barred = _say("barred", who=[name_of(scene, seat) for seat in event.barred])
    insight: Message | str = ""
    for seat in standings:
        if power := contest.insight(view.detectives[seat].skill, event.incident):
            insight = _say("insight", who=name_of(scene, seat), power=power)
    return _say(
        "opened",
        number=event.incident,
        powers=powers,
        insight=insight,
        heroes=heroes,
        barred=barred,
    )


def _throw(throw: Throw) -> Message:
    outcome = "succeeds" if throw.power else "fails" if throw.damage else "covered"
    colour = Message(f"terror.names.die_{throw.die.name}")
    return _say(
        f"die_{outcome}", die=colour, face=throw.face, power=throw.power, damage=throw.damage
    )


def _prize(scene: Scene[View], event: events.Won) -> Message:
    standings = scene.view.standings()
    hero, power, opening = standings[event.seat]
    beaten = [standing for standing in standings.values() if standing < standings[event.seat]]
    if hero:
        why = _say("as_hero")
    elif not beaten:
        why = _say("unopposed")
    elif max(beaten)[1] < power:
        why = _say("by_power", power=power, other=max(beaten)[1])
    elif opening == contest.WINS_TIES:
        why = _say("by_skill", power=power)
    else:
        why = _say("by_first_card", power=power, first=opening, other=max(beaten)[2])
    who = name_of(scene, event.seat)
    key = "dummy_won" if scene.view.detectives[event.seat].dummy else "won"
    return _say(key, who=who, place=place_name(event.place), card=card_name(event.card), why=why)
