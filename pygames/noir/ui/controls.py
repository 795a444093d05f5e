"""The slip that says what to do and what it would cost, and the buttons under it."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.moves import Close, Move
from pygames.noir.rules.referee import refusal
from pygames.noir.rules.steps import DISCARD_FROM, QUESTIONS, SHUFFLE_FROM
from pygames.noir.ui.costs import Note, notes
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.narration import beat, describe, why_ended
from pygames.noir.ui.pieces import name, term


def controls(display: Display) -> Html:
    move = None if display.event else display.selection.move(display.view)
    found = notes(display.view, move, display.t) if move else _guidance(display)
    risky = any(note.tone == "warning" for note in found)
    return h("div.n-controls", _slip(display, move, found, risky), _actions(display, move, risky))


def _slip(display: Display, move: Move | None, found: list[Note], risky: bool) -> Html:
    lines = [
        h("li", glyph(note.glyph), display.t(note.text), cls=f"is-{note.tone}") for note in found
    ]
    card = _subject(display)
    return h(
        "div.n-slip",
        h(
            "div.n-slip-text",
            h("p.n-prompt", _prompt(display, move), data_focus=True, tabindex=-1),
            h("div", bool(lines) and h("ul.n-notes", lines), aria_live="polite"),
        ),
        card
        and h(
            "button.n-about",
            glyph("query"),
            type="button",
            data_act=f"explain card {card.id}",
            aria_label=display.say("about", name=name(card, display.t)),
        ),
        cls={"is-risky": risky},
    )


def _subject(display: Display) -> Card | None:
    """The card last picked. A tap on it builds a move, so its explanation is a button apart."""
    if display.step == "turn":
        return display.selection.chosen or display.selection.held or display.view.leads[0]
    return (display.selection.chosen or display.view.played) if display.step in QUESTIONS else None


def _prompt(display: Display, move: Move | None) -> str:
    view, t = display.view, display.t
    if display.event:
        return t(beat(view, display.event, t).text)
    if move:
        return t(describe(view, move, t))
    if view.result:
        return t(why_ended(view))
    if card := display.in_play:
        return display.say(_prospects(display, card), name=name(card, t))
    if display.step in QUESTIONS:
        return display.say(f"ask_{display.step}")
    return display.say(f"ask_{display.selection.intent}" if display.step == "turn" else "dealing")


def _prospects(display: Display, card: Card) -> str:
    obstacles = [case.obstacle(card) for case in display.view.cases]
    source = "hand" if display.selection.held else "lead"
    if None in obstacles:
        return f"{source}_fits"
    return "needs_expert" if "lock" in obstacles and display.view.expert else f"{source}_stuck"


def _guidance(display: Display) -> list[Note]:
    """What there is to say while the move is not complete."""
    view, selection = display.view, display.selection
    if card := display.in_play:
        signs = [Note(word, term(word)) for word in (card.type, *card.marks)]
        return signs + [
            Note(_effect_sign(word), term(word)) for word in dict.fromkeys(card.effects)
        ]
    if display.intends("swap"):
        return [Note("key", Message("noir.table.expert_other_use"))]
    if display.intends("close") and selection.victim:
        reason = refusal(view, Close(selection.victim, selection.puzzles))
        return [Note("warning", reason, "warning")] if reason else []
    if display.step in QUESTIONS and view.played and display.step in view.played.effects:
        return [Note("query", Message("noir.table.effect_of", name=name(view.played, display.t)))]
    return []


def _effect_sign(effect: str) -> str:
    return "query" if effect == "check" else "down" if effect in DISCARD_FROM else "up"


def _actions(display: Display, move: Move | None, risky: bool) -> Html:
    step = display.step
    if step in SHUFFLE_FROM:
        buttons = [_action(display, "accept"), _action(display, "decline")]
    elif step in QUESTIONS:
        buttons = [] if step in DISCARD_FROM else [_action(display, "decline")]
    else:
        closable = any(case.closable for case in display.view.cases)
        buttons = [
            _action(display, "take"),
            _action(display, "pass"),
            _action(display, "close", closable),
        ]
    confirm = h(
        "button.n-action.n-confirm",
        display.say("confirm_anyway" if risky and move else "confirm"),
        type="button",
        data_act="confirm",
        data_play="confirm",
        disabled=not (move and display.live),
    )
    return h("div.n-actions", buttons, confirm)


def _action(display: Display, intent: str, possible: bool = True) -> Html:
    return h(
        "button.n-action",
        display.say(intent),
        type="button",
        disabled=not (possible and display.live),
        **display.offer(
            "close" if intent == "close" else f"just {intent}", pressed=display.intends(intent)
        ),
    )
