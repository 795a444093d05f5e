"""A released commit, run beside ours in a process of its own."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

FORMAT_1 = "dbcf5a1a977af73eb8c3c764bfc9724eda7d342d"
ROOT = Path(__file__).parents[2]

#: Hears of a game and its moves, and answers with a bot's. The imports are those of format 1.
_PLAYER = """
import json, sys
from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.core.play import bot
from pygames.core.record import Record, Seat
from pygames.terror.game import GAME
for line in sys.stdin:
    roles, seed, moves, seat, level = json.loads(line)
    if roles:
        state = GAME.start(Record("terror", seats=tuple(map(Seat, roles))))
        rng = Rng(seed)
    for move in moves:
        state.apply(GAME.parse(state, move))
    advice = finish(bot(GAME, seat, level)(GAME.view(state, seat), rng))
    print(GAME.notation(state, advice.move), flush=True)
"""


@contextmanager
def format_1() -> Iterator[Path]:
    """A folder with that commit's package."""
    archive = subprocess.check_output(["git", "archive", FORMAT_1, "pygames"], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        yield Path(folder)


def environment(folder: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(folder)}


class ReleasedBots:
    """Format 1's bots of 24."""

    def __init__(self, folder: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", _PLAYER],
            cwd=folder,
            env=environment(folder),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._roles: list[str] = []
        self._seed = self._told = 0

    def sit_down(self, roles: list[str], seed: int) -> None:
        self._roles, self._seed, self._told = roles, seed, 0

    def move(self, moves: list[str], seat: int, level: str) -> str:
        assert self._process.stdin and self._process.stdout
        question = [self._roles, self._seed, moves[self._told :], seat, level]
        print(json.dumps(question), file=self._process.stdin, flush=True)
        self._roles, self._told = [], len(moves)
        return str(self._process.stdout.readline())

    def close(self) -> None:
        self._process.communicate()
