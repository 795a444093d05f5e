"""``#/<game>/rules``: a game's rulebook."""

from __future__ import annotations

from pygames import registry
from pygames.kit.html import Html, h
from pygames.kit.screen import Screen, Shell
from pygames.kit.widgets import link_button, page


class RulesScreen(Screen):
    def __init__(self, shell: Shell, game_id: str) -> None:
        super().__init__(shell)
        self.theme = game_id

    def title(self) -> str:
        return self.t("kit.common.rules")

    def draw(self) -> Html:
        t = self.t
        game_id = self.theme
        manifest = registry.manifest(game_id)
        route = manifest.print_route
        actions = h(
            ".actions",
            link_button(t("shell.lesson.play"), f"/{game_id}", kind="primary"),
            link_button(t("kit.common.tutorial"), f"/{game_id}/tutorial"),
        )
        heading = h("h2.page-title", t(f"{game_id}.cover.title"))
        rules = manifest.rulebook(t, {})
        return page(
            t,
            self.title(),
            heading,
            h("p.note", t("shell.lesson.standard_rules")),
            route and h("p", link_button(t(f"{game_id}.print.title"), route, kind="small")),
            rules,
            actions,
            back=f"/{game_id}/new",
        )
