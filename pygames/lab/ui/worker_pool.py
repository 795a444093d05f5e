"""The web workers that play a run in the page."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygames.kit.device import Device, Worker
from pygames.lab.play_games import DealBatch
from pygames.lab.run import Run
from pygames.lab.totals import Totals
from pygames.lab.worker import request

#: Each worker is a whole Python, which is much to ask of a phone's memory.
_MOST_WORKERS = 4


def pool_size(cores: int) -> int:
    """Return the number of workers. Where there are cores to spare, one is left for the page."""
    return min(cores - 1, _MOST_WORKERS) if cores > 2 else max(cores, 1)


class WorkerPool:
    """Plays a run until it is finished, stopped or a worker fails. Then ``on_end`` is called."""

    def __init__(
        self,
        device: Device,
        run: Run,
        on_progress: Callable[[], None],
        on_end: Callable[[str | None], None],
    ) -> None:
        self._device = device
        self._run = run
        self._on_progress = on_progress
        self._on_end = on_end
        self.size = pool_size(device.cores())
        self._busy: dict[int, tuple[Worker, DealBatch]] = {}
        for number in range(self.size):
            if batch := run.next_batch(self.size):
                worker = device.start_worker(partial(self._answered, number), self.stop)
                self._send(number, worker, batch)
        device.keep_awake(True)

    def stop(self, failure: str | None = None) -> None:
        if not self._busy:
            return
        for worker, batch in self._busy.values():
            worker.stop()
            self._run.take_back(batch)
        self._busy.clear()
        self._end(failure)

    def _send(self, number: int, worker: Worker, batch: DealBatch) -> None:
        self._busy[number] = worker, batch
        worker.send(request(self._run.study, batch))

    def _answered(self, number: int, answer: str) -> None:
        if number not in self._busy:
            return
        worker, batch = self._busy.pop(number)
        self._run.add_result(batch, Totals.from_json(answer))
        self._on_progress()
        if following := self._run.next_batch(self.size):
            self._send(number, worker, following)
            return
        worker.stop()
        if not self._busy:
            self._end(None)

    def _end(self, failure: str | None) -> None:
        self._device.keep_awake(False)
        self._on_end(failure)
