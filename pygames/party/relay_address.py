"""Where a relay is, and how to log in to it."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import quote as percent_encoded
from urllib.parse import unquote

from pygames.core.errors import PygamesError, quote

#: A table uses all of its relays at once, and its link names each of them.
MOST_RELAYS = 4
LONGEST_ADDRESS = 200
#: The most bytes in a user name, and in a password. A link must still fit into a QR code.
LONGEST_LOGIN = 100
#: What a Content-Security-Policy can name: no query, and no IPv6 address.
_URL = re.compile(
    r"(?P<scheme>wss?://)(?:(?P<login>.*)@)?"
    r"(?P<server>[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::(?P<port>[0-9]{1,5}))?)(?P<path>(?:/[\w.~-]*)*)",
    re.IGNORECASE | re.ASCII,
)


class RelayAddress(NamedTuple):
    #: The address of a WebSocket, without the user name and the password.
    url: str
    user: str = ""
    password: str = ""

    @classmethod
    def read(cls, text: str) -> RelayAddress:
        """Read an address such as ``wss://user:password@broker.example:8084/mqtt``."""
        if text == OWN_RELAY.url:
            return OWN_RELAY
        found = _URL.fullmatch(text.strip())
        if found is None or not 0 < int(found["port"] or 1) < 2**16:
            raise PygamesError("party.errors.relay", url=quote(_without_secrets(text)))
        url = f"{found['scheme']}{found['server']}".lower() + (found["path"] or "/")
        if len(url) > LONGEST_ADDRESS:
            raise PygamesError("party.errors.long_relay", most=LONGEST_ADDRESS)
        user, _, password = (found["login"] or "").partition(":")
        return cls(url).with_login(unquote(user), unquote(password))

    def with_login(self, user: str, password: str) -> RelayAddress:
        if password and not user:
            raise PygamesError("party.errors.no_user")
        if max(len(user.encode()), len(password.encode())) > LONGEST_LOGIN:
            raise PygamesError("party.errors.long_login", most=LONGEST_LOGIN)
        return self._replace(user=user, password=password)

    def written(self) -> str:
        """Write the address with its login, as ``read`` takes it."""
        if not self.user:
            return self.url
        user = percent_encoded(self.user, safe="")
        password = percent_encoded(self.password, safe="")
        return self.url.replace("//", f"//{user}:{password}@", 1)

    @property
    def is_encrypted(self) -> bool:
        return self.url.startswith("wss://")


def _without_secrets(text: str) -> str:
    """Leave out whatever may be a password in a mistyped address, since a log may be public."""
    text = re.sub(r"(?s)^(\s*\w+://)?.*@", r"\1", text)
    # A query may hold one, and so may a port that is no number.
    return re.sub(r"(?s)(\?|:(?!//|[0-9]{1,5}(?:/|$))).+", r"\1…", text)


#: The relay of ``pygames serve``. Its address is a path on the site itself.
OWN_RELAY = RelayAddress("relay")
#: Eclipse Mosquitto's operators allow any application, and ask not to be relied on.
PUBLIC_RELAY = RelayAddress("wss://test.mosquitto.org:8081/")
