"""The open cases. Each shows a summary, its newest cards, and a slot for the next clue."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import Case
from pygames.noir.rules.preview import is_unseen
from pygames.noir.ui.card_faces import edge, face, name, signs_and_words
from pygames.noir.ui.case_summary import case_summary
from pygames.noir.ui.display import Display
from pygames.noir.ui.drops import case_place

#: From this many cases on, they lie in two columns.
_TWO_COLUMNS_FROM = 4
#: How many cards of a case fit on a screen, by the number of columns.
_MOST_SHOWN = {1: 9, 2: 3}


def open_cases(display: Display) -> Html:
    cases = display.view.cases
    columns = 2 if len(cases) >= _TWO_COLUMNS_FROM else 1
    drawn = [_case(display, case, _MOST_SHOWN[columns]) for case in cases]
    return h(
        "section.n-cases",
        drawn or h("p.n-no-case", display.say("no_case")),
        aria_label=display.say("cases"),
        data_columns=columns,
        data_rows=max(-(-len(cases) // columns), 1),
    )


def _case(display: Display, case: Case, most: int) -> Html:
    planned = display.plan.preview.played_on(case.victim) if display.plan else {}
    *older, last = (
        _case_card(display, card, planned.get(card) if display.planning else None)
        for card in (case.victim, *case.clues)[-most:]
    )
    # The card that is aimed at the slot is drawn there.
    aimed = display.in_play if display.selection.victim == case.victim else None
    planned_cards = [
        _planned_card(display, card, turn)
        for card, turn in planned.items()
        if card not in case.clues and card != aimed
    ]
    return h(
        "div.n-case",
        _summary_button(display, case),
        h("div.n-older", older),
        last,
        _slot(display, case),
        bool(planned_cards) and h("div.n-planned-cards", planned_cards, aria_hidden=True),
        cls={"is-closing": display.intends("close") and display.selection.victim == case.victim},
        id=None if is_unseen(case.victim) else f"n-case-{case.victim.number}",
        **({} if is_unseen(case.victim) else display.drop_attributes(case_place(case.victim))),
    )


def _summary_button(display: Display, case: Case) -> Html:
    view, plan = display.view, display.plan
    closing = plan.preview.closes(case.victim) if plan and not display.planning else None
    waiting, kept = view.waiting_in(case), view.kept_by(case)
    explains = f"explain case {case.victim.id}"
    return h(
        "button.n-summary",
        case_summary(case, waiting, kept, view.rules.long_case, closing, display.t),
        type="button",
        data_act=explains,
        data_hold=explains,
        **(display.drag_attributes(case.victim) if case.closable and display.lead else {}),
    )


def _case_card(display: Display, card: Card, planned: int | None) -> Html:
    """A card in a case. It may be half hidden, so the keyboard reaches it through the summary."""
    explains = f"explain card {card.id}"
    return h(
        "span.n-card.n-case-card",
        face(card, display.t, **display.fly_attributes(card)),
        planned is not None and h("span.n-tag", planned, aria_hidden=True),
        cls={"is-planned": bool(planned)},
        data_act=None if display.event else explains,
        data_hold=explains,
    )


def _planned_card(display: Display, card: Card, turn: int) -> Html:
    return h("span.n-card.is-planned", face(card, display.t), h("span.n-tag", turn))


def _slot(display: Display, case: Case) -> Html:
    """The slot at the end of a case. It is lit if it takes the card in play, or says why not."""
    card = display.in_play
    victim = name(case.victim, display.t)
    wanted = edge(case.last.right, "left")
    if not card or is_unseen(case.victim):
        return h("span.n-slot", wanted, aria_hidden=True)
    obstacle = case.obstacle(card)
    by_expert = obstacle == "lock" and display.view.expert
    if obstacle and not by_expert:
        hand = () if display.selection.held or display.selection.grabbed else display.view.hand
        takes_hand = any(not case.obstacle(held) for held in hand)
        why = display.say("takes_hand" if takes_hand else f"refuses_{obstacle}")
        return h(
            "button.n-slot.is-refusing",
            wanted,
            h("span.n-slot-text", why),
            type="button",
            data_act=f"explain case {case.victim.id}",
            aria_label=display.say("end_spoken", text=why, name=victim),
        )
    text = display.say("play_expert" if by_expert else "play_here")
    aimed = display.selection.victim == case.victim
    signs = (
        h("span.n-card", face(card, display.t)) if aimed else [wanted, h("span.n-slot-text", text)]
    )
    return h(
        "button.n-slot.is-lit",
        signs_and_words(display.say("end_spoken", text=text, name=victim), signs),
        cls={"by-expert": by_expert},
        type="button",
        **display.tap_attributes(f"aim {case.victim.id}", pressed=aimed, commits=True),
    )
