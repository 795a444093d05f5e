"""The box list: how many of each component a draft's box holds, against the designer's limit."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message, Translator
from pygames.core.reading import normalise
from pygames.kit.html import Child, Html, h
from pygames.kit.printed_cards import PrintedCard
from pygames.kit.widgets import folded_panel, stepper, text_input
from pygames.terror.options import Rules
from pygames.terror.printing.shortages import Shortages
from pygames.terror.rules.skills import DETECTIVES

RANGES = {
    "assists": range(46),
    "marker_sets": range(len(DETECTIVES) + 1),
    "limit": range(1, 1000),
    "copies": range(1, 100_000),
}


class BoxChoices(NamedTuple):
    """What the designer has chosen. The defaults are his plan for draft 14, which has 110 cards."""

    assists: int = 14
    marker_sets: int = 3
    #: The most cards that a box may hold, and how many boxes are made.
    limit: int = 110
    copies: int = 1

    def with_number(self, name: str, typed: str) -> BoxChoices:
        """Return the box with one number changed. Raises RecordError if it is out of range."""
        digits = normalise(typed).replace(",", "")
        allowed = RANGES[name]
        is_number = digits.isdecimal() and len(digits) <= len(str(allowed[-1]))
        if not is_number or int(digits) not in allowed:
            raise RecordError(
                "core.errors.option_value",
                name=Message(f"terror.box.{name}"),
                value=quote(typed),
                choices=Message("core.errors.range", low=allowed[0], high=allowed[-1]),
            )
        return self._replace(**{name: int(digits)})


def counts_by_kind(cards: Sequence[PrintedCard]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for card in cards:
        counts[card.kind] += card.copies
    return counts


class BoxList(NamedTuple):
    t: Translator
    rules: Rules
    box: BoxChoices
    cards: Sequence[PrintedCard]
    shortages: Shortages

    def panel(self) -> Html:
        """Draw the controls for the box, above its list."""
        t, box = self.t, self.box
        return folded_panel(
            t("terror.box.summary", count=counts_by_kind(self.cards).total()),
            self._stepper("assists", box.assists, self.shortages.of_assists(box.assists)),
            self._stepper(
                "marker_sets", box.marker_sets, self.shortages.of_marker_sets(box.marker_sets)
            ),
            h("p.note", t("terror.box.marker_set"), " ", t(self.shortages.method())),
            self._typed("limit", box.limit),
            self._typed("copies", box.copies),
            self._table(),
            self._verdict(),
        )

    def page(self) -> Html:
        t, box = self.t, self.box
        supplies = (
            ("assists", box.assists, self.shortages.of_assists(box.assists)),
            ("marker_sets", box.marker_sets, self.shortages.of_marker_sets(box.marker_sets)),
        )
        shortages = (
            h("p", h("b", t(f"terror.box.{name}"), f" × {count}"), h("br"), t(shortage))
            for name, count, shortage in supplies
        )
        enough = h("h3", t("terror.box.enough")), shortages, h("p", t(self.shortages.method()))
        others = [
            (t("terror.box.dice", faces=self.rules.die_faces), 2),
            (t("terror.box.coins"), len(DETECTIVES)),
            (t("terror.print.part_rulebook"), 1),
            (t("terror.print.part_track"), 1),
            (t("terror.print.part_aid"), 1),
        ]
        return h(
            ".t-paper.t-box-page",
            h("h2", t("terror.print.part_box")),
            self._table(),
            self._verdict(),
            self.shortages.is_measured and enough,
            h("table.t-box-table", self._head(t("terror.box.others")), self._rows(others)),
            data_page="box list",
        )

    def _stepper(self, name: str, count: int, shortage: Message) -> Html:
        label = self.t(f"terror.box.{name}")
        control = stepper(self.t, label, f"box {name}", RANGES[name], count, h("output", count))
        figure = h("p.note.t-shortage", self.t(shortage))
        return h(".print-number", h("span.field-label", label), control, figure)

    def _typed(self, name: str, count: int) -> Html:
        label = self.t(f"terror.box.{name}")
        control = text_input(label, f"box {name}", str(count), inputmode="numeric")
        return h(".print-number", h("span.field-label", label), control)

    def _table(self) -> Html:
        counts = counts_by_kind(self.cards)
        total = [(self.t("terror.box.total"), counts.total())]
        return h(
            "table.t-box-table",
            self._head(self.t("printing.screen.part_cards")),
            h("tbody", self._rows(list(counts.items()))),
            h("tfoot", self._rows(total)),
        )

    def _head(self, title: str) -> Html:
        many = self.box.copies > 1 and self.t("terror.box.in_all", copies=f"{self.box.copies:,}")
        titles = filter(None, (title, self.t("terror.box.in_one"), many))
        return h("thead", h("tr", (h("th", each, scope="col") for each in titles)))

    def _rows(self, counts: Sequence[tuple[str, int]]) -> Child:
        copies = self.box.copies
        return (
            h(
                "tr",
                h("th", name, scope="row"),
                h("td", count),
                copies > 1 and h("td", f"{count * copies:,}"),
            )
            for name, count in counts
        )

    def _verdict(self) -> Html:
        limit = self.box.limit
        spare = limit - counts_by_kind(self.cards).total()
        if spare < 0:
            return h(
                "p.t-box-verdict.is-over", self.t("terror.box.over", count=-spare, limit=limit)
            )
        key = "terror.box.under" if spare else "terror.box.exact"
        return h("p.t-box-verdict", self.t(key, count=spare, limit=limit))
