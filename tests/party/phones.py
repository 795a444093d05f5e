"""The whole app on several devices of one ``Network``."""

import re
from random import Random

from pygames.shell.app import App
from tests.fakes import FakeDevice, FakeStorage, Player
from tests.party.network import FakeRelay, Network


class NetworkDevice(FakeDevice):
    def __init__(self, network, storage, **relay):
        self.network, self._details = network, relay
        super().__init__(storage, seed=network.rng.random())
        self.relays, self.is_open, self.loads_relay = [], True, True

    now = property(lambda self: self.network.now, lambda self, now: None)

    def schedule(self, milliseconds, callback, draw):
        self.network.later(milliseconds, lambda: self.is_open and self._call(callback, draw))

    def has_relay(self):
        return True

    def open_relay(self, then):
        relay = FakeRelay(self.network, call=lambda f: self._call(f, False), **self._details)
        self.relays.append(relay)
        self.schedule(10, lambda: then(relay if self.loads_relay else None), draw=True)


class Phone(Player):
    """A tap is followed by a second, and not by a wait for its turn."""

    def __init__(self, network, route, storage=None, **relay):
        self.network, self.rng = network, Random(1)
        super().__init__(route, NetworkDevice(network, storage or FakeStorage(), **relay))

    def wait(self):
        self.network.run(1)
        assert self.state != "error", self.text
        assert not self.device.unanswered

    def close(self):
        self.device.is_open = False
        for relay in self.device.relays:
            relay.close()

    def open(self, route=None):
        """Load the page afresh."""
        route = route or self.device.address
        self.close()
        self.device = NetworkDevice(self.network, self.device.storage, **self.device._details)
        self.app = self.device.app = App(self.device)
        self.go(route)
        self.network.run(2)

    def another_tab(self, route):
        tab = Phone(self.network, route, self.device.storage)
        self.app.signal("storage")
        self.network.run(2)
        return tab

    def answer(self, *actions):
        """Tap these, and then the last answer of the question that they lead to."""
        for action in actions:
            self.tap(action)
        self.tap(max(action for action in self.actions() if action.startswith("answer")))

    def decide(self):
        for _ in range(200):
            self.network.until(lambda: self.state == "ready", 200)
            if self.tap_any_play_button(self.rng, wait=False).startswith("confirm"):
                return
        raise AssertionError("no move was made")

    @property
    def link(self):
        return re.search(r'data-invitation="([^"]*)"', self.html)[1]

    @property
    def history(self):
        return self.app.library.history.all()


class Evening:
    def __init__(self, *names, seed=0, quick=True):
        self.network = Network(seed)
        self.host = Phone(self.network, "/terror/host")
        self.route = self.host.link.partition("#")[2]
        if quick:
            for action in ("more", "rule first_season 2", "close_sheet"):
                self.host.tap(action)
        self.guests = [self.arrive(name) for name in names]

    def arrive(self, name=None, **details):
        guest = Phone(self.network, self.route, **details)
        guest.wait()
        if name is not None:
            guest.enter("name", name)
            guest.tap("confirm")
        return guest

    @property
    def players(self):
        return [self.host, *self.guests]

    def start(self):
        self.host.tap("start")
        self.network.until(lambda: all(guest.state == "ready" for guest in self.guests), 60)
        return self

    def play(self, phones=None, until=None):
        phones = phones or self.players
        until = until or (lambda: all(phone.state == "over" for phone in phones))

        def step():
            for phone in phones:
                assert phone.state != "error", phone.text
                if phone.state == "ready" and not until():
                    phone.tap_any_play_button(phone.rng, wait=False)
            return until()

        self.network.until(step)
