"""The title and the games' covers. The site's build puts them in the page, so they paint first."""

from __future__ import annotations

from collections.abc import Collection

from pygames import registry
from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Shell, Tile
from pygames.kit.widgets import glyph


def splash(t: Translator) -> Html:
    main = h("main", home_tiles(t, None), covers(t, ()))
    return h(".app.theme-home", h(".screen", h(".home", masthead(t), main)))


def home_tiles(t: Translator, shell: Shell | None) -> list[Html]:
    """Draw each game's tiles. Without a shell they have no details, but take the same room."""
    offers = ((game, game.progress.home_tiles(t, shell)) for game in registry.GAMES.values())
    return [
        h(
            "section.home-tiles",
            h("h2", t("shell.home.today", game=t(f"{game.id}.cover.short"))),
            h("ul", map(_tile, tiles)),
            cls=f"home-tiles-{game.id}",
        )
        for game, tiles in offers
        if tiles
    ]


def _tile(tile: Tile) -> Html:
    route, title, detail, done = tile
    words = h("b", title), " ", h("span", done and glyph("check"), detail)
    return h("li", h("a", words, href=f"#{route}", cls={"is-done": done}))


def masthead(t: Translator, *tools: Child) -> Html:
    name = h("div", h("h1", t("shell.home.title"), lang="en"), h("p", t("shell.home.tagline")))
    return h("header.masthead", name, tools)


def covers(t: Translator, in_progress: Collection[str]) -> Html:
    return h(".covers", (_cover(t, game, game in in_progress) for game in registry.GAMES))


def _cover(t: Translator, game: str, in_progress: bool) -> Html:
    action = t("shell.home.go_on" if in_progress else "shell.home.new")
    cover = h(
        "a.cover",
        registry.manifest(game).cover(),
        h("h2", h("b", t(f"{game}.cover.short")), " ", h("span", t(f"{game}.cover.subtitle"))),
        h(
            ".cover-foot",
            h("p", t(f"{game}.cover.blurb")),
            h("span.cover-go", action, glyph("next")),
        ),
        href=f"#/{game}" if in_progress else f"#/{game}/new",
    )
    links = h(
        ".cover-links",
        h("a", t("kit.common.tutorial"), href=f"#/{game}/tutorial"),
        h("a", t("kit.common.rules"), href=f"#/{game}/rules"),
        in_progress and h("a", t("shell.home.new"), href=f"#/{game}/new"),
    )
    return h("section.box", cover, links, cls=f"box-{game}", aria_label=t(f"{game}.cover.title"))
