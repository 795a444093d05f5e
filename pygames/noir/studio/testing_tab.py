"""The tab in which bots play the deck."""

from __future__ import annotations

from pygames.kit.html import Child
from pygames.kit.screen import Actions
from pygames.noir.studio.tab import Tab


class TestingTab(Tab):
    def draw(self) -> Child:
        return None

    def actions(self) -> Actions:
        return {}
