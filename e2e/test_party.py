"""A phone each, against the embedded broker, with the real seal."""

import time
from contextlib import ExitStack

import pytest

from harness.driver import DESKTOP, HURRY, Visitor, act, serving
from harness.party_tabs import invitation, kept_game, play_five_seats, seat_guests
from harness.positions import NAMES
from harness.tour import faults, small_text
from pygames import replay
from pygames.party.relay_address import OWN_RELAY, RelayAddress
from pygames.site.builder import site_files


class Server:
    def __init__(self, files):
        self._files, self._running = files, ExitStack()
        self.port = self._running.enter_context(serving(files)).server_address[1]

    def restart(self):
        self.stop()
        time.sleep(1.5)
        self._running.enter_context(serving(self._files, port=self.port))

    def stop(self):
        self._running.close()


@pytest.fixture
def server():
    started = Server(site_files(relays=[OWN_RELAY]))
    yield started
    started.stop()


@pytest.mark.long
def test_five_seats_play_to_the_end_over_plain_http_through_reloads_and_a_restart(browser, server):
    visit = Visitor(browser, f"http://plain.test:{server.port}/")
    tabs = play_five_seats(visit, server.restart)
    record = tabs[0].save("terror")
    assert tabs[1].page.evaluate("crypto.subtle") is None
    assert replay(record)["over"]
    assert not any("bot" in seat for seat in record["seats"])
    assert [kept_game(tab, record["id"]) for tab in tabs] == [
        (record["moves"], n) for n in range(5)
    ]
    visit.close()


@pytest.mark.long
def test_the_relay_is_left_alone_until_needed_sees_no_word_and_every_screen_is_usable(
    browser, server, monkeypatch
):
    visit, sockets, frames, fetched = (
        Visitor(browser, f"http://127.0.0.1:{server.port}/"),
        [],
        [],
        [],
    )
    host = visit("/terror/new", size=DESKTOP, script=HURRY, wait=False)
    host.page.on("request", lambda request: fetched.append(request.url))
    host.page.on("websocket", sockets.append)
    host.page.on(
        "websocket",
        lambda s: [s.on(e, lambda f: frames.append(f)) for e in ("framesent", "framereceived")],
    )
    host.wait().tap("[data-play=start]").move("terror")
    assert sockets == []
    assert not [url for url in fetched if "relay" in url]

    found = []

    def check(name, tab):
        found.extend(f"{name}: {fault}" for fault in faults(tab) + small_text(tab))

    assert "No phone can join" in host.go("/terror/host").page.inner_text("#app")
    # As if the server listened on a network. Only the link's route is ever opened.
    sites = [f"http://{name}:{server.port}/" for name in ("192.168.1.20", "den.local")]
    monkeypatch.setattr("pygames.site.server.network_sites", lambda bound, port: sites)
    link = host.go("/").go("/terror/host").tap(act("add_bot")).page.inner_text("[data-invitation]")
    assert link == f"{sites[0]}#{invitation(host)}"
    host.page.click(".party-sites summary")
    assert host.tap(act("address 1")).page.inner_text("[data-invitation]").startswith(sites[1])
    watcher = visit(invitation(host), language="ja", script=HURRY)
    check("invitation", watcher)
    check("form", watcher.tap("[data-play=confirm]").tap(act("stand_up")))
    (guest,) = seat_guests(visit, host, 1, script=HURRY)
    check("seated", guest)
    check("lobby", host)
    host.tap("[data-play=start]")
    check("bidding", guest.wait())
    watcher.page.wait_for_selector(".t-progress.done")
    check("watching", watcher)
    guest.go("/")
    check("home", guest)
    check("seats", host.tap(act("table")))
    assert found == []

    traffic = b"".join(frames)
    assert {socket.url for socket in sockets} == {f"ws://127.0.0.1:{server.port}/relay"}
    assert len(traffic) > 10_000
    assert not [
        word for word in (NAMES[1].encode() + b'"', b"scotch", b"release") if word in traffic
    ]
    visit.close()


def test_a_static_site_reaches_the_relay_that_it_names_and_no_other_address(browser, server):
    relay = f"ws://127.0.0.1:{server.port}/mqtt"
    with serving(site_files(relays=[RelayAddress(relay)])) as static:
        visit = Visitor(browser, static.url("127.0.0.1"))
        tab = visit("/")
        blocked = """url => new Promise(done => {
            document.addEventListener("securitypolicyviolation", () => done(true));
            new WebSocket(url).onclose = () => setTimeout(done, 200, false);
        })"""
        assert not tab.page.evaluate(blocked, relay)
        assert tab.page.evaluate(blocked, relay.replace("mqtt", "other"))
        with tab.page.expect_websocket() as opened:
            tab.go("/terror/host")
        assert opened.value.url == relay
        tab.problems.clear()  # Nothing listens at that path.
        tab.page.context.close()
