"""The studies that a player keeps, each under a name, with its results."""

from __future__ import annotations

import json
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import MEGABYTE, check_format, clean_name, fields, read_json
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
    #: How many games its verdicts rest on. It is 0 until the study has been finished once.
    games_analysed: int
    #: Higher for a study that was begun later.
    serial: int

    @classmethod
    def of(cls, run: Run, serial: int = 0) -> RunSummary:
        tested = run.last_finished.games_done if run.last_finished else 0
        return cls(run.study, run.games_done, run.games_wanted, tested, serial)

    def is_within(self, other: RunSummary) -> bool:
        """Whether the other is this study, at the same stage or a later one."""
        if not self.study.can_pool_with(other.study):
            return False
        if self.games_done > other.games_done or self.games_wanted > other.games_wanted:
            return False
        if self._rounds_finished == other._rounds_finished:
            return self.games_analysed == other.games_analysed
        return (
            self._rounds_finished < other._rounds_finished
            and self.games_analysed <= other.games_analysed
        )

    @property
    def _rounds_finished(self) -> int:
        return (
            self.study.analysis_round
            if self.games_done == self.games_wanted
            else self.study.analysis_round - 1
        )


class PackedRun(str):
    """A run as it is stored. The shelves hand out the same one again, so it is unpacked once."""

    @cached_property
    def summary(self) -> RunSummary:
        """Raises RecordError. The packing has a checksum, so what unpacks is as it was written."""
        data = _unpacked(self)
        try:
            return RunSummary.of(Run.from_data(data), int(data["serial"]))
        except (KeyError, TypeError, ValueError):
            raise RecordError("lab.errors.damaged") from None


def _unpacked(packed: str) -> dict[str, Any]:
    text = unpack_text(packed, _MAX_BYTES, if_broken="lab.errors.damaged")
    data = fields(read_json(text, _MAX_BYTES), RUN)
    check_format(data, FORMAT)
    return data


class SavedStudies:
    """One game's studies."""

    def __init__(self, storage: GameStorage) -> None:
        self._storage = storage

    def summaries(self) -> dict[str, RunSummary]:
        """By name, the latest first."""
        kept = ((name, packed.summary) for name, packed in self._storage.shelf(RUN).items())
        return dict(sorted(kept, key=lambda pair: -pair[1].serial))

    def find(self, study: Study, *, or_longer: bool = False) -> str | None:
        """The name of the longest run that has nothing but games of this study."""
        sizes = {
            name: (kept.study.deals, kept.games_done)
            for name, kept in self.summaries().items()
            if kept.study.can_pool_with(study)
        }
        fitting = [name for name, (deals, _) in sizes.items() if deals <= study.deals]
        return max(fitting or (sizes if or_longer else ()), key=sizes.__getitem__, default=None)

    def open(self, name: str) -> Run:
        return Run.from_data(_unpacked(self._storage.shelf(RUN)[name]))

    def save(self, name: str, run: Run) -> str:
        """Returns the name that it is under: a numbered one, if another study has this."""
        kept = self.summaries()
        name = _as_name(name)
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        name = next(n for n in names if n not in kept or _leads_to(kept[n], run))
        latest = max((each.serial for each in kept.values()), default=0)
        self._put(name, run, kept[name].serial if name in kept else latest + 1)
        return name

    def rename(self, old: str, new: str, run: Run) -> str:
        """Another tab may have added to what is under the old name, or put another study there."""
        kept, new = self.summaries(), _as_name(new)
        if not new:
            raise RecordError("lab.errors.no_name")
        if new == old:
            return new
        if new in kept:
            raise RecordError("lab.errors.name_taken", name=quote(new))
        if old not in kept or not kept[old].study.can_pool_with(run.study):
            return self.save(new, run)
        self._put(new, run if _leads_to(kept[old], run) else self.open(old), kept[old].serial)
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


def _leads_to(kept: RunSummary, run: Run) -> bool:
    """Whether nothing is lost if the run takes its place. Another tab may have got further."""
    return kept.is_within(RunSummary.of(run))
