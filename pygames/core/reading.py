"""Reading what people typed or other programs saved: forgiving in form, strict in size."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Any, NoReturn, TypeVar

from pygames.core.errors import NewerFormatError, RecordError, quote
from pygames.core.messages import Message

T = TypeVar("T")

MEGABYTE = 1024 * 1024
#: What a user's file may be saved in. Where several fit, the earlier is the likelier.
ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932")
#: Those of them, and of the deck reader's, that are not Unicode, with the names that people know.
_NOT_UNICODE = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}
#: charset-normalizer's own bar for text that looks garbled.
_GARBLED = 0.2
_MAX_DEPTH = 20
_MAX_DIGITS = 20
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")
#: Letters that are drawn as nothing: Hangul fillers, the blank of Braille, and variation selectors.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
#: They change the direction of the text that follows, and so would reach beyond a name.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def fold(text: str) -> str:
    """A keyword or a move in clean form: lower case, half-width, single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def clean_text(text: str) -> str:
    """A name as typed, on one line, without the lone surrogates that no file can hold."""
    return re.sub(r"[\x00-\x1f\x7f]+", " ", _SURROGATE.sub("\ufffd", text)).strip()


def visible(text: str) -> str:
    """The text without the characters that are drawn as nothing."""
    if text.isascii():
        return text
    return "".join(c for c in _BLANK.sub("", text) if unicodedata.category(c) != "Cf")


def clean_name(text: str) -> str:
    """A name on one line. One that cannot be seen is no name."""
    name = clean_text(_DIRECTIONS.sub("", text))
    return name if visible(name).strip() else ""


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise RecordError("core.errors.too_large", megabytes=limit // MEGABYTE)


def check_range(name: str | Message, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        choices = Message("core.errors.range", low=low, high=high)
        raise RecordError("core.errors.option_value", name=name, value=value, choices=choices)
    return value


def readings(
    data: bytes, parse: Callable[[str], T], encodings: Sequence[str] = ENCODINGS
) -> dict[str, T]:
    """What ``parse`` makes of a file, by each encoding in which it accepts it, in their order.

    If there is none, this raises its refusal of the likeliest.
    """
    from charset_normalizer import from_bytes  # Only a file pays for loading it.

    # Names full of symbols look garbled too, so no offer is dropped for that: parsing decides.
    offers = from_bytes(data, cp_isolation=list(encodings), threshold=inf)
    found, refusals = {}, []
    for offer in sorted(offers, key=lambda offer: encodings.index(offer.encoding)):
        try:
            found[offer.encoding] = parse(str(offer))
        except RecordError as refusal:
            if offer.chaos < _GARBLED:
                refusals.append(refusal)
    if not found:
        raise refusals[0] if refusals else RecordError("core.errors.not_text")
    return found


def read_json(source: str | bytes, limit: int) -> Any:
    """Parse JSON of at most ``limit`` bytes, refusing absurd nesting and numbers."""
    check_size(len(source), limit)
    if isinstance(source, str):
        return _parse_json(source)
    return read_json_file(source, limit)[0]


def read_json_file(data: bytes, limit: int) -> tuple[Any, Message | None]:
    """What a file holds, and a warning if a name in it may have been misread."""
    check_size(len(data), limit)
    encoding, value = next(iter(readings(data, _parse_json).items()))
    return value, encoding_warning(encoding, value, "core.errors.save_json_as_utf8")


def encoding_warning(encoding: str, read: object, advice: str) -> Message | None:
    """Only Unicode says which letters it holds. Any other encoding is a guess, which may be wrong.

    ``read`` is what the file was read as, and ``advice`` the key of how to save it better.
    """
    if encoding not in _NOT_UNICODE:
        return None
    texts = [(field, text) for field, text in _free_texts(read) if not text.isascii()]
    if not texts:
        return None
    _, shown = min(texts, key=lambda pair: pair[0] != "name")
    values = {"encoding": _NOT_UNICODE[encoding], "name": quote(shown), "advice": Message(advice)}
    return Message("core.errors.not_unicode", **values)


def _free_texts(value: object, field: str = "") -> Iterator[tuple[str, str]]:
    """Each name or other text in the user's own words, with the field that holds it."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _free_texts(part, fold(name))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _free_texts(part, field)
    elif isinstance(value, str) and field.startswith(("name", "note", "flavour")):
        yield field, value


def _parse_json(source: str) -> Any:
    text = source.removeprefix("\ufeff")
    if not text.strip():
        raise RecordError("core.errors.empty")
    _check_depth(text)
    try:
        return json.loads(
            _plain_spaces(text),
            strict=False,
            parse_int=_integer,
            parse_float=_decimal,
            parse_constant=_absurd,
        )
    except json.JSONDecodeError as error:
        raise RecordError("core.errors.not_json", line=error.lineno, column=error.colno) from None


def fields(source: object, name: str) -> dict[str, Any]:
    """A JSON object, with its names in clean form."""
    if not isinstance(source, dict):
        raise _wrong_type(name, dict)
    return {fold(str(key)): value for key, value in source.items()}


def optional(data: dict[str, Any], name: str, kind: type[T]) -> T | None:
    value = data.get(name)
    if value is None or type(value) is kind:
        return value
    raise _wrong_type(name, kind)


def required(data: dict[str, Any], name: str, kind: type[T]) -> T:
    value = optional(data, name, kind)
    if value is None:
        raise RecordError("core.errors.missing_field", name=name)
    return value


def _wrong_type(name: str, kind: type) -> RecordError:
    expected = Message(f"core.errors.kind_{kind.__name__}")
    return RecordError("core.errors.wrong_type", name=quote(name), expected=expected)


def _plain_spaces(text: str) -> str:
    """Make full-width and no-break spaces between JSON's tokens plain; strings keep theirs."""
    if "\u3000" not in text and "\xa0" not in text:
        return text
    tokens = f"({_STRING.pattern})|[\u3000\xa0]"
    return re.sub(tokens, lambda found: found[1] or " ", text, flags=re.DOTALL)


def _check_depth(text: str) -> None:
    # The parser recurses, and running out of stack is fatal in WebAssembly.
    brackets = _STRING.sub("", text).encode(errors="ignore").translate(_SQUARE, _NOT_BRACKETS)
    # Peeling off a level at a time stays quick with millions of brackets.
    for _ in range(_MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets or brackets.count(b"[") > _MAX_DEPTH:
        raise RecordError("core.errors.too_deep", depth=_MAX_DEPTH)


def _integer(text: str) -> int:
    return int(text) if len(text) <= _MAX_DIGITS else _absurd(text)


def _decimal(text: str) -> float:
    value = float(text)
    return value if abs(value) < 10**_MAX_DIGITS else _absurd(text)


def _absurd(text: str) -> NoReturn:
    raise RecordError("core.errors.absurd_number", number=quote(text))


def check_format(data: dict[str, Any], known: int) -> None:
    """Refuse stored data unless its ``format`` is one that this release reads."""
    version = required(data, "format", int)
    if version > known:
        raise NewerFormatError("core.errors.newer_format", version=version, known=known)
    if version < 1:
        raise RecordError("core.errors.unknown_format", version=version, known=known)
