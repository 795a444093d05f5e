"""Finds the addresses at which other devices reach this computer."""

from __future__ import annotations

import re
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

#: No host has this address, which is reserved for documentation. The default route leads to it.
_FAR_AWAY = ("192.0.2.1", 9)
_LABEL = re.compile(r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?")


def site_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def network_sites(bound: str, port: int) -> list[str]:
    """List where a phone can open a server that listens on the IP address ``bound``, best first."""
    address = ip_address(bound)
    if address.is_loopback:
        return []
    if not address.is_unspecified:
        return [site_url(bound, port)]
    hosts = _network_addresses()
    if hosts and (name := _local_name()):
        hosts.append(name)
    return [site_url(host, port) for host in hosts]


def _network_addresses() -> list[str]:
    """List this computer's IPv4 addresses: the default route's, then those likeliest at home."""
    adapters = ifaddr.get_adapters()
    found = [IPv4Address(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4]
    usable = dict.fromkeys(str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local)
    best = _default_route_address()
    return sorted(
        usable, key=lambda ip: (ip != best, not ip.startswith("192.168."), not ip.startswith("10."))
    )


def _default_route_address() -> str | None:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)  # For UDP this only chooses a route, and sends nothing.
            return str(probe.getsockname()[0])
    except OSError:  # A network without internet may have no default route.
        return None


def _local_name() -> str | None:
    """Return the name that multicast DNS gives this computer, if its host name can make one."""
    label = socket.gethostname().partition(".")[0].lower()
    return f"{label}.local" if _LABEL.fullmatch(label) and label != "localhost" else None
