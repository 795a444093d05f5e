"""Chooses where a game's cover leads. ``#/<game>/play`` goes there too."""

from __future__ import annotations

from pygames import registry
from pygames.kit.html import Html, fragment
from pygames.kit.learning import is_newcomer
from pygames.kit.screen import Screen, Shell
from pygames.shell.splash import WayIn, way_in, way_to


def choose_way_in(shell: Shell, game: str, *, is_in_progress: bool) -> WayIn:
    t = shell.t
    if is_in_progress:
        return way_in(t, game, "go_on")
    if is_newcomer(shell, game):
        return way_in(t, game, "learn")
    tile = registry.manifest(game).progress.next_to_play(shell)
    return way_to(game, tile) if tile else way_in(t, game, "new")


class WayInScreen(Screen):
    """A screen that is never seen. A cover leads here if it is tapped before Python has started."""

    only_redirects = True

    def __init__(self, shell: Shell, game: str, *, is_in_progress: bool) -> None:
        super().__init__(shell)
        self._way = choose_way_in(shell, game, is_in_progress=is_in_progress)

    def enter(self) -> None:
        self.shell.go(self._way.route, replace=True)

    def title(self) -> str:
        return self._way.label

    def draw(self) -> Html:
        return fragment()
