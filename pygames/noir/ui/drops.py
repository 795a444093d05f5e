"""What it means to let a dragged card go over each place of the table."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.noir.rules.cards import Card
from pygames.noir.rules.conditions import is_overfull
from pygames.noir.rules.preview import is_unseen
from pygames.noir.rules.referee import why_no_expert
from pygames.noir.rules.steps import ADVANCE_IN, DISCARD_FROM, QUESTIONS
from pygames.noir.ui.selection import Selection
from pygames.noir.view import View

#: The places other than cases. ``pass`` is the button, which takes no hand card.
_PLACES = ("hand", "discard", "pass", "closed", "expert")


def case_place(victim: Card) -> str:
    return f"case {victim.id}"


def drops(view: View, card: Card) -> dict[str, Selection]:
    """The selection that dropping the card makes, for each place but the one that it came from."""
    # A plan may have drawn an unseen victim, whose case has no edge and takes no drop.
    cases = {case_place(c.victim): c.victim for c in view.cases if not is_unseen(c.victim)}
    home = "hand" if card in view.hand else case_place(card)
    places = [place for place in (*cases, *_PLACES) if place != home]
    if view.step in ADVANCE_IN:
        refused = dict.fromkeys(places, _refused("to_front"))
        return refused | {"leads": Selection("choose", chosen=card)}
    if view.step in QUESTIONS:
        return {place: _drop_answer(view, card, place) for place in places}
    if card in cases.values():
        return {place: _drop_case(view, card, place) for place in places}
    return {place: _drop_clue(view, card, place, cases.get(place)) for place in places}


def dropped(_: Selection, view: View, card: Card, *place: str) -> Selection:
    """The selection after a drop. A drop also confirms, so no earlier selection survives it."""
    return drops(view, card).get(" ".join(place), Selection())


def _drop_answer(view: View, card: Card, place: str) -> Selection:
    wanted = "discard" if view.step in DISCARD_FROM else "hand"
    if place == wanted:
        return Selection("choose", chosen=card)
    return _refused("to_discard" if wanted == "discard" else "to_hand")


def _drop_case(view: View, victim: Card, place: str) -> Selection:
    return Selection().close(view, victim) if place == "closed" else _refused("to_closed")


def _drop_clue(view: View, card: Card, place: str, victim: Card | None) -> Selection:
    held = card if card in view.hand else None
    if place == "expert":
        if not view.expert:
            return Selection(drop_refusal=why_no_expert(view))
        chosen = None if held else card
        return Selection("swap", held, chosen=chosen) if view.hand else _refused("empty_hand")
    if not held and card != view.leads[0]:
        return _refused("not_first")
    if victim:
        return Selection("play", held, victim)
    if place == "closed":
        if held or not any(case.closable for case in view.cases):
            return _refused("from_hand" if held else "none_closable")
        return Selection().close(view, None)
    if held and place == "pass":
        return _refused("pass_from_hand")
    if held:
        is_full = is_overfull(view.rules, len(view.hand) + 1)
        return Selection("take", to_discard=held) if is_full else _refused("hand_has_room")
    return Selection("take" if place == "hand" else "pass")


def _refused(key: str) -> Selection:
    return Selection(drop_refusal=Message(f"noir.table.snag_{key}"))
