"""The addresses of the print kits, for screens that link to one without loading its code."""

from __future__ import annotations

from pygames.core.packing import pack_text
from pygames.noir.options import ID


def built_in_route(deck_id: str) -> str:
    return f"/{ID}/print/{deck_id}"


def own_deck_route(file_name: str) -> str:
    """Return the address of a saved deck's kit. The name is packed, as it may hold any sign."""
    return f"/{ID}/print/own/{pack_text(file_name)}"
