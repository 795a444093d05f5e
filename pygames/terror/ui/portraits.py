"""A silhouette for each detective, on a 64 by 64 square with the shoulders at its foot."""

from __future__ import annotations

from functools import cache

from pygames.kit.html import Html, fragment, h

_COAT = "M4 64c1-11 7-15 19-18l3-6h12l3 6c12 3 18 7 19 18z"
_HEAD = "M21 24a11 12 0 0122 0c0 10-4 19-11 19s-11-9-11-19z"
_SHIRT = "M26 46l6 4 6-4-3 18h-1l-1-12h-2l-1 12h-1z"

#: For each role, the paths of the dark shape and of its highlights.
_SHAPES = {
    "scotch": (
        [
            _COAT,
            _HEAD,
            "M10 23c4-3 8-4 11-4l2-11c3-2 6 1 9 1s6-3 9-1l2 11c3 0 8 0 11 3-12 5-32 5-44 1z",
        ],
        [_SHIRT, "M22 16h20l.5 2.5h-21z", "M35 35l11 3-.4 1.5-11-3z"],
    ),
    "wolf": (
        [
            "M3 64c1-9 5-13 13-16l-1-11 11 6h12l11-6-1 11c8 3 12 7 13 16z",
            _HEAD,
            "M18 36l1-9-6-1 6-6-4-6 8 0-1-8 8 5 5-8 3 8 9-3-3 8 7 3-6 4 3 6-4 0 1 8-13-9z",
        ],
        ["M24 26l6 2-1 1.6-4-1zM40 26l-6 2 1 1.6 4-1z", "M25 46l7 5 7-5-7 17z"],
    ),
    "hibachi": (
        [_COAT, _HEAD, "M20 28c-6-8-5-19 5-22 3-3 11-3 14 0 10 3 11 14 5 22z"],
        ["M22 24h20v2c0 6-8 6-9 0h-2c-1 6-9 6-9 0z", "M22 45l10 7-6 5zM42 45l-10 7 6 5z"],
    ),
    "lloyd": (
        [
            "M8 64c1-11 6-15 16-18l3-6h10l3 6c10 3 15 7 16 18z",
            _HEAD,
            "M20 25c-3-11 3-17 12-17 4 0 6 1 7 3 6 1 7 7 5 14z",
        ],
        [
            "M22.5 26a4 4 0 108 0 4 4 0 10-8 0zM33.5 26a4 4 0 108 0 4 4 0 10-8 0zM30 25h4v1h-4z",
            "M25 46l7 3 7-3v7l-7-3-7 3z",
        ],
    ),
    "dokaben": (
        [
            "M0 64c0-13 6-18 20-21l2-4h20l2 4c14 3 20 8 20 21z",
            "M19 14c0-4 3-5 13-5s13 1 13 5l1 10c3 0 3 7 0 7"
            " 0 9-5 14-14 14s-14-5-14-14c-3 0-3-7 0-7z",
        ],
        ["M22 22h8v2.5h-8zM34 22h8v2.5h-8z", "M40 29h2v7h-2zM37.5 31.5h7v2h-7z", _SHIRT],
    ),
    "dummy": (
        [
            "M12 64l3-14q17-7 34 0l3 14z",
            "M30 38h4v10h-4z",
            "M20 24a12 15 0 1124 0 12 15 0 11-24 0z",
        ],
        ["M31.3 12h1.4v25h-1.4zM22 23.5h20v1.4H22z", "M31.3 50h1.4v14h-1.4z"],
    ),
}


@cache
def silhouette(role: str, colour: str = "#0a0e18") -> Html:
    dark, light = _SHAPES[role]
    return fragment(
        h("g", (h("path", d=path) for path in dark), fill=colour),
        h("g", (h("path", d=path) for path in light), fill="#f6ecd4"),
    )
