"""The drawings: Arkham's roofs, the belfry's clock, what rises from the river, and the covers."""

from __future__ import annotations

from functools import cache, lru_cache
from math import cos, radians, sin

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.noir.decks.emblems import emblems
from pygames.noir.decks.story import Story, tint_of, told
from pygames.noir.rules.cards import Deck
from pygames.noir.ui.fitted_title import fitted_title

#: The skyline, in a box of 630 by 200.
ROOFS = (
    "M0 200v-52l14-14v-14h7v8l12-12 26 30v10h8v-26l9-17 19-9 19 9 9 17v18h9l20-24v-15h7v7l6-7"
    " 27 37h8v-30l10-20 10 20v22l9-10 22-8 16 10v-9h6v14l8 16h10v-20l24-28V66h-4l6-10V40h-3"
    "l20-38 20 38h-3v16l6 10h-4v30l26 30v22h9v-14l13-20 9-3v-12h7v10l6-2 22 14 8 18v14h9v-34"
    "l17-26 17 26v16h10l17-19 6 7v-11h7v18l15 17v-22l8-14 19-8 19 8 8 14v26l14-12 13 10V200z"
)
WINDOWS = (
    "M27 146h7v11h-7zM83 128h7v11h-7zM101 128h7v11h-7zM160 140h8v12h-8zM207 122h5v10h-5z"
    "M246 138h7v11h-7zM324 60V48a7 7 0 0114 0v12zM325 140v-24a6 6 0 0112 0v24z"
    "M410 134h7v11h-7zM466 120h7v11h-7zM513 142h7v11h-7zM568 122h7v11h-7zM586 140h7v11h-7z"
)
#: The land of a player's own deck, in a box of 630 by 60.
FAR_HILLS = "M0 60V26l38-12 30 9 52-21 34 17 22-5 60 24 70-9 64 15 90-6 62-20 28 7 44-19 36 14v40z"
NEAR_HILLS = "M0 60V38q70-16 150 2t160 6 170 2 150-14v26z"
_USUAL_EMBLEM = "spy"
_HOURS = ("XIII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_SEGMENTS = 66


def cover(*lettering: Child, mood: str = "night", deck: Deck | None = None) -> Html:
    """A pulp magazine's cover, by default the first deck's. The mood is ``night`` or an ending."""
    scenery = h("div.n-scenery", moon(deck), tentacles(), skyline(), aria_hidden=True)
    tint = tint_class(tint_of(deck.story if deck else {}))
    return h("div.n-cover", scenery, h("div.n-lettering", *lettering), cls=f"is-{mood} {tint}")


def deck_cover(deck: Deck, t: Translator) -> Html:
    """Draw a deck's cover. A player's own bears its title and its author, and not the game's."""
    title = told(deck.story, "title", t)
    if deck.id:
        return cover(h("h2.n-title", t("noir.cover.short")), h("p.n-subtitle", title), deck=deck)
    return own_cover(deck, fitted_title(title), credit(deck.story, t))


def own_cover(deck: Deck, lettering: Child, foot: str, mood: str = "night") -> Html:
    """Draw the cover of a player's own deck, with a line of text along its foot."""
    rising = mood == "madness" and tentacles()
    scenery = h("div.n-scenery", rising, moon(deck), hills(), aria_hidden=True)
    return h(
        "div.n-cover.is-own",
        h("div.n-plate", scenery, h("div.n-lettering", lettering)),
        h("p.n-credit", foot, dir="auto"),
        cls=f"is-{mood} {tint_class(tint_of(deck.story))}",
    )


def credit(story: Story, t: Translator) -> str:
    author = story.get("author")
    return t("noir.story.by", author=author) if author else t("noir.story.homemade")


def cover_emblem(story: Story) -> str:
    return story["emblem"] if story.get("emblem") in emblems() else _USUAL_EMBLEM


def tint_class(tint: str) -> str:
    """The class that gives a deck its colours."""
    return f"n-in-{tint}"


@cache
def skyline() -> Html:
    return h(
        "svg.n-skyline",
        h("path", d=ROOFS),
        h("path.n-windows", d=WINDOWS),
        viewBox="0 0 630 200",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden=True,
    )


@cache
def hills() -> Html:
    return h(
        "svg.n-hills",
        h("path.n-far-hills", d=FAR_HILLS),
        h("path", d=NEAR_HILLS),
        viewBox="0 0 630 60",
        preserveAspectRatio="none",
        aria_hidden=True,
    )


def moon(deck: Deck | None) -> Html:
    """A clock of thirteen hours, the Last Reel's spool of film, or an own deck's emblem."""
    return _moon(deck.id, cover_emblem(deck.story)) if deck else _moon("bell", "")


@lru_cache(maxsize=8)
def _moon(deck_id: str, emblem: str) -> Html:
    if not deck_id:
        marks = [h("use", href=f"#i-{emblem}", x=-68, y=-68, width=136, height=136)]
    elif deck_id == "reel":
        turns = (f"rotate({angle})" for angle in range(0, 360, 72))
        marks = [h("circle.n-hole", cy=-56, r=25, transform=turn) for turn in turns]
        marks.append(h("circle.n-hole", r=9))
    else:
        marks = [
            h("text", hour, y=-72, transform=f"rotate({360 * at / len(_HOURS):.1f})")
            for at, hour in enumerate(_HOURS)
        ]
        marks.append(h("circle.n-ring", r=65))
        marks.append(h("path.n-clock-hand", d="M0-66l5 22-3 4 3 44-5 12-5-12 3-44-3-4z"))
    return h(
        "svg.n-clock",
        h("circle.n-dial", r=97),
        h("circle.n-elapsed", r=32, pathLength=1, transform="rotate(-90)"),
        h("circle.n-ring", r=92),
        marks,
        viewBox="-100 -100 200 200",
        aria_hidden=True,
    )


@cache
def tentacles() -> Html:
    return h("div.n-tentacles", [_tentacle(sway) for sway in (46, 70, 30, 58)])


def _tentacle(sway: int) -> Html:
    """A tapering line that sways one way and then curls the other, with suckers inside."""
    x, y = 50.0, 200.0
    outer, inner, suckers = [], [], []
    for segment in range(_SEGMENTS + 1):
        along = segment / _SEGMENTS
        heading = radians(-sway * sin(along * 4.4) * 0.6 + 520 * along**4)
        width = 15 * (1 - along) ** 1.15 + 0.3
        across_x, across_y = cos(heading) * width, sin(heading) * width
        outer.append(f"{x - across_x:.1f} {y - across_y:.1f}")
        inner.append(f"{x + across_x:.1f} {y + across_y:.1f}")
        if segment % 3 == 1 and along < 0.75:
            suckers.append(_disc(x + across_x * 0.5, y + across_y * 0.5, width * 0.27))
        stride = 5.6 - 4.27 * along
        x, y = x + sin(heading) * stride, y - cos(heading) * stride
    outline = h("path", d=f"M{' '.join(outer + inner[::-1])}z")
    inside = h("path.n-suckers", d="".join(suckers))
    return h("svg.n-tentacle", outline, inside, viewBox="-20 0 120 195", aria_hidden=True)


def _disc(x: float, y: float, radius: float) -> str:
    """The path of a filled circle, as one arc that ends just beside its start."""
    return f"M{x:.1f} {y - radius:.1f}a{radius:.1f} {radius:.1f} 0 1 0 .1 0z"
