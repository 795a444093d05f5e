"""The tab in which bots play the deck."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.kit.decks import DECK, WonDeal
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Shell
from pygames.kit.trials import RunningTrials, Trials
from pygames.kit.widgets import button
from pygames.noir.decks.checks import why_unwinnable
from pygames.noir.options import ID, Rules
from pygames.noir.studio import edits, report_view
from pygames.noir.studio.advice_view import advice_list
from pygames.noir.studio.bot_games import BOT, FIRST_DEALS, rules_of
from pygames.noir.studio.card_changes import DIRECTIONS, Direction
from pygames.noir.studio.deck_report import Report, report_trials
from pygames.noir.studio.kept_results import KeptResults, read_advice, read_report
from pygames.noir.studio.proposals import advice_trials
from pygames.noir.studio.tab import EditCard, Tab
from pygames.noir.studio.workbench import Workbench

_TEST = "test"


class TestingTab(Tab):
    def __init__(self, shell: Shell, work: Workbench, edit_card: EditCard) -> None:
        super().__init__(shell, work, edit_card)
        self._reports = KeptResults(shell, "reports", work.name, read_report)
        self._advice = KeptResults(shell, "advice", work.name, read_advice)
        self._running: RunningTrials | None = None
        #: What the bots were last asked for, which is a test or a direction, and of which rules.
        self._task = ""
        self._checksum = 0
        self._failure: str | None = None

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def leave(self) -> None:
        self.on_stop()
        # A later deck may get the name of one that has been deleted.
        if not self.shell.storage(ID).has(DECK, self.work.name):
            self._reports.forget()
            self._advice.forget()

    def actions(self) -> Actions:
        return {
            "test_deck": self.on_test,
            **{f"make_{each}": partial(self.on_propose, each) for each in DIRECTIONS},
            "stop_bots": self.on_stop,
            "tested_card": self.on_card,
            "accept_change": self.on_accept,
            "refuse_change": self.on_refuse,
        }

    def on_test(self) -> None:
        deck = self.work.deck
        keep = partial(self._keep_report, deck.rules_checksum)
        self._play(_TEST, report_trials(deck, self._first_deal(), keep))

    def on_propose(self, direction: Direction) -> None:
        deck = self.work.deck
        keep = partial(self._advice.keep, deck.rules_checksum)
        self._play(direction, advice_trials(deck, direction, self._first_deal(), keep))

    def _first_deal(self) -> int:
        return FIRST_DEALS[self.shell.device.random_number(len(FIRST_DEALS))]

    def _play(self, task: str, trials: Trials) -> None:
        if self._running or not self.work.deck.is_playable:
            return
        self._task = task
        self._checksum = self.work.deck.rules_checksum
        self._failure = None
        self._running = self.shell.play_trials(ID, trials, self._ended)

    def _keep_report(self, checksum: int, report: Report, won: Sequence[WonDeal]) -> None:
        self._reports.keep(checksum, report)
        if checksum == self.work.deck.rules_checksum:
            self.work.keep_winnable(won)

    def _ended(self, failure: str | None) -> None:
        self._running = None
        self._failure = failure

    def on_stop(self) -> None:
        if self._running:
            self._running.stop()

    def on_card(self, card_id: str) -> None:
        found = self._reports.find(self.work.deck.rules_checksum)
        named = report_view.named_cards(found[0]) if found else []
        among = [each for each in named if each in self.work.deck.cards.by_id]
        self.edit_card(card_id, among if card_id in among else [card_id])

    def on_accept(self, card_id: str) -> None:
        deck = self.work.deck
        found = self._advice.find(deck.rules_checksum)
        at = edits.place_of(deck, card_id)
        if not found or at is None:
            return
        advice, checksum = found
        for proposal in advice.proposals:
            if proposal.card_id == card_id and proposal.before == rules_of(deck.rows[at]):
                # This makes it the latest advice, which is what the changed deck goes on showing.
                self._advice.keep(checksum, advice)
                self.work.change(edits.with_cells(deck, card_id, proposal.after))

    def on_refuse(self, card_id: str) -> None:
        if found := self._advice.find(self.work.deck.rules_checksum):
            advice, checksum = found
            self._advice.keep(checksum, advice._replace(refused=[*advice.refused, card_id]))

    def draw(self) -> Child:
        t = self.t
        deck = self.work.deck
        report, checksum = self._reports.find(deck.rules_checksum) or (None, 0)
        is_current = checksum == deck.rules_checksum
        label = t("noir.testing.test_again" if report else "noir.testing.test")
        test = self._button(label, "test_deck", kind="" if is_current else "primary")
        return [
            self._caution(),
            report and not is_current and h("p.caution", t("noir.testing.out_of_date")),
            report_view.verdict(t, report) if report else h("p", t("noir.testing.intro")),
            self._controls([_TEST], test),
            report and report_view.details(t, report, deck.cards.by_id),
            self._winnable(is_tested=is_current),
            self._tuning(),
            self._running is not None and self._progress(self._running),
        ]

    def _caution(self) -> Child:
        if not self.work.deck.is_playable:
            return h("p.caution", self.t("noir.studio.finish_first"))
        if why := why_unwinnable(self.work.deck.cards, Rules.of({})):
            return h("p.caution", self.t("noir.deck_checks.not_at_normal", why=why))
        return None

    def _button(self, label: str, action: str, kind: str = "") -> Html:
        is_off = self.is_busy or not self.work.deck.is_playable
        return button(label, action, kind=kind, disabled=is_off)

    def _controls(self, tasks: Sequence[str], buttons: Child) -> Html:
        """Draw the buttons of some tasks, and under them the failure of one."""
        status: Child = None
        if self._task in tasks and self._failure is not None:
            text = self.t("noir.testing.failed", reason=quote(self._failure))
            status = h("p.caution", text, role="alert")
        return h(".n-answer", h(".actions", buttons), status)

    def _progress(self, running: RunningTrials) -> Html:
        t = self.t
        is_searching = running.trial.bot != BOT
        said = [Message("noir.testing.searching" if is_searching else "noir.testing.playing")]
        if not is_searching and (time := running.time_left):
            said.append(Message("noir.testing.time_left", time=time))
        if self._checksum != self.work.deck.rules_checksum:
            said.append(Message("noir.testing.playing_earlier"))
        done = None if is_searching else round(100 * running.share_done)
        return h(
            ".n-bots-progress",
            h("progress", max=100, value=done, aria_label=t(said[0])),
            button(t("noir.testing.stop"), "stop_bots", kind="small"),
            h("p.note", t.sentences(said)),
        )

    def _winnable(self, *, is_tested: bool) -> Html:
        t = self.t
        deck = self.work.deck
        if deck.winnable:
            choice = Message("noir.setup.deal_winnable")
            text = t("noir.testing.has_deals", count=len(deck.winnable), choice=choice)
        elif deck.won_deals:
            text = t("noir.testing.deals_lapsed")
        else:
            text = t("noir.testing.none_kept" if is_tested else "noir.testing.no_deals_yet")
        return h("section.n-answer", h("h2", t("noir.testing.winnable")), h("p", text))

    def _tuning(self) -> Html:
        t = self.t
        deck = self.work.deck
        advice, checksum = self._advice.find(deck.rules_checksum) or (None, 0)
        buttons = [self._button(t(f"noir.testing.make_{d}"), f"make_{d}") for d in DIRECTIONS]
        return h(
            "section.n-answer",
            h("h2", t("noir.testing.tuning")),
            h("p", t("noir.testing.tuning_note")),
            self._controls(DIRECTIONS, buttons),
            advice and advice_list(t, advice, deck, is_current=checksum == deck.rules_checksum),
        )
