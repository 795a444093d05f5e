"""A search in its stored form, and the searches that a player has saved."""

from __future__ import annotations

import json
import zlib
from functools import cached_property
from typing import Any, NamedTuple

from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import MEGABYTE, check_format, json_object, read_json
from pygames.kit.screen import GameStorage
from pygames.lab import TUNING
from pygames.lab.study import FORMAT, Study
from pygames.lab.tuning import words
from pygames.lab.tuning.goal import Goal
from pygames.lab.tuning.search import Search

_MAX_BYTES = 10 * MEGABYTE


class SearchSummary(NamedTuple):
    goal: Goal
    games_done: int
    finished: bool
    headline: Message
    #: Higher for a search that was begun later.
    serial: int

    @property
    def study(self) -> Study:
        return self.goal.study

    def is_within(self, other: SearchSummary) -> bool:
        """Whether ``other`` is the same search, at the same stage or a later one."""
        return self.goal == other.goal and self.games_done <= other.games_done


class PackedSearch(str):
    """A search in its stored form. Storage reuses the object, so its summary is worked out once."""

    @classmethod
    def of(cls, search: Search, serial: int = 0) -> PackedSearch:
        data = {"format": FORMAT, "serial": serial, **search.to_data()}
        return cls(pack_text(json.dumps(data, separators=(",", ":"))))

    def open(self) -> Search:
        """Return the search, or raise RecordError. A checksum guards the packed text."""
        return self._read()[0]

    @cached_property
    def summary(self) -> SearchSummary:
        return self._read()[1]

    def _read(self) -> tuple[Search, SearchSummary]:
        text = unpack_text(self, _MAX_BYTES, if_broken="lab.tuning.damaged")
        data: dict[str, Any] = json_object(read_json(text, _MAX_BYTES), TUNING)
        check_format(data, FORMAT)
        try:
            search = Search.from_data(data)
            progress = search.games_done, search.finished, words.headline(search)
            return search, SearchSummary(search.goal, *progress, int(data["serial"]))
        except (LookupError, TypeError, ValueError):
            raise RecordError("lab.tuning.damaged") from None


class SavedSearches:
    """The saved searches of one game. There is one for each goal, as it fixes every game."""

    def __init__(self, storage: GameStorage) -> None:
        self._storage = storage

    def summaries(self) -> dict[str, SearchSummary]:
        """Return the summaries by name, the latest first."""
        saved = ((name, packed.summary) for name, packed in self._storage.items(TUNING).items())
        return dict(sorted(saved, key=lambda pair: -pair[1].serial))

    def find(self, goal: Goal) -> SearchSummary | None:
        return self.summaries().get(_name_of(goal))

    def open(self, goal: Goal) -> Search | None:
        packed: PackedSearch | None = self._storage.items(TUNING).get(_name_of(goal))
        return packed.open() if packed else None

    def save(self, search: Search) -> None:
        """Save a search, unless another tab has got further with it."""
        saved = self.summaries()
        name = _name_of(search.goal)
        if name in saved and saved[name].games_done > search.games_done:
            return
        latest = max((each.serial for each in saved.values()), default=0)
        serial = saved[name].serial if name in saved else latest + 1
        self._storage.keep(TUNING, name, str(PackedSearch.of(search, serial)))

    def is_saved(self, goal: Goal) -> bool:
        return self._storage.is_saved(TUNING, _name_of(goal))

    def delete(self, name: str) -> None:
        self._storage.forget(TUNING, name)


def _name_of(goal: Goal) -> str:
    return f"{zlib.crc32(json.dumps(goal.to_data(), sort_keys=True).encode()):08x}"
