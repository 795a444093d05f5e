"""The slip that says what to do and what it would cost, and the buttons under it."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.noir.cards import Card
from pygames.noir.moves import Close, Move
from pygames.noir.referee import refusal
from pygames.noir.steps import DISCARD_FROM, QUESTIONS, SHUFFLE_FROM
from pygames.noir.ui.beats import beat, describe, why_ended
from pygames.noir.ui.card import name, term
from pygames.noir.ui.costs import Note, notes
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.stage import Stage


def controls(stage: Stage) -> Html:
    move = None if stage.event else stage.selection.move(stage.view)
    found = notes(stage.view, move, stage.t) if move else _guidance(stage)
    risky = any(note.tone == "warning" for note in found)
    return h("div.n-controls", _slip(stage, move, found, risky), _actions(stage, move, risky))


def _slip(stage: Stage, move: Move | None, found: list[Note], risky: bool) -> Html:
    lines = [
        h("li", glyph(note.glyph), stage.t(note.text), cls=f"is-{note.tone}") for note in found
    ]
    card = _subject(stage)
    return h(
        "div.n-slip",
        h(
            "div.n-slip-text",
            h("p.n-prompt", _prompt(stage, move), data_focus=True, tabindex=-1),
            h("div", bool(lines) and h("ul.n-notes", lines), aria_live="polite"),
        ),
        card
        and h(
            "button.n-about",
            glyph("query"),
            type="button",
            data_act=f"explain card {card.id}",
            aria_label=stage.say("about", name=name(card, stage.t)),
        ),
        cls={"is-risky": risky},
    )


def _subject(stage: Stage) -> Card | None:
    """The card last picked. A tap on it builds a move, so its explanation is a button apart."""
    if stage.step == "turn":
        return stage.selection.chosen or stage.selection.held or stage.view.leads[0]
    return (stage.selection.chosen or stage.view.played) if stage.step in QUESTIONS else None


def _prompt(stage: Stage, move: Move | None) -> str:
    view, t = stage.view, stage.t
    if stage.event:
        return t(beat(view, stage.event, t).text)
    if move:
        return t(describe(view, move, t))
    if view.result:
        return t(why_ended(view))
    if card := stage.in_play:
        return stage.say(_prospects(stage, card), name=name(card, t))
    if stage.step in QUESTIONS:
        return stage.say(f"ask_{stage.step}")
    return stage.say(f"ask_{stage.selection.intent}" if stage.step == "turn" else "dealing")


def _prospects(stage: Stage, card: Card) -> str:
    obstacles = [case.obstacle(card) for case in stage.view.cases]
    source = "hand" if stage.selection.held else "lead"
    if None in obstacles:
        return f"{source}_fits"
    return "needs_expert" if "lock" in obstacles and stage.view.expert else f"{source}_stuck"


def _guidance(stage: Stage) -> list[Note]:
    """What there is to say while the move is not complete."""
    view, selection = stage.view, stage.selection
    if card := stage.in_play:
        signs = [Note(word, term(word)) for word in (card.type, *card.marks)]
        return signs + [
            Note(_effect_sign(word), term(word)) for word in dict.fromkeys(card.effects)
        ]
    if stage.intends("swap"):
        return [Note("key", Message("noir.table.expert_other_use"))]
    if stage.intends("close") and selection.victim:
        reason = refusal(view, Close(selection.victim, selection.puzzles))
        return [Note("warning", reason, "warning")] if reason else []
    if stage.step in QUESTIONS and view.played and stage.step in view.played.effects:
        return [Note("query", Message("noir.table.effect_of", name=name(view.played, stage.t)))]
    return []


def _effect_sign(effect: str) -> str:
    return "query" if effect == "check" else "down" if effect in DISCARD_FROM else "up"


def _actions(stage: Stage, move: Move | None, risky: bool) -> Html:
    step = stage.step
    if step in SHUFFLE_FROM:
        buttons = [_action(stage, "accept"), _action(stage, "decline")]
    elif step in QUESTIONS:
        buttons = [] if step in DISCARD_FROM else [_action(stage, "decline")]
    else:
        closable = any(case.closable for case in stage.view.cases)
        buttons = [
            _action(stage, "take"),
            _action(stage, "pass"),
            _action(stage, "close", closable),
        ]
    confirm = h(
        "button.n-action.n-confirm",
        stage.say("confirm_anyway" if risky and move else "confirm"),
        type="button",
        data_act="confirm",
        data_play="confirm",
        disabled=not (move and stage.live),
    )
    return h("div.n-actions", buttons, confirm)


def _action(stage: Stage, intent: str, possible: bool = True) -> Html:
    return h(
        "button.n-action",
        stage.say(intent),
        type="button",
        disabled=not (possible and stage.live),
        **stage.offer(
            "close" if intent == "close" else f"just {intent}", pressed=stage.intends(intent)
        ),
    )
