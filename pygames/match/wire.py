"""Views, events, moves and whatever holds them, as JSON's values and back again."""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pygames.core.errors import RecordError, quote
from pygames.core.game import AnyGame
from pygames.core.messages import Message

#: Holds the name of an object's class.
_TAG = "@"


def write(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if (shape := _shape(value.__class__)) is not None:
        return {_TAG: type(value).__name__} | {name: write(getattr(value, name)) for name in shape}
    if isinstance(value, dict):
        return {name: write(item) for name, item in value.items()}
    if isinstance(value, frozenset | tuple | list):
        return list(map(write, sorted(value) if isinstance(value, frozenset) else value))
    return value


def read(data: Any, kind: Any, game: AnyGame) -> Any:
    """The value of this annotated type. Raises RecordError unless the data is one."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return read(data, getattr(game, parts[1]), game)
    if kind is object:  # one of a message's values
        return read(data, Message | list[object] | str | int | float | bool, game)
    if origin in (Union, UnionType):
        return read(data, next((part for part in parts if _fits(data, part)), parts[0]), game)
    if not _fits(data, kind):
        raise RecordError("core.errors.not_a_message", text=quote(data))
    if origin is dict:
        return {name: read(item, parts[1], game) for name, item in data.items()}
    if origin in (frozenset, tuple, list):
        kinds = parts if _is_fixed(kind) else parts[:1] * len(data)
        return origin(read(item, part, game) for item, part in zip(data, kinds, strict=True))
    if (shape := _shape(kind)) is not None:
        values = {name: read(data[name], part, game) for name, part in shape.items()}
        return Message(values["key"], **values["values"]) if kind is Message else kind(**values)
    return kind(data) if _is_enum(kind) else data


def _fits(data: Any, kind: Any) -> bool:
    """Whether the outside of the data is of this type."""
    origin = get_origin(kind)
    if origin is Literal:
        return data in get_args(kind)
    if origin in (frozenset, tuple, list):
        return isinstance(data, list) and (not _is_fixed(kind) or len(data) == len(get_args(kind)))
    if (shape := _shape(kind)) is not None:
        named = isinstance(data, dict) and data.get(_TAG) == kind.__name__
        return named and data.keys() >= shape.keys()
    if _is_enum(kind):
        return data in [member.value for member in kind]
    return type(data) is (origin or kind)


@cache
def _shape(kind: Any) -> dict[str, Any] | None:
    """The fields of a class that has fields, with their types."""
    if kind is Message:
        return {"key": str, "values": dict[str, object]}
    if not (is_dataclass(kind) or hasattr(kind, "_fields")):
        return None
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in names}


def _is_fixed(kind: Any) -> bool:
    return get_origin(kind) is tuple and ... not in get_args(kind)


def _is_enum(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Enum)
