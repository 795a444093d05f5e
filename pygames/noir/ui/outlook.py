"""A plan in words: where it would lead, and what it says about the selected move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pygames.core.messages import Message, Translator, whole_percent
from pygames.kit.html import h
from pygames.kit.screen import Sheet
from pygames.kit.widgets import button
from pygames.noir.rules.cards import Card
from pygames.noir.rules.steps import QUESTIONS
from pygames.noir.ui.costs import Note
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.narration import describe
from pygames.noir.ui.pieces import name
from pygames.noir.ui.planning import Outline
from pygames.noir.view import View, view_of


def prompt(display: Display) -> str | None:
    """The prompt while planning, or None where the usual one will do."""
    assert display.outline
    view, t, sketch = display.view, display.t, display.outline.sketch
    if view.result:
        return t(_say("wins" if view.result == "won" else "loses", count=sketch.turns))
    if view.step in QUESTIONS or display.selection.intent != "play":
        return None
    if not display.lead:
        return t(_say("at_the_unseen"))
    turn = view.turn - display.outline.real.turn + 1
    return t(_say("turn", turn=turn, name=name(display.selection.held or display.lead, t)))


def forecast(display: Display) -> list[Note]:
    assert display.outline
    if not display.outline.sketch.strokes:
        return [Note("leads", _say("how"))]
    return list(_forecast(display.outline))


def _forecast(outline: Outline) -> Iterator[Note]:
    end, real = outline.sketch.end, outline.real
    if breaking := whole_percent(min(end.chance_of_breaking, 1)):
        yield Note("warning", _say("breaks", chance=breaking), "warning")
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


def beside(display: Display, notes: Sequence[Note]) -> list[Note]:
    """The prompt's notes, together with a note on how the selected move fits the plan."""
    outline, bill = display.outline, display.bill
    if outline and outline.is_broken:
        return [*notes, Note("leads", _say("broken"))]
    strokes = outline.sketch.strokes if outline else ()
    if not (outline and strokes and bill.move == strokes[0].move):
        return list(notes)
    if outline.hinted and bill.is_risky:
        warnings = [note for note in notes if note.tone == "warning"]
        return [*warnings, Note("query", _excuse(display, outline)), *notes[len(warnings) :]]
    key = "as_hinted" if outline.hinted else "as_planned"
    return [*notes, Note("leads", _say(key, count=outline.sketch.turns))]


def _excuse(display: Display, outline: Outline) -> Message:
    """Why a hint makes a move that draws a warning."""
    view, (gravest, *_) = display.view, display.bill.notes
    if puzzle := gravest.puzzle:
        fates = outline.sketch.fates_of(puzzle)[1:]
        if fates and fates[-1][1] in ("hand", "up", "swap"):
            return _say("hint_takes_back", turn=fates[0][0])
        if _others(view, puzzle) >= view.rules.puzzles:
            return _say("hint_does_without")
    return _say("hint_knows")


def _others(view: View, puzzle: Card) -> int:
    """How many types the other puzzles show, not counting those in the closed pile."""
    left = (card for card in view.cards.clues if card.puzzle and card not in view.closed)
    return len({card.type for card in left if card != puzzle})


def sheet(outline: Outline, t: Translator) -> Sheet:
    steps = [
        h("li", h("b", turn), " ", t(describe(view_of(before), move, t)))
        for before, move, turn in outline.sketch.strokes
    ]
    notes = [h("li", glyph(note.glyph), t(note.text)) for note in _forecast(outline)]
    body = h(
        "div.n-sheet",
        bool(steps) and [h("ol.n-steps", steps), h("ul.n-notes", notes)],
        h("p", t(_say("about"))),
        bool(steps) and button(t(_say("erase")), "erase"),
    )
    return Sheet(t(_say("title")), body)


def _say(key: str, /, **values: object) -> Message:
    return Message(f"noir.plan.{key}", **values)
