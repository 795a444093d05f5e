"""The table of a deck's types, edges, marks and effects, beside those of the built-in decks."""

from __future__ import annotations

from collections import Counter
from functools import cache, lru_cache

from pygames.core.messages import Translator
from pygames.core.record import DeckRows
from pygames.kit.html import Child, Html, h
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.story import told
from pygames.noir.rules.cards import VICTIM
from pygames.noir.studio.card_list import TRAITS, has
from pygames.noir.ui import card_faces as faces

Counts = Counter[tuple[str, str]]


def counts_of(rows: DeckRows) -> Counts:
    """Count the cards that have each trait. The victims' edges are left out."""
    counts: Counts = Counter()
    for row in rows:
        counts.update(_traits(*(row[column] for column in TRAITS)))
    return counts


@lru_cache(maxsize=512)
def _traits(*cells: str) -> list[tuple[str, str]]:
    row = dict(zip(TRAITS, cells, strict=True))
    columns = ["type"] if row["type"] == VICTIM else TRAITS
    return [(column, w) for column in columns for w in TRAITS[column] if has(row, column, w)]


@cache
def _built_in_counts() -> list[tuple[Counts, int]]:
    return [(counts_of(deck.rows), len(deck.cards.clues)) for deck in DECKS.values()]


def counts_table(t: Translator, rows: DeckRows) -> Child:
    """Draw the table. Each row's name is a button that lists its cards."""
    own = counts_of(rows)
    clues = len(rows) - own["type", VICTIM]
    titles = [
        t("noir.studio.this_deck"),
        *(told(deck.story, "title", t) for deck in DECKS.values()),
    ]
    groups = []
    for column, words in TRAITS.items():
        heading = h("th", t(f"noir.studio.{column}"), colspan=len(titles) + 1, scope="rowgroup")
        lines = [_line(t, column, word, own[column, word], clues) for word in words]
        groups.append(h("tbody", h("tr", heading), lines))
    head = h("thead", h("tr", h("td"), [h("th", title, scope="col") for title in titles]))
    is_scaled = any(size != clues for _, size in _built_in_counts())
    return [
        h("p.note", t("noir.studio.counts_note")),
        h("table.n-deck-counts", head, groups),
        is_scaled and h("p.note", t("noir.studio.counts_scaled", count=clues)),
    ]


@lru_cache(maxsize=128)
def _line(t: Translator, column: str, word: str, count: int, clues: int) -> Html:
    others = [
        counts[column, word] if word == VICTIM else round(counts[column, word] * clues / size)
        for counts, size in _built_in_counts()
    ]
    label = faces.named_sign(column, word, t)
    name = h("button", label, type="button", data_act=f"filter {column} {word}")
    return h("tr", h("th", name, scope="row"), [h("td", number) for number in (count, *others)])
