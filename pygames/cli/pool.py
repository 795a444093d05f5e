"""Plays all the games of a study or a search, spread over worker processes."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection, wait
from pathlib import Path

from pygames.core.errors import PygamesError
from pygames.lab.play_games import DealBatch, play_batch, play_game
from pygames.lab.run import Work
from pygames.lab.study import LETTERS, Study
from pygames.lab.totals import PlayedGame, Totals
from pygames.records import record_json

#: A batch's totals, and the JSON of each of its games by file name if records are wanted.
_BatchResult = tuple[Totals, dict[str, str]]
#: Windows can wait on only so many processes at once.
_MAX_JOBS_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_jobs(wanted: int) -> int:
    return min(wanted, _MAX_JOBS_ON_WINDOWS) if sys.platform == "win32" else wanted


@dataclass
class RecordFolder:
    path: Path
    #: How many of the written files replaced an existing one.
    overwritten: int = 0

    def write(self, name: str, text: str) -> None:
        if (self.path / name).exists():
            self.overwritten += 1
        try:
            (self.path / name).write_text(text, "utf-8")
        except KeyboardInterrupt:  # Half a record is worse than none.
            (self.path / name).unlink(missing_ok=True)
            raise


def play(
    run: Work, jobs: int, records: RecordFolder | None, on_progress: Callable[[], None]
) -> None:
    """Play the run's games. After a KeyboardInterrupt it still holds every finished batch."""

    def add_result(batch: DealBatch, done: _BatchResult) -> None:
        totals, files = done
        if records:
            for name, text in files.items():
                records.write(name, text)
        run.add_result(batch, totals)
        on_progress()

    if jobs > 1:
        _play_in_processes(run, jobs, records is not None, add_result)
        return
    while batch := run.next_batch(1):
        add_result(batch, _play(run.study, batch, records is not None))


class _Worker:
    """A process that plays one batch at a time, with a pipe of its own.

    The processes of a ProcessPoolExecutor share one pipe for their results, so one that dies while
    it writes leaves the reader waiting for ever. With a pipe each, the reader sees it close.
    """

    def __init__(self, keep_records: bool) -> None:
        self.pipe, other_end = multiprocessing.Pipe()
        arguments = (other_end, keep_records)
        self._process = multiprocessing.Process(target=_work, args=arguments, daemon=True)
        self._process.start()
        other_end.close()
        self.batch: DealBatch | None = None

    def give(self, study: Study, batch: DealBatch | None) -> None:
        self.batch = batch
        if batch:
            with suppress(OSError):  # If the process has died, ``result`` says so.
                self.pipe.send((study, batch))

    def result(self) -> _BatchResult:
        try:
            done: _BatchResult | Exception = self.pipe.recv()
        except (EOFError, OSError):
            raise PygamesError("cli.errors.process_died") from None
        if isinstance(done, Exception):
            raise done
        return done

    def stop(self) -> None:
        self._process.kill()
        self._process.join()


def _play_in_processes(
    run: Work, jobs: int, keep_records: bool, add_result: Callable[[DealBatch, _BatchResult], None]
) -> None:
    workers: list[_Worker] = []
    try:
        for _ in range(jobs):
            workers.append(_Worker(keep_records))
            workers[-1].give(run.study, run.next_batch(jobs))
        while not run.finished:
            for worker in workers:
                if not worker.batch:
                    worker.give(run.study, run.next_batch(jobs))
            ready = wait([worker.pipe for worker in workers if worker.batch])
            for worker in workers:
                if worker.pipe in ready and (batch := worker.batch):
                    done = worker.result()
                    # It gets its next batch first, or it would idle while this one is counted.
                    worker.give(run.study, run.next_batch(jobs))
                    add_result(batch, done)
    finally:
        for worker in workers:
            worker.stop()


def _work(pipe: Connection, keep_records: bool) -> None:
    _exit_with_parent()
    with suppress(EOFError, OSError):  # The parent has gone.
        while True:
            study, batch = pipe.recv()
            try:
                done: _BatchResult | Exception = _play(study, batch, keep_records)
            except Exception as error:
                done = error
            pipe.send(done)


def _exit_with_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _play(study: Study, batch: DealBatch, keep_records: bool) -> _BatchResult:
    files: dict[str, str] = {}

    def play_and_keep(study: Study, table: int, variant: int, number: int) -> PlayedGame:
        played = play_game(study, table, variant, number)
        record = replace(study.record(table, variant, number), moves=tuple(played.moves))
        name = f"{study.game}-{table + 1}{LETTERS[variant]}-{number + 1:06}.json"
        files[name] = record_json(record) + "\n"
        return played

    return play_batch(study, batch, play_and_keep if keep_records else play_game), files
