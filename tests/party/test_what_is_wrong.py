"""Each thing that keeps a guest from a table gets its own true message."""

from string import ascii_lowercase, digits

import pytest

from pygames.core.errors import RecordError
from pygames.party.closing import _topic
from pygames.party.invitation import Invitation
from pygames.party.relay_address import PUBLIC_RELAY
from tests.party.network import GuestDevice, HostDevice, Network
from tests.party.phones import Evening, Phone

PACKED = Invitation(bytes(range(16)), bytes(range(32)), bytes(8), (PUBLIC_RELAY,)).packed()
#: The length of a link's part after the last slash, as the earlier releases wrote it.
KEYS = 77


def without_checksum(route):
    start, _, packed = route.rpartition("/")
    return f"{start}/{packed[:KEYS]}"


def mistyped(route, at):
    return route[:at] + ("a" if route[at] != "a" else "b") + route[at + 1 :]


def test_every_wrong_missing_or_swapped_character_is_noticed():
    changed = set()
    for at in range(len(PACKED)):
        before, here, after = PACKED[:at], PACKED[at], PACKED[at + 1 :]
        changed |= {before + other + after for other in ascii_lowercase + digits}
        changed |= {before + after, before + after[:1] + here + after[1:], before}
    for text in changed - {PACKED, PACKED[:KEYS]}:
        with pytest.raises(RecordError, match="cut short or mistyped"):
            Invitation.unpacked(text)
    assert Invitation.unpacked(PACKED.upper()).packed() == PACKED


def test_a_link_of_an_earlier_release_still_seats_its_guest():
    evening = Evening()
    evening.route = without_checksum(evening.route)
    assert "You’re in" in evening.arrive("Ann").text


@pytest.mark.parametrize("at", [20, 60])
def test_a_link_without_a_checksum_admits_that_it_may_be_mistyped(at):
    evening = Evening()
    evening.route = mistyped(without_checksum(evening.route), at)
    guest = evening.arrive("Ann")
    evening.network.run(7)
    assert "may also be mistyped" in guest.text


@pytest.mark.parametrize("renewals", [1, 2, 5])
def test_a_link_from_before_any_number_of_renewals_says_that_it_was_replaced(renewals):
    evening = Evening()
    for _ in range(renewals):
        evening.host.tap("renew")
    evening.host.open()
    guest = evening.arrive("Ann")
    evening.network.run(1)
    assert "This link has been replaced" in guest.text
    assert "mistyped" not in guest.text
    assert "leave" not in guest.actions()
    assert "Ann" not in evening.host.text


@pytest.mark.parametrize("shorten", [str, without_checksum])
def test_a_closed_table_says_so_when_its_host_has_long_gone(shorten):
    evening = Evening("Ann")
    ann = evening.guests[0]
    ann.go("/")
    evening.host.answer("close")
    evening.host.close()
    evening.network.run(3600)
    ann.go(evening.route)
    evening.route = shorten(evening.route)
    for guest in (ann, evening.arrive("Ben")):
        assert "has closed this table" in guest.text
        guest.go("/")
        assert "/join/" not in guest.html


def test_a_guest_at_a_locked_table_learns_of_a_lost_connection_and_of_the_closing():
    evening = Evening()
    evening.host.tap("lock")
    guest = evening.arrive("Ann")
    for has_network, words in ((False, "cannot reach"), (True, "has locked this table")):
        guest.device.connectors[-1].has_network = has_network
        evening.network.run(10)
        assert words in guest.text
    evening.host.answer("close")
    assert "has closed this table" in guest.text


def test_a_table_that_has_lapsed_counts_as_closed_once_its_host_opens_another():
    evening = Evening()
    evening.host.close()
    evening.network.now += 13 * 3600
    evening.host.open()
    assert "has closed this table" in evening.arrive("Ann").text


def test_a_guest_cannot_forge_the_notice_of_closing():
    network = Network()
    host = HostDevice(network)
    invitation = host.hosting.invitation
    _topic(host.invite().relay, invitation.host).send(bytes(32), retain=True)
    host.relay.close()
    guest = GuestDevice(network, invitation)
    network.run(7)
    assert guest.visiting.status == "no_answer"


def lines_during(phone, seconds):
    """Every text that the phone shows in this time."""
    texts, end = set(), phone.network.now + seconds
    phone.network.until(lambda: texts.add(phone.text) or phone.network.now > end)
    return " ".join(texts)


@pytest.mark.parametrize("wait", [0.1, 0.7, 1.3, 1.9])
@pytest.mark.parametrize("who", [0, 1])
def test_a_device_that_loses_its_own_connection_never_blames_the_other(who, wait):
    evening = Evening("Ann", "Ben").start()
    evening.network.run(wait)
    phone, other = evening.players[who], evening.players[1 - who]
    connector = phone.device.connectors[-1]
    connector.has_network = False
    shown = lines_during(phone, 20)
    assert "This device cannot reach relay.example" in phone.text
    assert ("Away: Ann" if who else "host’s device has stopped answering") in other.text
    connector.is_online = False
    shown += lines_during(phone, 1)
    assert "This device is offline" in phone.text
    connector.has_network = connector.is_online = True
    shown += lines_during(phone, 10)
    assert "party-status" not in phone.html
    assert "host’s device" not in shown
    assert who or "Away" not in shown


def test_a_host_who_is_gone_and_one_who_has_switched_apps_are_told_apart():
    evening = Evening("Ann")
    ann = evening.guests[0]
    evening.host.app.signal("hidden")
    ann.wait()
    assert "switched to another screen" in ann.text
    evening.host.close()
    newcomer = evening.arrive("Ben")
    evening.network.run(7)
    assert "switched to another screen" in ann.text
    assert "Your connection is fine, but the host’s device does not answer" in newcomer.text
    evening.host.open()
    assert "You’re in" in newcomer.text


@pytest.mark.parametrize("fault", ["mistyped", "replaced", "closed", "locked", "gone", "own old"])
def test_a_bad_link_leaves_the_table_that_home_resumes_and_its_tab_alone(fault):
    evening = Evening()
    old_route = evening.route
    evening.host.tap("renew")
    evening.route = evening.host.link.partition("#")[2]
    ann = evening.arrive("Ann")
    other = Evening(host=Phone(evening.network, "/terror/host"))
    route = other.route
    if fault == "mistyped":
        route = mistyped(route, 30)
    elif fault == "closed":
        other.host.answer("close")
    elif fault == "gone":
        other.host.close()
    elif fault == "own old":
        route = old_route
        evening.host.close()
    else:
        other.host.tap("renew" if fault == "replaced" else "lock")
    tab = ann.another_tab(route)
    if "confirm" in tab.actions():
        tab.join()
    evening.network.run(8)
    ann.app.signal("storage")
    assert ("Another tab" in ann.text) == (fault == "own old")
    if fault != "own old" and "leave" in tab.actions():
        tab.tap("leave")
    tab.go("/")
    assert f'href="#{evening.route}"' in tab.html
