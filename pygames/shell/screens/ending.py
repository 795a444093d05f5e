"""The page after a game: its picture and result, the standings, and where to go next."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import LeaderboardRow, Result
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet, Shell, Tile
from pygames.kit.table import Scene, TurningPoint
from pygames.kit.widgets import button, link_button
from pygames.match.match import Match
from pygames.match.session import TableSession
from pygames.shell.screens.play_parts import deal_route
from pygames.shell.screens.statistics import leaderboard_tables, own_leaderboards
from pygames.shell.storage.library import Library

_NOT_YOURS = Message("shell.play.not_your_result")


class Ending(NamedTuple):
    shell: Shell
    library: Library
    session: TableSession
    match: Match
    #: None if the history could not keep the game.
    result: Result | None
    #: With a phone each, every device shows tonight's standings as the host counts them.
    hosts_leaderboard: Sequence[LeaderboardRow] | None = None
    #: A playtest's card, which comes first.
    card: Html | None = None

    @property
    def is_won(self) -> bool:
        match = self.match
        if not match.state.over:
            return False
        shares = match.game.outcome(match.state).shares
        return any(shares[seat] for seat in match.record.people)

    @property
    def is_lost(self) -> bool:
        """Whether people played the game to its end, and none of them won."""
        return self.match.state.over and bool(self.match.record.people) and not self.is_won

    def draw(
        self, next_links: Html | None = None, turning_point: TurningPoint | None = None
    ) -> Html:
        """Draw the page. Without ``next_links`` it offers those of a game at one device."""
        return self._page(replace(self.session.scene(), turning_point=turning_point), next_links)

    def rehearse(self) -> None:
        """Draw the page unseen, so that its code is loaded and the table has gone over the game."""
        shown = self.session.shown
        self._page(Scene(shown.view, self.shell.t, shown.seats), None)

    def _page(self, scene: Scene[Any], next_links: Html | None) -> Html:
        t = self.shell.t
        record = self.match.record
        scene = replace(scene, progress=self.shell.storage(record.game).lists())
        why = self._why_not_counted()
        return h(
            ".ending",
            self.card,
            registry.manifest(record.game).progress.summary_after(record, scene.view, self.shell),
            why != _NOT_YOURS and self.session.table.own_story(scene, record),
            self._picture_buttons(scene),
            self.session.table.ending(scene, record),
            record.assisted and h("p.note", t("shell.play.was_assisted")),
            h("p.note", t(why)) if why else None,
            next_links or self._next_links(),
        )

    def _why_not_counted(self) -> Message | None:
        record = self.match.record
        result = self.result
        if result is None or result.counted or not record.people:
            return None
        if result.id != record.id:
            return Message("shell.play.second_ending")
        if result.seat is not None and not record.resigned:
            return _NOT_YOURS
        return None

    def _next_links(self) -> Html:
        """A solitaire shows one way on and folds the rest away. A larger table shows them all."""
        if len(self.match.record.seats) > 1:
            others = h(".actions", self._ways_with_the_deal())
            main = h(".actions.next-link", self._main_button(), self._review_link())
            return h(".next-links", others, main)
        more = button(self.shell.t("shell.play.more"), "more", aria_haspopup="dialog")
        share = self.is_won and not self._onward() and self._share_button()
        return h(".way-on", self._main_button(), share, more)

    def more(self) -> Sheet:
        """Draw the sheet with the ways on that a solitaire's ending folds away."""
        t = self.shell.t
        if not (onward := self._onward()):
            ways = self._ways_with_the_deal()
        elif self.is_won:
            ways = [button(t("shell.play.try_again"), "restart")]
        else:
            ways = [link_button(onward.title, onward.route)]
        return Sheet(t("shell.play.more_title"), h(".actions", self._review_link(), ways))

    def _onward(self) -> Tile | None:
        record = self.match.record
        return registry.manifest(record.game).progress.next_link(record, self.shell)

    def _main_button(self) -> Html:
        t = self.shell.t
        if not (onward := self._onward()):
            return button(t("shell.play.rematch"), "rematch", kind="primary")
        if not self.is_won:
            return button(t("shell.play.try_again"), "restart", kind="primary")
        label = onward.title, onward.detail and [" ", h("small", onward.detail)]
        return link_button(label, onward.route, kind="primary")

    def _review_link(self) -> Html:
        return link_button(self.shell.t("shell.play.review"), f"/review/{self.match.record.id}")

    def _share_button(self) -> Child:
        return deal_route(self.match.record) and button(self.shell.t("shell.play.share"), "share")

    def _ways_with_the_deal(self) -> list[Child]:
        t = self.shell.t
        record = self.match.record
        sharing = registry.manifest(record.game).sharing
        has_solution = not self.is_won and sharing.solution(record, self.shell) is not None
        return [
            has_solution and button(t("shell.play.solution"), "solution"),
            self._share_button(),
            not self.match.shared and button(t("shell.play.restart"), "restart"),
            link_button(t("shell.play.new_game"), f"/{record.game}/new"),
        ]

    @property
    def _date(self) -> str:
        finished = self.result.finished if self.result else self.library.now()
        return time.strftime("%Y-%m-%d", time.localtime(finished))

    def _picture(self, scene: Scene[Any]) -> Html | None:
        return self.session.table.picture(scene, self.match.record, self._date)

    def _picture_buttons(self, scene: Scene[Any]) -> Html | None:
        t = self.shell.t
        picture = self._picture(scene)
        ways = picture and h(
            ".actions",
            button(t("shell.play.save_picture"), "picture save"),
            self.shell.device.can_share_pictures()
            and button(t("shell.play.share_picture"), "picture share"),
        )
        leaderboard = self._leaderboard()
        return h(".game-picture", picture, ways, leaderboard) if picture or leaderboard else None

    def _leaderboard(self) -> Html | None:
        t = self.shell.t
        record = self.match.record
        if record.resigned:
            return None
        if self.hosts_leaderboard is not None:
            return leaderboard_tables(t, record.game, self.hosts_leaderboard)
        is_among_people = self.result is not None and bool(self.result.placings)
        return own_leaderboards(t, self.library, record.game) if is_among_people else None

    def give_picture(self, *, share: bool) -> None:
        if picture := self._picture(self.session.scene()):
            record = self.match.record
            name = f"{record.game}-{self._date}-{record.id[-6:]}.png"
            failed = partial(self.shell.notify, Message("shell.play.no_picture"))
            self.shell.device.give_picture(name, picture, share=share, failed=failed)
