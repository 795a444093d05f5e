"""A site whose owner has named no relay: the host chooses one, and each guest agrees to it."""

import pytest

from pygames.party.invitation import Invitation
from pygames.party.relay_address import PUBLIC_RELAY, RelayAddress
from pygames.shell.storage.backup import write_backup
from tests.fakes import Dom
from tests.party.brokers import Broker
from tests.party.network import Network
from tests.party.phones import USUAL_RELAY, Evening, Phone
from tests.shell.games import saved

OWN = "wss://own.example:8084/mqtt"
PASSWORD = "s3cret:/@ 合言葉"


@pytest.fixture
def host():
    network = Network()
    Broker(network, PUBLIC_RELAY.url)
    Broker(network, OWN, login=("ann", PASSWORD))
    return Phone(network, "/terror/host", owners=None)


def use_own(host, address=OWN, user="ann", password=PASSWORD):
    if "relay_form" in host.actions():
        host.tap("relay_form")
    for name, value in (("address", address), ("user", user), ("password", password)):
        host.enter(f"relay_field {name}", value)
    host.tap("relay_own")
    return host


def invitation_of(host):
    return Invitation.unpacked(host.link.rpartition("/")[2])


def test_nothing_is_contacted_before_a_tap_under_the_relays_name(host):
    for words in ("test.mosquitto.org", "A stranger runs it", "IP address", "may be down"):
        assert words in host.text
    host.network.run(10)
    assert host.device.connectors == []
    host.tap("relay_public")
    assert host.device.contacted == {PUBLIC_RELAY.url}

    guest = Phone(host.network, host.link.partition("#")[2], owners=None)
    guest.enter("name", "Ann")
    guest.open()
    assert "test.mosquitto.org" in guest.text
    assert guest.device.connectors == []
    guest.tap("confirm")
    assert guest.device.contacted == {PUBLIC_RELAY.url}
    assert "Ann" in host.text


def test_a_guest_needs_one_tap_to_the_first_bid_and_none_after_a_reload(host):
    host.tap("relay_public")
    guest = Phone(host.network, host.link.partition("#")[2], owners=None)
    guest.tap("confirm")
    host.tap("start")
    for phone in (host, guest):
        phone.open()
    guest.decide()
    guest.wait()
    assert saved(host).moves[-1].startswith("wolf place")


def test_a_new_table_asks_again(host):
    host.tap("relay_public")
    host.answer("close")
    host.open("/terror/host")
    assert "relay_public" in host.actions()
    host.tap("relay_public")
    host.close()
    host.network.now += 13 * 3600
    host.open()
    assert host.device.connectors == []


def test_a_public_relay_that_is_down_is_said_and_no_table_opens(host):
    host.network.brokers[PUBLIC_RELAY.url].stop()
    host.tap("relay_public")
    assert "cannot reach test.mosquitto.org" in host.text
    assert host.device.storage.get("pygames:party:terror") is None
    assert host.device.connectors[-1].closed


@pytest.mark.parametrize(
    "typed",
    [
        OWN,
        f"  {OWN}\n",
        "own.example:8084/mqtt",
        "WSS://Own.Example:8084/mqtt",
        "\N{FULLWIDTH LATIN SMALL LETTER O}wn.example\N{FULLWIDTH COLON}8084/mqtt",
    ],
)
def test_an_own_relay_is_read_as_people_type_it_and_guests_get_its_login(host, typed):
    evening = Evening("Ann", host=use_own(host, typed))
    assert invitation_of(host).relays == (RelayAddress(OWN, "ann", PASSWORD),)
    assert "You’re in" in evening.guests[0].text


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"address": ""}, "Enter the relay’s address"),
        ({"address": "ws://own.example"}, "must begin with wss://"),
        ({"address": "relay"}, "cannot reach relay."),
        ({"address": "mqtts://own.example:8883"}, "not a relay’s address"),
        ({"address": "<b>x</b>"}, "<b>x</b>” is not a relay’s address"),
        ({"address": "own.example:8883"}, "WebSocket over TLS"),
        ({"user": ""}, "needs a user name"),
        ({"password": "x" * 101}, "at most 100"),
        ({"password": "wrong"}, "refuses the login"),
    ],
)
def test_a_bad_own_relay_is_refused_with_its_cause_until_the_form_changes(host, form, words):
    use_own(host, **form)
    assert words in " ".join(Dom(host.html).words)
    assert "data-invitation" not in host.html
    assert all(connector.closed for connector in host.device.connectors)
    host.enter("relay_field user", "somebody else")
    assert "caution" not in host.html
    assert use_own(host).link


def test_an_own_relay_is_remembered_but_is_in_no_backup(host):
    evening = Evening("Ann", host=use_own(host))
    for phone in evening.players:
        backup = write_backup(phone.app.library).decode()
        assert "own.example" not in backup
        assert invitation_of(host).packed() not in backup
    host.answer("close")
    host.open("/terror/host")
    assert host.device.connectors == []
    host.tap("relay_own")
    assert invitation_of(host).relays[0].password == PASSWORD


def test_leaving_during_the_check_opens_no_table(host):
    host.network.brokers[PUBLIC_RELAY.url].delay = 0.3
    for wait in (0, 0.5):
        host.go("/terror/host")
        host.tap("relay_public", wait=False)
        host.tap("relay_public", wait=False)
        host.network.run(wait)
        host.go("/")
        host.network.run(5)
    assert host.device.storage.get("pygames:party:terror") is None
    assert [connector.closed for connector in host.device.connectors] == [True, True]


def test_a_host_who_thinks_better_of_changing_the_relay_finds_the_table_as_it_was(host):
    assert "open" not in host.actions()
    host.tap("relay_public")
    link = Evening("Ann", host=host).host.link
    host.tap("change_relay")
    host.tap("open")
    assert host.link == link
    assert "Away" not in host.text


def test_a_game_moves_to_another_relay_and_its_guests_agree_to_that_one_too(host):
    host.tap("relay_public")
    evening = Evening("Ann", host=host).start()
    ann = evening.guests[0]
    host.network.brokers[PUBLIC_RELAY.url].stop()
    host.wait()
    host.tap("change_relay")
    use_own(host)
    assert "Send it to everybody again" in host.text
    host.tap("menu")
    host.tap("table")
    ann.go(host.link.partition("#")[2])
    assert OWN not in ann.device.contacted
    ann.join().decide()
    ann.wait()
    assert saved(host).moves[-1].startswith("wolf place")


@pytest.mark.parametrize(
    ("owners", "named", "words"),
    [
        (None, ["ws://own.example/"], "does not begin with wss://"),
        (None, [OWN, "relay"], "does not begin with wss://"),
        (None, [], "cut short or mistyped"),
        ([USUAL_RELAY], [OWN], "this site does not allow"),
    ],
)
def test_a_link_that_names_a_forbidden_relay_is_refused(owners, named, words):
    relays = tuple(map(RelayAddress.read, named))
    route = Invitation(b"1" * 16, b"2" * 32, b"3" * 8, relays).route("terror")
    guest = Phone(Network(), route, owners=owners)
    assert words in guest.text
    assert guest.device.connectors == []


def test_an_owners_relay_may_be_unencrypted_and_its_login_comes_from_the_site():
    network, owners = Network(), ["ws://ann:word@home.example/"]
    Broker(network, "ws://home.example/", login=("ann", "word"))
    host = Phone(network, "/terror/host", owners=owners)
    invitation = invitation_of(host)
    assert invitation.relays == (RelayAddress("ws://home.example/"),)
    assert "change_relay" not in host.actions()
    with_another = invitation._replace(relays=(RelayAddress(OWN), *invitation.relays))
    guest = Phone(network, with_another.route("terror"), owners=owners).join("Ann")
    assert "You’re in" in guest.text
    assert guest.device.contacted == {"ws://home.example/"}
