"""The studies that a player has saved, each under a name and with its results."""

from __future__ import annotations

import json
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import MEGABYTE, check_format, clean_name, json_object, read_json
from pygames.kit.screen import GameStorage
from pygames.lab import RUN
from pygames.lab.run import Run
from pygames.lab.study import FORMAT, Study

LONGEST_NAME = 60
_MAX_BYTES = 10 * MEGABYTE


class RunSummary(NamedTuple):
    study: Study
    games_done: int
    games_wanted: int
    #: The games in its last finished analysis round, or 0 if there is none.
    games_analysed: int
    #: Higher for a study that was begun later.
    serial: int

    @classmethod
    def of(cls, run: Run, serial: int = 0) -> RunSummary:
        analysed = run.last_finished.games_done if run.last_finished else 0
        return cls(run.study, run.games_done, run.games_wanted, analysed, serial)

    def is_within(self, other: RunSummary) -> bool:
        """Whether ``other`` is the same study, at the same stage or a later one."""
        if not self.study.can_pool_with(other.study):
            return False
        if self.games_done > other.games_done or self.games_wanted > other.games_wanted:
            return False
        if self._rounds_finished == other._rounds_finished:
            return self.games_analysed == other.games_analysed
        is_earlier = self._rounds_finished < other._rounds_finished
        return is_earlier and self.games_analysed <= other.games_analysed

    @property
    def finished(self) -> bool:
        return self.games_done == self.games_wanted

    @property
    def _rounds_finished(self) -> int:
        return self.study.analysis_round if self.finished else self.study.analysis_round - 1


class PackedRun(str):
    """A run in its stored form. Storage reuses the object, so its summary is worked out once."""

    @cached_property
    def summary(self) -> RunSummary:
        """The run's summary, or RecordError. A checksum guards the packed text."""
        data = _unpacked(self)
        try:
            return RunSummary.of(Run.from_data(data), int(data["serial"]))
        except (KeyError, TypeError, ValueError):
            raise RecordError("lab.errors.damaged") from None


def _unpacked(packed: str) -> dict[str, Any]:
    text = unpack_text(packed, _MAX_BYTES, if_broken="lab.errors.damaged")
    data = json_object(read_json(text, _MAX_BYTES), RUN)
    check_format(data, FORMAT)
    return data


class SavedStudies:
    """The saved studies of one game."""

    def __init__(self, storage: GameStorage) -> None:
        self._storage = storage

    def summaries(self) -> dict[str, RunSummary]:
        """Return the summaries by name, the latest first."""
        saved = ((name, packed.summary) for name, packed in self._storage.items(RUN).items())
        return dict(sorted(saved, key=lambda pair: -pair[1].serial))

    def find(self, study: Study, *, or_longer: bool = False) -> str | None:
        """Name the longest saved run within this study, or with ``or_longer`` one beyond it."""
        sizes = {
            name: (saved.study.deals, saved.games_done)
            for name, saved in self.summaries().items()
            if saved.study.can_pool_with(study)
        }
        fitting = [name for name, (deals, _) in sizes.items() if deals <= study.deals]
        return max(fitting or (sizes if or_longer else ()), key=sizes.__getitem__, default=None)

    def find_analysed(self, study: Study) -> str | None:
        """Name the saved run of this study with the most analysed games, whatever its size."""
        analysed = {
            name: saved.games_analysed
            for name, saved in self.summaries().items()
            if saved.games_analysed and saved.study.can_pool_with(study)
        }
        return max(analysed, key=analysed.__getitem__, default=None)

    def open(self, name: str) -> Run:
        return Run.from_data(_unpacked(self._storage.items(RUN)[name]))

    def save(self, name: str, run: Run) -> str:
        """Save a run and return its name, which gets a number if another study has that name."""
        saved = self.summaries()
        name = _as_name(name)
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        name = next(n for n in names if n not in saved or _can_replace(saved[n], run))
        latest = max((each.serial for each in saved.values()), default=0)
        self._put(name, run, saved[name].serial if name in saved else latest + 1)
        return name

    def rename(self, old: str, new: str, run: Run) -> str:
        """Rename a run. Whatever another tab has saved under the old name is not lost."""
        saved = self.summaries()
        new = _as_name(new)
        if not new:
            raise RecordError("lab.errors.no_name")
        if new == old:
            return new
        if new in saved:
            raise RecordError("lab.errors.name_taken", name=quote(new))
        if old not in saved or not saved[old].study.can_pool_with(run.study):
            return self.save(new, run)
        self._put(new, run if _can_replace(saved[old], run) else self.open(old), saved[old].serial)
        self.delete(old)
        return new

    def is_saved(self, name: str) -> bool:
        return self._storage.is_saved(RUN, name)

    def delete(self, name: str) -> None:
        self._storage.forget(RUN, name)

    def _put(self, name: str, run: Run, serial: int) -> None:
        data = {"format": FORMAT, "serial": serial, **run.to_data()}
        self._storage.keep(RUN, name, pack_text(json.dumps(data, separators=(",", ":"))))


def _as_name(text: str) -> str:
    return clean_name(text)[:LONGEST_NAME].rstrip()


def _can_replace(saved: RunSummary, run: Run) -> bool:
    """Whether the run can replace the saved one with no loss. Another tab may be further on."""
    return saved.is_within(RunSummary.of(run))
