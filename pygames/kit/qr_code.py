"""A link drawn as a QR code, for a screen or for paper."""

from __future__ import annotations

import re
from functools import lru_cache

from pygames.kit.html import Html, h

#: The light border that a camera needs, in modules.
_QUIET_ZONE = 4
#: A longer link is nearly all packed text. No mask suits that better, and trying all is slow.
_LONGEST_TO_TRY_MASKS = 400


@lru_cache(maxsize=1)
def qr_code(link: str, label: str) -> Html:
    """Draw the code. The style variable ``--modules`` holds its width, with the border."""
    from segno.encoder import encode

    mask = None if len(link) <= _LONGEST_TO_TRY_MASKS else 2
    rows = encode(link, micro=False, mask=mask).matrix  # type: ignore[no-untyped-call]
    dark = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    size = len(rows) + 2 * _QUIET_ZONE
    box = f"{-_QUIET_ZONE} {-_QUIET_ZONE} {size} {size}"
    svg = h("svg", h("path", d="".join(dark)), viewBox=box, shape_rendering="crispEdges")
    return h(".qr-code", svg, role="img", aria_label=label, style=f"--modules:{size}")
