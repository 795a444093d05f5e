"""Time how soon a shared table replaces a dead socket. A missed target exits with 1."""

from __future__ import annotations

import argparse
import time
from statistics import median

from build.bench._timing import machine
from build.measure._arguments import at_least
from build.measure._figures import Figures, check_target
from harness.driver import Tab, visiting
from harness.party_tabs import excuse_failed_connections, seat_guests
from harness.relay_proxy import RelayProxy, embedded_broker

TRIALS = 5
DELAY_MS = 300
TARGET_SECONDS = 3
RECONNECTING = Figures(
    name="reconnect",
    title="Replacing a dead socket",
    command="bench reconnect",
    method=f"""A host and a guest sit in a lobby, behind a proxy that delays each MQTT packet by
        {DELAY_MS} ms each way, but not the handshakes of TLS and WebSocket. The proxy stops passing
        anything on their sockets. The tool times how long each page takes to get a message through
        a new socket and drop the old one, in {TRIALS} trials for each row.""",
    head=("What the page is told", "Median", "Longest"),
)
_TOLD = {
    "It has come into view": "document.dispatchEvent(new Event('visibilitychange'))",
    "It is online again": "dispatchEvent(new Event('online'))",
    "Nothing": "null",
}
#: A page closes a socket only once another has taken its place.
_NOTE_CLOSING = """WebSocket = class extends WebSocket {
    close() { window.closedAt = Date.now(); super.close(); }
}"""


def seconds_to_replace(proxy: RelayProxy, tabs: list[Tab], script: str) -> list[float]:
    time.sleep(3)  # The table settles after the last trial.
    proxy.freeze()
    began = [tab.evaluate(f"() => (window.closedAt = 0, {script}, Date.now())") for tab in tabs]
    ended = [tab.page.wait_for_function("window.closedAt").json_value() for tab in tabs]
    return [(end - start) / 1000 for start, end in zip(began, ended, strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=at_least(1), default=TRIALS)
    trials = parser.parse_args().trials
    times: dict[str, list[float]] = {told: [] for told in _TOLD}
    with (
        embedded_broker() as broker,
        RelayProxy(broker, delay=DELAY_MS / 1000) as proxy,
        visiting([proxy.address]) as visit,
    ):
        host = visit("/terror/host", script=_NOTE_CLOSING, ignore_https_errors=True)
        tabs = [host, *seat_guests(visit, host, 1, script=_NOTE_CLOSING, ignore_https_errors=True)]
        for told, script in _TOLD.items():
            for _ in range(trials):
                times[told] += seconds_to_replace(proxy, tabs, script)
        excuse_failed_connections(tabs)
        note = machine(visit.browser.version)
    rows = [(told, f"{median(each):.1f} s", f"{max(each):.1f} s") for told, each in times.items()]
    RECONNECTING.publish(rows, write=trials == TRIALS, note=note)
    longest = max(max(each) for told, each in times.items() if told != "Nothing")
    target = f"a page that is told replaces a dead socket within {TARGET_SECONDS} s"
    return 0 if check_target(target, met=longest <= TARGET_SECONDS) else 1


if __name__ == "__main__":
    raise SystemExit(main())
