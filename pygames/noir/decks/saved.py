"""The decks that are kept in this browser. Each has a name of its own, which no edit changes."""

from __future__ import annotations

import re
from typing import NamedTuple

from pygames.core.errors import PygamesError
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.packing import unpack_text
from pygames.core.reading import MEGABYTE
from pygames.core.record import Record
from pygames.kit.decks import DECK, WonDeal
from pygames.kit.names import free_name, same_person
from pygames.kit.screen import GameStorage
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.story import clean_story, told, written
from pygames.noir.options import OPTIONS

#: The template's file is named for the published game, whose title no deck should bear by chance.
TEMPLATE_NAME = "arkham-noir-deck"
_EXTENSION = re.compile(r"(?<=.)\.[A-Za-z]{2,4}(?=( \(\d+\))*$)")


class SavedDeck(NamedTuple):
    name: str
    deck: OwnDeck
    #: The title, with a number after it if another saved deck has the same.
    label: str


def named_after_file(deck: OwnDeck, file_name: str) -> OwnDeck:
    """Give a deck that has no title the name of its file."""
    title = _EXTENSION.sub("", file_name)
    if written(deck.story, "title", "en") or title.startswith(TEMPLATE_NAME):
        return deck
    return deck._replace(story=clean_story({**deck.story, "title": title}))


def saved_deck(storage: GameStorage, name: str) -> OwnDeck | None:
    item = storage.item(DECK, name)
    return None if item is None else _from_item(name, item)


def _from_item(name: str, item: object) -> OwnDeck:
    deck = OwnDeck.from_item(item)
    # A deck that is only its cards came from a file, and was kept under that file's name.
    return deck if isinstance(item, dict) else named_after_file(deck, name)


def saved_decks(storage: GameStorage, t: Translator) -> list[SavedDeck]:
    found: list[SavedDeck] = []
    for name, item in sorted(storage.items(DECK).items()):
        deck = _from_item(name, item)
        label = free_name(told(deck.story, "title", t), {saved.label for saved in found})
        found.append(SavedDeck(name, deck, label))
    return found


def playable_decks(storage: GameStorage, t: Translator) -> list[SavedDeck]:
    return [saved for saved in saved_decks(storage, t) if saved.deck.is_playable]


def unpack_name(packed: str) -> str:
    return unpack_text(packed, MEGABYTE, if_broken="noir.print.no_deck")


def deck_at(storage: GameStorage, t: Translator, packed_name: str) -> SavedDeck:
    """Return the saved deck that an address names. Raises PygamesError if it is not here."""
    name = unpack_name(packed_name)
    for saved in saved_decks(storage, t):
        if saved.name == name:
            return saved
    raise PygamesError("noir.print.no_deck")


def name_of_games_deck(storage: GameStorage, t: Translator, record: Record) -> str:
    """Find the saved deck that a game was played with, even if it has been edited since."""
    if not isinstance(record.deck, tuple):
        return ""
    played = OwnDeck(record.deck, record.story)
    likeness = {
        saved.name: (saved.deck.rows == played.rows, has_same_title(saved.deck, played))
        for saved in playable_decks(storage, t)
    }
    alike = [name for name, signs in likeness.items() if any(signs)]
    return max(alike, key=likeness.__getitem__, default="")


def winnable_like(storage: GameStorage, record: Record) -> tuple[WonDeal, ...]:
    """Return the winnable deals of the saved deck that has this game's deal among them."""
    if not isinstance(record.deck, tuple) or OPTIONS.changed(record.rules):
        return ()
    checksum = OwnDeck(record.deck).rules_checksum
    decks = map(OwnDeck.from_item, storage.items(DECK).values())
    lists = (deck.winnable for deck in decks if deck.won_with == checksum)
    return next((deals for deals in lists if record.deal in dict(deals)), ())


def has_same_title(deck: OwnDeck, other: OwnDeck) -> bool:
    def titles(each: OwnDeck) -> set[str]:
        return {same_person(written(each.story, "title", language)) for language in LANGUAGES}

    return not titles(deck).isdisjoint(titles(other))


def keep(storage: GameStorage, name: str, deck: OwnDeck) -> None:
    storage.keep(DECK, name, deck.to_item())


def keep_as_new(storage: GameStorage, deck: OwnDeck) -> str:
    """Save a deck beside all the others, and return its name."""
    name = free_name(written(deck.story, "title", "en") or TEMPLATE_NAME, set(storage.names(DECK)))
    keep(storage, name, deck)
    return name
