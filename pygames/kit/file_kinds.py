"""Tells the app's files apart, so that a file opened in the wrong place is named for what it is."""

from __future__ import annotations

import re

from pygames.core.errors import RecordError
from pygames.core.reading import json_object, read_json
from pygames.core.record import MAX_BYTES

JSON = "application/json"
#: What a file picker offers when it asks for JSON.
JSON_FILES = f".json,.txt,{JSON},text/plain"
#: The value of a backup's field ``kind``.
BACKUP = "pygames backup"
#: The value of that field in a reply to a playtest.
REPLY = "pygames playtest"


def is_backup(source: bytes) -> bool:
    """Whether a file begins as the app's backups do. It may be too large to parse."""
    return f'"kind":"{BACKUP}"'.encode() in source[:100]


def refuse_reply(source: bytes) -> None:
    """If a file begins as a playtest's reply does, raise a RecordError that says where it goes."""
    if re.search(rf'"kind":\s*"{REPLY}"'.encode(), source[:100]):
        raise RecordError("kit.common.is_reply")


def refuse_rule_set(source: bytes) -> None:
    """If a file holds a rule set, raise a RecordError that says where to open it."""
    try:
        fields = json_object(read_json(source, MAX_BYTES), "file").keys()
    except RecordError:
        return
    if "rules" in fields and "moves" not in fields and fields & {"name", "note"}:
        raise RecordError("kit.common.is_rule_set")
