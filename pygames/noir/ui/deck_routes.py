"""The addresses of a deck's pages, for screens that link to one without loading its code."""

from __future__ import annotations

from pygames.core.packing import pack_text
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.options import ID

STUDIO = f"/{ID}/studio"
#: In the set-up's address, this comes before the name of the saved deck to choose.
OWN = "own="

# A saved deck's name is packed, as it may hold any sign.


def studio_route(name: str) -> str:
    return f"{STUDIO}/{pack_text(name)}"


def set_up_route(name: str) -> str:
    return f"/{ID}/new/{OWN}{pack_text(name)}"


def own_print_route(name: str) -> str:
    return f"/{ID}/print/own/{pack_text(name)}"


def built_in_print_route(deck_id: str) -> str:
    return f"/{ID}/print/{deck_id}"


def cover_route(deck: OwnDeck) -> str:
    """Return the address that holds a whole deck, and opens on its cover."""
    from pygames.noir.decks.link import pack_deck

    return f"/{ID}/deck/{pack_deck(deck)}"
