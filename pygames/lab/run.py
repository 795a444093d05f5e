"""A study under way: hands out batches, and adds up their tallies in whatever order they come."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygames.lab.batch import Batch
from pygames.lab.study import MAX_GAMES, Study
from pygames.lab.tally import Tally

#: Long enough to make messages cheap, and short enough for progress to move and a stop to be quick.
_BATCH_SECONDS = 0.3


class Run:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.tallies = [Tally() for _ in study.tables]
        self._handed_out = [0] * len(study.tables)
        self._returned: list[Batch] = []
        self._under_way: list[Batch] = []
        #: This run as it was when it last finished, if more games have been asked for since.
        self._before: Run | None = None

    def can_add(self, deals: int) -> bool:
        """Whether the page may offer to play this many more deals."""
        study = self.study
        return self.finished and not study.other_bots and study.games + deals <= MAX_GAMES

    def to_data(self) -> dict[str, Any]:
        """Enough to go on from. Batches under way will be played again."""
        data = {
            "study": self.study.to_data(),
            "tallies": [tally.to_json() for tally in self.tallies],
            "handed_out": self._handed_out,
            "returned": self._returned + self._under_way,
        }
        if self._before and not self.finished:
            return data | {"before": self._before.to_data()}
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Run:
        run = cls(Study.from_data(data["study"]))
        run.tallies = list(map(Tally.from_json, data["tallies"]))
        run._handed_out = data["handed_out"]
        run._returned = list(map(Batch._make, data["returned"]))
        if "before" in data:
            run._before = cls.from_data(data["before"])
        return run

    def extend(self, games: int) -> None:
        """Go on to this many deals. Verdicts that were given before make the next ones stricter."""
        assert games > self.study.games
        longer = replace(self.study, games=games, look=self.study.look + self.finished).checked()
        if self.finished:
            self._before = Run.from_data(self.to_data())
        self.study = longer

    @property
    def last_finished(self) -> Run | None:
        """The run whose verdicts stand: this one once it is finished, or the one it extends."""
        return self if self.finished else self._before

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
        batch = self._returned.pop() if self._returned else self._new_batch(workers)
        if batch:
            self._under_way.append(batch)
        return batch

    def _new_batch(self, workers: int) -> Batch | None:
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
        self._under_way.remove(batch)
        self._returned.append(batch)

    def absorb(self, batch: Batch, tally: Tally) -> None:
        # One assignment, so that Ctrl-C cannot leave half a batch counted.
        self.tallies[batch.table] = self.tallies[batch.table] + tally
        self._under_way = [other for other in self._under_way if other != batch]

    def seconds_left(self, workers: int) -> float | None:
        """An estimate, once every table has shown its pace."""
        if not all(tally.deals for tally in self.tallies):
            return None
        games = self.study.games
        return sum((games - t.deals) * t.seconds / t.deals for t in self.tallies) / workers
