"""The proxy that tests put in front of a broker."""

import ssl
import time
from contextlib import ExitStack

import pytest
from amqtt.mqtt.connect import ConnectPacket, ConnectPayload, ConnectVariableHeader
from amqtt.mqtt.publish import PublishPacket
from amqtt.mqtt.subscribe import SubscribePacket
from amqtt.mqtt.unsubscribe import UnsubscribePacket
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from harness.relay_proxy import RelayProxy, Traffic, embedded_broker

WELCOME = b"\x20\x02\x00\x00"
NOT_AUTHORISED = b"\x20\x02\x00\x05"
PING = b"\xc0\x00"
PONG = b"\xd0\x00"
PATIENCE = 30


@pytest.fixture(scope="module")
def broker():
    with embedded_broker() as url:
        yield url


@pytest.fixture
def proxy(broker):
    with RelayProxy(broker) as started:
        yield started


@pytest.fixture
def dial(proxy):
    """Opens a connection to the proxy, and asks to log in."""
    context = ssl.create_default_context()
    proxy.authority.configure_trust(context)

    def opened(user=None, password=None):
        client = connect(
            proxy.url, ssl=context, subprotocols=["mqtt"], proxy=None, close_timeout=0.1
        )
        clients.enter_context(client)
        hello = ConnectPacket(None, ConnectVariableHeader(), ConnectPayload(client.id.hex))
        hello.clean_session_flag = True
        if user:
            hello.username_flag = hello.password_flag = True
            hello.username = user
            hello.password = password
        client.send(hello.to_bytes())
        return client

    with ExitStack() as clients:
        yield opened


def welcomed(client):
    assert client.recv(PATIENCE) == WELCOME
    return client


def ask(client, packet):
    client.send(packet)
    return client.recv(PATIENCE)


def subscribe(*topics):
    return SubscribePacket.build([(topic, 0) for topic in topics], 1).to_bytes()


def publish(topic, data):
    return PublishPacket.build(topic, data, None, False, 0, False).to_bytes()


def test_it_counts_subscriptions_publishes_and_bytes_however_packets_are_divided(proxy, dial):
    client = welcomed(dial())
    (traffic,) = proxy.connections
    ask(client, subscribe("a", "b", "c"))
    ask(client, UnsubscribePacket.build(["b", "c"], 2).to_bytes())
    ask(client, subscribe("a", "d"))
    sent = traffic.bytes_to_broker
    received = traffic.bytes_from_broker
    heard = publish("a", b"x" * 1000)
    unheard = publish("b", b"y")
    client.send(unheard + heard[:2])
    assert ask(client, heard[2:]) == heard
    assert traffic.subscriptions == {"a", "d"}
    assert proxy.most_subscriptions == 3
    assert len(traffic.published_at) == 2
    assert traffic.bytes_to_broker - sent == len(unheard + heard)
    assert traffic.bytes_from_broker - received == len(heard)


def test_the_busiest_second_may_start_at_any_moment():
    assert Traffic(0, published_at=[0, 1.7, 1.9, 2.1, 2.6, 2.7]).most_publishes_in_a_second == 4


@pytest.mark.parametrize(
    ("subscriptions", "publishes", "allowed"), [(10, 10, True), (11, 10, False), (10, 11, False)]
)
def test_any_one_connection_can_break_the_limits(proxy, subscriptions, publishes, allowed):
    busy = Traffic(0, most_subscriptions=subscriptions, published_at=[0] * publishes)
    proxy.connections += [Traffic(0), busy]
    assert proxy.is_within_limits == allowed


def test_messages_are_held_back_each_way_and_keep_their_order(proxy, dial):
    client = welcomed(dial())
    ask(client, subscribe("a"))
    proxy.delay = 0.1
    messages = [publish("a", bytes([number])) for number in range(5)]
    start = time.monotonic()
    for message in messages:
        client.send(message)
    assert [client.recv(PATIENCE) for _ in messages] == messages
    assert time.monotonic() - start >= 0.2


def test_a_frozen_connection_stays_open_and_silent_while_a_new_one_works(proxy, dial):
    old = welcomed(dial())
    ask(old, subscribe("a"))
    proxy.freeze()
    new = welcomed(dial())
    ask(new, subscribe("a"))
    old.send(publish("a", b"old"))
    assert ask(new, publish("a", b"new")) == publish("a", b"new")
    with pytest.raises(TimeoutError):
        old.recv(0.2)
    proxy.stop()
    with pytest.raises(ConnectionClosed):
        old.recv(PATIENCE)


def test_it_stops_and_starts_again_at_the_same_address(proxy, dial):
    url = proxy.url
    client = welcomed(dial())
    proxy.stop()
    with pytest.raises(ConnectionClosed):
        client.recv(PATIENCE)
    with pytest.raises(ConnectionRefusedError):
        dial()
    proxy.start()
    assert proxy.url == url
    assert ask(welcomed(dial()), PING) == PONG


@pytest.mark.parametrize("login", [(), ("aiko", "wrong")])
def test_it_refuses_any_login_but_its_own_and_hangs_up(proxy, dial, login):
    proxy.login = ("aiko", "secret")
    welcomed(dial(proxy.address.user, proxy.address.password))
    client = dial(*login)
    assert client.recv(PATIENCE) == NOT_AUTHORISED
    with pytest.raises(ConnectionClosed):
        client.recv(PATIENCE)


def test_it_refuses_subscriptions_when_told_to(proxy, dial):
    proxy.refuses_subscriptions = True
    assert ask(welcomed(dial()), subscribe("a", "b")) == b"\x90\x04\x00\x01\x80\x80"
    assert proxy.most_subscriptions == 0
