"""Many tables at once on the broker of ``pygames serve``, played by scripts in one process."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import cast

from amqtt.client import MQTTClient

from harness.party import MemoryPartyStorage, RandomPlayer, StandInCipher
from pygames import registry
from pygames.kit.device import Device
from pygames.match.protocol import Decided, Update
from pygames.party.hosting import Hosting
from pygames.party.party import HOST, Party
from pygames.party.protocol import SeatRequest, ToGuest, ToHost
from pygames.party.visiting import Visit, Visiting

GAME = "terror"
GUESTS = 4
THINKING_SECONDS = (0.5, 1.5)
_PULSE_SECONDS = 0.5
_PATIENCE_SECONDS = 900


class BenchDevice:
    """A ``Relay`` over a real connection, and the part of a ``Device`` that a table uses."""

    release = "bench"
    connected = True

    def __init__(self, seed: int) -> None:
        self.cipher = StandInCipher(seed)
        self.clock = time.time
        self.random_number = Random(seed).randrange
        self.on_pulse: Callable[[], None] = lambda: None
        self._client = MQTTClient(config={"auto_reconnect": False, "plugins": {}})
        self._listeners: dict[str, Callable[[bytes], None]] = {}

    @property
    def seconds_listened(self) -> float:
        return time.time()

    async def open(self, url: str, tasks: asyncio.TaskGroup) -> BenchDevice:
        self._tasks = tasks
        await self._client.connect(url)
        self._loops = [tasks.create_task(self._deliver()), tasks.create_task(self._pulse())]
        return self

    async def _deliver(self) -> None:
        while message := await self._client.deliver_message():
            if hear := self._listeners.get(message.topic):
                hear(bytes(message.data))

    async def _pulse(self) -> None:
        while True:
            await asyncio.sleep(_PULSE_SECONDS)
            self.on_pulse()

    def later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_later(milliseconds / 1000, callback)

    def listen(self, topic: str, hear: Callable[[bytes], None]) -> None:
        self._listeners[topic] = hear
        self._tasks.create_task(self._client.subscribe([(topic, 0)]))

    def forget(self, topic: str) -> None:
        del self._listeners[topic]

    def send(self, topic: str, data: bytes, *, retain: bool = False) -> None:
        self._tasks.create_task(self._client.publish(topic, data, retain=retain))

    def close(self) -> None:
        self._listeners.clear()
        for loop in self._loops:
            loop.cancel()


class ScriptedTable:
    """A host and its guests, who make random moves and time how long each takes to arrive."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._rng = Random(seed)
        #: The milliseconds from each decision until each other device has it.
        self.delays: list[float] = []
        #: When each seat last decided, and who has yet to hear of it.
        self._unheard: dict[int, tuple[float, set[int]]] = {}

    async def play(self, url: str) -> bool:
        """Play a whole game, and return whether everybody ends with the same record."""
        async with asyncio.TaskGroup() as tasks:
            seeds = range(10 * self._seed, 10 * self._seed + 1 + GUESTS)
            own, *others = devices = [await BenchDevice(seed).open(url, tasks) for seed in seeds]
            players = [RandomPlayer(GAME, seed, partial(self._think, own)) for seed in seeds]
            party = Party(GAME, own.cipher.random(32), own.cipher.random(16), opening=1)
            storage = MemoryPartyStorage(party.sat_down(HOST, "", ""))
            hosting = Hosting(
                storage.party, cast(Device, own), own, storage, self._timed_listener(players[0])
            )
            self._time_sends(players[0], hosting.hear_own)
            hosting.open(None)
            for device, player in zip(others, players[1:], strict=True):
                visit = Visit(device.cipher.random(32), hosting.invitation, 1)
                visiting = Visiting(
                    registry.game(GAME), visit, device, time.time, self._timed_listener(player)
                )
                self._time_sends(player, visiting.send)
                visiting.open()
                visiting.send(SeatRequest("", "any"))
            await _until(lambda: len(hosting.party.lobby_seats) == len(players))
            hosting.start()
            await _until(lambda: storage.party.filed and not storage.party.undelivered)
            for device in devices:
                device.close()
        return all(p.history[-1] == storage.find(storage.party.match) for p in players[1:])

    def _think(self, device: BenchDevice, then: Callable[[], None]) -> None:
        device.later(round(1000 * self._rng.uniform(*THINKING_SECONDS)), then)

    def _time_sends(self, player: RandomPlayer, send: Callable[[ToHost], None]) -> None:
        def timed(message: ToHost) -> None:
            if isinstance(message, Decided):
                seat = message.move.seat
                self._unheard[seat] = time.perf_counter(), set(range(1 + GUESTS)) - {seat}
            send(message)

        player.send = timed

    def _timed_listener(self, player: RandomPlayer) -> Callable[[ToGuest], None]:
        def hear(message: ToGuest) -> None:
            if isinstance(message, Update) and message.chosen and player.update:
                self._note_delay(player.update, message)
            player.hear(message)

        return hear

    def _note_delay(self, before: Update, after: Update) -> None:
        """Note how long the news of a decision took to reach this seat."""
        # The seat that decided is the one that is no longer waited for, or else the first.
        waiting = before.view.waiting
        own = after.view.seat
        seat = next((seat for seat in waiting if seat not in after.view.waiting), waiting[0])
        sent_at, listeners = self._unheard.get(seat, (0, set()))
        if own in listeners:
            listeners.remove(own)
            self.delays.append(1000 * (time.perf_counter() - sent_at))


async def _until(done: Callable[[], bool]) -> None:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not done():
            await asyncio.sleep(_PULSE_SECONDS)


async def play_at_once(url: str, count: int) -> tuple[bool, list[float]]:
    """Play the tables. Return whether each ended with one record, and all of their delays."""
    tables = [ScriptedTable(seed) for seed in range(count)]
    agreed = await asyncio.gather(*(table.play(url) for table in tables))
    return all(agreed), [delay for table in tables for delay in table.delays]
