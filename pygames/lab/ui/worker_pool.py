"""The web workers that play a run in the page."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygames.kit.device import Device, Worker
from pygames.lab.play_games import DealBatch
from pygames.lab.run import Work
from pygames.lab.study import Study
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
        run: Work,
        on_progress: Callable[[], None],
        on_end: Callable[[str | None], None],
        write_request: Callable[[Study, DealBatch], str] = request,
    ) -> None:
        self._write_request = write_request
        self._device = device
        self._run = run
        self._on_progress = on_progress
        self._on_end = on_end
        self.size = pool_size(device.cores())
        self._workers: list[Worker] = []
        #: The batch of each worker that has one, by the worker's index.
        self._busy: dict[int, DealBatch] = {}
        self._hand_out()
        device.keep_awake(True)

    def stop(self, failure: str | None = None) -> None:
        if not self._workers:
            return
        for worker in self._workers:
            worker.stop()
        self._workers.clear()
        for batch in self._busy.values():
            self._run.take_back(batch)
        self._busy.clear()
        self._device.keep_awake(False)
        self._on_end(failure)

    def _hand_out(self) -> None:
        """Give a batch to each idle worker. One that gets none waits, as a search may have more."""
        for number in range(self.size):
            if number in self._busy or not (batch := self._run.next_batch(self.size)):
                continue
            if number == len(self._workers):
                on_answer = partial(self._answered, number)
                self._workers.append(self._device.start_worker(on_answer, self.stop))
            self._busy[number] = batch
            self._workers[number].send(self._write_request(self._run.study, batch))

    def _answered(self, number: int, answer: str) -> None:
        if number not in self._busy:
            return
        self._run.add_result(self._busy.pop(number), Totals.from_json(answer))
        self._on_progress()
        self._hand_out()
        if not self._busy:
            self.stop()
