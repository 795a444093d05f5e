"""The five incidents as attacks on the city. Each has a place, a name and a picture."""

from __future__ import annotations

from functools import cache

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.terror.rules.cards import Card, suit_of
from pygames.terror.rules.names import suit_name
from pygames.terror.ui.city import NIGHT, palette_of

#: Each incident's place, as a silhouette and its lights, in 160 by 90 units. A phone shows only
#: the middle third.
PLACES = (
    (  # A crane over a freighter
        "M0 78h160v12H0zM40 66h84l-9 12H48zM100 52h14v14h-14zM104 44h5v8h-5zM54 58h20v8H54z"
        "M76 60h20v6H76zM62 18h4v40h-4zM48 24h56v3H48zM64 12l34 12h-5L64 15 52 24h-4z"
        "M90 27h1v13h-1zM83 40h15v8H83zM4 62h28v16H4zM12 34h3v28h-3z"
        "M2 38h32v2H2zM134 68h26v10h-26z",
        "M102 55h10v2h-10zM56 70h3v2h-3zM68 70h3v2h-3zM80 70h3v2h-3zM92 70h3v2h-3zM66 83h28v1H66z",
    ),
    (  # A station with a clock tower
        "M0 80h160v10H0zM70 24l10-14 10 14v56H70zM30 80V56q20-20 40-6h20q20-14 40 6v24z"
        "M0 66h30v14H0zM130 66h24q6 4 6 14h-30z",
        "M75 33a5 5 0 1 0 10 0a5 5 0 1 0-10 0zM75 80V66q5-8 10 0v14zM58 62h6v10h-6zM96 62h6v10h-6z"
        "M44 62h6v10h-6zM110 62h6v10h-6zM4 70h22v3H4zM134 70h18v3h-18z",
    ),
    (  # A suspension bridge
        "M0 82h160v8H0zM0 62h160v5H0zM71 14h4v68h-4zM85 14h4v68h-4zM71 20h18v3H71zM71 38h18v3H71z"
        "M72 15Q50 54 0 58v2Q52 57 73 18zM88 15q22 39 72 43v2Q108 57 87 18zM58 35h1v27h-1z"
        "M44 46h1v16h-1zM28 53h1v9h-1zM101 35h1v27h-1zM115 46h1v16h-1zM131 53h1v9h-1z",
        "M62 59h5v2h-5zM93 59h5v2h-5zM34 59h5v2h-5zM120 59h5v2h-5zM64 85h32v1H64z",
    ),
    (  # A television tower over the roofs
        "M79 4h2l1 24h4v6h-3l2 16h5v6h-4q3 14 14 26H89q-9-20-18 0H60q11-12 14-26h-4v-6h5l2-16"
        "h-3v-6h4zM0 90V62h16v8h10V54h18v18h12v8h48V66h14V52h16v20h10V60h16v30z",
        "M76 30h8v2h-8zM72 52h16v2H72zM30 59h3v4h-3zM37 67h3v4h-3zM122 57h3v4h-3zM128 65h3v4h-3z",
    ),
    (  # An airliner over a control tower
        "M0 80h160v10H0zM66 80V60l-5-9v-3h18v3l-5 9v20zM69 41h2v7h-2zM74 70h62l8 10H74z"
        "M14 72h52v8H14zM60 33l-3-11 4-1 7 8 29-9q8-1 9 1t-6 6l-12 4-8 14-4 1 2-12-16 3z",
        "M64 51h12l-2 4h-8zM80 73h48v2H80zM20 75h40v2H20zM60 85h40v1H60z",
    ),
)
_BAND_TOPS = (0, 16, 30, 42, 52, 62)


def place_of(incident: int) -> Message:
    """Name an incident's place, as in "the harbour". It is the same in every season."""
    return Message(f"terror.names.site_{incident}")


def attack_name(incident: int, top: Card | None) -> Message:
    """Name an attack after its top card's suit and its place, as in "Bombing at the harbour"."""
    what = suit_name(suit_of(top)) if top else Message("terror.names.threat")
    return Message(f"terror.names.attack_{incident}", what=what)


@cache
def attack_picture(season: int, incident: int) -> Html:
    """Draw an incident's place under the season's sky. The picture fills its box."""
    palette = palette_of(season)
    shapes, lights = PLACES[incident - 1]
    bands = zip(_BAND_TOPS, palette.sky, strict=True)
    return h(
        "svg.t-attack-picture",
        (h("rect", y=top, width=160, height=90 - top, fill=colour) for top, colour in bands),
        h("circle", cx=80, cy=46, r=32, fill=palette.sun),
        h("path", d=shapes, fill=NIGHT),
        h("path", d=lights, fill=palette.sun),
        viewBox="0 0 160 90",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden=True,
    )
