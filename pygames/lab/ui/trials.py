"""Plays a game's trials one after another, in one pool of web workers."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.device import Device
from pygames.kit.measures import Count
from pygames.kit.trials import Trial, Trials
from pygames.lab import duration, stats
from pygames.lab.play_games import DealBatch
from pygames.lab.run import Run
from pygames.lab.study import Study, Variant, new_study
from pygames.lab.totals import Totals
from pygames.lab.ui.worker_pool import WorkerPool

#: The first games are slow, as the workers have only just started.
_SECONDS_BEFORE_AN_ESTIMATE = 2


def study_of(game: str, trial: Trial) -> Study:
    study = new_study(game, len(trial.deals))
    variants = tuple(Variant(deck=deck) for deck in trial.decks)
    study = replace(study, variants=variants, first_deal=trial.deals.start)
    return study.with_tables([len(study.tables[0])], [trial.bot])


class TrialRun(Run):
    """The run of one trial, which is also its ``TrialResult``."""

    def __init__(self, game: str, trial: Trial) -> None:
        super().__init__(study_of(game, trial))
        self.trial = trial
        self.examples: list[Record] = []

    @property
    def _has_enough(self) -> bool:
        return 0 < self.trial.enough_examples <= len(self.examples)

    @property
    def finished(self) -> bool:
        return super().finished or (self._has_enough and not self._under_way)

    def next_batch(self, workers: int) -> DealBatch | None:
        return None if self._has_enough else super().next_batch(workers)

    def add_result(self, batch: DealBatch, totals: Totals) -> None:
        super().add_result(batch, totals)
        if game := totals.outliers.get((0, self.trial.outlier)):
            start = self.study.record(0, 0, game.number)
            self.examples.append(replace(start, moves=tuple(game.moves)))

    def count(self, measure: str, row: str, deck: int = 0) -> Count:
        sums = self.table_totals[0].sums((deck, measure, row))
        return (sums.x, sums.n) if sums else (0, 0)

    def p_of_change(self, measure: str, row: str, deck: int) -> float:
        sums, base = (self.table_totals[0].sums((each, measure, row)) for each in (deck, 0))
        return stats.difference(sums, base, of_shares=True)[1] if sums and base else 1.0

    def p_of_share(self, measure: str, row: str, expected: float) -> float:
        sums = self.table_totals[0].sums((0, measure, row))
        return stats.p_against_share(sums, expected) if sums else 1.0


class TrialsInWorkers:
    """Does the work of ``Shell.play_trials``. It is the pool's ``Work``, and ``RunningTrials``."""

    def __init__(
        self, device: Device, game: str, trials: Trials, on_end: Callable[[str | None], None]
    ) -> None:
        self._game = game
        self._trials = trials
        self._run = TrialRun(game, next(trials))
        self._games_done = 0
        self._seconds = 0.0
        self._pool = WorkerPool(device, self, lambda: None, on_end)

    @property
    def trial(self) -> Trial:
        return self._run.trial

    @property
    def study(self) -> Study:
        return self._run.study

    @property
    def finished(self) -> bool:
        return self._run.finished

    def next_batch(self, workers: int) -> DealBatch | None:
        return self._run.next_batch(workers)

    def take_back(self, batch: DealBatch) -> None:
        self._run.take_back(batch)

    def add_result(self, batch: DealBatch, totals: Totals) -> None:
        self._run.add_result(batch, totals)
        self._games_done += totals.deals * len(self.trial.decks)
        self._seconds += totals.seconds
        if self._run.finished:
            try:
                trial = self._trials.send(self._run)
            except StopIteration:
                return
            self._run = TrialRun(self._game, trial)

    @property
    def _games_left(self) -> int:
        return self._run.games_wanted - self._run.games_done + self.trial.games_after

    @property
    def share_done(self) -> float:
        return self._games_done / (self._games_done + self._games_left)

    @property
    def time_left(self) -> Message | None:
        if self._seconds < _SECONDS_BEFORE_AN_ESTIMATE:
            return None
        seconds = self._games_left * self._seconds / self._games_done
        return duration.in_words(seconds / self._pool.size)

    def stop(self) -> None:
        self._pool.stop()
