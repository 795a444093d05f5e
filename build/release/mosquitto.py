"""Play shared tables through Mosquitto, under a password and over a slow wss:// link.

  game    Five seats play, with two reloads and a restart of the broker.
  two     Five seats play through two brokers. One is killed, and once it is back, the other.
  login   The site has a wrong password, and the host's page must say so.

A game fails if the histories differ, or if a connection goes beyond a free broker's limits.
The tool starts its own brokers, on loopback. On Debian: sudo apt-get install mosquitto
"""

from __future__ import annotations

import argparse
import getpass
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as NotShown

from harness.driver import Tab, visiting
from harness.party_tabs import (
    excuse_failed_connections,
    histories_agree,
    play_five_seats,
    play_to,
    play_together,
    start_five_seats,
)
from harness.relay_proxy import RelayProxy
from pygames.party.relay_address import RelayAddress

USER = "table"
#: It has signs that an address must escape, and one that is not ASCII.
PASSWORD = "p@ss:w/rd é"
DELAY_SECONDS = 0.3
REFUSAL_SECONDS = 10


class Mosquitto:
    """A Mosquitto broker that wants a password, in a process of its own, on a free port."""

    def __init__(self, folder: Path) -> None:
        self.port = _free_port()
        plain = _free_port()
        passwords = folder / "passwords"
        command = [_program("mosquitto_passwd"), "-c", "-b", str(passwords), USER, PASSWORD]
        subprocess.run(command, check=True)
        self._settings = folder / "mosquitto.conf"
        lines = [
            "allow_anonymous false",
            f"password_file {passwords}",
            f"user {getpass.getuser()}",  # Root would become a user who cannot read that file.
            "log_type error",
            f"listener {plain} 127.0.0.1",  # Some builds do not start with WebSockets alone.
            f"listener {self.port} 127.0.0.1",
            "protocol websockets",
            "socket_domain ipv4",
        ]
        self._settings.write_text("\n".join([*lines, ""]))
        self.start()

    def start(self) -> None:
        self._process = subprocess.Popen([_program("mosquitto"), "-c", str(self._settings)])
        while self._process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        raise SystemExit("Mosquitto did not start: its reason is above.")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def restart(self) -> None:
        self.kill()
        time.sleep(1.5)
        self.start()


def _program(name: str) -> str:
    path = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if path is None:
        raise SystemExit(f"{name} is not installed. On Debian: sudo apt-get install mosquitto")
    return path


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def distant_broker() -> Iterator[tuple[Mosquitto, RelayProxy]]:
    """Start a broker, and a proxy that puts it behind a slow wss:// link."""
    with tempfile.TemporaryDirectory() as folder:
        broker = Mosquitto(Path(folder))
        try:
            with RelayProxy(f"ws://127.0.0.1:{broker.port}/mqtt", delay=DELAY_SECONDS) as proxy:
                yield broker, proxy
        finally:
            broker.kill()


def _address(proxy: RelayProxy, password: str = PASSWORD) -> RelayAddress:
    return RelayAddress(proxy.url, USER, password)


def _judge(tabs: Sequence[Tab], proxies: Sequence[RelayProxy]) -> bool:
    """Print how a finished game went, and return whether it went well."""
    host, *guests = tabs
    agree = histories_agree(host, guests)
    moves = len(host.save("terror")["moves"])
    print(f"{moves} moves. The five histories {'agree' if agree else 'DIFFER'}.")
    for proxy in proxies:
        print(
            proxy.peaks(), "A free broker allows that." if proxy.is_within_limits else "TOO MANY."
        )
    return agree and all(proxy.is_within_limits for proxy in proxies)


def play_through_one_broker() -> bool:
    with distant_broker() as (broker, proxy), visiting([_address(proxy)]) as visit:
        tabs = play_five_seats(visit, broker.restart, ignore_https_errors=True)
        return _judge(tabs, [proxy])


def play_through_two_brokers() -> bool:
    with (
        distant_broker() as (first, first_proxy),
        distant_broker() as (second, second_proxy),
        visiting([_address(first_proxy), _address(second_proxy)]) as visit,
    ):
        host, *guests = tabs = start_five_seats(visit, ignore_https_errors=True)
        for moves, event in ((8, first.kill), (20, first.start), (32, second.kill)):
            play_to(moves, host, guests)
            event()
        play_together(tabs)
        excuse_failed_connections(tabs)
        return _judge(tabs, [first_proxy, second_proxy])


def log_in_wrongly() -> bool:
    with distant_broker() as (_, proxy), visiting([_address(proxy, "wrong")]) as visit:
        host = visit("/terror/host", ignore_https_errors=True)
        trouble = host.page.locator("[data-trouble=login]").first
        try:
            trouble.wait_for(timeout=REFUSAL_SECONDS * 1000)
        except NotShown:
            print(f"The refused login is NOT REPORTED within {REFUSAL_SECONDS} seconds.")
            return False
        print(f"The host reads: {trouble.inner_text()}")
        excuse_failed_connections([host])
        return True


PARTS = {"game": play_through_one_broker, "two": play_through_two_brokers, "login": log_in_wrongly}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=PARTS)
    flags = parser.parse_args()
    passed = []
    for name in [flags.only] if flags.only else PARTS:
        print(f"{name}:", flush=True)
        passed.append(PARTS[name]())
    return 0 if all(passed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
