"""What ``pygames serve`` prints: the address, and for a phone a QR code of it."""

from __future__ import annotations

import io
import sys
from ipaddress import ip_address

import segno

from pygames.core.messages import Message
from pygames.site.network import network_sites, site_url


def banner(bound: str, port: int) -> str:
    """The text to print for a server that listens on the IP address ``bound``."""
    sites = network_sites(bound, port)
    if not sites:
        return site_url("127.0.0.1" if ip_address(bound).is_unspecified else bound, port)
    best, *others = sites
    lines = [best, qr_code(best), str(Message("site.page.scan"))]
    if others:
        lines += [str(Message("site.page.other_addresses")), *others]
    return "\n".join(lines)


def qr_code(text: str) -> str:
    drawing = io.StringIO()
    # Block characters make it half as tall, where the terminal has them.
    compact = "utf" in (sys.stdout.encoding or "").lower()
    segno.make_qr(text).terminal(drawing, compact=compact, border=2)
    return drawing.getvalue().rstrip("\n")
