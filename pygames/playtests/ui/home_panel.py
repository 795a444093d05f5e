"""The home page's list of the playtests that this device has been asked to play."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.screen import Shell
from pygames.kit.widgets import glyph_button
from pygames.playtests.joining import on_home_page
from pygames.playtests.request import Request


def home_panel(shell: Shell, game: str) -> Html | None:
    """Draw a game's playtests. A tap on a cross sends ``dismiss <game> <id>``."""
    rows = [_row(shell.t, request) for request in on_home_page(shell, game)]
    return h("ul.home-playtests", rows) if rows else None


def _row(t: Translator, request: Request) -> Html:
    name = request.name or t("playtests.welcome.title")
    kind = t("playtests.welcome.on_home_page", game=t(f"{request.game}.cover.short"))
    return h(
        "li",
        h("a", h("small", kind), " ", h("b", name), href=f"#{request.route}"),
        glyph_button(
            "close",
            t("playtests.welcome.dismiss", name=name),
            f"dismiss {request.game} {request.id}",
        ),
    )
