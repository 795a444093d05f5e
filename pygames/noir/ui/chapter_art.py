"""The casebook's drawings: a picture for each chapter, and the map of Arkham under its pins."""

from __future__ import annotations

from functools import cache

from pygames.kit.html import Child, Html, h

_BELL = (
    "M97 12h26v14c24 5 29 24 31 44 1 16 6 26 19 35v7q-63 12-126 0v-7c13-9 18-19 19-35 "
    "2-20 7-39 31-44z"
)
_BELL_LINES = "M72 50q38 8 76 0M70 56q40 8 80 0M57 99q53 11 106 0M88 38q-9 20-10 48"
_CLAPPER = (
    "M100 114c-2 16 4 30 22 31 14 1 22-10 16-18-5-6-14-1-11 4 1-4 7-3 7 1 0 6-11 7-15 1-3-4-2-12"
    " 0-19z"
)
_DROPS = ((54, 118), (58, 134), (78, 124), (150, 122), (164, 117), (160, 135))
_STEEPLES = (
    "M176 150v-18l12-12 12 12v-10l9-12h14l9 12v8h8V92h-3l5-7V72l9-32 9 32v13l5 7h-3v28l13-10 14 11"
    "v-14h6v18l10-9 15 12v22z"
)
_LIT_WINDOWS = "M248 88v-9a3 3 0 016 0v9zM212 124h5v8h-5zM276 126h5v8h-5zM303 132h4v7h-4z"

#: A hooded singer, who stands at the origin.
_ROBE = "M0-59c9 0 12 10 10 19 8 3 8 18 10 40h-40c2-22 2-37 10-40-2-9 1-19 10-19z"
_FACE = "M-5.5-49q5.5-3 11 0c0 14-11 14-11 0z"
#: Each of the twelve singers as x, y and scale, from the back to the front.
_SINGERS = (
    (134, 104, 0.5), (186, 104, 0.5), (113, 108, 0.6), (207, 108, 0.6), (90, 114, 0.72),
    (230, 114, 0.72), (65, 123, 0.88), (255, 123, 0.88), (38, 136, 1.1), (282, 136, 1.1),
    (8, 156, 1.45), (312, 156, 1.45),
)  # fmt: skip
_FOG = "M96 46h70m14 0h50M20 28h72m140-4h60M120 62h104M40 56h36m168 4h40"

_CURTAIN = "M0 0h66C62 40 46 76 22 94c8 16 12 36 12 56H0z"
_FOLDS = "M50 8C46 44 34 74 18 92M32 8c-1 34-7 62-18 84M14 8v60M18 98q5 24 4 50"
_EYE = "M104 56q56-54 112 0-56 54-112 0z"
_LASHES = "M116 42l-7-8m25-2-5-9m31 2V15m26 17 5-9m13 19 7-8"
#: The back of a head and shoulders, with and without a hat.
_HEAD = "M-15 14q0-12 10-14a8 9 0 1110 0q10 2 10 14z"
_HAT = "M-13-9q13-4 26 0l-5-3-2-8h-12l-2 8z"

_RIVER = "M-10 118C50 96 84 150 150 146s96-46 160-28v30c-60-16-92 30-160 28S44 128-10 146z"
_STREETS = (
    "M0 36l300-22M0 82l300-18M0 214l300-14M0 262l300-6M0 312l300 6M0 362l300 14"
    "M38 0l22 400M104 0l8 400M196 0l-10 400M262 0l-18 400M112 208l134 106M0 300l54-88"
)
_BRIDGES = "M39 108l3 36m8-36 3 38M187 136l-1 40m12-44-1 40"
_RAILWAY = "M0 100C70 72 110 128 170 116s80-30 130-22"
_COMPASS = "M0-22l4 18 18 4-18 4-4 18-4-18-18-4 18-4z"


@cache
def chapter_picture(chapter: int) -> Html:
    drawing = (_bell, _choir, _picture_house)[chapter - 1]()
    return h("svg.n-chapter-art", drawing, viewBox="0 0 320 150", aria_hidden=True)


def _bell() -> Child:
    """The bell from the reef, which drips over the town and has a tentacle for a clapper."""
    return (
        h("rect.in-aged", width=320, height=150),
        h("circle.in-blood", cx=250, cy=72, r=54),
        [h("circle.as-ink-line", cx=110, cy=70, r=radius) for radius in range(76, 240, 18)],
        h("path.in-ink", d=_STEEPLES),
        h("path.in-lamp", d=_LIT_WINDOWS),
        h("path.in-blood", d=_CLAPPER),
        h("path.in-ink", d=f"M0 0h214l-10 14H22L12 30v120H0z{_BELL}"),
        h("path.as-paper-line", d=_BELL_LINES),
        h("text.in-aged", "XIII", x=114, y=88),
        [h("path.in-ink", d=f"M{x} {y}l3 7a3.2 3.2 0 11-6 0z") for x, y in _DROPS],
    )


def _choir() -> Child:
    """Twelve singers in hoods, with a gap for the thirteenth."""
    singer = h("path.in-ink", d=_ROBE), h("path.in-card", d=_FACE), h("circle", cy=-43, r=2.2)
    return (
        h("rect.in-blood", width=320, height=150),
        h("circle.in-card", cx=160, cy=66, r=52),
        h("path.as-fog", d=_FOG),
        h("path.in-aged", d="M0 100h320v50H0z"),
        h("path.in-card", d="M146 100h28l56 50H90z"),
        h("path.as-gap", d=_ROBE, transform="translate(160 132) scale(1.05)"),
        [
            h("g.n-singer", singer, transform=f"translate({x} {y}) scale({scale})")
            for x, y, scale in _SINGERS
        ],
    )


def _picture_house() -> Child:
    """The Bijou, where the picture watches its audience."""
    curtain = h("path.in-blood", d=_CURTAIN), h("path.as-ink-line", d=_FOLDS)
    return (
        h("rect.in-ink", width=320, height=150),
        h("path.in-aged", d="M62 104h196l62 46H0z"),
        h("rect.in-card", x=62, y=10, width=196, height=92),
        h("path.in-ink", d=_EYE),
        h("path.as-lash", d=_LASHES),
        h("circle.in-lamp", cx=160, cy=56, r=23),
        h("path.in-ink", d="M160 35q13 21 0 42-13-21 0-42z"),
        h("path.in-aged", d=f"M62 102V92{'q10 4 14-4 4 8 14 4' * 7}v10z"),
        [_spectator(x, 118, 0.8, has_hat=x % 3 == 0) for x in range(48, 290, 28)],
        h("g", curtain),
        h("g", curtain, transform="translate(320) scale(-1 1)"),
        h("path.in-blood", d=f"M0 0v7{'q16 12 32 0' * 10}V0z"),
        [_spectator(x, 136, 1.2, has_hat=x % 3 == 1) for x in range(20, 320, 40)],
    )


def _spectator(x: int, y: int, scale: float, *, has_hat: bool) -> Html:
    shapes = h("path", d=_HEAD), has_hat and h("path", d=_HAT)
    return h("g.in-ink", shapes, transform=f"translate({x} {y}) scale({scale})")


@cache
def street_map(chapter: int) -> Html:
    """A sheet of the town's map. The middle one is mirrored, so that the river runs on."""
    town = (
        h("path.n-streets", d=_STREETS),
        h("path.n-river", d=_RIVER),
        h("path.n-bridges", d=_BRIDGES),
        h("path.n-railway", d=_RAILWAY),
    )
    return h(
        "svg.n-street-map",
        h("g", town, transform="translate(300) scale(-1 1)" if chapter == 2 else None),
        h("g.n-compass", h("circle", r=14), h("path", d=_COMPASS), transform="translate(62 352)"),
        h("text", "Arkham", x=236, y=366),
        viewBox="0 0 300 400",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden=True,
    )
