"""Playing a run to its end on this machine's cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, replace
from pathlib import Path

from pygames.core.errors import PygamesError
from pygames.lab.batch import Batch, play_batch, play_game
from pygames.lab.run import Run
from pygames.lab.study import LETTERS, Study
from pygames.lab.tally import Played, Tally
from pygames.records import record_json

#: A tally, and the JSON of each of its games by file name if records are wanted.
_Done = tuple[Tally, dict[str, str]]
#: Windows can wait on only so many processes, and ProcessPoolExecutor refuses more.
_MOST_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def usable_jobs(wanted: int) -> int:
    return min(wanted, _MOST_ON_WINDOWS) if sys.platform == "win32" else wanted


@dataclass
class RecordFolder:
    path: Path
    #: How many of the files written took the place of another.
    overwritten: int = 0

    def write(self, name: str, text: str) -> None:
        self.overwritten += (self.path / name).exists()
        (self.path / name).write_text(text, "utf-8")


def play(
    run: Run, jobs: int, records: RecordFolder | None, on_progress: Callable[[], None]
) -> None:
    """After a KeyboardInterrupt the run holds every batch that was finished."""

    def absorb(batch: Batch, done: _Done) -> None:
        tally, files = done
        if records:
            for name, text in files.items():
                records.write(name, text)
        run.absorb(batch, tally)
        on_progress()

    if jobs > 1:
        _play_in_processes(run, jobs, records is not None, absorb)
        return
    while batch := run.next_batch(1):
        absorb(batch, _play(run.study, batch, records is not None))


def _play_in_processes(
    run: Run, jobs: int, keep: bool, absorb: Callable[[Batch, _Done], None]
) -> None:
    others = multiprocessing.active_children()
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        pending: dict[Future[_Done], Batch] = {}
        try:
            while not run.finished:
                # One batch waits in line, so that no process idles while this one counts.
                while len(pending) <= jobs and (batch := run.next_batch(jobs)):
                    pending[pool.submit(_play, run.study, batch, keep)] = batch
                for future in wait(pending, return_when=FIRST_COMPLETED).done:
                    absorb(pending.pop(future), future.result())
        except BrokenExecutor:
            raise PygamesError("cli.errors.process_died") from None
        finally:
            for process in multiprocessing.active_children() if pending else ():
                if process not in others:
                    process.terminate()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _play(study: Study, batch: Batch, keep: bool) -> _Done:
    files: dict[str, str] = {}

    def play_and_keep(study: Study, table: int, variant: int, number: int) -> Played:
        played = play_game(study, table, variant, number)
        record = replace(study.record(table, variant, number), moves=tuple(played.moves))
        name = f"{study.game}-{table + 1}{LETTERS[variant]}-{number + 1:06}.json"
        files[name] = record_json(record) + "\n"
        return played

    return play_batch(study, batch, play_and_keep if keep else play_game), files
