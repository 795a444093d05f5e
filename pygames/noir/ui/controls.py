"""The buttons under the prompt."""

from __future__ import annotations

from pygames.kit.html import Child, Html, h
from pygames.noir.rules.steps import DISCARD_FROM, QUESTIONS, SHUFFLE_FROM
from pygames.noir.ui.display import Display

#: These buttons also take a dragged card, but only for the move that they name.
_PLACES = {"take": "hand", "pass": "pass", "close": "closed"}


def controls(display: Display) -> Html:
    plan_and_confirm = _planning(display) if display.planning else _playing(display)
    choices = h("div.n-choices", _choices(display))
    return h("div.n-actions.n-controls", choices, plan_and_confirm, id="n-controls")


def _choices(display: Display) -> list[Html]:
    step = display.step
    if step in SHUFFLE_FROM:
        return [_action(display, "accept"), _action(display, "decline")]
    if step in QUESTIONS:
        return [] if step in DISCARD_FROM else [_action(display, "decline")]
    closable = any(case.closable for case in display.view.cases)
    can_act = display.lead is not None
    buttons = {
        "take": _action(display, "take", can_act),
        "pass": _action(display, "pass", can_act),
        "close": _action(display, "close", can_act and closable),
    }
    return [button for intent, button in buttons.items() if display.shows(intent)]


def _action(display: Display, intent: str, possible: bool = True) -> Html:
    action = "close" if intent == "close" else f"just {intent}"
    place = display.drop_attributes(_PLACES[intent]) if intent in _PLACES else {}
    tap = display.tap_attributes(action, pressed=display.intends(intent), commits=True)
    is_advised = intent == "close" and display.gives_advice and display.lead is not None
    wins = is_advised and display.view.closing_wins
    return _button(display, display.say(intent), possible, cls={"is-winning": wins}, **tap, **place)


def _playing(display: Display) -> list[Child]:
    assessment = display.assessment
    label = display.say("confirm_anyway" if assessment.is_risky else "confirm")
    # Confirm takes the place of Done, so a double tap on Done must not make the plan's first move.
    confirm = dict.fromkeys(("data_act", "data_again", "data_play"), "confirm")
    return [
        display.shows("plan")
        and _button(display, display.say("plan"), True, data_act="plan", cls="n-plan"),
        _button(display, label, assessment.move is not None, cls="n-confirm", **confirm),
    ]


def _planning(display: Display) -> list[Html]:
    has_moves = bool(display.plan and display.plan.preview.moves)
    back = {"data_act": "step_back", "data_again": "step_back", "cls": "n-plan"}
    done = {"data_act": "plan", "data_play": "plan", "cls": "n-confirm"}
    return [
        _button(display, display.say("step_back"), has_moves, **back),
        _button(display, display.say("plan_done"), True, **done),
    ]


def _button(display: Display, label: str, possible: bool, **attributes: object) -> Html:
    is_enabled = possible and display.live
    return h("button.n-action", label, type="button", disabled=not is_enabled, **attributes)
