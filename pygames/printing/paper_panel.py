"""The controls for the paper, the card size and the backs."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.core.messages import Message, Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.printed_cards import BLEED
from pygames.kit.widgets import choices, field, panel, stepper
from pygames.printing.paper import BACKS, CARD_SIZES, PAPERS, SHIFTS, Paper, grid_for

_ON, _OFF = "on", "off"
_PERFORATED_CARDS = 10


def with_choice(paper: Paper, name: str, value: str) -> Paper:
    """Return the paper after a tap on ``paper <name> <value>``."""
    match name:
        case "sheet":
            return paper._replace(sheet=value)
        case "card":
            return paper._replace(card=value)
        case "backs":
            return paper._replace(backs=value)
        case "bleed":
            return paper._replace(has_bleed=value == _ON)
        case "ink":
            return paper._replace(saves_ink=value == _ON)
        case "right":
            return paper._replace(shift_right=int(value))
    return paper._replace(shift_down=int(value))


def paper_panel(t: Translator, paper: Paper) -> Html:
    sheets = [(name, t(f"printing.screen.sheet_{name}")) for name in PAPERS]
    cards = [
        (name, [t(f"printing.screen.card_{name}"), " ", h("small", f"{width} × {height}")])
        for name, (width, height) in CARD_SIZES.items()
    ]
    backs = [(name, t(f"printing.screen.backs_{name}")) for name in BACKS]
    inks = [(_OFF, t("printing.screen.ink_full")), (_ON, t("printing.screen.ink_saved"))]
    bleeds = [
        (_OFF, t("printing.screen.bleed_off")),
        (_ON, t("printing.screen.bleed_on", length=BLEED)),
    ]
    return panel(
        t("printing.screen.paper"),
        _choice(t("printing.screen.sheet_size"), "sheet", sheets, paper.sheet),
        _choice(t("printing.screen.card_size"), "card", cards, paper.card, _fit(t, paper)),
        _choice(t("printing.screen.ink"), "ink", inks, _ON if paper.saves_ink else _OFF),
        _choice(
            t("printing.screen.bleed"),
            "bleed",
            bleeds,
            _ON if paper.has_bleed else _OFF,
            t("printing.screen.bleed_note"),
        ),
        _choice(
            t("printing.screen.backs"),
            "backs",
            backs,
            paper.backs,
            t(f"printing.screen.backs_{paper.backs}_note"),
        ),
        paper.backs == "duplex" and _shifts(t, paper),
    )


def _choice(
    label: str, name: str, options: Iterable[tuple[str, Child]], chosen: str, note: str = ""
) -> Html:
    return field(label, choices(label, f"paper {name}", options, chosen), note)


def _fit(t: Translator, paper: Paper) -> str:
    count = len(grid_for(paper).fronts())
    sentences = [Message("printing.screen.per_sheet", count=count)]
    if paper.card == "business" and count == _PERFORATED_CARDS:
        sentences.append(Message("printing.screen.perforated"))
    elif paper.card == "business":
        sentences.append(Message("printing.screen.not_perforated"))
    return t.sentences(sentences)


def _shifts(t: Translator, paper: Paper) -> Child:
    rows = []
    for way, tenths in (("right", paper.shift_right), ("down", paper.shift_down)):
        label = t(f"printing.screen.shift_{way}")
        shown = h("output", f"{tenths / 10:g}".replace("-", "−"))
        control = stepper(t, label, f"paper {way}", SHIFTS, tenths, shown)
        rows.append(h(".print-number", h("span.field-label", label), control))
    return rows, h("p.note", t("printing.screen.shift_note"))
