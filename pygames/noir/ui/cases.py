"""The open cases: chains of cards, each with a slot at its end for the next."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.noir.rules.cards import TYPES, Card
from pygames.noir.rules.case import Case
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.pieces import edge, face, flavour, name, terms, told_as, type_badge

#: Style fans a chain out to fit its width. Beyond this many, the oldest clues are only counted.
_MOST_SHOWN = 11


def open_cases(display: Display) -> Html:
    cases = display.view.cases
    return h(
        "section.n-cases",
        [_case(display, case) for case in cases] or h("p.n-no-case", display.say("no_case")),
        aria_label=display.say("cases"),
        data_count=len(cases),
    )


def _case(display: Display, case: Case) -> Html:
    folded = max(len(case.clues) - _MOST_SHOWN, 0)
    chain = [_link(display, card) for card in (case.victim, *case.clues[folded:])]
    if folded:
        chain.insert(1, h("span.n-fold", f"+{folded}", aria_hidden=True))
    return h(
        "div.n-case",
        _summary(display, case),
        h("div.n-chain", chain, _end(display, case)),
        cls={"is-closing": display.intends("close") and display.selection.victim == case.victim},
        id=f"n-case-{case.victim.number}",
    )


def _summary(display: Display, case: Case) -> Html:
    t = display.t
    spoken = display.say(
        "case_spoken",
        name=name(case.victim, t),
        clues=len(case.clues),
        lacks=terms(kind for kind in TYPES if kind not in case.types) or display.say("nothing"),
        keys=case.keys,
        puzzles=len(case.puzzles),
        edge=terms(case.last.right),
    )
    limit = display.view.rules.long_case
    return h(
        "button.n-summary",
        told_as(
            spoken,
            h("span.n-case-name", name(case.victim, t)),
            h("span.n-case-flavour", flavour(case.victim, t)),
            case.closable and h("span.n-ready", display.say("closable")),
            bool(limit)
            and h("span.n-count.n-length", glyph("leads"), f"{len(case.clues)}/{limit}"),
            bool(case.puzzles) and h("span.n-count.is-red", glyph("puzzle"), len(case.puzzles)),
            h("span.n-count", glyph("key"), case.keys, cls={"is-none": not case.keys}),
            h("span.n-types", [type_badge(kind, held=kind in case.types) for kind in TYPES]),
            edge(case.last.right),
        ),
        type="button",
        data_act=f"explain case {case.victim.id}",
    )


def _link(display: Display, card: Card) -> Html:
    """Fanned cards are too narrow to be buttons: the keyboard reaches them through the summary."""
    shown = h("span.n-card", face(card, display.t), **display.flight(card))
    return h("span.n-link", shown, data_act=f"explain card {card.id}")


def _end(display: Display, case: Case) -> Html:
    """Lit if the case takes the card in play; if not, it says why."""
    card, victim = display.in_play, name(case.victim, display.t)
    wanted = edge(case.last.right, "left")
    if not card:
        return h("span.n-end", wanted, aria_hidden=True)
    obstacle = case.obstacle(card)
    by_expert = obstacle == "lock" and display.view.expert
    if obstacle and not by_expert:
        why = display.say(f"refuses_{obstacle}")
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
    ghost = h("span.n-card", face(card, display.t))
    return h(
        "button.n-end.is-lit",
        told_as(
            display.say("end_spoken", text=text, name=victim),
            ghost if aimed else [wanted, h("span.n-end-text", text)],
        ),
        cls={"by-expert": by_expert},
        type="button",
        disabled=not display.live,
        **display.offer(f"aim {case.victim.id}", pressed=aimed),
    )
