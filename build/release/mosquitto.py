"""Play five seats through Mosquitto, with two reloads and a restart of the broker.

It starts a broker of its own, on loopback. On Debian: sudo apt-get install mosquitto
"""

from __future__ import annotations

import argparse
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from harness.driver import visiting
from harness.party_tabs import kept_game, play_five_seats
from pygames.party.relay_address import RelayAddress


class Mosquitto:
    """A Mosquitto broker in a process of its own, on a free port of this machine."""

    def __init__(self, program: str, folder: Path) -> None:
        self.port = _free_port()
        plain = _free_port()
        settings = folder / "mosquitto.conf"
        lines = [
            "allow_anonymous true",
            "log_type error",
            f"listener {plain} 127.0.0.1",  # Some builds do not start with WebSockets alone.
            f"listener {self.port} 127.0.0.1",
            "protocol websockets",
            "socket_domain ipv4",
        ]
        settings.write_text("\n".join([*lines, ""]))
        self._command = [program, "-c", str(settings)]
        self._start()

    def _start(self) -> None:
        self._process = subprocess.Popen(self._command)
        while self._process.poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        raise SystemExit("Mosquitto did not start: its reason is above.")

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()

    def restart(self) -> None:
        self.stop()
        time.sleep(1.5)
        self._start()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    program = shutil.which("mosquitto", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
    if program is None:
        raise SystemExit("Mosquitto is not installed. On Debian: sudo apt-get install mosquitto")
    with tempfile.TemporaryDirectory() as folder:
        broker = Mosquitto(program, Path(folder))
        try:
            with visiting([RelayAddress(f"ws://127.0.0.1:{broker.port}/mqtt")]) as visit:
                tabs = play_five_seats(visit, broker.restart)
                record = tabs[0].save("terror")
                kept = [kept_game(tab, record["id"]) for tab in tabs]
        finally:
            broker.stop()
    agree = kept == [(record["moves"], seat) for seat in range(len(tabs))]
    print(f"{len(record['moves'])} moves. The five histories {'agree' if agree else 'DIFFER'}.")
    return 0 if agree else 1


if __name__ == "__main__":
    raise SystemExit(main())
