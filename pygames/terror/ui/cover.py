"""The cover: five detectives against a city at dusk."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.terror.ui.city import DUSK, GROUND, NIGHT, city, figure

_BACK_ROW = (("lloyd", 178, 1.05), ("dokaben", 334, 1.15), ("hibachi", 212, 1.25))
_FRONT_ROW = (("wolf", 290, 1.3), ("scotch", 240, 1.6))


def art() -> Html:
    return h(
        "svg.cover-art",
        city(DUSK, 292),
        (figure(*detective) for detective in _BACK_ROW + _FRONT_ROW),
        h("rect", y=GROUND - 1, width=400, height=60, fill=NIGHT),
        viewBox="0 0 400 300",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden=True,
    )
