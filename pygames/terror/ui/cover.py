"""The cover: five detectives against a city at dusk."""

from __future__ import annotations

from pygames.core.luck import mix
from pygames.kit.html import Html, h
from pygames.terror.ui.portraits import silhouette

_LINE_UP = (("lloyd", 178, 1.05), ("dokaben", 334, 1.15), ("hibachi", 212, 1.25))
_FRONT = (("wolf", 290, 1.3), ("scotch", 240, 1.6))
_GROUND = 250


def art() -> Html:
    bands = ("#141a33", "#27204a", "#57255a", "#9c2f45", "#d9542b", "#f28c28")
    sky = [
        h("rect", y=top, width=400, height=300, fill=colour)
        for top, colour in zip((0, 70, 104, 130, 152, 172), bands, strict=True)
    ]
    detectives = (
        h("g", silhouette(role), transform=f"translate({x} {_GROUND - 64 * size:g}) scale({size})")
        for role, x, size in _LINE_UP + _FRONT
    )
    return h(
        "svg.cover-art",
        sky,
        h("circle", cx=292, cy=168, r=92, fill="#ffc94d"),
        _skyline(),
        detectives,
        h("rect", y=_GROUND - 1, width=400, height=60, fill="#0a0e18"),
        viewBox="0 0 400 300",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden=True,
    )


def _skyline() -> Html:
    towers, windows = "", ""
    for tower in range(19):
        left, top = tower * 22 - 6, 168 + mix(24, tower) % 40 + (22 if tower > 7 else 0)
        towers += f"M{left} {top}h21V300h-21z"
        for floor in range(top + 6, _GROUND, 9):
            windows += "".join(
                f"M{left + side} {floor}h3v4h-3z"
                for side in (4, 13)
                if mix(tower, floor, side) % 3 == 0
            )
    return h("g", h("path", d=towers, fill="#3a1733"), h("path", d=windows, fill="#ffc94d"))
