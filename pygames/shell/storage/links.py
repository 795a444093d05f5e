"""A record packed into a link's fragment, which no server gets to see."""

from __future__ import annotations

import binascii
import re
import zlib

from pygames.core.errors import RecordError
from pygames.core.reading import check_size
from pygames.core.record import MAX_BYTES, Record, check_format

FORMAT = 1
_PACKED = re.compile(r"([0-9]{1,9})\.([A-Za-z0-9_-]+)")
_TO_URL = str.maketrans("+/", "-_", "=\n")
_FROM_URL = str.maketrans("-_", "+/")


def pack(record: Record) -> str:
    """``<format>.<the record's JSON, in zlib, in URL-safe Base64>``"""
    packed = binascii.b2a_base64(zlib.compress(record.to_json().encode(), 9))
    return f"{FORMAT}.{packed.decode().translate(_TO_URL)}"


def unpack(text: str) -> Record:
    check_size(len(text) * 3 // 4, MAX_BYTES)
    # Not a full match: mail and chat programs take a sentence's last marks into a link.
    found = _PACKED.match(text)
    if found is None:
        raise RecordError("shell.storage.broken_link")
    check_format({"format": int(found[1])}, FORMAT)
    unpacker = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(found[2].translate(_FROM_URL) + "==")
        data = unpacker.decompress(packed, MAX_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise RecordError("shell.storage.broken_link") from None
    check_size(len(data), MAX_BYTES)
    if not unpacker.eof:
        raise RecordError("shell.storage.broken_link")
    return Record.from_json(data)
