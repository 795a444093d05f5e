"""Shared tables in plain Python, for simulations and benchmarks: no browser and no screen."""

from __future__ import annotations

from collections.abc import Callable
from hashlib import blake2s
from random import Random

from pygames import registry
from pygames.core.luck import Rng
from pygames.core.record import LeaderboardRow, OwnSeat, Record
from pygames.match.match import Match
from pygames.match.protocol import Decided, Update
from pygames.party.party import Party
from pygames.party.protocol import Finished, Kept, LobbyState, ToGuest, ToHost
from pygames.records import record_from_json

_TAG_BYTES = 16


class StandInCipher:
    """It hides nothing. Like the real one, it refuses other keys and changed bytes."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed).randbytes

    def public_key(self, secret: bytes) -> bytes:
        return blake2s(secret).digest()

    def agree(self, secret: bytes, public: bytes) -> bytes | None:
        return b"".join(sorted((self.public_key(secret), public))) if any(public) else None

    def derive(self, secret: bytes, purpose: str) -> bytes:
        return blake2s(secret + purpose.encode()).digest()

    def seal(self, key: bytes, plain: bytes) -> bytes:
        return blake2s(plain, key=key, digest_size=_TAG_BYTES).digest() + plain

    def unseal(self, key: bytes, sealed: bytes) -> bytes | None:
        return sealed[_TAG_BYTES:] if self.seal(key, sealed[_TAG_BYTES:]) == sealed else None


class MemoryPartyStorage:
    """A host's storage."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self.records: dict[str, Record] = {}

    def keep_party(self, party: Party) -> bool:
        self.party = party
        return True

    def start(self, record: Record) -> None:
        self.save(record)

    def save(self, record: Record) -> bool:
        self.records[record.id] = record
        return True

    def finish(self, match: Match, own: OwnSeat | None) -> None:
        self.save(match.record)

    def evening_leaderboard(self) -> tuple[LeaderboardRow, ...]:
        return ()

    def find(self, match: str) -> Record | None:
        return self.records.get(match)


class RandomPlayer:
    """Answers each turn with any legal move, from its view alone, after ``think``."""

    #: Set by whoever connects it.
    send: Callable[[ToHost], None]

    def __init__(self, game: str, seed: int, think: Callable[[Callable[[], None]], object]) -> None:
        self._game, self._rng, self._think = registry.game(game), Rng(seed), think
        self.lobby_state: LobbyState | None = None
        self.update: Update | None = None
        self.history: list[Record] = []
        self._answered = ""

    def hear(self, message: ToGuest) -> None:
        if isinstance(message, LobbyState):
            self.lobby_state = message
        elif isinstance(message, Finished):
            self.history.append(record_from_json(message.record))
            self.send(Kept(self.history[-1].id))
        elif isinstance(message, Update):
            self.update, turn = message, message.turn
            if turn and (turn.id != self._answered or message.frames is None):
                self._answered, state = turn.id, self._game.sample(turn.view, self._rng)
                move = self._game.random_move(state, turn.seat, self._rng)
                self._think(lambda: self.send(Decided(turn.id, move)))
