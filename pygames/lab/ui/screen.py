"""The lab's page: ``#/lab``, ``#/lab/<game>`` and ``#/lab/study/<packed study>[/results|/run]``."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.kit import widgets
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Answer, Dialog, Screen, Shell
from pygames.lab.link import route_of, study_in
from pygames.lab.run import Run
from pygames.lab.shelf import LONGEST_NAME, Shelf
from pygames.lab.study import USUAL_DEALS, Study, new_study
from pygames.lab.ui.form import Form
from pygames.lab.ui.menu import menu
from pygames.lab.ui.results import Results
from pygames.lab.ui.workers import Workers
from pygames.lab.wording import game_name, study_name, table_name
from pygames.registry import GAMES

#: How much of a run a crash can cost. A page that is hidden or left keeps it at once.
_KEEP_SECONDS = 5
#: Where earlier releases left their one latest run.
_LATEST = "lab:results"


class LabScreen(Screen):
    """Shows the menu, a study's form, or a study's results."""

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell)
        self._game = next(iter(GAMES))
        self._part: Form | Results | None = None
        self._workers: Workers | None = None
        self._failure: str | None = None
        self._kept_at, self._starts = 0.0, False
        if latest := shell.autosaved(_LATEST):
            run = Run.from_data(latest["run"])
            Shelf(shell.storage(run.study.game)).keep(study_name(run.study, self.t), run)
            shell.autosave(_LATEST, None)
        match path:
            case ["study", packed, *page]:
                study = study_in(packed)
                self._game, self._starts = study.game, page == ["run"]
                kept = page == ["results"] and self._shelf.find(study, or_longer=True)
                self._part = self._opened(kept) if kept else Form(shell, study)
            case [game] if game in GAMES:
                self._game = game
            case [_, *_]:
                raise RecordError("lab.errors.broken_link")

    @property
    def _shelf(self) -> Shelf:
        return Shelf(self.shell.storage(self._game))

    def _opened(self, name: str) -> Results:
        return Results(self.shell, self._shelf.open(name), name)

    @property
    def state(self) -> PageState:
        return "busy" if self._workers else "ready"

    @property
    def version_key(self) -> object:
        return self._part, self._workers

    def title(self) -> str:
        return self.t("lab.page.title")

    def enter(self) -> None:
        if self._starts and self._part:
            self._answer(replace(self._part.study, other_bots=None))

    def leave(self) -> None:
        self.on_stop()

    def signal(self, signal: Signal) -> None:
        if signal == "hidden" and self._workers:
            self._keep_results()

    def actions(self) -> Actions:
        return {
            **(self._part.actions() if self._part else {}),
            "game": self.on_game,
            "design": self.on_design,
            "run": self.on_run,
            "stop": self.on_stop,
            "change": self.on_change,
            "more": self.on_more,
            "open": self.on_open,
            "rename": self.on_rename,
            "delete": self.on_delete,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        part = self._part
        super().act(name, arguments)
        if isinstance(part, Form) and name in part.actions():
            part.study = replace(part.study, look=1, other_bots=None)
            self._set_route(route_of(part.study))
            if not part.study.asks:
                self.shell.autosave(f"lab:form:{self._game}", part.study.to_data())

    def on_game(self, game: str) -> None:
        self._game = game
        self.shell.device.set_route(f"/lab/{game}", replace=True)

    def on_design(self) -> None:
        kept = self.shell.autosaved(f"lab:form:{self._game}")
        study = Study.from_data(kept) if kept else new_study(self._game, USUAL_DEALS)
        self.shell.go(route_of(replace(study, other_bots=None)))

    def on_run(self, question: str = "") -> None:
        """Start a ready-made study or the one that is shown, or go on with a stopped one."""
        if self._part is None:
            self._answer(new_study(self._game, USUAL_DEALS, question))
            return
        if isinstance(self._part, Form):
            self._part.check()
        if isinstance(self._part, Form) or self._part.study.other_bots:
            self._part = self._results_of(replace(self._part.study, other_bots=None))
        self._play(self._part)

    def _answer(self, study: Study) -> None:
        """The player has named no size, so a kept study of any size answers, if it has verdicts."""
        judged = {
            name: kept.games_judged
            for name, kept in self._shelf.summaries().items()
            if kept.games_judged and kept.study.has_games_of(study)
        }
        if judged:
            self._show(max(judged, key=judged.__getitem__))
        else:
            self._part = self._results_of(study)
            self._play(self._part)

    def _show(self, name: str) -> None:
        self._part = self._opened(name)
        self._set_route(f"{route_of(self._part.study)}/results")

    def _results_of(self, study: Study) -> Results:
        """No game is played twice: a kept study with the first of these games goes on."""
        name = self._shelf.find(study)
        if name is None:
            return Results(self.shell, Run(study), study_name(study, self.t))
        results = self._opened(name)
        if results.study.games < study.games:
            results.run.extend(study.games)
            self.shell.notify(Message("lab.page.adds_to", name=name))
        return results

    def _play(self, results: Results) -> None:
        self._set_route(f"{route_of(results.study)}/results")
        self._failure = None
        if not (results.run.finished or self._workers):
            self._keep_results()
            self._workers = Workers(self.shell.device, results.run, self._progressed, self._ended)

    def on_more(self, deals: str) -> None:
        if isinstance(results := self._part, Results) and results.run.finished:
            results.run.extend(results.study.games + int(deals))
            self._play(results)

    def on_open(self, word: str) -> None:
        if (name := bytes.fromhex(word).decode()) in self._shelf.summaries():
            self._show(name)

    def on_rename(self, name: str) -> None:
        if isinstance(results := self._part, Results):
            results.name = self._shelf.rename(results.name, name, results.run)

    def on_delete(self, word: str) -> None:
        name, label = bytes.fromhex(word).decode(), Message("lab.page.delete")
        answer = Answer(label, lambda: self._shelf.forget(name))
        told = [Message("lab.page.ask_delete", name=name)]
        self.shell.ask(Dialog(label, told, [answer], last="danger"))

    def on_stop(self) -> None:
        if self._workers:
            self._workers.stop()

    def on_change(self) -> None:
        self.on_stop()
        if self._part:
            self._part = Form(self.shell, self._part.study)
            self._set_route(route_of(self._part.study))

    def _set_route(self, route: str) -> None:
        """Back leads from any page of a study to the menu."""
        device = self.shell.device
        device.set_route(route, replace=device.route().startswith("/lab/study"))

    def _progressed(self) -> None:
        if self.shell.device.clock() - self._kept_at >= _KEEP_SECONDS:
            self._keep_results()

    def _keep_results(self) -> None:
        self._kept_at = self.shell.device.clock()
        if isinstance(results := self._part, Results):
            results.name = self._shelf.keep(results.name, results.run)

    def _ended(self, failure: str | None) -> None:
        self._workers, self._failure = None, failure
        self._keep_results()
        if isinstance(self._part, Results):
            self.shell.device.announce(self._status(self._part.run))

    def draw(self) -> Html:
        t, part = self.t, self._part
        if part is None:
            page = widgets.page(t, self.title(), menu(t, self._game, self._shelf.summaries()))
        else:
            content = self._form(part) if isinstance(part, Form) else self._results(part)
            heading = h(
                ".lab-intro",
                h("p.lab-kicker", game_name(self._game, t)),
                h(
                    "h2.page-title",
                    part.name if isinstance(part, Results) else study_name(part.study, t),
                ),
                self._other_bots(part),
            )
            page = widgets.page(t, self.title(), heading, content, back=f"/lab/{self._game}")
        return h(".lab", page)

    def _other_bots(self, part: Form | Results) -> Child:
        if not part.study.other_bots:
            return None
        key = "other_bots_link" if isinstance(part, Form) else "other_bots_results"
        versions = {"theirs": part.study.bots, "ours": GAMES[self._game].bots_version}
        return h("p.lab-notice", self.t(f"lab.page.{key}", **versions), role="note")

    def _form(self, form: Form) -> Child:
        label = self.t("lab.page.run", games=f"{Run(form.study).games_wanted:,}")
        # Above for whoever followed a link, and below for whoever worked down the form.
        go = h(".lab-go", widgets.button(label, "run", kind="primary"))
        return [go, form.draw(), go]

    def _results(self, results: Results) -> Child:
        t, run, running = self.t, results.run, self._workers is not None
        tables = " / ".join(table_name(self._game, lineup, t) for lineup in run.study.tables)
        action, note = ("stop", self._time_left(run)) if running else ("change", tables)
        progress = h(
            "section.panel.lab-progress",
            h("div", h("p.lab-status", self._status(run)), h("p.note", note)),
            widgets.button(t(f"lab.page.{action}"), action, kind="small"),
            not run.finished
            and h("progress", max=run.games_wanted, value=run.games_done, aria_label=self.title()),
            self._failure is not None
            and h("p.lab-failure", t("lab.page.failed", reason=quote(self._failure)), role="alert"),
            self._which_findings(run, running=running),
            not running and self._next_link(run),
        )
        exports = (
            widgets.button(t(f"lab.page.{name}"), name, disabled=running and name != "share")
            for name in ("share", "csv", "report")
        )
        label, games = t("lab.page.name"), run.study.games
        name = widgets.text_input(label, "rename", results.name, maxlength=LONGEST_NAME)
        where = (
            "lab.page.name_note" if self._shelf.is_saved(results.name) else "kit.common.not_saved"
        )
        this_study = widgets.panel(
            t("lab.page.this_study"),
            widgets.field(label, name, t(where)),
            h(
                ".actions",
                run.can_add(games)
                and widgets.button(t("lab.page.more", deals=f"{games:,}"), f"more {games}"),
                exports,
            ),
        )
        return [progress, results.draw(running=running), this_study]

    def _next_link(self, run: Run) -> Child:
        if run.study.other_bots:
            return widgets.button(self.t("lab.page.again"), "run", kind="primary")
        return not run.finished and widgets.button(self.t("lab.page.go_on"), "run", kind="primary")

    def _which_findings(self, run: Run, *, running: bool) -> Child:
        if run.finished:
            return None
        if earlier := run.last_finished:
            games = {"judged": f"{earlier.games_done:,}", "all": f"{run.games_wanted:,}"}
            return h("p.note", self.t("lab.page.earlier_findings", **games))
        can_go_on = not (running or run.study.other_bots)
        return can_go_on and h("p.note", self.t("lab.page.verdicts_wait"))

    def _status(self, run: Run) -> str:
        key = "finished" if run.finished else "running" if self._workers else "stopped"
        return self.t(f"lab.page.{key}", done=f"{run.games_done:,}", all=f"{run.games_wanted:,}")

    def _time_left(self, run: Run) -> str:
        seconds = run.seconds_left(self._workers.size if self._workers else 1)
        if seconds is None:
            return self.t("lab.page.starting")
        if seconds < 90:
            return self.t("lab.page.seconds_left", count=int(seconds // 5 + 1) * 5)
        return self.t("lab.page.minutes_left", count=round(seconds / 60))
