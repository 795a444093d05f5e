"""``#/noir/daily``: the one winnable deal that everybody gets today, and the player's streak."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.days import DAILY, streak
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.week import DayMark, week
from pygames.kit.widgets import button, page
from pygames.noir.decks.daily import DailyOutcome, days
from pygames.noir.options import ID
from pygames.noir.ui.art import cover
from pygames.noir.ui.deals import todays_case
from pygames.noir.ui.glyphs import glyph

_SIGNS: dict[DailyOutcome | None, str] = {"won": "puzzle", "helped": "tick"}


def standing(t: Translator, outcomes: Mapping[str, DailyOutcome], today: str) -> str:
    return t(f"noir.setup.daily_{outcomes.get(today, 'open')}", streak=_streak(outcomes, today))


def standing_after(finished: Record, shell: Shell) -> Html | None:
    """The streak to show after a daily mystery, even an earlier day's. Other games have none."""
    if not (day := finished.notes.get(DAILY)):
        return None
    outcomes = days(shell.storage(ID).lists())
    today = shell.device.today()
    if day == today:
        return h("p.standing", standing(shell.t, outcomes, today))
    return h("p.standing", shell.t("noir.setup.daily_of", day=day, streak=_streak(outcomes, today)))


def _streak(outcomes: Mapping[str, DailyOutcome], today: str) -> int:
    wins = {day for day, outcome in outcomes.items() if outcome == "won"}
    return streak(wins, today, is_open=today not in outcomes)


def day_mark(outcome: DailyOutcome | None, words: str) -> DayMark:
    return DayMark(glyph(_SIGNS.get(outcome, "query")), words, is_kept=outcome == "won")


class DailyScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self.t("noir.setup.daily")

    def draw(self) -> Html:
        t = self.t
        today = self.shell.device.today()
        outcomes = days(self.shell.storage(ID).lists())

        def mark(day: str) -> DayMark:
            return day_mark(outcomes.get(day), t(f"noir.setup.day_{outcomes.get(day, 'lost')}"))

        body = h(
            "div.n-page-body",
            h("p", t("noir.setup.daily_note")),
            week(today, mark),
            h("p.n-why", standing(t, outcomes, today)),
            button(t("noir.setup.daily_start"), "start", kind="primary n-start", data_play="start"),
        )
        lettering = h("h2.n-title", self.title()), h("p.n-subtitle", today)
        content = h("div.n-set-up", cover(*lettering), body)
        return page(t, t("noir.cover.short"), content, back="/noir/new")

    def actions(self) -> Actions:
        return {"start": self.on_start}

    def on_start(self) -> None:
        self.shell.start(todays_case(self.shell))
