"""The page of the search for a level draft.

``#/lab/tune[/<game>[/<packed draft>]]`` and ``#/lab/tune/search/<packed goal>`` open the form.
With ``/results`` after it, the last shows the saved search.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames import registry
from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.record import MAX_NUMBER
from pygames.kit import widgets
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.rule_sets import RuleSet
from pygames.kit.screen import Actions, Answer, Dialog, Screen, Shell
from pygames.kit.way_back import WayBack
from pygames.lab import duration
from pygames.lab.labels import game_name
from pygames.lab.study import Variant, new_study
from pygames.lab.tuning import words
from pygames.lab.tuning.goal import Goal, skills_of
from pygames.lab.tuning.link import goal_in, route_of
from pygames.lab.tuning.saved import SavedSearches, SearchSummary
from pygames.lab.tuning.search import Search
from pygames.lab.ui.device_speed import seconds_for
from pygames.lab.ui.own_game import start_own_game
from pygames.lab.ui.tune_form import TuneForm
from pygames.lab.ui.tune_results import draft_cards, editor_route
from pygames.lab.ui.worker_pool import WorkerPool
from pygames.registry import GAMES

#: How often a search is saved while it plays. It is also saved when the page is hidden or left.
_SAVE_SECONDS = 10


def _goal_at(path: Sequence[str]) -> Goal:
    match path:
        case ["search", packed, *_]:
            return goal_in(packed)
        case []:
            return _goal_at([next(game for game in GAMES if GAMES[game].metrics().skills)])
        case [game, *packed_drafts] if game in GAMES:
            roles = list(skills_of(game).scales)
            rules = registry.game(game)
            draft = RuleSet.unpacked(rules, packed_drafts[0]) if packed_drafts else RuleSet()
            draft.check_lengths()
            variant = Variant(draft.rules, name=draft.name)
            return Goal.of(replace(new_study(game, 1), variants=(variant,)), roles)
    raise RecordError("lab.errors.broken_link")


class TuneScreen(Screen):
    """Shows the form of a search, or a search with what it has found."""

    def __init__(self, shell: Shell, path: Sequence[str]) -> None:
        super().__init__(shell)
        goal = _goal_at(path)
        self._game = goal.study.game
        self._saved = SavedSearches(shell.storage(self._game))
        self._form = TuneForm(shell, _with_our_bots(goal))
        self._search = self._saved.open(goal) if list(path[2:]) == ["results"] else None
        self._workers: WorkerPool | None = None
        self._failure: str | None = None
        self._saved_at = 0.0
        address = shell.device.route()
        self._back = WayBack(shell, f"/lab/{self._game}", at=address, own="/lab/tune")
        self._keep_way_back(address)

    @property
    def state(self) -> PageState:
        return "busy" if self._workers else "ready"

    @property
    def version_key(self) -> object:
        return self._search, self._workers

    def title(self) -> str:
        return self.t("lab.tuning.title")

    def leave(self) -> None:
        self.on_stop()

    def signal(self, signal: Signal) -> None:
        if signal == "hidden" and self._workers:
            self._save()

    def actions(self) -> Actions:
        return {
            **self._form.actions(),
            "run": self.on_run,
            "stop": self.on_stop,
            "change": self.on_change,
            "again": self.on_again,
            "open": self.on_open,
            "delete": self.on_delete,
            "play": self.on_play,
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        super().act(name, arguments)
        if name in self._form.actions():
            self._show(None)

    def _show(self, search: Search | None) -> None:
        """Show a search, or else the form. Both share one history entry."""
        self._search = search
        self._failure = None
        route = f"{route_of(search.goal)}/results" if search else route_of(self._form.goal)
        self.shell.device.set_route(route, replace=True)
        self._keep_way_back(route)

    def _keep_way_back(self, address: str) -> None:
        self._back.keep(address, detour=GAMES[self._game].editor_route)

    def on_run(self) -> None:
        """Start the form's search, or go on with it from where any tab has got to."""
        if self._workers:
            return
        goal = self._form.goal
        search = self._saved.open(goal) or Search(goal)
        self._show(search)
        if not search.finished:
            self._save()
            self._workers = WorkerPool(self.shell.device, search, self._progressed, self._ended)

    def on_stop(self) -> None:
        if self._workers:
            self._workers.stop()

    def on_change(self) -> None:
        self.on_stop()
        self._show(None)

    def on_again(self) -> None:
        goal = self._form.goal
        seed = (goal.study.seed + 1) % (MAX_NUMBER + 1)
        self._form.goal = Goal.of(replace(goal.study, seed=seed), goal.roles)
        self.on_run()

    def on_open(self, name: str) -> None:
        if summary := self._saved.summaries().get(bytes.fromhex(name).decode()):
            self._form = TuneForm(self.shell, _with_our_bots(summary.goal))
            self._show(self._saved.open(summary.goal))

    def on_delete(self, name: str) -> None:
        label = Message("lab.tuning.delete")
        answer = Answer(label, lambda: self._saved.delete(bytes.fromhex(name).decode()))
        self.shell.ask(Dialog(label, [Message("lab.tuning.ask_delete")], [answer], last="danger"))

    def on_play(self, trial: str) -> None:
        if self._search:
            start_own_game(self.shell, self._search.trials[int(trial)].run.study, 0, 0)

    def _progressed(self) -> None:
        if self.shell.device.clock() - self._saved_at >= _SAVE_SECONDS:
            self._save()

    def _save(self) -> None:
        self._saved_at = self.shell.device.clock()
        if self._search:
            self._saved.save(self._search)

    def _ended(self, failure: str | None) -> None:
        self._workers = None
        self._failure = failure
        self._save()
        if search := self._search:
            said = self.t(words.headline(search)) if search.finished else self._status(search)
            self.shell.device.announce(said)

    def draw(self) -> Html:
        content = self._results(self._search) if self._search else self._form_page()
        return h(".lab.tune", widgets.page(self.t, self.title(), content, back=self._back.route))

    def _form_page(self) -> Child:
        t, goal = self.t, self._form.goal
        saved = self._saved.summaries()
        intro = h(
            ".lab-intro",
            h("p.lab-game-name", game_name(self._game, t)),
            h("h2.page-title", t("lab.tuning.headline", role=goal.skills.role_word)),
            h("p.note", t.sentences([Message("lab.tuning.intro"), words.aim(goal)])),
        )
        return [
            intro,
            self._form.draw(),
            h(".tune-start", self._start_controls(goal)),
            bool(saved) and h("h2.lab-heading", t("lab.tuning.kept")),
            bool(saved)
            and h("ul.lab-menu-list", (self._saved_row(*each) for each in saved.items())),
        ]

    def _start_controls(self, goal: Goal) -> Child:
        t = self.t
        if not goal.skills.are_on(goal.rules):
            editor = widgets.link_button(
                t("lab.tuning.edit"), editor_route(goal.study), kind="primary"
            )
            return [h("p", t("lab.tuning.turn_skills_on")), editor]
        saved = self._saved.find(goal)
        if saved and saved.finished:
            note, label = t("lab.tuning.done_before"), t("lab.tuning.show")
        else:
            note = t("lab.tuning.takes", time=self._time(goal, saved.games_done if saved else 0))
            label = t("lab.page.go_on" if saved else "lab.tuning.search")
        return [h("p", note), widgets.button(label, "run", kind="primary")]

    def _time(self, goal: Goal, games_done: int) -> Message:
        """Say how long the rest of a search may take on this device."""
        work = duration.work(goal.study, [goal.study.deals - games_done])
        return duration.in_words(seconds_for(self.shell, work))

    def _saved_row(self, name: str, saved: SearchSummary) -> Child:
        t = self.t
        title = words.start_name(saved.goal, t)
        stopped = Message("lab.tuning.stopped", done=f"{saved.games_done:,}")
        hex_name = name.encode().hex()
        return h(
            "li.lab-saved-study",
            h(
                "button",
                h("strong", title),
                h("span.note", words.setting(saved.goal, t)),
                h("span", t(saved.headline if saved.finished else stopped)),
                type="button",
                data_act=f"open {hex_name}",
            ),
            widgets.glyph_button(
                "close", t("lab.page.delete_named", name=title), f"delete {hex_name}"
            ),
        )

    def _results(self, search: Search) -> Child:
        t, goal = self.t, search.goal
        is_idle = not self._workers
        title = Message("lab.tuning.searching")
        if is_idle or search.level_drafts():
            title = words.headline(search)
        intro = h(
            ".lab-intro",
            h("p.lab-game-name", t("lab.tuning.from_draft", name=words.start_name(goal, t))),
            h("h2.page-title", t(title)),
            h("p", t.sentences(words.explanation(search))),
            h("p.note", words.setting(goal, t)),
        )
        is_old = bool(goal.study.other_bots_version)
        return [
            intro,
            is_old and h("p.lab-notice", t("lab.tuning.other_bots"), role="note"),
            not (search.finished or is_old) and self._progress(search),
            draft_cards(t, search, is_running=not is_idle),
            not self._saved.is_saved(goal)
            and h("p.lab-notice", t("kit.common.not_saved"), role="note"),
            is_idle
            and h(
                ".actions.tune-next",
                widgets.button(t("lab.tuning.change"), "change"),
                search.outcome == "none_found" and widgets.button(t("lab.tuning.again"), "again"),
            ),
        ]

    def _progress(self, search: Search) -> Child:
        t = self.t
        # The first trial is too short to tell this device's speed by.
        if self._workers and len(search.trials) > 1:
            left = duration.in_words(search.seconds_left(self._workers.size))
        else:
            left = self._time(search.goal, search.games_done)
        control = widgets.button(t("lab.page.go_on"), "run", kind="primary")
        if self._workers:
            control = widgets.button(t("lab.page.stop"), "stop")
        note = h("p.note", t("lab.tuning.time_left", time=left))
        return h(
            "section.panel.lab-progress",
            h("div", h("p.lab-status", self._status(search)), note),
            control,
            h(
                "progress",
                max=search.games_wanted,
                value=search.games_done,
                aria_label=self.title(),
            ),
            self._failure is not None
            and h("p.lab-failure", t("lab.page.failed", reason=quote(self._failure)), role="alert"),
            self._workers is not None and h("p.note", t("lab.tuning.can_stop")),
        )

    def _status(self, search: Search) -> str:
        key = "lab.tuning.played" if self._workers else "lab.tuning.stopped"
        return self.t(key, done=f"{search.games_done:,}")


def _with_our_bots(goal: Goal) -> Goal:
    return replace(goal, study=replace(goal.study, other_bots_version=None))
