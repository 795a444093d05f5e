"""The open cases. Each shows a summary, its chain as a stack, and a slot for the next clue."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import Case
from pygames.noir.rules.preview import is_unseen
from pygames.noir.ui.card_faces import emblem, name, signs_and_words
from pygames.noir.ui.case_summary import case_summary, chain, types_besides_pieces
from pygames.noir.ui.display import Display
from pygames.noir.ui.drops import case_place
from pygames.noir.ui.glyphs import glyph


def open_cases(display: Display) -> Html:
    cases = display.view.cases
    card = display.selected
    return h(
        "section.n-cases",
        [_case(display, case, card) for case in cases] or h("p.n-no-case", display.say("no_case")),
        aria_label=display.say("cases"),
    )


def about_the_cases(display: Display) -> Html:
    """One button that opens every case, so that the keyboard need not stop at each of them."""
    label = display.say("about_cases")
    action = "explain cases"
    return h(
        "button.n-action.n-about-cases", label, type="button", id="n-about-cases", data_act=action
    )


def _case(display: Display, case: Case, card: Card | None) -> Html:
    is_closing = display.intends("close") and display.selection.victim == case.victim
    fits = card is not None and not is_unseen(case.victim) and not case.obstacle(card)
    return h(
        "div.n-case",
        _slot(display, case, card),
        _summary_button(display, case),
        _planned_turns(display, case),
        cls={"is-closing": is_closing, "is-lit": fits},
        id=None if is_unseen(case.victim) else f"n-case-{case.victim.number}",
        **({} if is_unseen(case.victim) else display.drop_attributes(case_place(case.victim))),
    )


def _summary_button(display: Display, case: Case) -> Html:
    view, t = display.view, display.t
    waiting, kept = view.waiting_in(case), view.kept_by(case)
    is_planned = display.planning and bool(_planned(display, case))
    explains = f"explain case {case.victim.id}"
    return h(
        "button.n-summary",
        case_summary(case, waiting, kept, view.rules.long_case, display.shows("picture"), t),
        chain(case, t, flies=bool(display.fly_attributes(case.last)), is_planned=is_planned),
        type="button",
        id=None if is_unseen(case.victim) else f"n-summary-{case.victim.number}",
        tabindex=-1,
        data_act=None if display.event else explains,
        data_hold=explains,
        **(display.drag_attributes(case.victim) if case.closable and display.lead else {}),
    )


def _planned(display: Display, case: Case) -> dict[Card, int]:
    return display.plan.preview.played_on(case.victim) if display.plan else {}


def _planned_turns(display: Display, case: Case) -> Html | None:
    """The turns in which the plan adds a clue to the case, or closes it."""
    if not display.plan:
        return None
    tags = [
        h("span.n-tag", turn)
        for card, turn in _planned(display, case).items()
        if display.planning or card not in case.clues
    ]
    if not display.planning and (closing := display.plan.preview.closes(case.victim)):
        tags.append(h("span.n-tag", closing, glyph("closed")))
    return h("span.n-planned-turns", tags, aria_hidden=True) if tags else None


def _slot(display: Display, case: Case, card: Card | None) -> Html:
    """The slot at the end of a case. It is lit if it takes the selected card, or says why not."""
    if not card or is_unseen(case.victim):
        return h("span.n-slot", aria_hidden=True)
    obstacle = case.obstacle(card)
    if not display.in_play:
        text = display.say(f"refuses_{obstacle}" if obstacle else "would_fit")
        action = "release" if display.selection.looked_at else None
        return _remark(display, case, text, action, is_lit=not obstacle)
    by_expert = obstacle == "lock" and display.view.expert
    if obstacle and not by_expert:
        why = "takes_hand" if _takes_a_hand_card(display, case) else f"refuses_{obstacle}"
        return _remark(display, case, display.say(why), None)
    is_aimed = display.selection.victim == case.victim
    tap = display.tap_attributes(f"aim {case.victim.id}", pressed=is_aimed, commits=True)
    text = display.say("play_expert" if by_expert else "play_here")
    if is_aimed:
        next_step = "tap_again" if tap["data_again"] == "confirm" else "chosen"
        signs = [emblem(card), h("span", display.say(next_step))]
    else:
        gain = "" if by_expert else _gain(display, case, card)
        signs = [h("span", text), h("small", gain)]
    return h(
        "button.n-slot.is-lit",
        signs_and_words(_spoken(display, case, text), signs),
        cls={"by-expert": by_expert},
        type="button",
        **tap,
    )


def _gain(display: Display, case: Case, card: Card) -> str:
    """What the case gains by the card: a piece, or a type that counts towards its five."""
    waiting = display.view.waiting_in(case)
    if display.view.needs(card) and card.type not in waiting:
        return display.say("a_piece")
    return "" if card.type in types_besides_pieces(case, waiting) else display.say("new_type")


def _takes_a_hand_card(display: Display, case: Case) -> bool:
    """Whether a case that refuses the first lead takes a card of the hand in its place."""
    if display.selection.held or display.selection.grabbed or not display.shows("hand"):
        return False
    return any(not case.obstacle(held) for held in display.view.hand)


def _remark(
    display: Display, case: Case, text: str, action: str | None, *, is_lit: bool = False
) -> Html:
    """A slot that makes no move. At most, a tap on it stops looking at a later lead."""
    content = signs_and_words(_spoken(display, case, text), h("span", text))
    return h("span.n-slot", content, cls="would-fit" if is_lit else "is-refusing", data_act=action)


def _spoken(display: Display, case: Case, text: str) -> str:
    return display.say("end_spoken", text=text, name=name(case.victim, display.t))
