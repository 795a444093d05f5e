"""The whole app on several devices of one ``Network``."""

import re
from random import Random

from pygames.shell.app import App
from tests.fakes import FakeDevice, FakeStorage, Player
from tests.party.brokers import Broker, FakeConnector
from tests.party.network import Network

#: The relay of a site whose test names none. It is there without being started.
USUAL_RELAY = "wss://relay.example/"


class NetworkDevice(FakeDevice):
    def __init__(self, network, storage, owners=(USUAL_RELAY,), **connector):
        """``owners`` are the relays that the site was built with, or None."""
        self.network, self._owners, self._connector = network, owners, connector
        if USUAL_RELAY not in network.brokers:
            Broker(network, USUAL_RELAY)
        super().__init__(storage, seed=network.rng.random())
        self.connectors, self.is_open, self.loads_relay = [], True, True

    now = property(lambda self: self.network.now, lambda self, now: None)

    def schedule(self, milliseconds, callback, draw):
        self.network.later(milliseconds, lambda: self.is_open and self._call(callback, draw))

    def owners_relays(self):
        return None if self._owners is None else list(self._owners)

    def load_connector(self, then):
        made = FakeConnector(self.network, call=lambda f: self._call(f, False), **self._connector)
        self.connectors.append(made)
        self.schedule(10, lambda: then(made if self.loads_relay else None), draw=True)

    @property
    def contacted(self):
        return {url for connector in self.connectors for url in connector.contacted}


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
        for connector in self.device.connectors:
            connector.close()

    def open(self, route=None):
        """Load the page afresh."""
        route = route or self.device.address
        self.close()
        old = self.device
        self.device = NetworkDevice(self.network, old.storage, old._owners, **old._connector)
        self.app = self.device.app = App(self.device)
        self.go(route)
        self.network.run(2)

    def another_tab(self, route):
        tab = Phone(self.network, route, self.device.storage, owners=self.device._owners)
        self.app.signal("storage")
        self.network.run(2)
        return tab

    def join(self, name=None):
        if name is not None:
            self.enter("name", name)
        self.tap("confirm")
        return self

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
    def __init__(self, *names, seed=0, quick=True, host=None):
        """``host`` is a phone that shows a lobby, where the usual one will not do."""
        self.host = host or Phone(Network(seed), "/terror/host")
        self.network = self.host.network
        self.route = self.host.link.partition("#")[2]
        if quick:
            for action in ("more", "rule first_season 2", "close_sheet"):
                self.host.tap(action)
        self.guests = [self.arrive(name) for name in names]

    def arrive(self, name=None, **details):
        """Open the link and join. Without a name, a guest in the lobby stands up to watch."""
        details.setdefault("owners", self.host.device._owners)
        guest = Phone(self.network, self.route, **details)
        guest.join(name)
        if name is None and "stand_up" in guest.actions():
            guest.tap("stand_up")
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
