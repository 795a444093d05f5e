"""``#/noir/daily``: the one winnable deal that everybody gets today, and the player's streak."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import date, timedelta

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, page
from pygames.noir.decks.daily import DailyOutcome, days
from pygames.noir.options import DAILY, ID
from pygames.noir.ui.art import cover
from pygames.noir.ui.deals import todays_case
from pygames.noir.ui.glyphs import glyph

_WEEK = 7
_SIGNS: dict[DailyOutcome | None, str] = {"won": "puzzle", "helped": "tick"}


def streak(wins: Collection[str], today: str, *, is_open: bool = True) -> int:
    """The days won in a row. Today's mystery does not break a streak while it is open."""
    won = set(wins)
    day = date.fromisoformat(today)
    if is_open and today not in won:
        day -= timedelta(1)
    count = 0
    while (day - timedelta(count)).isoformat() in won:
        count += 1
    return count


def standing(t: Translator, outcomes: Mapping[str, DailyOutcome], today: str) -> str:
    return t(f"noir.setup.daily_{outcomes.get(today, 'open')}", streak=_streak(outcomes, today))


def standing_after(finished: Record, shell: Shell) -> str:
    """The streak to show after a daily mystery, even an earlier day's. Other games have none."""
    if not (day := finished.notes.get(DAILY)):
        return ""
    outcomes = days(shell.storage(ID).lists())
    today = shell.device.today()
    if day == today:
        return standing(shell.t, outcomes, today)
    return shell.t("noir.setup.daily_of", day=day, streak=_streak(outcomes, today))


def _streak(outcomes: Mapping[str, DailyOutcome], today: str) -> int:
    wins = [day for day, outcome in outcomes.items() if outcome == "won"]
    return streak(wins, today, is_open=today not in outcomes)


class DailyScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self.t("noir.setup.daily")

    def draw(self) -> Html:
        t = self.t
        today = self.shell.device.today()
        outcomes = days(self.shell.storage(ID).lists())
        week = [date.fromisoformat(today) - timedelta(back) for back in reversed(range(_WEEK))]
        body = h(
            "div.n-page-body",
            h("p", t("noir.setup.daily_note")),
            h("ol.n-week", [self._day(day, outcomes.get(day.isoformat())) for day in week]),
            h("p.n-why", standing(t, outcomes, today)),
            button(t("noir.setup.daily_start"), "start", kind="primary n-start", data_play="start"),
        )
        lettering = h("h2.n-title", self.title()), h("p.n-subtitle", today)
        content = h("div.n-set-up", cover(*lettering), body)
        return page(t, t("noir.cover.short"), content, back="/noir/new")

    def _day(self, day: date, outcome: DailyOutcome | None) -> Html:
        return h(
            "li",
            h("time", day.day, datetime=day.isoformat()),
            glyph(_SIGNS.get(outcome, "query")),
            h("span.sr-only", self.t(f"noir.setup.day_{outcome or 'lost'}")),
            cls={"is-won": outcome == "won"},
        )

    def actions(self) -> Actions:
        return {"start": self.on_start}

    def on_start(self) -> None:
        self.shell.start(todays_case(self.shell))
