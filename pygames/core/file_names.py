"""Names for the files that a player downloads."""

from __future__ import annotations

import re
from unicodedata import category, normalize

from pygames.core.reading import visible

#: File systems allow 255 bytes, and a letter takes up to four. The rest is left to the caller.
_LONGEST = 50
#: Windows takes these for devices, whatever their extension.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def safe_file_name(text: str) -> str:
    """Turn any text into a file name, without an extension, that every system accepts.

    Letters and digits of any script are kept, and a hyphen stands for whatever lay between them.
    A text without any gives "untitled".
    """
    letters = normalize("NFKC", visible(text))
    words = "".join(letter if _is_kept(letter) else " " for letter in letters).split()
    name = "-".join(words)[:_LONGEST].rstrip("-")
    if _DEVICE.fullmatch(name):
        return f"{name}_"
    return name or "untitled"


def _is_kept(letter: str) -> bool:
    # Many scripts write their vowels as marks on a letter.
    return letter.isalnum() or letter == "_" or category(letter) in ("Mn", "Mc")
