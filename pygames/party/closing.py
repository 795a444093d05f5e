"""The notice that a closed table leaves on its relays, for guests who come after the host has gone.

It holds a token that only the host can make, and the link holds that token's hash.
"""

from __future__ import annotations

from collections.abc import Callable

from pygames.kit.relay import KEY_BYTES
from pygames.party.invitation import CLOSING_HASH_BYTES, Invitation
from pygames.party.relay import Relay
from pygames.party.topics import EncryptedTopic


def closing_hash(relay: Relay, host_secret: bytes) -> bytes:
    return _hash(relay, _token(relay, host_secret))


def leave_closing_notice(relay: Relay, host_secret: bytes) -> None:
    topic = _topic(relay, relay.cipher.public_key(host_secret))
    topic.send(_token(relay, host_secret), retain=True)


def listen_for_closing(relay: Relay, invitation: Invitation, on_closed: Callable[[], None]) -> None:
    def hear(token: bytes) -> None:
        # A link from an older release has no hash, and so believes any holder of the link.
        if _hash(relay, token).startswith(invitation.closing_hash):
            on_closed()

    _topic(relay, invitation.host).listen(hear)


def _topic(relay: Relay, host: bytes) -> EncryptedTopic:
    return EncryptedTopic(relay, host, "closing", KEY_BYTES)


def _token(relay: Relay, host_secret: bytes) -> bytes:
    return relay.cipher.derive(host_secret, "pygames closing token")


def _hash(relay: Relay, token: bytes) -> bytes:
    return relay.cipher.derive(token, "pygames closing hash")[:CLOSING_HASH_BYTES]
