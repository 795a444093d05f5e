"""Plans the zip for a print shop: a picture of each different face, and a list of the cards."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from pygames.core.file_names import safe_file_name
from pygames.core.messages import Translator
from pygames.core.spreadsheet import escape_formula
from pygames.kit.printed_cards import BLEED, CardSet, Face, PrintedCard
from pygames.printing.zip_plan import DPI, README, ZipPlan, picture_of, pixels, readme

_LIST = "cards.csv"


def plan_card_pictures(t: Translator, card_set: CardSet) -> ZipPlan:
    cards = [card for card in card_set.cards if card.copies]
    names = _file_names(face for card in cards for face in (card.front, card.back))
    width = card_set.format.width + 2 * BLEED
    height = card_set.format.height + 2 * BLEED
    pictures = [picture_of(face, name, width, height) for face, name in names.items()]
    about = [
        t("printing.files.about_list", list=_LIST, cards=sum(card.copies for card in cards)),
        t(
            "printing.files.about_size",
            cut=f"{card_set.format.width:g} × {card_set.format.height:g}",
            bleed=BLEED,
            whole=f"{width:g} × {height:g}",
            pixels=f"{pixels(width)} × {pixels(height)}",
            dpi=DPI,
        ),
        t("printing.files.about_colour"),
    ]
    texts = {README: readme(card_set, about), _LIST: _card_list(t, cards, names)}
    return ZipPlan(f"{safe_file_name(card_set.name)}-png.zip", card_set, BLEED, pictures, texts)


def _file_names(faces: Iterable[Face]) -> dict[Face, str]:
    """Name each different face's file. Names differ even where letter case does not count."""
    names = {}
    taken = set()
    for face in dict.fromkeys(faces):
        name = wanted = safe_file_name(face.name)
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{wanted}-{number}"
        taken.add(name.casefold())
        names[face] = f"{name}.png"
    return names


def _card_list(t: Translator, cards: Sequence[PrintedCard], names: Mapping[Face, str]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(t("printing.files.columns").split(","))
    for card in cards:
        cells = (card.title, card.kind, names[card.front], names[card.back])
        writer.writerow([*map(escape_formula, cells), card.copies])
    return text.getvalue()
