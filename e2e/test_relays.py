"""A site that names no relay, with brokers of the test's own behind wss://."""

import pytest

from harness.driver import HURRY, Visitor, act, serving
from harness.party_tabs import excuse_failed_connections, invitation, seat_guests
from harness.relay_proxy import RelayProxy, embedded_broker
from harness.tour import faults, small_text
from pygames.party.relay_address import PUBLIC_RELAY
from pygames.site.builder import site_files

LOGIN = ("ann", "pass:word@1")
#: This sends the page's sockets to the test's broker, and notes where they were meant to go.
_REDIRECT = """window.wanted = [];
WebSocket = class extends WebSocket {
    constructor(url, protocol) { wanted.push(url); super("%s", protocol); }
}"""


@pytest.fixture
def proxy():
    with embedded_broker() as broker, RelayProxy(broker) as started:
        yield started


@pytest.fixture
def visit(browser):
    with serving(site_files()) as server:
        visitor = Visitor(browser, server.url("127.0.0.1"))
        yield visitor
        excuse_failed_connections(visitor.tabs)
        visitor.close()


@pytest.mark.long
def test_the_public_relay_is_contacted_only_after_a_tap_and_a_closed_table_says_so(visit, proxy):
    options = {"script": HURRY + _REDIRECT % proxy.url, "ignore_https_errors": True}
    host = visit("/terror/host", **options)
    assert faults(host) + small_text(host) == []
    assert host.page.evaluate("wanted") == []
    host.tap(act("relay_form")).page.evaluate("scrollTo(0, 300)")
    route = invitation(host.tap(act("relay_public")))
    assert host.page.evaluate("scrollY") == 0
    guest = visit(route, **options)
    assert "test.mosquitto.org" in guest.page.inner_text("#app")
    assert guest.page.evaluate("wanted") == []
    guest.tap("[data-play=confirm]").page.wait_for_selector(".party-seated")
    for tab in (host, guest):
        assert set(tab.page.evaluate("wanted")) == {PUBLIC_RELAY.url}

    guest.go("/")
    host.tap(act("close")).tap(act("answer 0"))
    guest.go(route).page.wait_for_selector("text=The host has closed this table")


@pytest.mark.long
def test_an_own_relay_is_checked_and_a_dead_socket_to_it_is_replaced(visit, proxy):
    proxy.login = LOGIN
    host = visit("/terror/host", script=HURRY, ignore_https_errors=True).tap(act("relay_form"))
    for name, value in (("address", proxy.url), ("user", LOGIN[0]), ("password", "wrong")):
        host.page.fill(f"[data-input='relay_field {name}']", value)
    host.tap(act("relay_own")).page.wait_for_selector("[data-trouble=login]")
    assert faults(host) + small_text(host) == []
    host.page.fill("[data-input='relay_field password']", LOGIN[1])
    proxy.refuses_subscriptions = True
    host.tap(act("relay_own")).page.wait_for_selector("[data-trouble=subscription]")
    proxy.refuses_subscriptions = False
    host.tap(act("relay_own"))
    (guest,) = seat_guests(visit, host, 1, script=HURRY, ignore_https_errors=True)

    proxy.freeze()
    for tab in (host, guest):
        with tab.page.expect_websocket():
            tab.page.evaluate("dispatchEvent(new Event('online'))")
    host.tap("[data-play=start]")
    guest.page.wait_for_selector(".play")
