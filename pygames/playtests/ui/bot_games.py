"""Has the lab's workers play a sample's draft, and keeps the latest runs."""

from __future__ import annotations

import json

from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import MEGABYTE
from pygames.kit.screen import Shell
from pygames.lab.run import Run
from pygames.lab.ui.worker_pool import WorkerPool
from pygames.lab.worker import request_with_habits
from pygames.playtests.bots import bots_study
from pygames.playtests.samples import Sample

_AUTOSAVE = "playtests:bots"
_MOST_KEPT = 6


class BotGames:
    def __init__(self, shell: Shell, sample: Sample) -> None:
        self._shell = shell
        study = bots_study(sample)
        self._key = f"{sample.key} {study.bots_version}"
        self._workers: WorkerPool | None = None
        self.failure: str | None = None
        self.run = Run(study)
        if packed := self._kept().get(self._key):
            text = unpack_text(packed, MEGABYTE, if_broken="lab.errors.damaged")
            self.run = Run.from_data(json.loads(text))

    @property
    def is_playing(self) -> bool:
        return self._workers is not None

    def play(self) -> None:
        if not (self._workers or self.run.finished):
            self.failure = None
            self._workers = WorkerPool(
                self._shell.device, self.run, lambda: None, self._ended, request_with_habits
            )

    def stop(self) -> None:
        if self._workers:
            self._workers.stop()

    def _ended(self, failure: str | None) -> None:
        self._workers = None
        self.failure = failure
        others = [(key, run) for key, run in self._kept().items() if key != self._key]
        latest = (self._key, pack_text(json.dumps(self.run.to_data())))
        self._shell.autosave(_AUTOSAVE, dict([*others, latest][-_MOST_KEPT:]))

    def _kept(self) -> dict[str, str]:
        """Return the stored runs by sample and version of the bots, the latest last."""
        return self._shell.autosaved(_AUTOSAVE) or {}
