"""A record packed into a link's fragment, which no server gets to see."""

from __future__ import annotations

import re

from pygames.core.errors import RecordError
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import check_format
from pygames.core.record import MAX_BYTES, Record
from pygames.records import record_from_json, record_json

FORMAT = 1
_BROKEN = "shell.storage.broken_link"


def pack(record: Record) -> str:
    return f"{FORMAT}.{pack_text(record_json(record))}"


def unpack(text: str) -> Record:
    version, _, packed = text.partition(".")
    if not re.fullmatch("[0-9]{1,9}", version):
        raise RecordError(_BROKEN)
    check_format({"format": int(version)}, FORMAT)
    return record_from_json(unpack_text(packed, MAX_BYTES, if_broken=_BROKEN))
