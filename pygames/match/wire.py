"""Converts views, events, moves and the messages that hold them to JSON values and back."""

# No library is used. In Pyodide, importing cattrs or mashumaro and converting a first view takes
# about 85 or 75 ms, against 5 ms here. dacite cannot read named tuples, and typedload is under the
# GPL. None of them leaves out unchanged fields, as a stream does here.

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from pygames.core.errors import RecordError, quote
from pygames.core.game import AnyGame
from pygames.core.messages import Message

#: The key under which an object's class name is written.
_TAG = "@"
_PLAIN = frozenset({str, int, float, bool, NoneType})


class Wire:
    """Writes or reads one stream of messages, leaving out the fields that have not changed.

    An object is compared with the one at the same place in the previous message. A view, or an
    object that has none there, is compared with the last of its class. So the other end must read
    every message, once and in order.
    """

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._last: dict[type, Any] = {}

    def write(self, value: Any, before: Any = None) -> Any:
        kind: Any = type(value)
        if kind in _PLAIN:
            return value
        if (field_types := _field_types(kind)) is not None:
            before = self._earlier(kind, before)
            data = {_TAG: kind.__name__}
            for name in field_types:
                part = getattr(value, name)
                old = getattr(before, name, None)
                if before is None or (part is not old and part != old):
                    data[name] = self.write(part, old)
            self._last[kind] = value
            return data
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, dict):
            return {name: self.write(item) for name, item in value.items()}
        items = sorted(value) if isinstance(value, frozenset) else value
        return list(map(self.write, items, _counterparts(before, len(items))))

    def read(self, data: Any, kind: Any, before: Any = None) -> Any:
        """Read the data as a value of the type ``kind``. Raises RecordError if it is not one."""
        for alternative in _alternatives(kind, self._game):
            if alternative.fits(data):
                return self._read(data, alternative, before)
        raise _unreadable(data)

    def _read(self, data: Any, alternative: _Alternative, before: Any) -> Any:
        kind, parts, _ = alternative
        if kind in _PLAIN or kind is Literal:
            return data
        if (field_types := _field_types(kind)) is not None:
            return self._read_fields(data, kind, field_types, self._earlier(kind, before))
        if kind is dict:
            return {name: self.read(item, parts[1]) for name, item in data.items()}
        if kind in (frozenset, tuple, list):
            kinds = parts if _is_fixed(kind, parts) else parts[:1] * len(data)
            return kind(map(self.read, data, kinds, _counterparts(before, len(data))))
        return kind(data)

    def _read_fields(self, data: Any, kind: type, field_types: dict[str, Any], before: Any) -> Any:
        if before is None and not data.keys() >= field_types.keys():
            raise _unreadable(data)
        values: dict[str, Any] = {}
        for name, part in field_types.items():
            old = getattr(before, name, None)
            values[name] = self.read(data[name], part, old) if name in data else old
        value = Message(values["key"], **values["values"]) if kind is Message else kind(**values)
        self._last[kind] = value
        return value

    def _earlier(self, kind: type, counterpart: Any) -> Any:
        is_comparable = type(counterpart) is kind and kind is not self._game.view_type
        return counterpart if is_comparable else self._last.get(kind)


class _Alternative(NamedTuple):
    """One of the types that a value may have: a member of a union, with its type arguments."""

    kind: Any
    parts: tuple[Any, ...]
    #: Tests whether data looks like this type, without looking at what it contains.
    fits: Callable[[Any], bool]


@cache
def _alternatives(kind: Any, game: AnyGame) -> tuple[_Alternative, ...]:
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return _alternatives(getattr(game, parts[1]), game)
    if kind is object:  # one of a message's values
        return _alternatives(Message | list[object] | str | int | float | bool, game)
    if origin in (Union, UnionType):
        return tuple(alternative for part in parts for alternative in _alternatives(part, game))
    return (_Alternative(origin, parts, _test_for(origin, parts)),)


def _test_for(kind: Any, parts: tuple[Any, ...]) -> Callable[[Any], bool]:
    if kind is Literal:
        return parts.__contains__
    if _is_fixed(kind, parts):
        return lambda data: type(data) is list and len(data) == len(parts)
    if _field_types(kind) is not None:
        return lambda data: type(data) is dict and data.get(_TAG) == kind.__name__
    if issubclass(kind, Enum):
        return [member.value for member in kind].__contains__
    written = list if kind in (frozenset, tuple) else kind
    return lambda data: type(data) is written


@cache
def _field_types(kind: Any) -> dict[str, Any] | None:
    """The type of each field of a dataclass, named tuple or Message. None for other types."""
    if kind is Message:
        return {"key": str, "values": dict[str, object]}
    if not (is_dataclass(kind) or hasattr(kind, "_fields")):
        return None
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in names}


def _is_fixed(kind: Any, parts: tuple[Any, ...]) -> bool:
    return kind is tuple and ... not in parts


def _counterparts(before: Any, count: int) -> tuple[Any, ...]:
    return before if type(before) is tuple and len(before) == count else (None,) * count


def _unreadable(data: Any) -> RecordError:
    return RecordError("core.errors.not_a_message", text=quote(data))
