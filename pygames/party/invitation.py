"""What a table's link holds.

It is written in Base32, which has no sign that a chat app would take for the end of a link. The
keys come first, and are all that older releases wrote or read. The rest ends with a checksum.
"""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from pygames.core.errors import PygamesError, RecordError
from pygames.party.relay_address import MOST_RELAYS, RelayAddress

TABLE_KEY_BYTES = 16
CLOSING_HASH_BYTES = 8
_PACKED = re.compile(
    r"(?P<keys>[a-z2-7]{77})(?:(?P<rest>[a-z2-7]{13,2000})(?P<checksum>[a-z2-7]{7}))?(?![a-z0-9])"
)


class Invitation(NamedTuple):
    #: Whoever has this key may ask to be let in.
    table_key: bytes
    #: The host's public key.
    host: bytes
    #: Shows that a notice of the table's closing is the host's. Older releases' links have none.
    closing_hash: bytes = b""
    relays: tuple[RelayAddress, ...] = ()

    @property
    def has_checksum(self) -> bool:
        return bool(self.closing_hash)

    def packed(self) -> str:
        keys = _base32(self.table_key + self.host)
        if not self.has_checksum:
            return keys
        relays = " ".join(relay.written() for relay in self.relays)
        text = keys + _base32(self.closing_hash + relays.encode())
        return text + _checksum(text)

    @classmethod
    def unpacked(cls, text: str) -> Invitation:
        found = _PACKED.match(text.lower())
        if found is None:
            raise RecordError("party.errors.broken_link")
        if found["rest"] and found["checksum"] != _checksum(found["keys"] + found["rest"]):
            raise RecordError("party.errors.broken_link")
        try:
            keys = _from_base32(found["keys"])
            rest = _from_base32(found["rest"] or "")
            relays = tuple(map(RelayAddress.read, rest[CLOSING_HASH_BYTES:].decode().split()))
        except (ValueError, PygamesError) as error:
            raise RecordError("party.errors.broken_link") from error
        if len(relays) > MOST_RELAYS:
            raise RecordError("party.errors.broken_link")
        return cls(
            keys[:TABLE_KEY_BYTES], keys[TABLE_KEY_BYTES:], rest[:CLOSING_HASH_BYTES], relays
        )

    def route(self, game: str) -> str:
        return f"/{game}/join/{self.packed()}"

    def usable_relays(self, owners: Sequence[RelayAddress] | None) -> tuple[RelayAddress, ...]:
        """Return the relays to join through. ``owners`` are the site's, if its owner named any."""
        if owners is not None:
            named = {relay.url for relay in self.relays}
            allowed = tuple(relay for relay in owners if relay.url in named or not named)
            if owners and not allowed:
                raise RecordError("party.errors.relay_not_allowed")
            return allowed
        if not self.relays:
            raise RecordError("party.errors.broken_link")
        if not all(relay.is_encrypted for relay in self.relays):
            raise RecordError("party.errors.relay_not_encrypted")
        return self.relays


def _base32(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=").lower()


def _from_base32(text: str) -> bytes:
    return b32decode(text + "=" * (-len(text) % 8), casefold=True)


def _checksum(text: str) -> str:
    return _base32(crc32(text.encode()).to_bytes(4))
