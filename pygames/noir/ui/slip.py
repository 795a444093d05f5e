"""The prompt, which says what to do and what the selected move would cost."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.steps import QUESTIONS, Step
from pygames.noir.ui import outlook
from pygames.noir.ui.costs import Bill, Note, bill
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.narration import animation_step, describe, why_ended
from pygames.noir.ui.pieces import name, term


def slip(display: Display) -> Html:
    text = h(
        "div.n-slip-text",
        h("p.n-prompt", _prompt(display), data_focus=True, tabindex=-1),
        h("div", _objection(display), _notes(display, _remarks(display)), aria_live="polite"),
    )
    return h("div.n-slip", text, _side_button(display), cls={"is-risky": display.bill.is_risky})


def previews(display: Display) -> Html | None:
    """A prompt for each place to drop the dragged card. The page shows the one under the finger."""
    slips = []
    for place, selection in display.drops.items():
        view = display.view
        priced = (
            Bill(selection.move(view)) if display.planning else bill(view, selection, display.t)
        )
        there = display._replace(selection=selection, bill=priced)
        refusal = _objection(there)
        text = refusal or [h("p.n-prompt", _prompt(there)), _notes(there, priced.notes)]
        tone = {"is-risky": priced.is_risky, "is-refusing": bool(refusal)}
        slips.append(h("div.n-slip", h("div.n-slip-text", text), cls=tone, data_preview=place))
    return h("div.n-previews", slips, aria_hidden=True) if slips else None


def _objection(display: Display) -> Html | None:
    reason = display.step and display.selection.objection(display.view)
    return _notes(display, [Note("warning", reason, "warning")]) if reason else None


def _notes(display: Display, notes: Sequence[Note]) -> Html | None:
    lines = [
        h("li", glyph(note.glyph), display.t(note.text), cls=f"is-{note.tone}") for note in notes
    ]
    return h("ul.n-notes", lines) if lines else None


def _side_button(display: Display) -> Html | None:
    if display.planning:
        return _about("leads", "explain plan", display.say("about_plan"))
    if card := _subject(display):
        label = display.say("about", name=name(card, display.t))
        return _about("query", f"explain card {card.id}", label)
    return None


def _about(sign: str, action: str, label: str) -> Html:
    return h("button.n-about", glyph(sign), type="button", data_act=action, aria_label=label)


def _subject(display: Display) -> Card | None:
    """The card that the button beside the prompt explains: the one last picked or played."""
    if display.step is Step.ACTION:
        return display.selection.chosen or display.selection.held or display.lead
    return (display.selection.chosen or display.view.played) if display.step in QUESTIONS else None


def _prompt(display: Display) -> str:
    view, t, selection = display.view, display.t, display.selection
    if display.event:
        return t(animation_step(view, display.event, t).text)
    if selection.spare:
        return display.say("take_for", name=name(view.leads[0], t), other=name(selection.spare, t))
    if display.bill.move and selection.intent != "decline":
        return t(describe(view, display.bill.move, t))
    if display.planning and (words := outlook.prompt(display)):
        return words
    if view.result:
        return t(why_ended(view))
    if display.step in QUESTIONS:
        return display.say(f"ask_{display.step}")
    if display.lead and selection.intent == "play":
        card = selection.held or display.lead
        if not display.live:
            return display.say("next_lead", name=name(card, t))
        if selection.objection(view):
            return display.say("not_there")
        return display.say(_prospects(display, card), name=name(card, t))
    return display.say(f"ask_{selection.intent}" if display.step is Step.ACTION else "dealing")


def _prospects(display: Display, card: Card) -> str:
    """The message key that says whether any case takes the card."""
    obstacles = [case.obstacle(card) for case in display.view.cases]
    source = "hand" if display.selection.held else "lead"
    if None in obstacles:
        return f"{source}_fits"
    return "needs_expert" if "lock" in obstacles and display.view.expert else f"{source}_stuck"


def _remarks(display: Display) -> list[Note]:
    if display.event or display.selection.objection(display.view):
        return []
    if display.planning:
        return outlook.forecast(display)
    notes = list(display.bill.notes) if display.bill.move else _guidance(display)
    if display.intends("decline"):
        notes.append(Note("tick", Message("noir.log.do_decline")))
    return outlook.beside(display, notes)


def _guidance(display: Display) -> list[Note]:
    """The notes to show while the move is not complete."""
    view = display.view
    if card := display.in_play:
        words = (card.type, *card.marks, *dict.fromkeys(card.effects))
        return [Note(word, term(word)) for word in words]
    if display.intends("swap"):
        return [Note("key", Message("noir.table.expert_other_use"))]
    if display.step in QUESTIONS and view.played and display.step in view.played.effects:
        return [Note("query", Message("noir.table.effect_of", name=name(view.played, display.t)))]
    return []
