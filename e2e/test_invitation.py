"""The invitation's Share button, with a stand-in for the device's share dialog."""

import pytest

from harness.driver import Visitor, act, serving
from pygames.party.relay_address import OWN_RELAY
from pygames.site.builder import site_files

SHARING = """navigator.canShare = () => true;
    navigator.share = async (data) => {
        window.shared = data;
        if (window.refusal) throw new DOMException("", window.refusal);
    }"""


@pytest.fixture
def host(browser):
    with serving(site_files(relays=[OWN_RELAY])) as server:
        visit = Visitor(browser, f"http://plain.test:{server.server_address[1]}/")
        yield visit("/terror/host", size=(360, 640), script=SHARING)
        visit.close()


def test_share_is_in_view_on_a_phone_and_copies_only_when_it_fails(host):
    page = host.page
    link = page.get_attribute("[data-invitation]", "data-invitation")
    bar = page.locator(".start-bar").bounding_box()
    for action in ("share_link", "copy"):
        box = page.locator(act(action)).bounding_box()
        assert box["y"] + box["height"] <= bar["y"]

    host.tap(act("share_link"))
    assert page.evaluate("shared.url") == link
    page.evaluate("window.refusal = 'AbortError'")
    host.tap(act("share_link")).tap(act("add_bot"))
    assert page.locator(".notice").count() == 0
    page.evaluate("window.refusal = 'NotAllowedError'")
    host.tap(act("share_link"))
    assert "Copied" in page.inner_text(".notice")
