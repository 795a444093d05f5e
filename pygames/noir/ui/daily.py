"""``#/noir/daily``: the one winnable deal that everybody gets today, and the player's streak."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date, timedelta

from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.screen import Screen, Shell
from pygames.kit.widgets import button, page
from pygames.noir import winnable
from pygames.noir.ui.art import cover
from pygames.noir.ui.glyphs import glyph

_WEEK = 7


def streak(wins: Collection[str], today: str) -> int:
    """The days won in a row. Today's case does not break a streak while it is still open."""
    won = set(wins)
    day = date.fromisoformat(today) - timedelta(today not in won)
    count = 0
    while (day - timedelta(count)).isoformat() in won:
        count += 1
    return count


def standing(shell: Shell) -> str:
    wins, today = shell.daily_wins("noir"), shell.host.today()
    key = "daily_solved" if today in wins else "daily_open"
    return shell.t(f"noir.set_up.{key}", streak=streak(wins, today))


class DailyScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self.t("noir.set_up.daily")

    def draw(self) -> Html:
        t, today = self.t, self.shell.host.today()
        days = [date.fromisoformat(today) - timedelta(back) for back in reversed(range(_WEEK))]
        body = h(
            "div.n-dossier",
            h("p", t("noir.set_up.daily_note")),
            h("ol.n-week", [self._day(day) for day in days]),
            h("p.n-why", standing(self.shell)),
            button(
                t("noir.set_up.daily_start"), "start", kind="primary n-start", data_play="start"
            ),
        )
        lettering = h("h2.n-title", self.title()), h("p.n-subtitle", today)
        content = h("div.n-set-up", cover(*lettering), body)
        return page(t, t("noir.cover.short"), content, back="/noir/new")

    def _day(self, day: date) -> Html:
        won = day.isoformat() in self.shell.daily_wins("noir")
        spoken = self.t("noir.set_up.day_won" if won else "noir.set_up.day_not_won")
        return h(
            "li",
            h("time", day.day, datetime=day.isoformat()),
            glyph("puzzle" if won else "query"),
            h("span.sr-only", spoken),
            cls={"is-won": won},
        )

    def on_start(self) -> None:
        today, last = self.shell.host.today(), self.shell.last_game("noir")
        if last and last.daily == today:
            # Dealing it afresh would be a second try that counted as a first.
            self.shell.go("/noir")
        else:
            self.shell.start(Record("noir", deal=winnable.daily(today), daily=today))
