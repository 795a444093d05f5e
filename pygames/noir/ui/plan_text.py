"""A plan in words: where it would lead, and what it says about the selected move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pygames.core.messages import Message, Translator, whole_percent
from pygames.kit.html import h
from pygames.kit.screen import Sheet
from pygames.kit.widgets import button
from pygames.noir.rules.cards import Card
from pygames.noir.rules.steps import QUESTIONS
from pygames.noir.ui.card_faces import name
from pygames.noir.ui.costs import Note
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.narration import describe
from pygames.noir.ui.planning import ShownPlan
from pygames.noir.view import View, view_of


def main_line(display: Display) -> str | None:
    """The prompt while planning, or None where the usual one will do."""
    assert display.plan
    view, t, preview = display.view, display.t, display.plan.preview
    if view.result:
        return t(_say("wins" if view.result == "won" else "loses", count=preview.turns))
    if view.step in QUESTIONS or display.selection.intent != "play":
        return None
    if not display.lead:
        return t(_say("at_the_unseen"))
    turn = view.turn - display.plan.real.turn + 1
    return t(_say("turn", turn=turn, name=name(display.selection.held or display.lead, t)))


def forecast(display: Display) -> list[Note]:
    assert display.plan
    if not display.plan.preview.moves:
        return [Note("steps", _say("how"))]
    return list(_forecast(display.plan))


def _forecast(plan: ShownPlan) -> Iterator[Note]:
    end, real = plan.preview.end, plan.real
    if losing := whole_percent(min(end.chance_of_losing, 1)):
        yield Note("warning", _say("breaks", chance=losing), "warning")
    if victims := real.victims_left - end.victims_left:
        yield Note("victim", Message("noir.costs.new_victim", count=victims))
    yield Note("clock", _say("time", count=len(end.time), limit=end.rules.time_limit))
    madness = {"count": len(end.madness), "limit": end.rules.madness_limit}
    if end.checks:
        chance = whole_percent(min(end.chance_of_madness, 1))
        yield Note("madness", _say("madness_odds", checks=end.checks, chance=chance, **madness))
    else:
        yield Note("madness", _say("madness", **madness))
    if end.pieces > real.pieces:
        picture = Message("noir.costs.picture", count=end.pieces, needed=end.rules.puzzles)
        yield Note("puzzle", picture, "good")


def with_plan_notes(display: Display, notes: Sequence[Note]) -> list[Note]:
    """The prompt's notes, together with a note on how the selected move fits the plan."""
    plan, assessment = display.plan, display.assessment
    if plan and plan.is_broken:
        return [*notes, Note("steps", _say("broken"))]
    moves = plan.preview.moves if plan else ()
    if not (plan and moves and assessment.move == moves[0].move):
        return list(notes)
    if plan.hinted and assessment.is_risky:
        warnings = [note for note in notes if note.tone == "warning"]
        why = Note("query", _why_hint_goes_ahead(display, plan))
        return [*warnings, why, *notes[len(warnings) :]]
    key = "as_hinted" if plan.hinted else "as_planned"
    return [*notes, Note("steps", _say(key, count=plan.preview.turns))]


def _why_hint_goes_ahead(display: Display, plan: ShownPlan) -> Message:
    """Why a hint makes a move that draws a warning."""
    view = display.view
    gravest = display.assessment.notes[0]
    if puzzle := gravest.puzzle:
        destinations = plan.preview.destinations_of(puzzle)[1:]
        if destinations and destinations[-1][1] in ("hand", "up", "swap"):
            return _say("hint_takes_back", turn=destinations[0][0])
        if _others(view, puzzle) >= view.rules.puzzles:
            return _say("hint_does_without")
    return _say("hint_knows")


def _others(view: View, puzzle: Card) -> int:
    """How many types the other puzzles show, not counting those in the closed pile."""
    left = (card for card in view.cards.clues if card.puzzle and card not in view.closed)
    return len({card.type for card in left if card != puzzle})


def sheet(plan: ShownPlan, t: Translator) -> Sheet:
    steps = [
        h("li", h("b", turn), " ", t(describe(view_of(before), move, t)))
        for before, move, turn in plan.preview.moves
    ]
    notes = [h("li", glyph(note.glyph), t(note.text)) for note in _forecast(plan)]
    body = h(
        "div.n-sheet",
        bool(steps) and [h("ol.n-steps", steps), h("ul.n-notes", notes)],
        h("p", t(_say("about"))),
        bool(steps) and button(t(_say("erase")), "erase"),
    )
    return Sheet(t(_say("title")), body)


def _say(key: str, /, **values: object) -> Message:
    return Message(f"noir.plan.{key}", **values)
