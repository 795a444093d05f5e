"""The embedded broker, on the site's own port."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from amqtt.client import MQTTClient
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from harness.driver import serving
from pygames.site.broker import MAX_PACKET_BYTES


@pytest.fixture(scope="module")
def address():
    with serving({}) as server:
        yield f"127.0.0.1:{server.server_address[1]}"


async def client(address):
    made = MQTTClient(config={"auto_reconnect": False})
    await made.connect(f"ws://{address}/relay")
    return made


def test_a_message_reaches_those_who_listen_and_a_large_one_is_kept_for_nobody(address):
    async def exchange():
        speaker, early, late = [await client(address) for _ in range(3)]
        await early.subscribe([("pygames/a", 0)])
        await speaker.publish("pygames/a", b"x" * 200_000, retain=True)
        heard = [await early.deliver_message(30)]
        await late.subscribe([("pygames/a", 0)])
        await speaker.publish("pygames/a", b"second")
        heard.append(await late.deliver_message(30))
        for each in (speaker, early, late):
            await each.disconnect()
        return [bytes(message.data) for message in heard]

    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running in this one.
        assert thread.submit(asyncio.run, exchange()).result() == [b"x" * 200_000, b"second"]


def test_only_the_sites_own_pages_may_connect_from_a_browser(address):
    url = f"ws://{address}/relay"
    connect(url, origin=f"http://{address}", subprotocols=["mqtt"], proxy=None).close()
    with pytest.raises(InvalidStatus, match="403"):
        connect(url, origin="https://elsewhere.example", subprotocols=["mqtt"], proxy=None)


HELLO = b"\x10\x0d\x00\x04MQTT\x04\x02\x00\x00\x00\x01a"


@pytest.mark.parametrize(
    "frames",
    [
        [HELLO.replace(b"MQTT", b"HTTP")],
        [b"x" * (MAX_PACKET_BYTES + 1)],
        [HELLO, b"\x30\xff\xff\xff\x7f\x00\x01t"],
    ],
    ids=["nonsense", "a large frame", "a large packet"],
)
def test_a_client_that_sends_nonsense_or_too_much_is_hung_up_on(address, frames):
    bad = connect(f"ws://{address}/relay", subprotocols=["mqtt"], proxy=None)
    with bad, pytest.raises(ConnectionClosed):
        for frame in frames:
            bad.send(frame)
        while True:
            bad.recv(30)
    with connect(f"ws://{address}/relay", subprotocols=["mqtt"], proxy=None) as socket:
        socket.send(HELLO.replace(b"\x01a", b"\x01b"))
        assert socket.recv(10) == b"\x20\x02\x00\x00"


PING, PONG = b"\xc0\x00", b"\xd0\x00"


def greeted(address, name, keep_alive_seconds):
    """A connection that the broker has accepted. The name is one byte."""
    socket = connect(f"ws://{address}/relay", subprotocols=["mqtt"], proxy=None)
    socket.send(b"\x10\x0d\x00\x04MQTT\x04\x02\x00%c\x00\x01%b" % (keep_alive_seconds, name))
    socket.recv(10)
    return socket


@pytest.mark.parametrize("keep_alive_seconds", [0, 1])
def test_a_silent_client_is_hung_up_on(address, monkeypatch, keep_alive_seconds):
    # As in a real game, the limit is longer than the keep-alive, at which amqtt reads afresh.
    monkeypatch.setattr("pygames.site.broker._MAX_SILENCE_SECONDS", 1.2)
    name = b"%d" % keep_alive_seconds
    with greeted(address, name, keep_alive_seconds) as silent, pytest.raises(ConnectionClosed):
        silent.recv(10)


def test_a_client_that_keeps_talking_stays(address, monkeypatch):
    monkeypatch.setattr("pygames.site.broker._MAX_SILENCE_SECONDS", 1.2)
    with greeted(address, b"t", 1) as talking:
        for _ in range(15):
            time.sleep(0.1)
            talking.send(PING)
            assert talking.recv(10) == PONG


SUBSCRIBE_TO_T = b"\x82\x06\x00\x01\x00\x01t\x00"
#: The start of a message on the topic "t", which 2**18 bytes must follow.
PUBLISH_ON_T = b"\x30\x83\x80\x10\x00\x01t"


def test_a_client_that_does_not_read_is_hung_up_on_and_holds_nobody_up(address):
    with greeted(address, b"s", 0) as slow, greeted(address, b"f", 0) as fast:
        for client in (slow, fast):
            client.send(SUBSCRIBE_TO_T)
            client.recv(10)
        for _ in range(200):
            fast.send(PUBLISH_ON_T + bytes(2**18))
            fast.recv(10)
        with pytest.raises(ConnectionClosed):
            for _ in range(200):
                slow.recv(10)


def test_a_packet_that_is_cut_off_reaches_nobody(address):
    with greeted(address, b"l", 0) as listener:
        listener.send(SUBSCRIBE_TO_T)
        listener.recv(10)
        with greeted(address, b"c", 0) as speaker:
            speaker.send(PUBLISH_ON_T)
            speaker.send(bytes(2**17))
        with pytest.raises(TimeoutError):
            listener.recv(0.3)


def packet(kind, body):
    high, low = divmod(len(body), 128)
    return bytes([kind, low | 128, high] if high else [kind, low]) + body


def named(topic):
    return len(topic).to_bytes(2) + topic


def kept_after(address, messages, topics):
    """Publish messages to be retained, and return those that a later subscriber gets."""
    with greeted(address, b"r", 0) as client:

        def heard_after_subscribing(topics):
            wanted = b"".join(named(topic) + b"\x00" for topic in topics)
            client.send(packet(0x82, b"\x00\x01" + wanted))
            assert client.recv(10)[0] == 0x90
            # The broker handles messages in order, so this one comes back last.
            client.send(packet(0x30, named(b"end")))
            return list(iter(lambda: client.recv(10), packet(0x30, named(b"end"))))

        for topic, data in messages:
            client.send(retained(topic, data))
        heard_after_subscribing([b"end"])
        return heard_after_subscribing(topics)


def retained(topic, data):
    return packet(0x31, named(topic) + data)


def test_a_small_message_is_kept_for_a_later_subscriber(address):
    messages = [(b"a/small", bytes(256)), (b"a/large", bytes(257)), (b"a/" + b"x" * 255, b"1")]
    assert kept_after(address, messages, [b"a/#"]) == [retained(b"a/small", bytes(256))]


@pytest.mark.parametrize("later", [b"", bytes(257)], ids=["empty", "large"])
def test_a_message_that_is_not_kept_clears_its_topic(address, later):
    assert kept_after(address, [(b"b", b"closed"), (b"b", later)], [b"b"]) == []


def test_only_the_latest_thousand_messages_are_kept(address):
    messages = [(b"c/%d" % number, b"old") for number in range(1000)]
    messages += [(b"c/0", b"new"), (b"c/1000", b"new")]
    kept = kept_after(address, messages, [b"c/0", b"c/1", b"c/2", b"c/1000"])
    assert kept == [retained(b"c/0", b"new"), retained(b"c/2", b"old"), retained(b"c/1000", b"new")]
