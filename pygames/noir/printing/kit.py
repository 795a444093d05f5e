"""The kit of a deck: its victims and clues, the expert, and the card that explains the signs."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence

from pygames.core.errors import PygamesError
from pygames.core.packing import unpack_text
from pygames.core.reading import MEGABYTE
from pygames.kit.decks import SavedDeck, saved_decks
from pygames.kit.print_kit import PrintKit
from pygames.kit.printed_cards import CardFormat, PrintedCard
from pygames.kit.screen import Shell
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.decks.rows import deck_from_rows
from pygames.noir.options import ID
from pygames.noir.printing.fronts import clue_card, expert_card, victim_card
from pygames.noir.printing.signs_card import signs_card
from pygames.noir.rules.cards import Deck
from pygames.noir.ui.own_decks import TEMPLATE_NAME
from pygames.noir.ui.print_routes import built_in_route, own_deck_route

_EXTENSION = re.compile(r"(?<=.)\.[A-Za-z]{2,4}$")


class DeckKit(PrintKit):
    way_back = f"/{ID}/new"

    @property
    @abstractmethod
    def deck(self) -> Deck: ...

    def versions(self) -> Sequence[PrintKit]:
        built_in = [BuiltInKit(self.shell, deck_id) for deck_id in DECKS]
        own = [OwnKit(self.shell, saved) for saved in saved_decks(self.shell.storage(ID))]
        return [*built_in, *own]

    def cards(self, card_format: CardFormat) -> list[PrintedCard]:
        t, deck = self.shell.t, self.deck
        return [
            *(clue_card(clue, card_format, t) for clue in deck.clues),
            *(victim_card(victim, card_format, t) for victim in deck.victims),
            expert_card(card_format, t),
            signs_card(card_format, t),
        ]


class BuiltInKit(DeckKit):
    def __init__(self, shell: Shell, deck_id: str) -> None:
        super().__init__(shell)
        self._built_in = DECKS[deck_id]

    @property
    def name(self) -> str:
        return self._built_in.story("subtitle", self.shell.t.language)

    @property
    def route(self) -> str:
        return built_in_route(self._built_in.id)

    @property
    def deck(self) -> Deck:
        return self._built_in.cards


class OwnKit(DeckKit):
    def __init__(self, shell: Shell, saved: SavedDeck) -> None:
        super().__init__(shell)
        self._saved = saved

    @property
    def name(self) -> str:
        # The template's file is named for the published game, whose title no card may bear.
        stem = _EXTENSION.sub("", self._saved.name)
        return stem.replace(TEMPLATE_NAME, self.shell.t("noir.setup.own_deck"))

    @property
    def route(self) -> str:
        return own_deck_route(self._saved.name)

    @property
    def deck(self) -> Deck:
        return deck_from_rows(self._saved.rows)


def kit_at(shell: Shell, path: Sequence[str]) -> DeckKit:
    """Return the kit at ``#/noir/print/<path...>``. Raises PygamesError if it names no deck."""
    match path:
        case []:
            return BuiltInKit(shell, FIRST_DECK.id)
        case [deck_id] if deck_id in DECKS:
            return BuiltInKit(shell, deck_id)
        case ["own", packed]:
            file_name = unpack_text(packed, MEGABYTE, if_broken="noir.print.no_deck")
            for saved in saved_decks(shell.storage(ID)):
                if saved.name == file_name:
                    return OwnKit(shell, saved)
    raise PygamesError("noir.print.no_deck")
