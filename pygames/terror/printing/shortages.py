"""How often a box's assists and marker sets run short under a draft, as the lab measures it."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pygames.core.messages import Message, percent
from pygames.core.options import Value
from pygames.kit.screen import Needs, Shell
from pygames.terror.game import GAME
from pygames.terror.options import ID, Rules

#: Enough to know a share to within about four points, and few enough to wait for.
GAMES = 500


class Shortages:
    """The sentences that stand beside the box list's numbers of assists and marker sets."""

    def __init__(self, shell: Shell, rules: Mapping[str, Value]) -> None:
        self._shell = shell
        self._rules = rules
        self._needs: Needs | None = None
        self._has_failed = False
        self._stop_playing: Callable[[], None] | None = None

    def start(self) -> None:
        """Have the games played, unless their result is stored. The page is drawn when they end."""
        self.stop()
        self._has_failed = False
        self._stop_playing = self._shell.count_needs(ID, self._rules, GAMES, self._on_counted)

    def stop(self) -> None:
        if self._stop_playing:
            self._stop_playing()
            self._stop_playing = None

    def _on_counted(self, needs: Needs | None) -> None:
        self._needs = needs
        self._has_failed = needs is None

    @property
    def is_measured(self) -> bool:
        return self._needs is not None

    def of_assists(self, count: int) -> Message:
        return self._shortage("assists", count)

    def of_marker_sets(self, count: int) -> Message:
        return self._shortage("marker_sets", count)

    def method(self) -> Message:
        """Say how the figures are measured."""
        return Message("terror.shortages.method", count=GAMES, games=self._kind_of_games())

    def _shortage(self, component: str, count: int) -> Message:
        if self._has_failed:
            return Message("terror.shortages.failed")
        if self._needs is None:
            return Message("terror.shortages.playing")
        short = sum(needed > count for needed in self._needs[component])
        games = self._kind_of_games()
        if not short:
            return Message("terror.shortages.never", count=GAMES, games=games)
        return Message("terror.shortages.share", share=percent(short / GAMES), games=games)

    def _kind_of_games(self) -> Message:
        dummies = Rules.of(self._rules).dummies
        if not dummies:
            return Message("terror.shortages.full_table")
        players = GAME.contender_counts(self._rules)[-1]
        return Message("terror.shortages.with_dummies", players=players, dummies=dummies)
