"""What a player is told about relays: their names, and what is wrong with them."""

from __future__ import annotations

from collections.abc import Iterable
from urllib.parse import urlsplit

from pygames.core.messages import Message
from pygames.party.relay_address import RelayAddress
from pygames.party.relay_pool import RelayPool


def relay_names(relays: Iterable[RelayAddress]) -> list[Message | str]:
    """Name each relay by its server, which is what a player agrees to be connected to."""
    servers = dict.fromkeys(urlsplit(relay.url).hostname for relay in relays)
    return [server or Message("shell.relay.this_site") for server in servers]


def refusals(pool: RelayPool) -> list[Message]:
    """Say which relays answer, and yet will not carry the table's messages."""
    return [
        Message(f"shell.relay.trouble_{trouble}", relay=relay_names([relay]))
        for relay, trouble in pool.troubles.items()
        if trouble != "unreachable"
    ]


def why_not_connected(pool: RelayPool) -> list[Message]:
    """Say why no relay works. There is nothing to say while one works, or is still being tried."""
    if pool.connected or len(pool.troubles) < len(pool.addresses):
        return []
    if refused := refusals(pool):
        return refused
    if not pool.connector.is_online:
        return [Message("shell.relay.offline")]
    return [Message("shell.relay.trouble_unreachable", relay=relay_names(pool.addresses))]


def trouble_kind(pool: RelayPool) -> str | None:
    """Name the worst trouble for ``data-trouble``, which tools read in place of the words."""
    troubles = sorted(pool.troubles.values(), key="unreachable".__eq__)
    return troubles[0] if troubles else None
