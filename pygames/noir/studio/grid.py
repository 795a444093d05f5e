"""The cards as a grid of text fields, for a keyboard. Its cells are those of a deck file."""

from __future__ import annotations

import re
from collections.abc import Sequence

from pygames.core.errors import PygamesError
from pygames.core.messages import LANGUAGES, Message, Translator
from pygames.core.reading import clean_name, normalise
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import glyph_button, text_input
from pygames.noir.decks.rows import RULE_COLUMNS, VOCABULARY, CellError
from pygames.noir.studio import edits
from pygames.noir.studio.edits import LONGEST, Row
from pygames.noir.studio.text_fields import own_field, shown_text
from pygames.noir.studio.workbench import Workbench
from pygames.noir.ui.card_faces import term

_COLUMNS = ("name", *RULE_COLUMNS, "flavour")


class Grid:
    def __init__(self, work: Workbench) -> None:
        self._work = work
        #: The texts that were refused, by card and column. They stay, to be corrected.
        self._refused: dict[tuple[str, str], str] = {}

    def on_cell(self, card_id: str, column: str, text: str) -> None:
        """Take a rule as typed. A keyword may be cut short, as long as only one begins that way."""
        self._refused.pop((card_id, column), None)
        deck = self._work.deck
        if (at := edits.place_of(deck, card_id)) is None:
            return
        choices = VOCABULARY[column]
        words = [_completed(word, choices) for word in _with_keywords(text, choices).split()]
        cells: Row = {column: " ".join(words)}
        if column == "type" and cells[column] in VOCABULARY[column]:
            cells = edits.retyped(deck.rows[at], cells[column])
        try:
            self._work.change(edits.with_cells(deck, card_id, cells))
        except CellError as error:
            self._refused[card_id, column] = clean_name(text)
            label = Message(f"noir.studio.{column}")
            raise PygamesError("kit.common.label_value", label=label, value=error.reason) from None

    def draw(self, t: Translator, rows: Sequence[Row]) -> Child:
        headings = [h("th", t(f"noir.studio.{column}"), scope="col") for column in _COLUMNS]
        table = h(
            "table.n-grid",
            h("thead", h("tr", headings, h("td"))),
            h("tbody", [self._line(t, row) for row in rows]),
            data_grid=True,
        )
        keywords = [
            h("div", h("dt", t(f"noir.studio.{column}")), h("dd", _keywords(t, words)))
            for column, words in VOCABULARY.items()
        ]
        summary = h("summary", t("noir.studio.keywords"))
        return [
            h("p.note", t("noir.studio.grid_note")),
            h("details.n-fold-out", summary, h("dl.n-keywords", keywords)),
            h(".n-grid-frame", table),
        ]

    def _line(self, t: Translator, row: Row) -> Html:
        cells = [h("td", self._cell(t, row, column)) for column in _COLUMNS]
        opener = glyph_button("next", t("noir.studio.edit_card"), f"card {row['id']}")
        return h("tr", cells, h("td", opener))

    def _cell(self, t: Translator, row: Row, column: str) -> Html:
        card_id = row["id"]
        label = f"{t(f'noir.studio.{column}')} ({card_id})"
        if column in LONGEST:
            name = own_field(t, column)
            text = shown_text(t, row, name)
            return text_input(
                label,
                f"card_text {card_id} {name}",
                text,
                id=f"cell-{card_id}-{column}",
                maxlength=max(LONGEST[column], len(text)),
                placeholder=row.get(column) or None,
                data_live=True,
            )
        refused = self._refused.get((card_id, column))
        return text_input(
            label,
            f"cell {card_id} {column}",
            row[column] if refused is None else refused,
            id=f"cell-{card_id}-{column}",
            spellcheck="false",
            aria_invalid=refused is not None or None,
        )


def _with_keywords(text: str, choices: Sequence[str]) -> str:
    """Replace the names that players know, such as "Sanity check", by their keywords."""
    keywords = {
        normalise(Translator(language)(term(word))): word
        for language in LANGUAGES
        for word in choices
    }
    names = "|".join(map(re.escape, sorted(keywords, key=len, reverse=True)))
    return re.sub(rf"(?<!\S)({names})(?!\S)", lambda name: keywords[name[0]], normalise(text))


def _completed(word: str, choices: Sequence[str]) -> str:
    fitting = [choice for choice in choices if choice.startswith(word)]
    return fitting[0] if len(fitting) == 1 else word


def _keywords(t: Translator, words: Sequence[str]) -> Child:
    return [h("span", h("code", word), " ", t(term(word))) for word in words]
