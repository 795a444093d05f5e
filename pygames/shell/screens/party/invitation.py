"""The invitation as the host shows it: a QR code, the link, and the buttons that lock it."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.widgets import button

#: The light border that a camera needs, in modules.
_QUIET_ZONE = 4


def invitation(t: Translator, link: str, *, locked: bool) -> Html:
    stays_here = _is_loopback(urlsplit(link).hostname or "")
    warning = h(
        ".party-warning",
        h("p", t("shell.party.loopback")),
        h("p", t("shell.party.at_home"), " ", h("code", "pygames serve --host 0.0.0.0")),
    )
    return h(
        ".party-invitation",
        stays_here and warning,
        h(".party-code", _qr_code(link), role="img", aria_label=t("shell.party.qr_code")),
        (locked or not stays_here)
        and h("p", t("shell.party.is_locked" if locked else "shell.party.scan")),
        h("p.party-link", link, data_invitation=link),
        h(
            ".party-link-tools",
            button(t("shell.party.copy"), "copy", kind="small"),
            button(t("shell.party.unlock" if locked else "shell.party.lock"), "lock", kind="small"),
            button(t("shell.party.renew"), "renew", kind="small"),
        ),
        cls={"locked": locked},
    )


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host.rpartition(".")[2] == "localhost"


@lru_cache(maxsize=1)
def _qr_code(link: str) -> Html:
    from segno.encoder import encode

    rows = encode(link, micro=False).matrix  # type: ignore[no-untyped-call]
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    size = len(rows) + 2 * _QUIET_ZONE
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {size} {size}"
    return h("svg", h("path", d="".join(dark)), viewBox=box, shape_rendering="crispEdges")
