"""One sample's results on the page, with the choice of which games count."""

from __future__ import annotations

from functools import partial

from pygames.core.errors import quote
from pygames.core.file_names import safe_file_name
from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Shell
from pygames.kit.widgets import button, chips, panel, timed_button
from pygames.lab.ui.device_speed import time_to_finish
from pygames.playtests import comments, export
from pygames.playtests.findings import say
from pygames.playtests.html_parts import ResultsHtml
from pygames.playtests.measured_game import MeasuredGame
from pygames.playtests.results import Results
from pygames.playtests.samples import CHOICES, Sample
from pygames.playtests.ui.bot_games import BotGames
from pygames.playtests.ui.received_games import ReceivedGames

#: So many games are listed at first, and so many more at each tap.
_PAGE_SIZE = 20


class SamplePage:
    def __init__(self, shell: Shell, games: ReceivedGames, sample: Sample) -> None:
        self._shell = shell
        self._games = games
        self.sample = sample
        self.bots = BotGames(shell, sample)
        self._results: Results | None = None
        self.shows_measures = False
        self._games_listed = 0

    def _current(self) -> Results:
        """Return the results. They are worked out again only when something has changed."""
        run = self.bots.run if self.bots.run.finished else None
        counting = self._games.counting
        last = self._results
        is_same = (
            last and last.sample is self.sample and (last.counting, last.bots) == (counting, run)
        )
        if not (last and is_same):
            last = self._results = Results(self.sample, counting, run)
        return last

    def actions(self) -> Actions:
        return {
            "bots": self.bots.play,
            "stop_bots": self.bots.stop,
            "count": self.on_count,
            "leave_out": self.on_leave_out,
            "delete": self.on_delete,
            "review": self.on_review,
            "measures": self.on_measures,
            "list": self.on_list,
            "csv": self.on_csv,
            "report": self.on_report,
        }

    def on_count(self, trait: str) -> None:
        counting = self._games.counting
        self._games.counting = counting._replace(allowed=counting.allowed ^ {trait})

    def on_leave_out(self, number: str) -> None:
        counting = self._games.counting
        game = self.sample.games[int(number) - 1]
        if counting.is_left_out(game):
            left_out = counting.left_out.difference(game.keys)
        else:
            left_out = counting.left_out.union(game.keys)
        self._games.counting = counting._replace(left_out=left_out)

    def on_delete(self) -> None:
        games = self.sample.games
        told = [say("ask_delete", count=len(games), title=self.sample.title(self._shell.t))]
        answer = Answer(say("delete"), partial(self._delete, games))
        self._shell.ask(Dialog(say("delete"), told, [answer], last="danger"))

    def _delete(self, games: tuple[MeasuredGame, ...]) -> None:
        for game in games:
            self._games.delete(game)
        self._shell.go("/lab/playtests", replace=True)

    def on_review(self, number: str, move: str = "") -> None:
        self._shell.go(comments.review_route(self.sample, int(number), int(move) if move else None))
        moments = comments.flagged_moments(self.sample)
        notes = [m.note for m in moments if (str(m.game), str(m.move)) == (number, move) and m.note]
        if notes:
            self._shell.notify(say("flagged_here", notes=notes), stays=True)

    def on_measures(self) -> None:
        self.shows_measures = not self.shows_measures

    def on_list(self) -> None:
        self._games_listed += _PAGE_SIZE

    def on_csv(self) -> None:
        text = export.to_csv([self._current()], self._shell.t)
        # The byte order mark tells Excel that the comments are in UTF-8.
        self._download("csv", text.encode("utf-8-sig"), "text/csv")

    def on_report(self) -> None:
        text = export.to_html([self._current()], self._shell.t, self._shell.device.link)
        self._download("html", text.encode(), "text/html")

    def _download(self, extension: str, data: bytes, media_type: str) -> None:
        name = safe_file_name(f"playtest {self.sample.title(self._shell.t)}")
        self._shell.device.download(f"{name}.{extension}", data, media_type)

    def draw(self) -> Child:
        t = self._shell.t
        results = self._current()
        parts = ResultsHtml(results, t, self._review_button)
        changes = results.playtesting.changes(t, self.sample.rules)
        listed = h("ul", (h("li", change) for change in changes))
        measures = button(t(say("all_measures")), "measures", aria_expanded=self.shows_measures)
        exports = (button(t(f"lab.page.{name}"), name) for name in ("csv", "report"))
        columns = (parts.how_people_play(), parts.length()), (parts.opinions(), parts.flags())
        return [
            h(".lab-intro", h("h2.page-title", self.sample.title(t))),
            parts.answer(self._bots_control(results)),
            self._which_count(parts),
            h(".lab-grid", (h(".stack", column) for column in columns if any(column))),
            bool(results.finished) and measures,
            self.shows_measures and parts.measures(),
            bool(changes) and panel(t(say("changes")), listed),
            h(".actions", exports, button(t(say("delete")), "delete", kind="danger")),
        ]

    def _review_button(self, number: int, move: int | None) -> Html:
        t = self._shell.t
        if move is None:
            return button(t("shell.play.review"), f"review {number}", kind="small")
        return button(t(say("open_moment")), f"review {number} {move}", kind="small")

    def _bots_control(self, results: Results) -> Child:
        t = self._shell.t
        bots = self.bots
        run = bots.run
        if run.finished or not results.counted:
            return None
        if bots.is_playing:
            label = t(say("bots_playing"))
            progress = h("progress", max=run.games_wanted, value=run.games_done, aria_label=label)
            return h(".playtest-progress", label, progress, button(t("lab.page.stop"), "stop_bots"))
        time = t(time_to_finish(self._shell, run))
        failure = bots.failure and t("lab.page.failed", reason=quote(bots.failure))
        return [
            failure and h("p.lab-failure", failure, role="alert"),
            timed_button(t(say("let_bots_play")), time, "bots", kind="primary"),
        ]

    def _which_count(self, parts: ResultsHtml) -> Html:
        t = self._shell.t
        games = self.sample.games
        counts = {trait: sum(trait in game.traits for game in games) for trait in CHOICES}
        options = [
            (trait, t(say("choice", what=Message(f"playtests.results.trait_{trait}"), count=count)))
            for trait, count in counts.items()
            if count
        ]
        label = t(say("also_count"))
        allowed = self._games.counting.allowed
        rows = [self._row(parts, *each) for each in enumerate(games[: self._games_listed], 1)]
        more = say("more_games" if rows else "list_games")
        return panel(
            t(say("the_games")),
            bool(options) and [h("p.note", label), chips(label, "count", options, allowed)],
            bool(rows) and h("ul.playtest-games", rows),
            len(rows) < len(games) and button(t(more), "list", kind="small"),
        )

    def _row(self, parts: ResultsHtml, number: int, game: MeasuredGame) -> Html:
        t = self._shell.t
        counting = self._games.counting
        label = t(say("put_back" if counting.is_left_out(game) else "leave_out"))
        has_choice = not counting.objections(game)
        return h(
            "li",
            h("p", parts.game_facts(number, game)),
            has_choice and button(label, f"leave_out {number}", kind="small"),
            bool(game.record.moves or game.measurements) and self._review_button(number, None),
        )
