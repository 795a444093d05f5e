"""Checks the address of the relay that a site uses for tables with a phone each."""

from __future__ import annotations

import re

from pygames.core.errors import PygamesError, quote

#: The path at which ``pygames serve`` is its own relay.
OWN_RELAY = "relay"
#: What a Content-Security-Policy can name: no password, no query, and no IPv6 address.
_URL = re.compile(
    r"(wss?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::([0-9]{1,5}))?)((?:/[\w.~-]*)*)", re.I | re.A
)


def checked_relay(url: str) -> str:
    """Check a broker's URL and normalise it. A blank one means no relay, and gives ""."""
    if not url.strip():
        return ""
    found = _URL.fullmatch(url.strip())
    if found is None or not 0 < int(found[2] or 1) < 2**16:
        raise PygamesError("site.errors.relay", url=quote(url))
    return found[1].lower() + (found[3] or "/")
