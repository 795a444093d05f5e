"""A topic on the relay, and the key that seals what goes there.

Every release must derive the same ones, or two releases could not even tell that they differ.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from pygames.kit.relay import KEY_BYTES
from pygames.party.relay import Relay

MOST_BYTES_TO_HOST = 4 * 1024
MOST_BYTES_TO_GUEST = 256 * 1024
#: Room for a seal's nonce and tag.
_SEAL_BYTES = 64


class EncryptedTopic:
    def __init__(self, relay: Relay, secret: bytes, purpose: str, most_bytes: int) -> None:
        self.relay = relay
        self._key = relay.cipher.derive(secret, f"pygames key {purpose}")
        self._topic = (
            "pygames/" + relay.cipher.derive(secret, f"pygames topic {purpose}")[:16].hex()
        )
        self.most_bytes = most_bytes

    def send(self, plain: bytes, *, retain: bool = False) -> None:
        self.relay.send(self._topic, self.relay.cipher.seal(self._key, plain), retain=retain)

    def listen(
        self, hear: Callable[[bytes], None], is_open: Callable[[], bool] = lambda: True
    ) -> None:
        """Pass on the messages that this key has sealed, for as long as ``is_open`` allows."""

        def unseal(sealed: bytes) -> None:
            if len(sealed) > self.most_bytes + _SEAL_BYTES or not is_open():
                return
            plain = self.relay.cipher.unseal(self._key, sealed)
            if plain is not None and len(plain) <= self.most_bytes:
                hear(plain)

        self.relay.listen(self._topic, unseal)

    def close(self) -> None:
        self.relay.forget(self._topic)


class Pair(NamedTuple):
    """The two topics between one guest and the host. Nobody else can find or read them."""

    to_host: EncryptedTopic
    to_guest: EncryptedTopic


def pair(relay: Relay, agreed: bytes, guest: bytes) -> Pair:
    # Several public keys can agree on the same secret, and must not share a topic.
    return Pair(
        EncryptedTopic(relay, agreed, f"from {guest.hex()}", MOST_BYTES_TO_HOST),
        EncryptedTopic(relay, agreed, f"to {guest.hex()}", MOST_BYTES_TO_GUEST),
    )


def door(relay: Relay, table_key: bytes) -> EncryptedTopic:
    """Return the topic where newcomers knock with their public keys, which the link opens."""
    return EncryptedTopic(relay, table_key, "door", KEY_BYTES)


def side_door(relay: Relay, host: bytes) -> EncryptedTopic:
    """Return the topic that every link of a table opens, where one learns that a link is old.

    A knock here is a public key, followed by its ``proof_of_link``.
    """
    return EncryptedTopic(relay, host, "side door", 2 * KEY_BYTES)


def proof_of_link(relay: Relay, table_key: bytes, guest: bytes) -> bytes:
    """Show which table key a guest has, without giving it away to holders of older links."""
    return relay.cipher.derive(table_key, f"pygames link of {guest.hex()}")
