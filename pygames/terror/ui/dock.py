"""The dock while nobody is asked: a picture, a detective's line, and the caption."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import glyph, icon
from pygames.terror.rules import events
from pygames.terror.rules.cards import CHALLENGES
from pygames.terror.rules.dice import Throw
from pygames.terror.rules.position import Phase
from pygames.terror.ui import narration, pieces, voices
from pygames.terror.ui.pieces import name_of
from pygames.terror.view import View


def telling(scene: Scene[View]) -> Html:
    return h(".t-dock.telling", caption(scene.t(_news(scene))), _picture(scene), _speech(scene))


def caption(text: str) -> Html:
    return h("p.t-prompt", text, tabindex=-1, data_focus=True)


def _news(scene: Scene[View]) -> Message:
    view = scene.view
    if beats := narration.beats(scene):
        return beats[scene.part].text
    if view.waiting:
        in_turn = view.incident and view.phase is not Phase.STYLE
        waiting = view.waiting[:1] if in_turn else view.waiting
        return Message("terror.prompts.waiting", who=[name_of(scene, seat) for seat in waiting])
    return Message("terror.log.game_ended" if view.phase is Phase.OVER else "terror.prompts.deal")


def _picture(scene: Scene[View]) -> Child:
    view = scene.view
    match scene.event:
        case events.Declared(_, dice) if CHALLENGES[dice]:
            tumbling = (h("span", pieces.die(die)) for die in CHALLENGES[dice])
            return h(".t-dice.tumbling", tumbling, aria_hidden=True)
        case events.Rolled(_, throws):
            return h(".t-dice.landed", map(_landed, throws), aria_hidden=True)
        case events.IncidentOpened() if not scene.part and view.waiting:
            need = scene.t("terror.show.to_succeed", need=view.incident + 1)
            return _side_by_side(map(pieces.die, CHALLENGES["both"]), h("b", need))
        case events.Declared(seat):
            return _side_by_side(pieces.badge(view.detectives[seat].role))
        case events.Won(seat, _, card) if voices.line(scene) is None:
            face = pieces.badge(view.detectives[seat].role)
            return _side_by_side(face, h("b", "+"), pieces.incident_card(card))
        case events.Discarded(_, card):
            assist = pieces.assist_card(view.rules.assist_value)
            return _side_by_side(pieces.incident_card(card), glyph("next"), assist)
        case events.Unclaimed(cards):
            return _side_by_side(map(pieces.incident_card, cards), icon("card-burn"))
    return None


def _side_by_side(*things: Child) -> Html:
    return h(".t-picture", things, aria_hidden=True)


def _landed(throw: Throw) -> Html:
    wounds = h("span.t-pips", [h("i.hit")] * throw.damage)
    sign = f"+{throw.power}" if throw.power else wounds if throw.damage else icon("shield")
    tone = "bad" if throw.damage else "good"
    return h("span", pieces.die(throw.die, throw.face), h("b", sign), cls=tone)


def _speech(scene: Scene[View]) -> Child:
    if (line := voices.line(scene)) is None:
        return None
    role = scene.view.detectives[line.seat].role
    return h(".t-speech", pieces.badge(role), h("p", scene.t(line.words)), aria_hidden=True)
