"""The prompt, which says what to do and what the selected move would cost."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.noir.rules.cards import ANY, MAY_EFFECTS, MUST_EFFECTS, Card
from pygames.noir.rules.conditions import is_solved
from pygames.noir.rules.moves import Play
from pygames.noir.rules.steps import QUESTIONS, Step
from pygames.noir.ui import plan_text
from pygames.noir.ui.card_faces import name, term
from pygames.noir.ui.costs import Assessment, Note, assess
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.narration import animation_step, describe, why_ended

#: A lesson leaves out the notes about a meter that it has not taught. These are their glyphs.
_METER_OF_NOTE = {"puzzle": "picture", "victim": "victims"}


def prompt(display: Display) -> Html:
    tip = _tip(display)
    notes = _signs_of_tip(display) if tip else _current_notes(display)
    text = h(
        "div.n-prompt-text",
        h("p.n-prompt-line", tip or _main_line(display), data_focus=True, tabindex=-1),
        h("div", _objection(display), _notes(display, notes), aria_live="polite"),
    )
    tone = {"is-risky": display.assessment.is_risky, "is-tip": bool(tip)}
    return h("div.n-prompt", text, cls=tone)


def _tip(display: Display) -> list[Child] | None:
    """A rule that matters for the first time."""
    if not display.tip:
        return None
    return [h("b", display.say("tip")), " ", display.t(f"noir.tips.{display.tip}")]


def _signs_of_tip(display: Display) -> list[Note]:
    """The effects that a tip about effects speaks of, each with its name."""
    kinds: dict[str | None, Sequence[Step]] = {"must": MUST_EFFECTS, "may": MAY_EFFECTS}
    effects = dict.fromkeys(display.view.leads[0].effects)
    return [Note(word, term(word)) for word in effects if word in kinds.get(display.tip, ())]


def drop_prompts(display: Display) -> Html | None:
    """A prompt for each place to drop the dragged card. The page shows the one under the finger."""
    prompts = []
    for place, selection in display.drops.items():
        view = display.view
        if display.planning:
            assessment = Assessment(selection.move(view))
        else:
            assessment = assess(view, selection, display.t)
        there = display._replace(selection=selection, assessment=assessment)
        refusal = _objection(there)
        text = refusal or [h("p.n-prompt-line", _main_line(there)), _notes(there, assessment.notes)]
        tone = {"is-risky": assessment.is_risky, "is-refusing": bool(refusal)}
        prompts.append(
            h("div.n-prompt", h("div.n-prompt-text", text), cls=tone, data_preview=place)
        )
    return h("div.n-drop-prompts", prompts, aria_hidden=True) if prompts else None


def _objection(display: Display) -> Html | None:
    reason = display.step and display.selection.objection(display.view)
    return _notes(display, [Note("warning", reason, "warning")]) if reason else None


def _notes(display: Display, notes: Sequence[Note]) -> Html | None:
    lines = [
        h("li", glyph(note.glyph), display.t(note.text), cls=f"is-{note.tone}") for note in notes
    ]
    return h("ul.n-notes", lines) if lines else None


def about_button(display: Display) -> Html | None:
    """The button at the end of the prompt, which explains the card or the plan."""
    if display.planning:
        return _about("steps", "explain plan", display.say("about_plan"))
    if card := _subject(display):
        label = display.say("about", name=name(card, display.t))
        return _about("query", f"explain card {card.id}", label)
    return None


def _about(sign: str, action: str, label: str) -> Html:
    return h("button.n-about", glyph(sign), type="button", data_act=action, aria_label=label)


def _subject(display: Display) -> Card | None:
    """The card that the button beside the prompt explains: the one last picked or played."""
    if display.step is Step.ACTION:
        return display.selected or display.selection.held or display.lead
    return (display.selected or display.view.played) if display.step in QUESTIONS else None


def _main_line(display: Display) -> str:
    view, t, selection = display.view, display.t, display.selection
    if display.event:
        return t(animation_step(view, display.event, t).text)
    if selection.looked_at:
        return _about_a_later_card(display, selection.looked_at)
    if selection.to_discard:
        other = name(selection.to_discard, t)
        return display.say("take_for", name=name(view.leads[0], t), other=other)
    if display.assessment.move and selection.intent != "decline":
        return t(describe(view, display.assessment.move, t))
    if display.planning and (words := plan_text.main_line(display)):
        return words
    if view.result:
        return t(why_ended(view))
    if display.step is Step.BONUS and is_solved(view.rules, view.pieces):
        return display.say("won_with_bonus")
    if display.step in QUESTIONS:
        return display.say(f"ask_{display.step}")
    if display.lead and selection.intent == "play":
        card = selection.held or display.lead
        if not display.live:
            return display.say("next_lead", name=name(card, t))
        if selection.objection(view):
            return display.say("not_there")
        return display.say(_fit_key(display, card), name=name(card, t))
    return display.say(f"ask_{selection.intent}" if display.step is Step.ACTION else "dealing")


def _about_a_later_card(display: Display, card: Card) -> str:
    view = display.view
    fits = view.fits(card) or any(map(display.could_be_followed, view.leads + view.hand))
    return display.say("later_fits" if fits else "later_stuck", name=name(card, display.t))


def _fit_key(display: Display, card: Card) -> str:
    """The message key that says whether any case takes the card, and what to do next."""
    view = display.view
    obstacles = [case.obstacle(card) for case in view.cases]
    source = "hand" if display.selection.held else "lead"
    if not display.gives_advice:
        return "fits" if None in obstacles else "stuck"
    if source == "lead" and view.closing_wins:
        return "close_to_win"
    if None in obstacles:
        return f"{source}_fits"
    if "lock" in obstacles and view.expert:
        return f"{source}_needs_expert"
    if source == "hand":
        return "stuck"
    if view.needs(card):
        return "piece_stuck"
    if any(map(view.fits, view.hand)):
        return "lead_stuck_but_hand"
    return "lead_stuck"


def _current_notes(display: Display) -> list[Note]:
    if display.event or display.selection.objection(display.view):
        return []
    if display.selection.looked_at:
        return _signs_in_words(display.selection.looked_at, with_madness=True)
    if display.planning:
        return plan_text.forecast(display)
    notes = list(display.assessment.notes) if display.assessment.move else _guidance(display)
    notes = [note for note in notes if display.shows(_METER_OF_NOTE.get(note.glyph, ""))]
    if display.expert_costs_a_star and _uses_the_expert(display):
        notes.insert(0, Note("no_star", Message("noir.table.expert_costs_a_star"), "warning"))
    if display.intends("decline"):
        notes.append(Note("tick", Message("noir.log.do_decline")))
    return plan_text.with_plan_notes(display, notes)


def _uses_the_expert(display: Display) -> bool:
    move = display.assessment.move
    return display.intends("swap") or (isinstance(move, Play) and move.key)


def _guidance(display: Display) -> list[Note]:
    """The notes to show while the move is not complete."""
    view = display.view
    if card := display.in_play:
        return _signs_in_words(card, with_madness=False)
    if display.intends("swap"):
        return [Note("key", Message("noir.table.expert_other_use"))]
    if display.step in QUESTIONS and view.played and display.step in view.played.effects:
        return [
            Note(display.step, Message("noir.table.effect_of", name=name(view.played, display.t)))
        ]
    return []


def _signs_in_words(card: Card, *, with_madness: bool) -> list[Note]:
    words = (card.type, *card.marks, *dict.fromkeys(card.effects))
    notes = [Note(word, term(word)) for word in words if with_madness or word != "madness"]
    if ANY in card.left + card.right:
        notes.append(Note(ANY, Message("noir.table.matches_any")))
    return notes
