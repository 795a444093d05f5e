"""The kit of a deck: its victims and clues, the expert, and the card that explains the signs."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence

from pygames.core.errors import PygamesError
from pygames.kit.print_kit import PrintKit
from pygames.kit.printed_cards import CardFormat, PrintedCard
from pygames.kit.screen import Shell
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.decks.rows import faults_of
from pygames.noir.decks.saved import SavedDeck, deck_at, playable_decks
from pygames.noir.decks.story import NO_STORY, told
from pygames.noir.options import ID
from pygames.noir.printing.colours import Look
from pygames.noir.printing.fronts import clue_card, expert_card, victim_card
from pygames.noir.printing.signs_card import signs_card
from pygames.noir.printing.story_cards import story_cards
from pygames.noir.rules.cards import Deck
from pygames.noir.ui.deck_routes import built_in_print_route, own_print_route


class DeckKit(PrintKit):
    way_back = f"/{ID}/new"

    @property
    @abstractmethod
    def deck(self) -> Deck: ...

    @property
    def look(self) -> Look | None:
        """The tint and the emblem of the clues and victims, or None for the built-in decks' art."""
        return None

    def versions(self) -> Sequence[PrintKit]:
        built_in = [BuiltInKit(self.shell, deck_id) for deck_id in DECKS]
        decks = playable_decks(self.shell.storage(ID), self.shell.t)
        own = [OwnKit(self.shell, saved) for saved in decks]
        return [*built_in, *own]

    def cards(self, card_format: CardFormat) -> list[PrintedCard]:
        t, deck, look = self.shell.t, self.deck, self.look
        return [
            *(clue_card(clue, card_format, t, look) for clue in deck.clues),
            *(victim_card(victim, card_format, t, look) for victim in deck.victims),
            expert_card(card_format, t),
            signs_card(card_format, t),
        ]


class BuiltInKit(DeckKit):
    def __init__(self, shell: Shell, deck_id: str) -> None:
        super().__init__(shell)
        self._built_in = DECKS[deck_id]

    @property
    def name(self) -> str:
        return told(self._built_in.story, "title", self.shell.t)

    @property
    def route(self) -> str:
        return built_in_print_route(self._built_in.id)

    @property
    def deck(self) -> Deck:
        return self._built_in.cards


class OwnKit(DeckKit):
    def __init__(self, shell: Shell, saved: SavedDeck) -> None:
        super().__init__(shell)
        self._saved = saved

    @property
    def name(self) -> str:
        return self._saved.label

    @property
    def route(self) -> str:
        return own_print_route(self._saved.name)

    @property
    def deck(self) -> Deck:
        return self._saved.deck.cards

    @property
    def look(self) -> Look | None:
        # Until a deck has a cover of its own, its cards can be mixed with a built-in deck's.
        usual = map(Look.of, [NO_STORY, *(deck.story for deck in DECKS.values())])
        look = Look.of(self._saved.deck.story)
        return None if look in usual else look

    def cards(self, card_format: CardFormat) -> list[PrintedCard]:
        story = story_cards(self._saved.deck.story, card_format, self.shell.t)
        return [*super().cards(card_format), *story]


def kit_at(shell: Shell, path: Sequence[str]) -> DeckKit:
    """Return the kit at ``#/noir/print/<path...>``. Raises PygamesError if it names no deck."""
    match path:
        case []:
            return BuiltInKit(shell, FIRST_DECK.id)
        case [deck_id] if deck_id in DECKS:
            return BuiltInKit(shell, deck_id)
        case ["own", packed]:
            saved = deck_at(shell.storage(ID), shell.t, packed)
            for fault in faults_of(saved.deck.rows):
                raise fault
            return OwnKit(shell, saved)
    raise PygamesError("noir.print.no_deck")
