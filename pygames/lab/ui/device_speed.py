"""How fast this device plays studies, so that the page can say how long the next will take."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.screen import Shell
from pygames.lab import duration
from pygames.lab.run import Run
from pygames.lab.saved_studies import SavedStudies
from pygames.lab.study import Study
from pygames.lab.ui.worker_pool import pool_size

_AUTOSAVE = "lab:speed"
#: A shorter run tells too little.
_LEAST_SECONDS = 2
#: Earlier runs count as at most this long, so that the speed follows the device's.
_MEMORY_SECONDS = 30
#: After a longer silence the device was probably asleep, so that time is left out.
_ASLEEP_SECONDS = 120


def seconds_for(shell: Shell, work: float) -> float:
    """Estimate the time from a tap until so much of ``duration.work`` is done."""
    if speed := shell.autosaved(_AUTOSAVE):
        return float(speed["start"] + work * speed["seconds"] / speed["work"])
    shipped = duration.shipped()
    pace = shipped["page_slowdown"] / pool_size(shell.device.cores())
    return float(shipped["page_start_seconds"] + work * pace)


def time_to_finish(shell: Shell, run: Run, more_deals: int = 0) -> Message:
    """Say how long the rest of a run will take, with so many deals added to it."""
    deals = run.study.deals + more_deals
    work = duration.work(run.study, (deals - totals.deals for totals in run.table_totals))
    return _about(shell, work)


def time_to_ask(shell: Shell, study: Study) -> Message:
    """Say how long it takes to get a study's answer, which a saved study may already have."""
    saved = SavedStudies(shell.storage(study.game))
    if saved.find_analysed(study):
        return Message("lab.page.played_already")
    return time_to_play(shell, study)


def time_to_play(shell: Shell, study: Study) -> Message:
    """Say how long a study will take, less the games that a saved study already has."""
    saved = SavedStudies(shell.storage(study.game))
    run = Run(study)
    name = saved.find(study)
    left = 1 - saved.summaries()[name].games_done / run.games_wanted if name else 1
    if not left:
        return Message("lab.page.played_already")
    return _about(shell, left * duration.work(study, [study.deals] * len(study.tables)))


def _about(shell: Shell, work: float) -> Message:
    return Message("lab.page.about", time=duration.in_words(seconds_for(shell, work)))


class Stopwatch:
    """Times a run by the clock, so that the page's own drawing and the workers' start count too."""

    def __init__(self, shell: Shell, run: Run) -> None:
        self._shell = shell
        self._run = run
        self._last_time = shell.device.clock()
        self._last_work = self._work_done()
        #: The seconds until the first batch came back, and the work in it.
        self._first: tuple[float, float] | None = None
        self._seconds = 0.0
        self._work = 0.0

    def _work_done(self) -> float:
        return duration.work(self._run.study, (totals.deals for totals in self._run.table_totals))

    def note_batch(self) -> None:
        now = self._shell.device.clock()
        done = self._work_done()
        seconds = now - self._last_time
        work = done - self._last_work
        self._last_time = now
        self._last_work = done
        if self._first is None:
            self._first = seconds, work
        elif 0 <= seconds < _ASLEEP_SECONDS:
            self._seconds += seconds
            self._work += work

    def save(self) -> None:
        """Add what was measured to the device's speed."""
        if self._first is None or self._seconds < _LEAST_SECONDS or not self._work:
            return
        waited, first_work = self._first
        workers = pool_size(self._shell.device.cores())
        playing = first_work * workers * self._seconds / self._work
        speed = {
            "start": min(max(waited - playing, 0), _MEMORY_SECONDS),
            "seconds": self._seconds,
            "work": self._work,
        }
        if earlier := self._shell.autosaved(_AUTOSAVE):
            weight = min(1, _MEMORY_SECONDS / earlier["seconds"])
            speed["seconds"] += weight * earlier["seconds"]
            speed["work"] += weight * earlier["work"]
        self._shell.autosave(_AUTOSAVE, speed)
