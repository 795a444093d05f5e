"""A study being played: it hands out batches, and adds up their totals in any order."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Protocol

from pygames.lab.play_games import DealBatch
from pygames.lab.study import MAX_DEALS, Study
from pygames.lab.totals import Totals

#: Long enough to make messages cheap, and short enough for progress to move and a stop to be quick.
_BATCH_SECONDS = 0.3


class Work(Protocol):
    """What a pool of workers can play: a run, or a search that is made of runs."""

    @property
    def study(self) -> Study:
        """The study that the next batch belongs to."""

    @property
    def finished(self) -> bool: ...

    def next_batch(self, workers: int) -> DealBatch | None:
        """Hand out a batch. After None there may be more, once those under way are added."""

    def take_back(self, batch: DealBatch) -> None: ...

    def add_result(self, batch: DealBatch, totals: Totals) -> None: ...


class Run:
    def __init__(self, study: Study) -> None:
        self.study = study
        self.table_totals = [Totals() for _ in study.tables]
        self._handed_out = [0] * len(study.tables)
        self._returned: list[DealBatch] = []
        self._under_way: list[DealBatch] = []
        #: This run as it was when it last finished, if more games have been asked for since.
        self._before: Run | None = None

    def can_add(self, deals: int) -> bool:
        """Whether the page may offer to play this many more deals."""
        study = self.study
        if study.other_bots_version or study.compares_nothing:
            return False
        return self.finished and study.deals + deals <= MAX_DEALS

    def to_data(self) -> dict[str, Any]:
        """Return what is needed to resume the run. Batches under way will be played again."""
        data = {
            "study": self.study.to_data(),
            "tallies": [totals.to_json() for totals in self.table_totals],
            "handed_out": self._handed_out,
            "returned": self._returned + self._under_way,
        }
        if self._before and not self.finished:
            return data | {"before": self._before.to_data()}
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Run:
        run = cls(Study.from_data(data["study"]))
        run.table_totals = list(map(Totals.from_json, data["tallies"]))
        run._handed_out = data["handed_out"]
        run._returned = list(map(DealBatch._make, data["returned"]))
        if "before" in data:
            run._before = cls.from_data(data["before"])
        return run

    def extend(self, deals: int) -> None:
        """Raise the number of deals. If the run is finished, this starts a new analysis round."""
        assert deals > self.study.deals
        longer = replace(self.study, deals=deals)
        if self.finished:
            longer = replace(longer, analysis_round=longer.analysis_round + 1)
        longer.checked()
        if self.finished:
            self._before = Run.from_data(self.to_data())
        self.study = longer

    @property
    def last_finished(self) -> Run | None:
        """This run if it is finished, or else the finished run that it extends, if any."""
        return self if self.finished else self._before

    @property
    def games_done(self) -> int:
        return sum(totals.deals for totals in self.table_totals) * len(self.study.variants)

    @property
    def games_wanted(self) -> int:
        return self.study.deals * len(self.study.tables) * len(self.study.variants)

    @property
    def finished(self) -> bool:
        return self.games_done == self.games_wanted

    def next_batch(self, workers: int) -> DealBatch | None:
        """Hand out a batch to one of so many workers, from the table that is furthest behind."""
        batch = self._returned.pop() if self._returned else self._new_batch(workers)
        if batch:
            self._under_way.append(batch)
        return batch

    def _new_batch(self, workers: int) -> DealBatch | None:
        start = min(self._handed_out)
        if start == self.study.deals:
            return None
        table = self._handed_out.index(start)
        totals = self.table_totals[table]
        timely = int(_BATCH_SECONDS * totals.deals / totals.seconds) if totals.seconds else 1
        # Batches shrink towards the end, so that all workers finish together.
        size = max(1, min(timely, 4 * totals.deals, (self.study.deals - start) // (2 * workers)))
        self._handed_out[table] += size
        return DealBatch(table, start, start + size)

    def take_back(self, batch: DealBatch) -> None:
        """Take back a stopped worker's batch, to hand it out again."""
        self._under_way.remove(batch)
        self._returned.append(batch)

    def add_result(self, batch: DealBatch, totals: Totals) -> None:
        # One assignment, so that Ctrl-C cannot leave half a batch counted.
        self.table_totals[batch.table] = self.table_totals[batch.table] + totals
        self._under_way = [other for other in self._under_way if other != batch]

    def seconds_left(self, workers: int) -> float | None:
        """Estimate the time left, once every table has finished a batch."""
        if not all(totals.deals for totals in self.table_totals):
            return None
        deals = self.study.deals
        return sum((deals - t.deals) * t.seconds / t.deals for t in self.table_totals) / workers
