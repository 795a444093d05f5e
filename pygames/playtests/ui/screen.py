"""``#/lab/playtests``: takes games in and lists their samples, or shows one sample's results."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import glyph, page
from pygames.match.timing import Timer
from pygames.playtests import findings, reply
from pygames.playtests.findings import say
from pygames.playtests.results import Results
from pygames.playtests.samples import Sample
from pygames.playtests.ui.intake import Intake
from pygames.playtests.ui.received_games import ReceivedGames
from pygames.playtests.ui.sample_page import SamplePage

ROUTE = "/lab/playtests"


class PlaytestsScreen(Screen):
    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell)
        route = "/".join([ROUTE, *path])
        is_reply = f"{route}/".startswith(reply.ROUTE)
        #: The reply whose link has led here, if any.
        self._link = f"#{reply.ROUTE}{''.join(path[1:2])}" if is_reply else ""
        self._key = "" if is_reply else "".join(path[:1])
        self._games = ReceivedGames(shell)
        self._timer = Timer(shell.device)
        self._intake = None if self._key else Intake(shell, self._load)
        self._page: SamplePage | None = None
        #: The list's lines for each sample, which take long to work out at every drawing.
        self._headlines: dict[str, list[Message]] = {}

    def enter(self) -> None:
        self._load()
        if self._intake and self._link:
            self.shell.device.set_route(ROUTE, replace=True)
            self._intake.add_text(self._link)

    def leave(self) -> None:
        self._timer.cancel()
        if self._intake:
            self._intake.leave()
        if self._page:
            self._page.bots.stop()

    def signal(self, signal: Signal) -> None:
        if signal == "storage":
            self._load()
        if signal == "printing" and self._page:
            self._page.shows_measures = True

    def _load(self) -> None:
        self._timer.think(self._games.load(), self._show)

    def _show(self, _: None) -> None:
        self.shell.refresh()
        samples = self._games.samples
        if not self._key:
            counting = self._games.counting
            self._headlines = {
                each.key: findings.headline(Results(each, counting)) for each in samples
            }
        elif (sample := next((each for each in samples if each.key == self._key), None)) is None:
            self.shell.notify(say("not_here"))
            self.shell.go(ROUTE, replace=True)
        elif self._page:
            self._page.sample = sample
        else:
            self._page = SamplePage(self.shell, self._games, sample)

    @property
    def state(self) -> PageState:
        is_reading = self._timer.is_set or (self._intake and self._intake.is_busy)
        return "busy" if is_reading or (self._page and self._page.bots.is_playing) else "ready"

    @property
    def version_key(self) -> object:
        # Games are tapped by their number, which may change when more arrive.
        return self._page and [game.keys[0] for game in self._page.sample.games]

    def title(self) -> str:
        return self.t(say("page_title"))

    def actions(self) -> Actions:
        part = self._intake or self._page
        return part.actions() if part else {}

    def draw(self) -> Html:
        t = self.t
        if self._intake is None:
            content = self._page.draw() if self._page else self._progress()
            return h(".lab.playtests", page(t, self.title(), content, back=ROUTE))
        intro = h(
            ".lab-intro", h("h2.page-title", t(say("headline"))), h("p.note", t(say("intro")))
        )
        samples = [
            self._sample(each) for each in self._games.samples if each.key in self._headlines
        ]
        broken = self._games.broken
        results = [
            self._timer.is_set and self._progress(),
            bool(samples) and h("ul.lab-menu-list", samples),
            broken > 0 and h("p.caution", t(say("broken", count=broken))),
        ]
        intake = self._intake.draw()
        # Whoever has opened a reply's link first wants to know what became of it.
        content = [intro, intake, results] if self._link else [intro, results, intake]
        return h(".lab.playtests", page(t, self.title(), content, back="/lab"))

    def _progress(self) -> Child:
        games = self._games
        label = self.t(say("measuring"))
        bar = h("progress", max=games.total, value=games.done, aria_label=label)
        return games.total > 0 and h(".playtest-progress", label, bar)

    def _sample(self, sample: Sample) -> Html:
        t = self.t
        link = h(
            "a.playtest-sample",
            h("strong", sample.title(t)),
            h("span", t.sentences(self._headlines[sample.key])),
            h("span.note", t(say("received", count=len(sample.games)))),
            glyph("next"),
            href=f"#{ROUTE}/{sample.key}",
        )
        return h("li", link)
