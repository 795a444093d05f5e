"""Text packed into a link's fragment: compressed with zlib, in URL-safe Base64."""

from __future__ import annotations

import base64
import re
import zlib

from pygames.core.errors import RecordError
from pygames.core.reading import check_size


def pack_text(text: str, *more: str) -> str:
    """Pack a text, which may be given in parts. Parts with other letters then pack smaller."""
    packer = zlib.compressobj(9)
    data = packer.compress(text.encode())
    for part in more:
        data += packer.flush(zlib.Z_BLOCK) + packer.compress(part.encode())
    return base64.urlsafe_b64encode(data + packer.flush()).decode().rstrip("=")


def unpack_text(packed: str, limit: int, *, if_broken: str) -> str:
    """Unpack a text of at most ``limit`` bytes. ``if_broken`` is the key of the error to raise."""
    check_size(len(packed) * 3 // 4, limit)
    # Mail and chat programs include the punctuation after a link in it.
    letters = re.split(r"[^A-Za-z0-9_-]", packed, maxsplit=1)[0]
    # Base64 never ends in a single letter, so this one belongs to whatever follows the link.
    if len(letters) % 4 == 1:
        letters = letters[:-1]
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(letters + "=="), limit + 1)
    except (ValueError, zlib.error):
        raise RecordError(if_broken) from None
    check_size(len(data), limit)
    if not unpacker.eof:
        raise RecordError(if_broken)
    return data.decode(errors="replace")
