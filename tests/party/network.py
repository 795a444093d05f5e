"""A relay in plain Python, with one clock for every device on it."""

import heapq
import itertools
from collections import defaultdict
from dataclasses import replace
from random import Random

from harness.party import MemoryPartyStorage, RandomPlayer, StandInCipher
from pygames import registry
from pygames.match.match import Match
from pygames.party.hosting import Hosting
from pygames.party.party import HOST, Party
from pygames.party.protocol import SeatRequest
from pygames.party.visiting import Visit, Visiting

GAME = registry.game("terror")


class Network:
    """It drops and repeats these shares of messages. Delays of up to ``delay`` reorder them."""

    def __init__(self, seed=0, drop=0.0, repeat=0.0, delay=0.0):
        self.rng, self.cipher = Random(seed), StandInCipher(seed)
        self.drop, self.repeat, self.delay = drop, repeat, delay
        self.now = 1_800_000_000.0
        self.listeners = defaultdict(dict)
        #: Every (relay, topic, bytes) that was sent.
        self.traffic = []
        self.retained = {}
        #: The brokers that whole phones reach, by address. See brokers.py.
        self.brokers = {}
        self._due, self._order = [], itertools.count()

    def clock(self):
        return self.now

    def later(self, milliseconds, callback):
        heapq.heappush(self._due, (self.now + milliseconds / 1000, next(self._order), callback))

    def random_number(self, bound):
        return self.rng.randrange(bound)

    def publish(self, topic, data):
        rng = self.rng
        copies = 0 if rng.random() < self.drop else 1 + (rng.random() < self.repeat)
        for _ in range(copies):
            self.later(
                1 + 1000 * self.delay * rng.random() ** 3, lambda: self._deliver(topic, data)
            )

    def _deliver(self, topic, data):
        for relay, hear in list(self.listeners[topic].items()):
            if relay.connected:
                hear(data)

    def until(self, done, seconds=3000):
        end = self.now + seconds
        while not done():
            assert self.now < end, "it did not happen in time"
            due, _, callback = heapq.heappop(self._due)
            self.now = max(self.now, due)
            callback()

    def run(self, seconds):
        passed = []
        self.later(1000 * seconds, lambda: passed.append(True))
        self.until(lambda: passed, seconds + 1)


class FakeRelay:
    def __init__(self, network, release="one"):
        self.network, self.release = network, release
        self.cipher = network.cipher
        self.connected, self.closed = True, False
        self.on_pulse = lambda: None
        network.later(500, self._pulse)

    @property
    def seconds_listened(self):
        return self.network.now

    def _pulse(self):
        if not self.closed:
            self.network.later(500, self._pulse)
            self.on_pulse()

    def listen(self, topic, hear):
        self.network.listeners[topic][self] = hear
        if data := self.network.retained.get(topic):
            self.network.later(1, lambda: hear(data))

    def forget(self, topic):
        self.network.listeners[topic].pop(self, None)

    def send(self, topic, data, *, retain=False):
        if self.connected:
            if retain:
                self.network.retained[topic] = data
            self.network.traffic.append((self, topic, data))
            self.network.publish(topic, data)

    def close(self):
        self.connected, self.closed = False, True


class Device(RandomPlayer):
    def __init__(self, network, plays):
        def think(then):
            if self.plays:
                network.later(network.rng.randrange(300), then)

        super().__init__(GAME.id, network.rng.randrange(10**9), think)
        self.network, self.plays, self.relay = network, plays, None

    def new_relay(self, **details):
        """The old page is gone without a word."""
        if self.relay:
            self.relay.close()
        self.relay = FakeRelay(self.network, **details)
        return self.relay


class HostDevice(Device):
    def __init__(self, network, *, sits=True, plays=True, **party):
        super().__init__(network, plays)
        party = Party(GAME.id, network.cipher.random(32), network.cipher.random(16), **party)
        self.storage = MemoryPartyStorage(party.sat_down(HOST, "Host", "") if sits else party)
        self.hosting = None
        self.load()

    def load(self):
        relay, party = self.new_relay(), self.storage.party
        if self.hosting:
            self.hosting.stop()
        party, record = replace(party, opening=party.opening + 1), self.storage.find(party.match)
        self.hosting = Hosting(party, self.network, relay, self.storage, self.hear)
        self.hosting.open(record and Match(record))

    def send(self, message):
        self.hosting.hear_own(message)

    @property
    def record(self):
        return self.storage.find(self.storage.party.match)

    def invite(self, name=None, **options):
        """A guest who has been answered, and with a name has sat down."""
        guest = GuestDevice(self.network, self.hosting.invitation, **options)
        self.network.until(lambda: guest.lobby_state or guest.visiting.status not in WAITING)
        if name is not None:
            guest.send(SeatRequest(name, GAME.roles[0]))
            self.network.until(lambda: guest.lobby_state.own is not None)
        return guest


WAITING = ("knocking", "in", "no_answer", "host_silent")


class GuestDevice(Device):
    def __init__(self, network, invitation, *, plays=True, **details):
        super().__init__(network, plays)
        self.visit = Visit(network.cipher.random(32), invitation, 0)
        self.load(**details)

    def load(self, **details):
        self.visit = self.visit._replace(opening=self.visit.opening + 1)
        relay, clock = self.new_relay(**details), self.network.clock
        self.visiting = Visiting(GAME, self.visit, relay, clock, self.hear)
        self.visiting.open()

    def send(self, message):
        self.visiting.send(message)

    @property
    def id(self):
        return self.visiting._public.hex()
