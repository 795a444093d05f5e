"""The invitation in the host's lobby: its words, Share and Copy, and the choice of address."""

import pytest

from tests.party.network import Network
from tests.party.phones import Phone

SITES = ("http://192.168.1.20:8000/", "http://10.0.0.7:8000/", "http://den.local:8000/")
SENTENCES = ("No phone can join", "on the same network", "far away")


def hosting(storage=None, **relay):
    return Phone(Network(), "/terror/host", storage, **relay)


def able_to_share(host):
    host.device.shares_links = True
    host.tap("add_bot")  # Any tap draws the page again.
    return host


@pytest.mark.parametrize(
    ("site", "sentence"),
    [
        ("http://127.0.0.1:8000/", "No phone can join"),
        ("http://localhost/", "No phone can join"),
        ("http://[::1]/", "No phone can join"),
        ("http://192.168.1.20:8000/", "on the same network"),
        ("http://den.local:8000/", "on the same network"),
        ("http://den/", "on the same network"),
        ("https://games.example/", "far away"),
    ],
)
def test_the_lobby_says_who_can_reach_its_link(site, sentence):
    host = hosting(sites=(site,))
    assert host.link.startswith(f"{site}#/terror/join/")
    assert [each for each in SENTENCES if each in host.text] == [sentence]


def test_a_browser_that_cannot_share_offers_only_to_copy():
    host = hosting()
    assert "share_link" not in host.actions()
    host.tap("copy")
    assert host.device.clipboard == host.link


def test_share_sends_the_link_with_a_sentence():
    host = able_to_share(hosting())
    host.tap("share_link")
    sentence = "Come and play 24: Resonating Terror with me."
    assert host.device.shared_links == [(host.link, sentence)]
    assert not host.device.clipboard


def test_the_link_is_copied_when_sharing_fails():
    host = able_to_share(hosting())
    host.device.sharing_fails = True
    host.tap("share_link")
    assert host.device.clipboard == host.link


def test_one_address_needs_no_choice():
    assert "cannot connect" not in hosting().text


def test_the_local_name_is_explained_only_where_it_is_offered():
    assert "Try den.local if" in hosting(sites=SITES).text
    assert "Safari" not in hosting(sites=SITES[:2]).text


def test_the_chosen_address_is_in_the_link_and_the_code():
    host = hosting(sites=SITES)
    first = host.link
    code = host.html.partition("party-code")[2].partition("</svg>")[0]
    assert first.startswith(SITES[0])
    host.tap("address 2")
    assert host.link == first.replace(SITES[0], SITES[2])
    assert code not in host.html


@pytest.mark.parametrize(("offered", "used"), [(SITES[1:], SITES[2]), (SITES[:2], SITES[0])])
def test_the_choice_outlasts_a_reload_while_its_address_is_offered(offered, used):
    host = hosting(sites=SITES)
    host.tap("address 2")
    host.close()
    assert hosting(host.device.storage, sites=offered).link.startswith(used)
