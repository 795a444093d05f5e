"""What a table's link holds."""

from __future__ import annotations

import re
from base64 import b32decode, b32encode
from typing import NamedTuple

from pygames.core.errors import RecordError
from pygames.kit.relay import KEY_BYTES

TABLE_KEY_BYTES = 16
#: Base32 has no sign that a chat app would take for the end of a link.
_PACKED = re.compile(r"[A-Za-z2-7]{77}")


class Invitation(NamedTuple):
    #: Whoever has this key may ask to be let in.
    table_key: bytes
    #: The host's public key.
    host: bytes

    def packed(self) -> str:
        return b32encode(self.table_key + self.host).decode().rstrip("=").lower()

    @classmethod
    def unpacked(cls, text: str) -> Invitation:
        if not (found := _PACKED.match(text)):
            raise RecordError("party.errors.broken_link")
        keys = b32decode(found[0] + "===", casefold=True)
        return cls(keys[:-KEY_BYTES], keys[-KEY_BYTES:])

    def route(self, game: str) -> str:
        return f"/{game}/join/{self.packed()}"
