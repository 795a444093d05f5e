"""Tells from where a link to the site can be opened."""

from __future__ import annotations

from contextlib import suppress
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit


def host_of(site: str) -> str:
    return urlsplit(site).hostname or ""


def reach_of(site: str) -> Literal["computer", "network", "anywhere"]:
    host = host_of(site)
    with suppress(ValueError):
        address = ip_address(host)
        if address.is_loopback or address.is_unspecified:
            return "computer"
        return "anywhere" if address.is_global else "network"
    domain = host.rpartition(".")[2]
    if domain == "localhost":
        return "computer"
    return "network" if domain in (host, "local", "lan", "internal", "arpa") else "anywhere"
