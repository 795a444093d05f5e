"""Helpers that read typed text, files and stored JSON. They forgive spelling, but limit size."""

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
#: The encodings that a user's file may have, the likeliest first.
ENCODINGS = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932")
#: The familiar names of the encodings, here and in the deck reader, that are not Unicode.
_NOT_UNICODE = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}
#: charset-normalizer's own threshold for text that looks garbled.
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
#: Marks that change the direction of all text after them, even beyond the end of a name.
_DIRECTIONS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def normalise(text: str) -> str:
    """Normalise a keyword or a move to lower case, half-width letters and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def clean_text(text: str) -> str:
    """Put typed text on one line, and replace the lone surrogates that no file can hold."""
    return re.sub(r"[\x00-\x1f\x7f]+", " ", _SURROGATE.sub("\ufffd", text)).strip()


def visible(text: str) -> str:
    """The text without the characters that are drawn as nothing."""
    if text.isascii():
        return text
    return "".join(c for c in _BLANK.sub("", text) if unicodedata.category(c) != "Cf")


def clean_name(text: str) -> str:
    """Clean a typed name as ``clean_text`` does. A name with nothing visible becomes empty."""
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


def parse_in_encodings(
    data: bytes, parse: Callable[[str], T], encodings: Sequence[str] = ENCODINGS
) -> dict[str, T]:
    """Parse a file in each of the encodings, and return the results of those that succeed.

    They are in the order of ``encodings``. If all fail, this raises the error of the likeliest.
    """
    from charset_normalizer import from_bytes  # A late import keeps it out of the start.

    # Names full of symbols look garbled too, so no offer is dropped for that: parsing decides.
    offers = from_bytes(data, cp_isolation=list(encodings), threshold=inf)
    found = {}
    refusals = []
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
    """Parse a JSON file. Returns its value, and a warning if a name may have been misread."""
    check_size(len(data), limit)
    encoding, value = next(iter(parse_in_encodings(data, _parse_json).items()))
    return value, encoding_warning(encoding, value, "core.errors.save_json_as_utf8")


def encoding_warning(encoding: str, read: object, advice: str) -> Message | None:
    """A warning that names may be misread, if the file is not in Unicode and so needed a guess.

    ``read`` is the parsed content, and ``advice`` the key of a message on how to save the file.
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
    """Yield the field and the text of each name, note or flavour text in parsed data."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _free_texts(part, normalise(name))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _free_texts(part, field)
    elif isinstance(value, str) and field.startswith(("name", "rules_name", "note", "flavour")):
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


# Stored values are read with these three functions, as no library suits the start. In Pyodide,
# cattrs adds about 70 ms and 210 kB, and mashumaro 50 ms and 190 kB. dacite (12 ms) cannot read
# named tuples, and typedload (11 ms) is under the GPL.
def json_object(source: object, name: str) -> dict[str, Any]:
    """Check that a value is a JSON object, and return it with its keys normalised."""
    if not isinstance(source, dict):
        raise _wrong_type(name, dict)
    return {normalise(str(key)): value for key, value in source.items()}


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
