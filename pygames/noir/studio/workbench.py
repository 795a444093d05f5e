"""The deck that is open in the studio: its changes, undo and redo, and saving it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable

from pygames.kit.decks import DECK, WonDeal
from pygames.kit.screen import Shell
from pygames.noir.decks import saved
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.options import ID

_UNDO_STEPS = 200


class Workbench:
    def __init__(self, shell: Shell, name: str, deck: OwnDeck) -> None:
        self._shell = shell
        self._storage = shell.storage(ID)
        self.name = name
        self.deck = deck
        #: The deck as this tab last read it from storage, or wrote it there.
        self._stored = deck
        self._past: deque[OwnDeck] = deque(maxlen=_UNDO_STEPS)
        self._future: list[OwnDeck] = []
        #: The field whose text made the last change, if any.
        self._typing = ""

    def change(self, deck: OwnDeck, *, typing: str = "") -> None:
        """Make a change that can be undone. Typing on in one field is a single step."""
        if deck == self.deck:
            return
        if not typing or typing != self._typing:
            self._past.append(self.deck)
        self._future.clear()
        self._show(deck)
        self._typing = typing

    def keep_winnable(self, deals: Iterable[WonDeal]) -> None:
        """Keep the deals that a test has won with the deck as it is now."""
        self._show(self.deck.with_winnable(deals))

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if self._past:
            self._future.append(self.deck)
            self._return_to(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self.deck)
            self._return_to(self._future.pop())

    def _return_to(self, deck: OwnDeck) -> None:
        # Deals that were won since then are not lost by undoing a name.
        if not deck.winnable:
            deck = deck._replace(won_deals=self.deck.won_deals, won_with=self.deck.won_with)
        self._show(deck)

    def _show(self, deck: OwnDeck) -> None:
        self.deck = deck
        self._typing = ""
        # Saving takes longer than drawing, so it waits until the change has been painted.
        self._shell.device.later(0, self.save)

    def save(self) -> None:
        if self.deck != self._stored:
            self._stored = self.deck
            saved.keep(self._storage, self.name, self.deck)
            if not self.is_saved:
                self._shell.refresh()

    @property
    def is_saved(self) -> bool:
        return self._storage.is_saved(DECK, self.name)

    def follow_other_tab(self) -> bool:
        """Take over what another tab has saved, as a step to undo. Returns False if it is gone."""
        self.save()
        deck = saved.saved_deck(self._storage, self.name)
        if deck:
            self._stored = deck
            self.change(deck)
        return deck is not None

    def delete(self) -> None:
        self._stored = self.deck
        self._storage.forget(DECK, self.name)
