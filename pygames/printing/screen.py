"""``#/<game>/print[/<version>]``: choose what to print and on what paper, and see every page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygames.kit.device import PageState
from pygames.kit.html import Child, Html, h
from pygames.kit.print_kit import PrintKit
from pygames.kit.printed_cards import CardSet, PrintedCard
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.way_back import WayBack
from pygames.kit.widgets import button, chips, field, folded_panel, page, panel
from pygames.printing.changes import changed_cards, notice_cards, what_to_take_out
from pygames.printing.files import FilesPanel
from pygames.printing.pages import card_pages, document_page, preview
from pygames.printing.paper import Paper
from pygames.printing.paper_panel import paper_panel, with_choice

_CARDS = "cards"
#: The answer that no earlier version has been printed.
_NOTHING = "none"


class _Drawn(NamedTuple):
    """The pages as they were last drawn, and all that they depend on."""

    inputs: object
    #: Every card of the version, whichever of them are printed.
    whole_set: CardSet
    page_count: int
    preview: Html


class PrintScreen(Screen):
    def __init__(self, shell: Shell, game: str, kit: PrintKit) -> None:
        super().__init__(shell)
        self.theme = self._game = game
        self._kit = kit
        # Each game keeps its own paper, so that a reprint matches the cards that it joins.
        self._paper = Paper(**shell.autosaved(f"print:{game}:paper") or {})
        self._parts = self._all_parts
        #: The address of the version whose cards are printed already, if any.
        self._since = ""
        kept = shell.autosaved(f"print:{game}")
        if kept and kept["route"] == kit.route and self._is_offered(kept["since"]):
            self._parts = kept["parts"]
            self._since = kept["since"]
        self._drawn: _Drawn | None = None
        self._files = FilesPanel(shell, lambda: self._pages().whole_set)
        own = f"/{game}/print"
        self._back = WayBack(shell, kit.way_back, at=kit.route, own=own, origin=f"/{game}")

    @property
    def _all_parts(self) -> list[str]:
        return [_CARDS, *self._kit.parts]

    def _versions(self) -> dict[str, PrintKit]:
        """Return the versions by address, with this one among them even if it is not saved."""
        return {kit.route: kit for kit in (*self._kit.versions(), self._kit)}

    def _is_offered(self, route: str) -> bool:
        return not route or route in self._versions()

    @property
    def state(self) -> PageState:
        return "busy" if self._files.is_working else "ready"

    def enter(self) -> None:
        self._kit.enter()

    def leave(self) -> None:
        self._kit.leave()
        self._files.leave()

    def title(self) -> str:
        # The browser offers this as the name of the PDF.
        return f"{self._kit.name} – {self.t(f'{self._game}.print.title')}"

    def draw(self) -> Html:
        t = self.t
        drawn = self._pages()
        sheet = t(f"printing.screen.sheet_{self._paper.sheet}")
        controls = h(
            ".print-controls",
            _samples(drawn.whole_set),
            h("p.note", t("printing.screen.advice", sheet=sheet)),
            self._contents_panel(),
            paper_panel(t, self._paper),
            self._kit.panel(self._paper.card_format),
            folded_panel(t("printing.files.title"), self._files.draw()),
        )
        is_empty = not drawn.page_count
        foot = h(
            ".start-bar",
            h("p", self._status(drawn.page_count), role="status"),
            button(t("printing.screen.print"), "print", kind="primary", disabled=is_empty),
        )
        title = t(f"{self._game}.print.title")
        content = (controls, drawn.preview, foot)
        return h(".print-screen", page(t, title, *content, back=self._back.route))

    def _status(self, page_count: int) -> str:
        if page_count:
            return self.t("printing.screen.pages", pages=page_count)
        if self._since and _CARDS in self._parts:
            return self.t("printing.screen.nothing_changed")
        return self.t("printing.screen.nothing")

    def _contents_panel(self) -> Html:
        t, game = self.t, self._game
        versions = [(route, kit.name) for route, kit in self._versions().items()]
        earlier = [(_NOTHING, t("printing.screen.everything"))]
        earlier += [
            (route, t("printing.screen.printed", name=name))
            for route, name in versions
            if route != self._kit.route
        ]
        version_label = t(f"{game}.print.version")
        since_label = t(f"{game}.print.since")
        parts = [(part, self._part_name(part)) for part in self._all_parts]
        parts_label = t("printing.screen.parts")
        return panel(
            parts_label,
            field(version_label, chips(version_label, "version", versions, [self._kit.route])),
            field(
                since_label,
                chips(since_label, "since", earlier, [self._since or _NOTHING]),
                t(f"{game}.print.since_note"),
            ),
            bool(self._kit.parts)
            and field(t("printing.screen.include"), chips(parts_label, "part", parts, self._parts)),
        )

    def _part_name(self, part: str) -> str:
        if part == _CARDS:
            return self.t("printing.screen.part_cards")
        return self.t(f"{self._game}.print.part_{part}")

    def _pages(self) -> _Drawn:
        """Draw the pages, unless nothing that they show has changed."""
        t, kit, paper = self.t, self._kit, self._paper
        inputs = (t, paper, self._parts, self._since, kit.choices)
        if self._drawn and self._drawn.inputs == inputs:
            return self._drawn
        credit = t(f"{self._game}.print.credit")
        whole_set = CardSet(kit.name, credit, paper.card_format, kit.cards(paper.card_format))
        card_set = whole_set._replace(cards=self._to_print(whole_set.cards))
        pages = card_pages(t, card_set, paper) if _CARDS in self._parts else []
        pages += [
            document_page(self._part_name(part), content, card_set)
            for part in kit.parts
            if part in self._parts
            for content in kit.pages(part, paper.card_format)
        ]
        self._drawn = _Drawn(inputs, whole_set, len(pages), preview(t, pages, paper))
        return self._drawn

    def _to_print(self, cards: Sequence[PrintedCard]) -> Sequence[PrintedCard]:
        """Leave out the cards that were printed with an earlier version, and say what changed."""
        card_format = self._paper.card_format
        if not (earlier := self._versions().get(self._since)):
            return cards
        before = earlier.cards(card_format)
        told = self._kit.changes_since(earlier) + what_to_take_out(self.t, cards, before)
        return changed_cards(cards, before) + notice_cards(self.t, card_format, earlier.name, told)

    def actions(self) -> Actions:
        return {
            **self._kit.actions(),
            **self._files.actions(),
            "version": self.on_version,
            "since": self.on_since,
            "part": self.on_part,
            "paper": self.on_paper,
            "print": self.shell.device.print_page,
        }

    def on_version(self, route: str) -> None:
        self._back.keep(route)
        self.shell.go(route)

    def on_since(self, route: str) -> None:
        """Print only the changed cards, or everything again."""
        self._since = "" if route == _NOTHING else route
        self._parts = [_CARDS] if self._since else self._all_parts
        self._autosave()

    def on_part(self, tapped: str) -> None:
        self._parts = sorted({*self._parts} ^ {tapped})
        self._autosave()

    def on_paper(self, name: str, value: str) -> None:
        self._paper = with_choice(self._paper, name, value)
        self.shell.autosave(f"print:{self._game}:paper", self._paper._asdict())

    def _autosave(self) -> None:
        kept = {"route": self._kit.route, "since": self._since, "parts": self._parts}
        self.shell.autosave(f"print:{self._game}", kept)


def _samples(card_set: CardSet) -> Child:
    """Show the last card of each of the first kinds, as a phone has the preview far below."""
    by_kind = {card.kind: card for card in card_set.cards}
    faces = [card_set.svg(card.front, 0) for card in list(by_kind.values())[:3]]
    return h(".print-samples", faces, aria_hidden=True)
