"""Whole games over a relay that drops, delays, repeats and reorders, among devices that reload."""

from dataclasses import replace

import pytest

from pygames.core.game import TABLE
from pygames.match.headless import replay
from tests.party.network import GAME, HostDevice, Network
from tests.sizes import size

GAMES = size(usual=100, full=1000)
BATCHES = GAMES // 50


def play(seed):
    network = Network(seed, drop=0.15, repeat=0.15, delay=1.5)
    rng, people = network.rng, (2, 2, 3, 2, 2, 3, 2, 4, 2, 2, 3, 2, 5)[seed % 13]
    host = HostDevice(network, sits=seed % 3 > 0, rules={"first_season": 2} if seed % 4 else {})
    players = [
        host.invite(f"Guest {n}") for n in range(people - len(host.hosting.party.lobby_seats))
    ]
    watchers = [host.invite() for _ in range(seed % 11 == 0)]
    party = host.hosting.party.filled()
    lobby_seats = tuple(
        lobby_seat._replace(bot=lobby_seat.bot and "random") for lobby_seat in party.lobby_seats
    )
    host.hosting.change(replace(party, lobby_seats=lobby_seats))
    host.hosting.start()

    sleeper = rng.choice([host, *players])
    network.later(rng.randrange(20_000), host.load)
    network.later(rng.randrange(20_000), rng.choice(players).load)
    network.later(at := rng.randrange(20_000), lambda: setattr(sleeper.relay, "connected", False))
    network.later(at + rng.randrange(12_000), lambda: setattr(sleeper.relay, "connected", True))
    devices = [host, *players, *watchers]
    network.until(lambda: host.storage.party.filed)
    network.until(lambda: not host.storage.party.undelivered)
    network.until(lambda: all(device.update and device.update.record for device in devices))
    return host, players, devices


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_game_ends_with_the_same_record_everywhere(batch):
    for seed in range(batch * GAMES // BATCHES, (batch + 1) * GAMES // BATCHES):
        host, players, devices = play(seed)
        state = replay(host.record)
        assert state.over, seed
        for device in devices:
            seat = TABLE if device.lobby_state.own is None else device.lobby_state.own
            assert device.update.record == host.record, seed
            assert device.update.view == GAME.view(state, seat), seed
        assert all(player.history[-1] == host.record for player in players), seed
