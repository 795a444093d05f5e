"""The cover: Arkham's roofs under a red moon, and what rises behind them."""

from __future__ import annotations

from pygames.kit.html import Html, h

INK, PAPER, BLOOD = "#1b1712", "#e9ddc0", "#9b1b1b"
_ROOFS = (
    "M0 300V226l16-14 16 14v-8l10-16h22l10 16v10h10v-14l18-18 8 8v-12h6v18l6 6v14h12v-22l8-14h26"
    "l8 14v18h10v-40l4-4v-14l8-44 8 44v14l4 4v34l16-12 20 16v-14l10-16h8v-10h6v10h14l10 16v22h10"
    "v-10l18-18 18 18v-16l12-16h20l10 16v98z"
)
_WINDOWS = (
    "M48 220h5v9h-5zM99 216h6v10h-6zM152 212h5v9h-5zM164 212h5v9h-5zM205 182h6v12h-6z"
    "M272 212h5v9h-5zM290 212h5v9h-5zM333 220h6v10h-6zM374 210h5v9h-5z"
)
TENTACLES = (
    "M292 230c-26-40 14-62 4-94-5-16-27-16-27-1 0 8 9 10 12 4 2 12-19 14-20-3-1-26 37-29 48-4 "
    "14 34-12 56 9 98z",
    "M336 230c-8-40 26-56 8-96-12-26-14-54 10-62 20-6 34 16 20 27-7 5-15 0-13-7 3 6 12 3 10-5"
    "-3-12-24-8-21 12 3 22 20 38 18 62-1 24-12 40-6 69z",
    "M236 226c-6-22 10-30 6-46-2-8-12-8-12-1-6-12 16-19 21-3 6 18-4 28 3 50z",
)


def art() -> Html:
    rain = "".join(f"M{x} 0l-70 300" for x in range(10, 480, 9))
    return h(
        "svg.cover-art",
        h("rect", width=400, height=300, fill=PAPER),
        h("circle", cx=312, cy=140, r=70, fill=BLOOD),
        h(
            "path",
            d=rain,
            stroke=INK,
            stroke_width=0.4,
            stroke_dasharray="23 31 9 47",
            opacity=0.4,
        ),
        (h("path", d=shape, fill=INK) for shape in (*TENTACLES, _ROOFS)),
        h("path", d=_WINDOWS, fill=PAPER),
        viewBox="0 0 400 300",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden=True,
    )
