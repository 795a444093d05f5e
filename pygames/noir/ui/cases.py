"""The open cases. Each shows a summary, its newest cards, and a slot for the next clue."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import Case
from pygames.noir.rules.foresight import is_unseen
from pygames.noir.ui.display import Display
from pygames.noir.ui.drops import case_place
from pygames.noir.ui.folder import label
from pygames.noir.ui.pieces import edge, face, name, told_as

#: From this many cases on, they lie in two columns.
_CROWD = 4
#: How many cards of a case fit on a screen, by the number of columns.
_MOST_SHOWN = {1: 9, 2: 3}


def open_cases(display: Display) -> Html:
    cases = display.view.cases
    columns = 2 if len(cases) >= _CROWD else 1
    drawn = [_case(display, case, _MOST_SHOWN[columns]) for case in cases]
    return h(
        "section.n-cases",
        drawn or h("p.n-no-case", display.say("no_case")),
        aria_label=display.say("cases"),
        data_columns=columns,
        data_rows=max(-(-len(cases) // columns), 1),
    )


def _case(display: Display, case: Case, most: int) -> Html:
    planned = display.outline.sketch.played_on(case.victim) if display.outline else {}
    *older, last = (
        _link(display, card, planned.get(card) if display.planning else None)
        for card in (case.victim, *case.clues)[-most:]
    )
    # The card that is aimed at the slot is drawn there.
    aimed = display.in_play if display.selection.victim == case.victim else None
    ghosts = [
        _ghost(display, card, turn)
        for card, turn in planned.items()
        if card not in case.clues and card != aimed
    ]
    return h(
        "div.n-case",
        _folder(display, case),
        h("div.n-older", older),
        last,
        _end(display, case),
        bool(ghosts) and h("div.n-ghosts", ghosts, aria_hidden=True),
        cls={"is-closing": display.intends("close") and display.selection.victim == case.victim},
        id=None if is_unseen(case.victim) else f"n-case-{case.victim.number}",
        **({} if is_unseen(case.victim) else display.place(case_place(case.victim))),
    )


def _folder(display: Display, case: Case) -> Html:
    view, outline = display.view, display.outline
    closing = outline.sketch.closes(case.victim) if outline and not display.planning else None
    waiting, kept = view.waiting_in(case), view.kept_by(case)
    explains = f"explain case {case.victim.id}"
    return h(
        "button.n-summary",
        label(case, waiting, kept, view.rules.long_case, closing, display.t),
        type="button",
        data_act=explains,
        data_hold=explains,
        **(display.handle(case.victim) if case.closable and display.lead else {}),
    )


def _link(display: Display, card: Card, planned: int | None) -> Html:
    """A card in a case. It may be half hidden, so the keyboard reaches it through the summary."""
    explains = f"explain card {card.id}"
    return h(
        "span.n-card.n-link",
        face(card, display.t, **display.flight(card)),
        planned is not None and h("span.n-tag", planned, aria_hidden=True),
        cls={"is-ghost": bool(planned)},
        data_act=None if display.event else explains,
        data_hold=explains,
    )


def _ghost(display: Display, card: Card, turn: int) -> Html:
    return h("span.n-card.is-ghost", face(card, display.t), h("span.n-tag", turn))


def _end(display: Display, case: Case) -> Html:
    """The slot at the end of a case. It is lit if it takes the card in play, or says why not."""
    card = display.in_play
    victim = name(case.victim, display.t)
    wanted = edge(case.last.right, "left")
    if not card or is_unseen(case.victim):
        return h("span.n-end", wanted, aria_hidden=True)
    obstacle = case.obstacle(card)
    by_expert = obstacle == "lock" and display.view.expert
    if obstacle and not by_expert:
        hand = () if display.selection.held or display.selection.grabbed else display.view.hand
        takes_hand = any(not case.obstacle(held) for held in hand)
        why = display.say("takes_hand" if takes_hand else f"refuses_{obstacle}")
        return h(
            "button.n-end.is-refusing",
            wanted,
            h("span.n-end-text", why),
            type="button",
            data_act=f"explain case {case.victim.id}",
            aria_label=display.say("end_spoken", text=why, name=victim),
        )
    text = display.say("play_expert" if by_expert else "play_here")
    aimed = display.selection.victim == case.victim
    signs = (
        h("span.n-card", face(card, display.t)) if aimed else [wanted, h("span.n-end-text", text)]
    )
    return h(
        "button.n-end.is-lit",
        told_as(display.say("end_spoken", text=text, name=victim), signs),
        cls={"by-expert": by_expert},
        type="button",
        **display.offer(f"aim {case.victim.id}", pressed=aimed, commits=True),
    )
