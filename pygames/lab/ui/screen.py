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
from pygames.lab import duration
from pygames.lab.labels import game_name, study_name, table_name
from pygames.lab.link import route_of, study_in
from pygames.lab.run import Run
from pygames.lab.saved_studies import LONGEST_NAME, SavedStudies
from pygames.lab.study import USUAL_DEALS, Study, new_study
from pygames.lab.ui.device_speed import Stopwatch, time_to_finish, time_to_play
from pygames.lab.ui.form import StudyForm
from pygames.lab.ui.menu import menu
from pygames.lab.ui.results import StudyResults
from pygames.lab.ui.worker_pool import WorkerPool
from pygames.registry import GAMES

#: How often a run is saved while it plays. It is also saved when the page is hidden or left.
_SAVE_SECONDS = 5
#: An autosave in which some devices hold a run. It is moved to the saved studies.
_LATEST = "lab:results"


class LabScreen(Screen):
    """Shows the menu, a study's form, or a study's results."""

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell)
        self._game = next(iter(GAMES))
        self._page: StudyForm | StudyResults | None = None
        self._workers: WorkerPool | None = None
        self._stopwatch: Stopwatch | None = None
        self._failure: str | None = None
        self._saved_at = 0.0
        self._runs_on_entry = False
        if latest := shell.autosaved(_LATEST):
            run = Run.from_data(latest["run"])
            SavedStudies(shell.storage(run.study.game)).save(study_name(run.study, self.t), run)
            shell.autosave(_LATEST, None)
        match path:
            case ["study", packed, *suffix]:
                study = study_in(packed)
                self._game = study.game
                self._runs_on_entry = suffix == ["run"]
                saved = suffix == ["results"] and self._saved.find(study, or_longer=True)
                self._page = self._opened(saved) if saved else StudyForm(shell, study)
            case [game] if game in GAMES:
                self._game = game
            case [_, *_]:
                raise RecordError("lab.errors.broken_link")

    @property
    def _saved(self) -> SavedStudies:
        return SavedStudies(self.shell.storage(self._game))

    def _opened(self, name: str) -> StudyResults:
        return StudyResults(self.shell, self._saved.open(name), name)

    @property
    def state(self) -> PageState:
        return "busy" if self._workers else "ready"

    @property
    def version_key(self) -> object:
        return self._page, self._workers

    def title(self) -> str:
        return self.t("lab.page.title")

    def enter(self) -> None:
        if self._runs_on_entry and self._page:
            self._show_or_play(replace(self._page.study, other_bots_version=None))

    def leave(self) -> None:
        self.on_stop()

    def signal(self, signal: Signal) -> None:
        if signal == "hidden" and self._workers:
            self._save_results()
        if signal == "printing" and isinstance(self._page, StudyResults):
            self._page.open_details()

    def actions(self) -> Actions:
        return {
            **(self._page.actions() if self._page else {}),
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
        page = self._page
        super().act(name, arguments)
        if isinstance(page, StudyForm) and name in page.actions():
            page.study = replace(page.study, analysis_round=1, other_bots_version=None)
            self._set_route(route_of(page.study))
            if not page.study.answered_question:
                self.shell.autosave(f"lab:form:{self._game}", page.study.to_data())

    def on_game(self, game: str) -> None:
        self._game = game
        self.shell.device.set_route(f"/lab/{game}", replace=True)

    def on_design(self) -> None:
        saved = self.shell.autosaved(f"lab:form:{self._game}")
        study = Study.from_data(saved) if saved else new_study(self._game, USUAL_DEALS)
        self.shell.go(route_of(replace(study, other_bots_version=None)))

    def on_run(self, question: str = "") -> None:
        """Start a ready-made study or the one that is shown, or go on with a stopped one."""
        if self._page is None:
            self._show_or_play(new_study(self._game, USUAL_DEALS, question))
            return
        if isinstance(self._page, StudyForm):
            self._page.check()
        if isinstance(self._page, StudyForm) or self._page.study.other_bots_version:
            self._page = self._results_of(replace(self._page.study, other_bots_version=None))
        self._play(self._page)

    def _show_or_play(self, study: Study) -> None:
        """Show the longest analysed run of this study, whatever its size, or else play it."""
        if name := self._saved.find_analysed(study):
            self._show(name)
        else:
            self._page = self._results_of(study)
            self._play(self._page)

    def _show(self, name: str) -> None:
        self._page = self._opened(name)
        self._set_route(f"{route_of(self._page.study)}/results")

    def _results_of(self, study: Study) -> StudyResults:
        """Return the results to play into. A saved run with the first deals is extended."""
        name = self._saved.find(study)
        if name is None:
            return StudyResults(self.shell, Run(study), study_name(study, self.t))
        results = self._opened(name)
        if results.study.deals < study.deals:
            results.run.extend(study.deals)
            self.shell.notify(Message("lab.page.adds_to", name=name))
        return results

    def _play(self, results: StudyResults) -> None:
        self._set_route(f"{route_of(results.study)}/results")
        self._failure = None
        if not (results.run.finished or self._workers):
            self._save_results()
            self._stopwatch = Stopwatch(self.shell, results.run)
            self._workers = WorkerPool(
                self.shell.device, results.run, self._progressed, self._ended
            )

    def on_more(self, deals: str) -> None:
        if isinstance(results := self._page, StudyResults) and results.run.finished:
            results.run.extend(results.study.deals + int(deals))
            self._play(results)

    def on_open(self, hex_name: str) -> None:
        if (name := bytes.fromhex(hex_name).decode()) in self._saved.summaries():
            self._show(name)

    def on_rename(self, name: str) -> None:
        if isinstance(results := self._page, StudyResults):
            results.name = self._saved.rename(results.name, name, results.run)

    def on_delete(self, hex_name: str) -> None:
        name = bytes.fromhex(hex_name).decode()
        label = Message("lab.page.delete")
        answer = Answer(label, lambda: self._saved.delete(name))
        told = [Message("lab.page.ask_delete", name=name)]
        self.shell.ask(Dialog(label, told, [answer], last="danger"))

    def on_stop(self) -> None:
        if self._workers:
            self._workers.stop()

    def on_change(self) -> None:
        self.on_stop()
        if self._page:
            self._page = StudyForm(self.shell, self._page.study)
            self._set_route(route_of(self._page.study))

    def _set_route(self, route: str) -> None:
        """Change the address. A study's pages share one history entry, so Back is the menu."""
        device = self.shell.device
        device.set_route(route, replace=device.route().startswith("/lab/study"))

    def _progressed(self) -> None:
        if self._stopwatch:
            self._stopwatch.note_batch()
        if self.shell.device.clock() - self._saved_at >= _SAVE_SECONDS:
            self._save_results()

    def _save_results(self) -> None:
        self._saved_at = self.shell.device.clock()
        if isinstance(results := self._page, StudyResults):
            results.name = self._saved.save(results.name, results.run)

    def _ended(self, failure: str | None) -> None:
        self._workers = None
        self._failure = failure
        if self._stopwatch:
            self._stopwatch.save()
        self._save_results()
        if isinstance(self._page, StudyResults):
            self.shell.device.announce(self._status(self._page.run))

    def draw(self) -> Html:
        t, page = self.t, self._page
        if page is None:
            content = menu(self.shell, self._game, self._saved.summaries())
            return h(".lab", widgets.page(t, self.title(), content))
        content = self._form(page) if isinstance(page, StudyForm) else self._results(page)
        question = study_name(page.study, t)
        name = page.title if isinstance(page, StudyResults) else question
        # A "No." needs its question, whatever the study has been named.
        asked = bool(page.study.answered_question) and question not in name and h("p", question)
        game = h("p.lab-game-name", game_name(self._game, t))
        heading = h(".lab-intro", game, h("h2.page-title", name), asked, self._version_notice(page))
        return h(".lab", widgets.page(t, self.title(), heading, content, back=f"/lab/{self._game}"))

    def _version_notice(self, page: StudyForm | StudyResults) -> Child:
        if not page.study.other_bots_version:
            return None
        key = "other_bots_link" if isinstance(page, StudyForm) else "other_bots_results"
        versions = {"theirs": page.study.bots_version, "ours": GAMES[self._game].bots_version}
        return h("p.lab-notice", self.t(f"lab.page.{key}", **versions), role="note")

    def _form(self, form: StudyForm) -> Child:
        label = self.t("lab.page.run", games=f"{Run(form.study).games_wanted:,}")
        time = self.t(time_to_play(self.shell, replace(form.study, other_bots_version=None)))
        go = widgets.timed_button(label, time, "run", kind="primary")
        return [form.draw(), h(".start-bar.lab-run-button", go)]

    def _results(self, results: StudyResults) -> Child:
        """Draw a run's page. Once it is finished, its answer comes before all else."""
        run = results.run
        running = self._workers is not None
        body = results.draw(running=running)
        progress = self._progress(results, running=running)
        return [
            not run.finished and progress,
            body,
            h(".lab-columns", run.finished and progress, self._this_study(results)),
        ]

    def _progress(self, results: StudyResults, *, running: bool) -> Html:
        t, run = self.t, results.run
        tables = " / ".join(table_name(self._game, lineup, t) for lineup in run.study.tables)
        action, note = ("stop", self._time_left(run)) if running else ("change", tables)
        return h(
            "section.panel.lab-progress",
            h("div", h("p.lab-status", self._status(run)), h("p.note", note)),
            widgets.button(t(f"lab.page.{action}"), action, kind="small"),
            not run.finished
            and h("progress", max=run.games_wanted, value=run.games_done, aria_label=self.title()),
            self._failure is not None
            and h("p.lab-failure", t("lab.page.failed", reason=quote(self._failure)), role="alert"),
            self._earlier_note(run),
            not running and self._resume_button(run),
            results.doubling_button(),
        )

    def _this_study(self, results: StudyResults) -> Html:
        t = self.t
        running = self._workers is not None
        exports = (
            widgets.button(t(f"lab.page.{name}"), name, disabled=running and name != "share")
            for name in ("share", "csv", "report")
        )
        label = t("lab.page.name")
        name = widgets.text_input(label, "rename", results.name, maxlength=LONGEST_NAME)
        where = (
            "lab.page.name_note" if self._saved.is_saved(results.name) else "kit.common.not_saved"
        )
        return widgets.panel(
            t("lab.page.this_study"), widgets.field(label, name, t(where)), h(".actions", exports)
        )

    def _resume_button(self, run: Run) -> Child:
        if run.study.other_bots_version:
            label = self.t("lab.page.again")
            time = time_to_play(self.shell, replace(run.study, other_bots_version=None))
        elif run.finished:
            return None
        else:
            label = self.t("lab.page.go_on")
            time = time_to_finish(self.shell, run)
        return widgets.timed_button(label, self.t(time), "run", kind="primary")

    def _earlier_note(self, run: Run) -> Child:
        earlier = run.last_finished
        if run.finished or not earlier:
            return None
        games = {"judged": f"{earlier.games_done:,}", "all": f"{run.games_wanted:,}"}
        return h("p.note", self.t("lab.page.earlier_findings", **games))

    def _status(self, run: Run) -> str:
        key = "finished" if run.finished else "running" if self._workers else "stopped"
        return self.t(f"lab.page.{key}", done=f"{run.games_done:,}", all=f"{run.games_wanted:,}")

    def _time_left(self, run: Run) -> str:
        seconds = run.seconds_left(self._workers.size if self._workers else 1)
        if seconds is None:
            return self.t("lab.page.starting")
        return self.t("lab.page.time_left", time=duration.in_words(seconds))
