"""A study under way: hands out batches, and adds up their tallies in whatever order they come."""

from __future__ import annotations

from pygames.lab.batch import Batch
from pygames.lab.study import Study
from pygames.lab.tally import Tally

#: Long enough to make messages cheap, and short enough for progress to move and a stop to be quick.
_BATCH_SECONDS = 0.3


class Run:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.tallies = [Tally() for _ in study.tables]
        self._handed_out = [0] * len(study.tables)
        self._returned: list[Batch] = []

    @property
    def games_done(self) -> int:
        return sum(tally.deals for tally in self.tallies) * len(self.study.variants)

    @property
    def games_wanted(self) -> int:
        return self.study.games * len(self.study.tables) * len(self.study.variants)

    @property
    def finished(self) -> bool:
        return self.games_done == self.games_wanted

    def next_batch(self, workers: int) -> Batch | None:
        """Work for one of so many workers, from the table that is furthest behind."""
        if self._returned:
            return self._returned.pop()
        start = min(self._handed_out)
        if start == self.study.games:
            return None
        table = self._handed_out.index(start)
        tally = self.tallies[table]
        timely = int(_BATCH_SECONDS * tally.deals / tally.seconds) if tally.seconds else 1
        # Batches shrink towards the end, so that all workers finish together.
        size = max(1, min(timely, 4 * tally.deals, (self.study.games - start) // (2 * workers)))
        self._handed_out[table] += size
        return Batch(table, start, start + size)

    def take_back(self, batch: Batch) -> None:
        """Its worker was stopped: hand it out again."""
        self._returned.append(batch)

    def absorb(self, batch: Batch, tally: Tally) -> None:
        # One assignment, so that Ctrl-C cannot leave half a batch counted.
        self.tallies[batch.table] = self.tallies[batch.table] + tally

    def seconds_left(self, workers: int) -> float | None:
        """An estimate, once every table has shown its pace."""
        if not all(tally.deals for tally in self.tallies):
            return None
        games = self.study.games
        return sum((games - t.deals) * t.seconds / t.deals for t in self.tallies) / workers
