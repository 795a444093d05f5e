"""The games that the lab has taken in, measured once for each visit to the app."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from pygames.core.bots import Thinking
from pygames.core.errors import PygamesError
from pygames.kit.screen import Shell
from pygames.playtests import RECEIVED
from pygames.playtests.measured_game import MeasuredGame, measured
from pygames.playtests.reading import playtested_games
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.samples import Counting, Sample, samples_of

_COUNTING = "playtests:counting"
#: Each app's measured games by their stored text, so that only new ones are replayed.
_MEASURED: WeakKeyDictionary[Shell, dict[str, MeasuredGame]] = WeakKeyDictionary()


class ReceivedGames:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.samples: list[Sample] = []
        self.done = 0
        self.total = 0
        #: How many stored games cannot be replayed. Only a backup that was edited has any.
        self.broken = 0

    def load(self) -> Thinking[None]:
        shell = self._shell
        games = playtested_games()
        stored = [(game, name) for game in games for name in shell.storage(game).names(RECEIVED)]
        self.total = len(stored)
        self.done = self.broken = 0
        known = _MEASURED.setdefault(shell, {})
        positions = []
        for game, name in stored:
            yield
            self.done += 1
            shell.refresh()
            if (packed := shell.storage(game).item(RECEIVED, name)) is None:
                continue
            try:
                if packed not in known:
                    known[packed] = measured(ReceivedGame.unpacked(packed))
                positions.append(known[packed]._replace(keys=(name,)))
            except PygamesError:
                self.broken += 1
        self.samples = samples_of(positions)

    def delete(self, game: MeasuredGame) -> None:
        for key in game.keys:
            self._shell.storage(game.record.game).forget(RECEIVED, key)

    @property
    def counting(self) -> Counting:
        kept = self._shell.autosaved(_COUNTING)
        return (
            Counting(frozenset(kept["allowed"]), frozenset(kept["left_out"]))
            if kept
            else Counting()
        )

    @counting.setter
    def counting(self, counting: Counting) -> None:
        kept = {"allowed": sorted(counting.allowed), "left_out": sorted(counting.left_out)}
        self._shell.autosave(_COUNTING, kept)
