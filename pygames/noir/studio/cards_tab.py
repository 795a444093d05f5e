"""The tab that shows a deck's cards, with its warnings and its counts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, chips, choices, field, glyph, text_input
from pygames.noir.decks.checks import Finding
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import VICTIM_COUNT, card_of
from pygames.noir.decks.story import tint_of
from pygames.noir.rules.cards import TYPES, VICTIM
from pygames.noir.studio import edits
from pygames.noir.studio.card_list import ORDERS, has, in_order, matches
from pygames.noir.studio.counts import counts_table
from pygames.noir.studio.edits import Row
from pygames.noir.studio.findings import all_findings
from pygames.noir.studio.grid import Grid
from pygames.noir.studio.tab import EditCard, Tab
from pygames.noir.studio.workbench import Workbench
from pygames.noir.ui import card_faces as faces

#: About so many cards are on a page of each view. Each one makes a tap take longer.
_PAGE_SIZES = {"faces": 40, "grid": 28}


class CardsTab(Tab):
    def __init__(self, shell: Shell, work: Workbench, edit_card: EditCard) -> None:
        super().__init__(shell, work, edit_card)
        self._grid = Grid(work)
        self._view = "faces"
        self._order = ORDERS[0]
        self._query = ""
        #: A column and one of its words, or "finding" and a key of ``all_findings``.
        self._filter: tuple[str, str] | None = None
        self._page = 0
        self._checked: tuple[OwnDeck, dict[str, Finding]] | None = None

    def actions(self) -> Actions:
        return {
            "card": lambda card_id: self.edit_card(card_id, [row["id"] for row in self._listed()]),
            "add_card": self.on_add_card,
            "cell": self._grid.on_cell,
            "view": self.on_view,
            "page": self.on_page,
            "counts": lambda: self.shell.open_sheet(self._counts_sheet),
            "order": self.on_order,
            "search": self.on_search,
            "filter": self.on_filter,
            "show_all": self.on_show_all,
        }

    def on_add_card(self) -> None:
        victims = sum(row["type"] == VICTIM for row in self.work.deck.rows)
        kind = VICTIM if victims < VICTIM_COUNT else TYPES[0]
        deck, card_id = edits.with_new_card(self.work.deck, kind)
        self.work.change(deck)
        self.on_show_all()
        self._order = ORDERS[0]
        self._page = len(deck.rows)  # This is past the last page, which is then shown.
        self.edit_card(card_id, [row["id"] for row in deck.rows])

    def on_view(self, view: str) -> None:
        self._view = view
        self._page = 0

    def on_page(self, page: str) -> None:
        self._page = int(page)

    def on_order(self, order: str) -> None:
        self._order = order
        self.shell.close_sheet()

    def on_search(self, query: str) -> None:
        if query != self._query:
            self._query = query
            self._page = 0

    def on_filter(self, column: str, word: str) -> None:
        self.on_show_all()
        self._filter = column, word
        self.shell.close_sheet()

    def on_show_all(self) -> None:
        self._filter = None
        self._query = ""
        self._page = 0

    def _findings(self) -> dict[str, Finding]:
        deck = self.work.deck
        if self._checked is None or self._checked[0] is not deck:
            self._checked = deck, all_findings(deck)
        return self._checked[1]

    def _listed(self) -> Sequence[Row]:
        rows: Sequence[Row] = self.work.deck.rows
        match self._filter:
            case ("finding", key) if key in self._findings():
                ids = set(self._findings()[key].card_ids)
                rows = [row for row in rows if row["id"] in ids]
            case ("finding", _):
                self._filter = None  # It has been put right.
            case (column, word):
                rows = [row for row in rows if has(row, column, word)]
        if self._query.strip():
            rows = [row for row in rows if matches(row, self._query)]
        name = "name_ja" if self.t.language == "ja" else "name"
        return in_order(rows, self._order, lambda row: row.get(name) or row["name"])

    # Drawing.

    def draw(self) -> Child:
        listed = self._listed()
        # The pages are equally full, so that one more card never stands alone on a new page.
        size = ceil(len(listed) / max(round(len(listed) / _PAGE_SIZES[self._view]), 1)) or 1
        starts = range(0, len(listed), size)
        pages = [(str(at // size), f"{at + 1}–{min(at + size, len(listed))}") for at in starts]
        page = max(min(self._page, len(pages) - 1), 0)
        rows = listed[page * size : (page + 1) * size]
        tint = tint_of(self.work.deck.story)
        cards = (
            self._grid.draw(self.t, rows)
            if self._view == "grid"
            else h(".n-deck-cards", [_card(self.t, tint, *row.items()) for row in rows])
        )
        return [
            self._tools(),
            [self._finding(key, finding) for key, finding in self._findings().items()],
            self._what_is_listed(len(listed)),
            len(pages) > 1 and chips(self._say("pages"), "page", pages, [str(page)]),
            cards,
        ]

    def _tools(self) -> Html:
        label = self._say("search")
        views = [(view, self._say(f"view_{view}")) for view in _PAGE_SIZES]
        return h(
            ".n-card-tools",
            text_input(
                label, "search", self._query, id="search", placeholder=label, data_live=True
            ),
            button(self._say("counts"), "counts", kind="small"),
            button(self._say("add_card"), "add_card", kind="small"),
            h(
                ".n-views",
                choices(self._say("view"), "view", views, self._view),
                cls={"is-grid": self._view == "grid"},
            ),
        )

    def _finding(self, key: str, finding: Finding) -> Html:
        text = h("span", self.t(finding.message))
        if not finding.card_ids:
            return h("p.caution", text)
        action = f"filter finding {key}"
        return h(
            "button.caution.n-deck-finding", text, glyph("next"), type="button", data_act=action
        )

    def _what_is_listed(self, count: int) -> Html:
        t = self.t
        if not (self._filter or self._query.strip()):
            return h("p.note", self._say("tap_a_card", count=count))
        told = self._say("listed", count=count, total=len(self.work.deck.rows))
        if self._filter and self._filter[0] != "finding":
            column, word = self._filter
            trait = t("kit.common.label_value", label=self._say(column), value=faces.term(word))
            told = f"{trait} · {told}"
        everything = button(self._say("show_all"), "show_all", kind="small")
        return h(".n-listed", h("p", told, role="status"), everything)

    def _counts_sheet(self) -> Sheet:
        label = self._say("order")
        orders = [(order, self._say(f"order_{order}")) for order in ORDERS]
        body = h(
            ".stack",
            field(label, chips(label, "order", orders, [self._order])),
            counts_table(self.t, self.work.deck.rows),
        )
        return Sheet(self._say("counts"), body)

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.studio.{key}", **values)


@lru_cache(maxsize=256)
def _card(t: Translator, tint: str, *cells: tuple[str, str]) -> Html:
    card = card_of(dict(cells), tint)
    return faces.card_button(
        card, t, id=f"card-{card.id}", data_act=f"card {card.id}", data_hold=None
    )
