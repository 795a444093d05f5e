"""Messages arrive once and in order, whatever the relay does."""

import json

import pytest

from pygames.party.channel import Header, Packet, ReliableChannel
from pygames.party.topics import EncryptedTopic
from tests.party.network import FakeRelay, Network


class End:
    def __init__(self, network, own, other, number=1, most_bytes=4096):
        self.relay, self.got = FakeRelay(network), []
        self.channel = ReliableChannel(
            EncryptedTopic(self.relay, b"k", other, most_bytes), "one", number, network.clock
        )
        self.relay.on_pulse = self.channel.pulse
        EncryptedTopic(self.relay, b"k", own, most_bytes).listen(self.receive)

    def receive(self, plain):
        packet = Packet.read(plain)
        if self.channel.accept(packet.header):
            self.got += map(json.loads, self.channel.take(packet))
            self.channel.flush()

    def say(self, message):
        self.channel.post(message)
        self.channel.flush()


def ends(network):
    return End(network, "a", "b"), End(network, "b", "a")


@pytest.mark.parametrize("seed", range(20))
def test_each_message_arrives_once_and_in_order(seed):
    network = Network(seed, drop=0.4, repeat=0.4, delay=4)
    one, other = ends(network)
    said = [[number, "x" * network.rng.randrange(900)] for number in range(60)]
    for message in said:
        one.say(message)
        other.say(message[0])
        network.run(network.rng.random() / 4)
    network.until(lambda: not (one.channel.unacknowledged or other.channel.unacknowledged))
    network.run(10)
    assert (other.got, one.got) == (said, list(range(60)))


def test_nothing_from_before_a_reload_can_be_played_again():
    network = Network()
    one, other = ends(network)
    one.say("once")
    network.run(3)
    assert other.got == ["once"]
    recorded = list(network.traffic)
    other.relay.close()
    other = End(network, "b", "a", number=2)
    for _ in range(2):
        for _, topic, data in recorded:
            network.publish(topic, data)
        network.run(3)
    one.say("new")
    network.run(1)
    assert other.got == ["new"]


def test_a_packet_that_is_repeated_is_refused():
    channel = End(Network(), "a", "b").channel
    header = Header("one", sender=5, receiver=1, serial=1)
    assert channel.accept(header)
    assert not channel.accept(header)


def test_short_messages_cannot_be_told_apart_by_their_length():
    network = Network()
    one, _ = ends(network)
    network.run(3)
    for card in ("0", "Hero Time"):
        one.say(card)
        network.run(3)
    assert len({len(data) for *_, data in network.traffic}) == 1


def test_an_end_that_falls_silent_is_noticed_and_a_quiet_one_is_not():
    network = Network()
    one, other = ends(network)
    network.run(60)
    assert not one.channel.silent
    other.relay.connected = False
    network.run(7)
    assert one.channel.silent
