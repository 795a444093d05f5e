"""A table's connections: several relays, free brokers' limits, dead sockets and refusals."""

import pytest

from pygames.party.party import MOST_VISITORS
from pygames.party.relay_address import RelayAddress
from pygames.party.relay_pool import RelayPool
from tests.party.brokers import Broker, FakeConnector
from tests.party.network import Network
from tests.party.phones import USUAL_RELAY, Evening, Phone
from tests.shell.games import saved

FIRST, SECOND = "wss://first.example/", "wss://second.example/"


def pool_on(network, *urls):
    return RelayPool(FakeConnector(network), [*map(RelayAddress.read, urls)], network.clock)


def evening_on(network, *urls):
    return Evening("Ann", "Ben", host=Phone(network, "/terror/host", owners=urls))


def test_a_game_goes_on_without_a_pause_whichever_relay_dies():
    network = Network()
    first, second = Broker(network, FIRST), Broker(network, SECOND)
    evening = evening_on(network, FIRST, SECOND).start()
    for moves, dies, comes_back in ((2, first.freeze, first), (3, second.stop, second)):
        dies()
        evening.guests[moves - 2].decide()
        network.run(0.05)
        assert len(saved(evening.host).moves) == moves
        network.run(20)
        assert not [phone for phone in evening.players if "party-status" in phone.html]
        comes_back.is_up = True
        network.run(6)
    first.stop()
    evening.play()
    assert [phone.history[0].record for phone in evening.players] == [saved(evening.host)] * 3


def test_a_guest_who_reaches_only_one_of_the_relays_gets_in():
    network = Network()
    Broker(network, SECOND)
    assert "You’re in" in evening_on(network, FIRST, SECOND).guests[0].text


def test_a_full_table_on_a_slow_link_stays_within_a_free_brokers_limits():
    """The broker itself fails the test at an eleventh subscription, or publish in a second."""
    evening = Evening("Ann", "Ben", "Cy", "Dai")
    watchers = [evening.arrive() for _ in range(MOST_VISITORS - 4)]
    evening.host.tap("renew")
    broker = evening.network.brokers[USUAL_RELAY]
    broker.delay = 0.15
    host = evening.host.device.connectors[-1]
    topics = [len(socket.topics) for socket in broker.sockets if socket.connector is host]
    assert sum(topics) > 14
    evening.start().play()
    evening.network.until(lambda: all(phone.state == "over" for phone in watchers), 200)
    assert len(host.contacted) == len(topics)


def test_a_burst_is_sent_within_the_limit_and_only_a_topics_latest_packet_waits():
    network = Network()
    Broker(network, FIRST)
    sender, receiver, heard = pool_on(network, FIRST), pool_on(network, FIRST), []
    receiver.listen("topic", heard.append)
    network.run(2)
    for number in range(100):
        sender.send("topic", b"%d" % number)
    network.run(2)
    assert heard == [b"%d" % number for number in (*range(9), 99)]


def test_what_is_sent_just_before_closing_still_goes_out():
    network = Network()
    broker = Broker(network, FIRST)
    pool = pool_on(network, FIRST)
    for number in range(20):
        pool.send(f"topic {number}", b"bye", retain=True)
    pool.close()
    network.run(4.5)
    assert len(broker.retained) == 20
    assert pool.connector.closed
    assert broker.sockets == []


def test_a_pool_that_has_closed_does_not_reconnect():
    pool = pool_on(Network(), FIRST)
    pool.close()
    pool.reconnect()
    assert pool.connector.contacted == [FIRST]


def test_closing_gives_up_on_a_relay_that_is_down():
    network = Network()
    pool = pool_on(network, FIRST)
    pool.send("topic", b"bye")
    pool.close()
    network.run(6)
    assert pool.connector.closed


def test_a_relay_that_stays_down_is_tried_less_and_less_often():
    network = Network()
    pool = pool_on(network, FIRST)
    network.run(120)
    tries = len(pool.connector.contacted)
    network.run(60)
    assert 10 <= len(pool.connector.contacted) - tries <= 12


@pytest.mark.parametrize("signal", ["shown", "online"])
@pytest.mark.parametrize("who", [0, 1])
def test_a_dead_socket_is_replaced_within_three_seconds_of_coming_back(signal, who):
    evening = Evening("Ann").start()
    broker, phone = evening.network.brokers[USUAL_RELAY], evening.players[who]
    broker.delay = 0.15
    own = phone.device.connectors[-1]
    broker.sockets[:] = [socket for socket in broker.sockets if socket.connector is not own]
    moves = len(saved(evening.host).moves)
    evening.guests[0].decide()
    phone.app.signal(signal)
    evening.network.until(lambda: len(saved(evening.host).moves) > moves, 3)


def test_coming_into_view_with_a_good_socket_interrupts_nothing():
    evening = Evening("Ann").start()
    broker, ann = evening.network.brokers[USUAL_RELAY], evening.guests[0]
    broker.delay = 0.15
    sockets, moves = len(broker.sockets), len(saved(evening.host).moves)
    ann.app.signal("shown")
    ann.decide()
    evening.network.until(lambda: len(saved(evening.host).moves) > moves, 0.4)
    assert "party-status" not in ann.html
    evening.network.run(5)
    assert len(broker.sockets) == sockets


def test_a_dead_socket_is_also_replaced_if_nothing_tells_of_it():
    evening = Evening("Ann").start()
    moves = len(saved(evening.host).moves)
    evening.network.brokers[USUAL_RELAY].freeze()
    evening.guests[0].decide()
    evening.network.until(lambda: len(saved(evening.host).moves) > moves, 8)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"login": ("ann", "other")}, "refuses the login"),
        ({"takes_subscriptions": False}, "refuses the subscription"),
        ({"delivers": False}, "passes no messages on"),
        ({"is_up": False}, "cannot reach relay.example"),
    ],
)
def test_what_a_relay_refuses_is_said_to_host_and_guest_until_it_is_mended(fault, words):
    evening = Evening("Ann")
    broker = evening.network.brokers[USUAL_RELAY]
    mended = {name: getattr(broker, name) for name in fault}
    vars(broker).update(fault)
    broker.freeze()
    newcomer = evening.arrive("Ben")
    evening.network.run(16)
    for phone in (*evening.players, newcomer):
        assert words in phone.text
    vars(broker).update(mended)
    evening.network.run(12)
    assert "You’re in" in newcomer.text
    assert not [phone for phone in evening.players if "party-status" in phone.html]


def test_the_host_hears_of_one_relays_refusal_while_another_works():
    network = Network()
    Broker(network, FIRST, login=("ann", "right"))
    Broker(network, SECOND)
    evening = evening_on(network, "wss://ann:wrong@first.example/", SECOND)
    assert "first.example refuses the login" in evening.host.text
    assert "goes on through another relay" in evening.host.text
