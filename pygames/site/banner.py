"""What ``pygames serve`` prints: the address, and for a phone a QR code of it."""

from __future__ import annotations

import io
import sys
from ipaddress import IPv4Address, ip_address

import ifaddr
import segno

from pygames.core.messages import Message


def site_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def banner(bound: str, port: int) -> str:
    """The text to print for a server that listens on the IP address ``bound``."""
    hosts = reachable_at(bound)
    urls = [site_url(host, port) for host in hosts]
    if ip_address(hosts[0]).is_loopback:
        return urls[0]
    return "\n".join([urls[0], qr_code(urls[0]), str(Message("site.page.scan")), *urls[1:]])


def reachable_at(bound: str) -> list[str]:
    """The addresses at which a server bound to ``bound`` is reached, the best for a phone first."""
    return (network_addresses() or ["127.0.0.1"]) if ip_address(bound).is_unspecified else [bound]


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, those that a home network is likeliest to use first."""
    adapters = ifaddr.get_adapters()
    found = [IPv4Address(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def qr_code(text: str) -> str:
    drawing = io.StringIO()
    # Block characters make it half as tall, where the terminal has them.
    compact = "utf" in (sys.stdout.encoding or "").lower()
    segno.make_qr(text).terminal(drawing, compact=compact, border=2)
    return drawing.getvalue().rstrip("\n")
