"""``#/<game>/playtest/<packed request>``: what a friend sees who has been asked for a playtest."""

from __future__ import annotations

from pygames import registry
from pygames.kit.html import Child, Html, h
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Actions, Screen, Sheet, Shell
from pygames.kit.widgets import button, link_button, page, panel
from pygames.playtests.joining import join
from pygames.playtests.own_games import own_games
from pygames.playtests.request import Request


class WelcomeScreen(Screen):
    def __init__(self, shell: Shell, request: Request) -> None:
        super().__init__(shell)
        self.theme = request.game
        self._request = request
        self._playtesting = registry.playtesting(request.game)
        self._played = len(own_games(shell.storage(request.game), request))

    def enter(self) -> None:
        join(self.shell, self._request)

    def title(self) -> str:
        return self.t("playtests.welcome.title")

    def draw(self) -> Html:
        t = self.t
        request = self._request
        how_to_flag = t("playtests.welcome.how_to_flag", flag=t("playtests.feedback.flag"))
        content = (
            request.name and h("h2.page-title", request.name),
            h("p", t("playtests.welcome.intro", game=t(f"{request.game}.cover.title"))),
            request.message and h("blockquote.playtest-message", request.message),
            bool(self._played) and self._games(),
            self._changes(),
            panel(t("playtests.welcome.play"), self._ways(), h("p.note", how_to_flag)),
            not self._played and self._games(),
        )
        return page(t, self.title(), h(".playtest-welcome", content))

    def _changes(self) -> Html:
        t = self.t
        game = self._request.game
        changes = self._playtesting.changes(t, self._request.rules)
        listed = h("ul", (h("li", change) for change in changes))
        return panel(
            t(f"{game}.playtest.changes"),
            listed if changes else h("p", t(f"{game}.playtest.no_changes")),
            h(
                ".actions",
                button(t("kit.common.rules"), "rules", kind="small"),
                link_button(t("kit.common.tutorial"), f"/{game}/tutorial", kind="small"),
            ),
        )

    def _ways(self) -> Html:
        buttons = (
            button([h("b", way.title), " ", h("small", way.detail)], f"play {key}")
            for key, way in self._playtesting.ways(self.t).items()
        )
        return h(".playtest-ways", buttons)

    def _games(self) -> Child:
        t = self.t
        if not self._played:
            return h("p.note", t("playtests.welcome.none_played"))
        send = link_button(
            t("playtests.welcome.send"), f"{self._request.route}/send", kind="primary"
        )
        played = h("p", t("playtests.welcome.played", count=self._played))
        return panel(t("playtests.welcome.your_games"), played, h(".actions", send))

    def actions(self) -> Actions:
        return {"play": self.on_play, "rules": lambda: self.shell.open_sheet(self._rules)}

    def on_play(self, way: str) -> None:
        draft = RuleSet(self._request.rules_name, self._request.rules)
        self._playtesting.set_up(self.shell, way, draft)

    def _rules(self) -> Sheet:
        rulebook = registry.manifest(self._request.game).rulebook(self.t, self._request.rules)
        return Sheet(self.t("kit.common.rules"), rulebook)
