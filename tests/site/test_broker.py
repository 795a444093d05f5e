"""The embedded broker, on the site's own port."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest
from amqtt.client import MQTTClient
from ifaddr import IP, Adapter
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from harness.driver import serving
from pygames.site.banner import reachable_at
from pygames.site.broker import MAX_PACKET_BYTES


@pytest.fixture(scope="module")
def address():
    with serving({}) as server:
        yield f"127.0.0.1:{server.server_address[1]}"


async def client(address):
    made = MQTTClient(config={"auto_reconnect": False})
    await made.connect(f"ws://{address}/relay")
    return made


def test_a_message_reaches_those_who_listen_and_is_kept_for_nobody(address):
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


def test_the_server_tells_its_page_where_phones_find_it(address, monkeypatch):
    def site():
        with urlopen(f"http://{address}/relay") as answer:
            return json.load(answer)["site"]

    assert site() is None
    adapter = Adapter("eth", "eth", [IP("192.168.1.20", 24, "eth")])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    # As if it listened on every interface, which no test does.
    monkeypatch.setattr("pygames.site.server.reachable_at", lambda bound: reachable_at("0.0.0.0"))
    assert site() == f"http://192.168.1.20:{address.partition(':')[2]}/"
