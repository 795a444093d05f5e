"""The hand bar while nobody is asked: a caption, a picture, and what a detective says."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import glyph, icon
from pygames.terror.rules import events
from pygames.terror.rules.dice import Throw, dice_of
from pygames.terror.rules.position import Phase
from pygames.terror.ui import narration, pieces, voices
from pygames.terror.ui.pieces import name_of
from pygames.terror.view import View


def telling(scene: Scene[View]) -> Html:
    return h(
        ".t-hand-bar.telling",
        caption(scene.t(_caption_text(scene))),
        _picture(scene),
        _speech(scene),
        scene.nudge,
        inert=scene.is_replay,
    )


def caption(text: str, tip: Child = None) -> Html:
    words = [h("span.t-question", text), " ", tip] if tip else text
    return h("p.t-prompt", words, tabindex=-1, data_focus=True)


def _caption_text(scene: Scene[View]) -> Message:
    view = scene.view
    if steps := narration.animation_steps(scene):
        return steps[scene.step_index].text
    if view.waiting:
        in_turn = view.incident and view.phase is not Phase.STYLE
        waiting = view.waiting[:1] if in_turn else view.waiting
        key = "terror.prompts.thinking" if scene.is_remote else "terror.prompts.waiting"
        return Message(key, who=[name_of(scene, seat) for seat in waiting])
    return Message("terror.log.game_ended" if view.phase is Phase.OVER else "terror.prompts.deal")


def _picture(scene: Scene[View]) -> Child:
    view, rules = scene.view, scene.view.rules
    is_silent = voices.line(scene) is None
    match scene.event:
        case events.Declared(_, dice) if dice_of(rules, dice):
            tumbling = (h("span", pieces.die(die)) for die in dice_of(rules, dice))
            return h(".t-dice.tumbling", tumbling, aria_hidden=True)
        case events.Rolled(_, throws):
            return h(".t-dice.landed", map(_landed, throws), aria_hidden=True)
        case events.IncidentOpened() if is_silent and not scene.step_index and view.waiting:
            need = scene.t("terror.show.to_succeed", need=view.incident + 1)
            return _side_by_side(map(pieces.die, dice_of(rules, "both")), h("b", need))
        case events.Declared(seat) if is_silent:
            return _side_by_side(pieces.badge(view.detectives[seat].persona))
        case events.Won(seat, _, card) if view.detectives[seat].dummy:
            return _side_by_side(pieces.incident_card(rules, card), icon("card-burn"))
        case events.Won(seat, _, card) if is_silent:
            face = pieces.badge(view.detectives[seat].persona)
            return _side_by_side(face, h("b", "+"), pieces.incident_card(rules, card))
        case events.Discarded(_, card):
            assist = pieces.assist_card(rules)
            return _side_by_side(pieces.incident_card(rules, card), glyph("next"), assist)
        case events.Unclaimed(cards):
            return _side_by_side((pieces.incident_card(rules, c) for c in cards), icon("card-burn"))
    return None


def _side_by_side(*things: Child) -> Html:
    return h(".t-picture", things, aria_hidden=True)


def _landed(throw: Throw) -> Html:
    wounds = h("span.t-damage", [h("i.hit")] * throw.damage)
    unhurt = icon("shield") if throw.die.damage else "–"
    sign = f"+{throw.power}" if throw.power else wounds if throw.damage else unhurt
    tone = "bad" if throw.damage else "good"
    return h("span", pieces.die(throw.die, throw.face), h("b", sign), cls=tone)


def _speech(scene: Scene[View]) -> Child:
    if (line := voices.line(scene)) is None:
        return None
    role = scene.view.detectives[line.seat].persona
    return h(".t-speech", pieces.badge(role), h("p", scene.t(line.words)), aria_hidden=True)
