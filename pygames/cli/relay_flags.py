"""Reads the ``--relay`` flags of ``pygames build``."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.core.errors import PygamesError
from pygames.party.relay_address import MOST_RELAYS, OWN_RELAY, RelayAddress

_NONE = "none"


def named_relays(flags: Iterable[str]) -> tuple[RelayAddress, ...] | None:
    """Return the only relays that the site may use, or None if the flags leave that to its hosts.

    A blank flag is ignored, since an unset variable in a script gives one.
    """
    texts = [flag.strip() for flag in flags if flag.strip()]
    addresses = [text for text in texts if text.lower() != _NONE]
    if not texts:
        return None
    if addresses and addresses != texts:
        raise PygamesError("cli.errors.none_and_relay")
    relays = tuple(dict.fromkeys(map(RelayAddress.read, addresses)))
    if OWN_RELAY in relays:  # A static site has no broker behind it.
        raise PygamesError("party.errors.relay", url=OWN_RELAY.url)
    urls = [relay.url for relay in relays]
    for url in urls:
        if urls.count(url) > 1:
            raise PygamesError("cli.errors.two_logins", url=url)
    if len(relays) > MOST_RELAYS:
        raise PygamesError("cli.errors.many_relays", most=MOST_RELAYS)
    return relays
