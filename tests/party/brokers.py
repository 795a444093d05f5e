"""Brokers on a ``Network``, and the connector through which a page opens sockets to them."""

#: The limits of a free hosted broker, for each client.
MOST_SUBSCRIPTIONS = MOST_PUBLISHES_A_SECOND = 10


class Broker:
    """A broker that fails the test if a client goes beyond a free one's limits."""

    def __init__(self, network, url, *, login=None, delay=0.001):
        self.network, self.login, self.delay = network, login, delay
        self.is_up = self.takes_subscriptions = self.delivers = True
        self.sockets, self.retained = [], {}
        network.brokers[url] = self

    def later(self, callback):
        self.network.later(1000 * self.delay, callback)

    def stop(self):
        self.is_up = False
        for socket in list(self.sockets):
            socket.end("unreachable")

    def freeze(self):
        """Let the open sockets die without a word. New ones work."""
        self.sockets.clear()

    def publish(self, topic, data, retain):
        if retain:
            self.retained[topic] = data
        for socket in self.sockets:
            if topic in socket.topics and self.delivers:
                socket.tell("received", topic, data)


class FakeSocket:
    def __init__(self, connector, broker, login, listener):
        self.connector, self.broker, self.listener = connector, broker, listener
        self.topics, self.published_at = set(), []
        self.is_open = self.is_closed = False
        if broker and broker.is_up and connector.has_network:
            # TLS, the WebSocket and MQTT each take a journey there and back.
            broker.network.later(5000 * broker.delay, lambda: self._log_in(login))
        else:
            connector.network.later(1, lambda: self._call("ended", "unreachable"))

    def _log_in(self, login):
        if self.broker.login not in (None, login):
            self.end("login")
        elif not self.is_closed:
            self.broker.sockets.append(self)
            self.tell("opened")

    def tell(self, *event):
        if self.connector.has_network:
            self.broker.later(lambda: self._call(*event))

    def _call(self, name, *details):
        if not (self.is_closed or self.connector.closed):
            self.is_open = self.is_open or name == "opened"
            self.connector.call(lambda: getattr(self.listener, name)(*details))

    def end(self, why):
        self._leave()
        self.tell("ended", why)

    def _leave(self):
        if self.broker and self in self.broker.sockets:
            self.broker.sockets.remove(self)

    def _ask(self, request):
        assert self.is_open
        assert not self.is_closed
        if self.connector.has_network and not self.connector.closed:
            self.broker.later(lambda: self in self.broker.sockets and request())

    def subscribe(self, topic):
        def request():
            if not self.broker.takes_subscriptions:
                self.end("subscription")
                return
            self.topics.add(topic)
            assert len(self.topics) <= MOST_SUBSCRIPTIONS
            if topic in self.broker.retained:
                self.tell("received", topic, self.broker.retained[topic])

        self._ask(request)

    def unsubscribe(self, topic):
        self._ask(lambda: self.topics.discard(topic))

    def publish(self, topic, data, *, retain):
        now = self.connector.network.now
        # On a real link, messages that were sent over this long can arrive within a second.
        self.published_at = [*(at for at in self.published_at if at >= now - 1.25), now]
        assert len(self.published_at) <= MOST_PUBLISHES_A_SECOND
        self._ask(lambda: self.broker.publish(topic, data, retain))

    def close(self):
        self.is_closed = True
        if self.broker:
            self.broker.later(self._leave)


class FakeConnector:
    def __init__(
        self, network, release="one", sites=("https://games.example/",), call=lambda f: f()
    ):
        self.network, self.release, self.sites, self.call = network, release, sites, call
        self.cipher = network.cipher
        #: Without a network nothing passes, and the browser may or may not know of it.
        self.has_network = self.is_online = True
        self.closed = False
        #: The address of each socket that was opened.
        self.contacted = []
        self.on_pulse = lambda: None
        network.later(500, self._pulse)

    def _pulse(self):
        if not self.closed:
            self.network.later(500, self._pulse)
            self.call(self.on_pulse)

    def connect(self, url, user, password, listener):
        self.contacted.append(url)
        return FakeSocket(self, self.network.brokers.get(url), (user, password), listener)

    def close(self):
        self.closed = True
