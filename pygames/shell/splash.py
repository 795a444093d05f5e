"""The title and the games' boxes. The site's build puts them in the page, so they paint first.

They head the home page, and keep their size whatever is stored, so nothing moves as Python starts.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pygames import registry
from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Tile
from pygames.kit.widgets import glyph


class WayIn(NamedTuple):
    """Where a tap on a game's cover leads."""

    game: str
    #: "play" stands for whichever of the others applies, until Python has found that out.
    kind: Literal["learn", "go_on", "next", "new", "play"]
    route: str
    label: str


def way_in(t: Translator, game: str, kind: Literal["learn", "go_on", "new", "play"]) -> WayIn:
    paths = {"learn": "/tutorial", "go_on": "", "new": "/new", "play": "/play"}
    return WayIn(game, kind, f"/{game}{paths[kind]}", t(f"shell.home.{kind}"))


def way_to(game: str, tile: Tile) -> WayIn:
    return WayIn(game, "next", tile.route, tile.title)


def splash(t: Translator) -> Html:
    """Draw the top of the home page as a first visit has it."""
    main = h("main", covers(t, (way_in(t, game, "learn") for game in registry.GAMES)))
    return h(".app.theme-home", h(".screen", h(".home", masthead(t), main)))


def returning_boxes(t: Translator) -> list[Html]:
    """Draw the boxes, without their art, that web/welcome.js shows to a player who comes back."""
    return [
        _box(t, way_in(t, game, kind), art=None)
        for game in registry.GAMES
        for kind in ("go_on", "play")
    ]


def masthead(t: Translator, *tools: Child) -> Html:
    title = h("h1", t("shell.home.title"), lang="en")
    return h("header.masthead", title, tools, h("p", t("shell.home.tagline")))


def covers(t: Translator, ways: Iterable[WayIn]) -> Html:
    return h(".covers", (_box(t, way, registry.manifest(way.game).cover()) for way in ways))


def _box(t: Translator, way: WayIn, art: Html | None) -> Html:
    game = way.game
    cover = h(
        "a.cover",
        art,
        h("h2", h("b", t(f"{game}.cover.short")), " ", h("span", t(f"{game}.cover.subtitle"))),
        h(
            ".cover-foot",
            h("p", t(f"{game}.cover.blurb")),
            h("span.cover-go", way.label, glyph("next")),
        ),
        href=f"#{way.route}",
    )
    return h(
        "section.box",
        cover,
        _links(t, way),
        cls=f"box-{game}",
        aria_label=t(f"{game}.cover.title"),
        data_game=game,
        data_way=way.kind,
    )


def _links(t: Translator, way: WayIn) -> Html:
    """Draw the quieter links. Each has a place of its own, whichever of them are shown."""
    is_learning = way.kind == "learn"
    start = t("shell.home.skip_tutorial" if is_learning else "shell.home.new")
    return h(
        ".cover-links",
        h("a", t("kit.common.rules"), href=f"#/{way.game}/rules"),
        not is_learning and h("a", t("shell.home.tutorial"), href=f"#/{way.game}/tutorial"),
        way.kind not in ("new", "play") and h("a.cover-new", start, href=f"#/{way.game}/new"),
    )
