"""The panel that saves cards as picture files, for a print shop or for Tabletop Simulator."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.printed_cards import CardSet
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button
from pygames.printing.card_pictures import plan_card_pictures
from pygames.printing.deck_sheets import plan_deck_sheets
from pygames.printing.zip_export import ZipExport
from pygames.printing.zip_plan import DPI

PLANS = {"pictures": plan_card_pictures, "sheets": plan_deck_sheets}


class FilesPanel:
    def __init__(self, shell: Shell, card_set: Callable[[], CardSet]) -> None:
        self._shell = shell
        self._card_set = card_set
        self._export: ZipExport | None = None
        #: Which of ``PLANS`` was last asked for.
        self._kind = ""

    @property
    def is_working(self) -> bool:
        return self._export is not None

    def draw(self) -> Html:
        # The buttons keep their room while they are hidden, so that nothing below them moves.
        offers = h(".print-files-offers", map(self._offer, PLANS), inert=self.is_working)
        progress = self._progress(self._export) if self._export else None
        return h(".print-files", offers, progress)

    def _offer(self, kind: str) -> Html:
        t = self._shell.t
        save = button(
            t(f"printing.files.save_{kind}"),
            f"save_files {kind}",
            id=None if self.is_working else f"files-{kind}",
            disabled=self.is_working,
        )
        return h("div", save, h("p.note", t(f"printing.files.note_{kind}", dpi=DPI)))

    def _progress(self, export: ZipExport) -> Html:
        t = self._shell.t
        label = t("printing.files.working")
        return h(
            ".print-files-progress",
            h("p", label, " ", h("b", f"{export.percent}%")),
            h("progress", max=100, value=export.percent, aria_label=label),
            h("p.note", t("printing.files.stay")),
            # The id takes the keyboard's focus from the button that was pressed, and back.
            button(t("kit.common.cancel"), "cancel_files", id=f"files-{self._kind}"),
        )

    def actions(self) -> Actions:
        return {"save_files": self.on_save, "cancel_files": self.leave}

    def on_save(self, kind: str) -> None:
        if self._export:
            return
        plan = PLANS[kind](self._shell.t, self._card_set())
        self._kind = kind
        self._export = ZipExport(self._shell.device, plan, self._shell.refresh, self._on_end)

    def leave(self) -> None:
        """Cancel the work, if there is any."""
        if self._export:
            self._export.stop()
            self._export = None

    def _on_end(self, outcome: Message) -> None:
        self._export = None
        # The player may have put the phone down meanwhile.
        self._shell.notify(outcome, stays=True)
