"""What every later release must still open, and still say in the same way."""

import json
from pathlib import Path

from pygames.party.channel import Header, Packet
from pygames.party.invitation import Invitation
from pygames.party.relay_address import RelayAddress
from pygames.party.topics import door, pair
from tests.fakes import FakeStorage
from tests.party.network import FakeRelay, Network
from tests.party.phones import Phone

#: The storage of a host and of a guest, one move into their second game.
STORED = json.loads((Path(__file__).parent / "stored.json").read_bytes())
FIXTURES = Path(__file__).parents[1] / "shell/fixtures"


def test_a_stored_table_goes_on_with_its_guest_in_the_same_seat():
    network = Network()
    host = Phone(network, "/terror", FakeStorage(STORED["host"]))
    guest = Phone(network, STORED["route"], FakeStorage(STORED["guest"]))
    network.run(3)
    assert host.state == "ready"
    assert "Waiting for Scotch." in guest.text
    assert [entry.result.seat for entry in guest.history] == [1]
    assert not (host.app.library.needs_attention)
    assert not (guest.app.library.needs_attention)


def test_a_link_holds_the_tables_key_and_then_the_hosts():
    packed = "aeaqcaibaeaqcaibaeaqcaibaebaeaqcaibaeaqcaibaeaqcaibaeaqcaibaeaqcaibaeaqcaibae"
    assert Invitation.unpacked(packed) == Invitation(b"\1" * 16, b"\2" * 32)


def test_a_link_with_relays_is_written_in_the_same_way_and_begins_with_the_same_keys():
    relays = (RelayAddress("wss://a.example/", "ann", "p w"), RelayAddress("wss://b.example:1/m"))
    invitation = Invitation(b"\1" * 16, b"\2" * 32, b"\3" * 8, relays)
    keys = Invitation(b"\1" * 16, b"\2" * 32).packed()
    rest = (
        "ambqgaydambqg53tom5c6l3bnzxdu4bfgiyhoqdbfzsxqylnobwgklzao5zx"
        "gorpf5rc4zlymfwxa3dfhiys63i7ktei6i"
    )
    assert invitation.packed() == keys + rest
    assert Invitation.unpacked(keys + rest) == invitation


def test_the_table_in_the_second_releases_storage_opens_with_its_keys_and_seats():
    storage = json.loads((FIXTURES / "format-2/storage.json").read_bytes())
    stored = json.loads(storage["pygames:party:terror"])
    network = Network()
    network.now = stored["updated"]
    host = Phone(network, "/terror/host", FakeStorage(storage))
    reopened = json.loads(host.device.storage.get("pygames:party:terror"))
    for name in ("secret", "table_key", "visitors", "rules"):
        assert reopened[name] == stored[name]
    owners = [seat["owner"] for seat in reopened["chairs"]]
    assert owners == [seat["owner"] for seat in stored["chairs"]]


def test_topics_and_keys_are_derived_for_the_same_purposes():
    relay, purposes = FakeRelay(Network()), []
    relay.cipher.derive = lambda secret, purpose: purposes.append(purpose) or bytes(range(32))
    topics = {box._topic for box in (door(relay, b""), *pair(relay, b"", b"\xab"))}
    assert topics == {"pygames/000102030405060708090a0b0c0d0e0f"}
    assert purposes == [
        f"pygames {kind} {box}" for box in ("door", "from ab", "to ab") for kind in ("key", "topic")
    ]


def test_a_header_is_the_same_and_a_later_release_may_add_to_it():
    text = b'{"release":"r","sender":1,"receiver":2,"serial":3,"taken":4,"first":5,"here":true,'
    packet = Packet(Header("r", 1, 2, 3, 4, 5), [])
    assert packet.written().rstrip() == text + b'"refusal":""}'
    assert Packet.read(text + b'"refusal":"","more":1}') == packet
