"""``#/terror/daily``: the quick game that everybody gets on a day, its par, and the streak."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pygames.core.days import DAILY, is_day, is_under_way
from pygames.core.errors import PygamesError
from pygames.core.game import Outcome
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.device import PageState, Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.learning import is_newcomer
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.week import DayMark, week
from pygames.kit.widgets import button, glyph, link_button, page
from pygames.terror.options import BOTS, ID, LATE, NOTES, PAR, Rules
from pygames.terror.rules.names import detective_name
from pygames.terror.ui import detective_cards, pieces
from pygames.terror.ui.city import backdrop
from pygames.terror.ui.daily_deal import (
    OWN_SEAT,
    PAR_LEVEL,
    day_of,
    deal_of,
    with_par_bot,
)
from pygames.terror.ui.daily_result import (
    WATCH,
    day_route,
    figure,
    result_card,
    share_line,
    watch_link,
)
from pygames.terror.ui.daily_tries import ROUTE, Try, streak_text, tries
from pygames.terror.ui.next_game import NextGame


def daily_screen(shell: Shell, path: Sequence[str], bots: int) -> Screen:
    """Open today's deal, or that of a link. ``bots`` is this release's version of the bots."""
    match path:
        case []:
            return DailyScreen(shell, bots)
        case [day] if is_day(day):
            return DailyScreen(shell, bots, day)
        case [day, version] if is_day(day) and re.fullmatch(NOTES[BOTS], version):
            return DailyScreen(shell, bots, day, int(version))
        case [day, part] if is_day(day) and part == WATCH:
            played = tries(shell).get(day)
            # The hard bot's game would give the cards away to somebody who has yet to play.
            if played and played.bots == bots:
                return ParGameScreen(shell, day)
            return DailyScreen(shell, bots, day)
    raise PygamesError("terror.daily.bad_link")


class DailyScreen(Screen):
    theme = ID

    def __init__(
        self, shell: Shell, bots: int, linked_day: str = "", linked_bots: int | None = None
    ) -> None:
        super().__init__(shell)
        self._bots = bots
        self._linked_day = linked_day
        self._linked_bots = linked_bots
        #: The date as the page shows it. A tap just after midnight gets what the page offered.
        self._today = shell.device.today()
        self._pars: dict[str, int] = {}
        #: The day whose par is being worked out.
        self._pending = ""
        self._starts_when_ready = False

    @property
    def _day(self) -> str:
        return self._linked_day or self._today

    @property
    def _is_too_early(self) -> bool:
        return self._day > self._today and not is_under_way(self._day, self._today)

    @property
    def state(self) -> PageState:
        return "busy" if self._pending else "ready"

    @property
    def version_key(self) -> object:
        return self._today

    def enter(self) -> None:
        self._work_out_par()

    def signal(self, signal: Signal) -> None:
        if signal == "shown" and not self._starts_when_ready:
            self._today = self.shell.device.today()
        self._work_out_par()

    def _unfinished(self) -> dict[str, Record]:
        """Return each day's game in progress. Of several, it is one without help if any is."""
        games = sorted(self.shell.storage(ID).in_progress(), key=lambda game: not game.assisted)
        return {day: game for game in games if (day := day_of(game))}

    def _work_out_par(self) -> None:
        """Have the hard bot play the day, unless a game or a result holds its par already."""
        day = self._day
        if self._is_too_early or day == self._pending or day in self._pars:
            return
        if day not in tries(self.shell) and day not in self._unfinished():
            self._pending = day
            self.shell.play_for_person(deal_of(day), PAR_LEVEL, self._keep_par)

    def _keep_par(self, _: Record, outcome: Outcome) -> None:
        self._pars[self._pending] = outcome.scores[OWN_SEAT]
        self._pending = ""
        self.shell.refresh()
        if self._starts_when_ready:
            self.on_start()

    def title(self) -> str:
        return self.t("terror.daily.title")

    def draw(self) -> Html:
        t = self.t
        by_day = tries(self.shell)
        unfinished = {day: game for day, game in self._unfinished().items() if day not in by_day}
        played = by_day.get(self._day)
        begun = unfinished.get(self._day)
        remarks = [h("p.t-daily-remark", each) for each in self._remarks(played, begun, unfinished)]
        if self._is_too_early:
            main: Child = None
            way_on = link_button(t("terror.daily.to_today"), ROUTE, kind="primary")
        elif played:
            watch = watch_link(t, played, self._bots)
            main = result_card(t, played, played, self._bots, watch)
            way_on = button(t("shell.play.share"), "share", kind="primary")
        else:
            main = self._par(begun), self._squad()
            way_on = self._start_button(begun)
        body = h(".t-daily-body", remarks, main, self._streak(by_day), h(".start-bar", way_on))
        return h(".t-daily", page(t, t("terror.cover.short"), self._poster(), body))

    def _poster(self) -> Html:
        own = deal_of(self._day).seats[OWN_SEAT].role
        lettering = (
            h("h2", self.title()),
            h("time", self._day),
            h("p", self.t("terror.daily.pitch")),
        )
        return h("header.t-daily-poster", backdrop(2), pieces.bust(own), h("div", lettering))

    def _remarks(
        self, played: Try | None, begun: Record | None, unfinished: Mapping[str, Record]
    ) -> list[Child]:
        """Say what is unusual about the day or its bots, and lead to other days that are open."""
        t = self.t
        day = self._day
        if self._is_too_early:
            return [t("terror.daily.too_early", day=day)]
        remarks: list[Child] = []
        is_late = LATE in begun.notes if begun else day < self._today
        if not played and is_late:
            remarks.append([t("terror.daily.past"), " ", self._link_to_today()])
        elif not played and day > self._today:
            remarks.append(t("terror.daily.ahead", day=day))
        elif day != self._today:
            remarks.append(self._link_to_today())
        own_bots = played.bots if played else int(begun.notes[BOTS]) if begun else self._bots
        if self._linked_bots not in (None, own_bots):
            remarks.append(t("terror.daily.other_bots_link"))
        if begun and own_bots != self._bots:
            remarks.append(t("terror.daily.other_bots_game"))
        for other, game in sorted(unfinished.items()):
            if other != day and not game.assisted and LATE not in game.notes:
                words = t("terror.daily.unfinished", day=other)
                remarks.append(h("a", words, href=f"#{ROUTE}/{other}"))
        if not played and is_newcomer(self.shell, ID):
            remarks.append(h("a", t("terror.daily.learn"), href=f"#/{ID}/tutorial"))
        return remarks

    def _link_to_today(self) -> Html:
        return h("a", self.t("terror.daily.to_today"), href=f"#{ROUTE}")

    def _par(self, begun: Record | None) -> Html:
        t = self.t
        par = begun.notes[PAR] if begun else self._pars.get(self._day, "…")
        figures = figure(t("terror.daily.par"), par), h("p", t("terror.daily.par_note"))
        return h("section.t-par", h(".t-par-figures", figures), aria_live="polite")

    def _squad(self) -> Html:
        """Draw the player's detective and the rivals, whose playing styles stay secret."""
        t = self.t
        deal = deal_of(self._day)
        own, *rivals = deal.seats
        face = detective_cards.face(t, Rules.of(deal.rules), own.role)
        stamp = h("span.t-stamp", t("terror.setup.you"))
        names = (h("li", pieces.badge(each.role), t(detective_name(each.role))) for each in rivals)
        level = Message(f"kit.common.level_{rivals[0].bot}")
        return h(
            "section.t-daily-squad",
            detective_cards.card(own.role, h("div", face, stamp), is_lit=True),
            h("h3", t("terror.daily.rivals", level=level)),
            h("ul", names),
            h("p.note", t("terror.daily.rivals_note")),
        )

    def _streak(self, by_day: Mapping[str, Try]) -> Html:
        t = self.t
        return h(
            "section.t-daily-streak",
            h("h3", t(streak_text(by_day, self._today))),
            week(self._today, lambda day: self._mark(by_day.get(day))),
            h("p.note", t("terror.daily.streak_note")),
        )

    def _mark(self, played: Try | None) -> DayMark:
        t = self.t
        if played is None:
            return DayMark(h("b", "·", aria_hidden=True), t("terror.daily.open"), is_kept=False)
        margin = f"{played.margin:+}".replace("-", "−") if played.margin else "±0"
        sign = glyph("close") if played.kind == "resigned" else h("b", margin, aria_hidden=True)
        if played.kind == "kept":
            return DayMark(sign, t(played.verdict), is_kept=True)
        return DayMark(sign, t("terror.daily.not_kept", verdict=played.verdict), is_kept=False)

    def _start_button(self, begun: Record | None) -> Html:
        if self._starts_when_ready:
            key = "terror.daily.working"
        else:
            key = "terror.daily.go_on" if begun else "terror.daily.start"
        return button(self.t(key), "start", kind="primary", data_play="start")

    def actions(self) -> Actions:
        return {"start": self.on_start, "share": self.on_share}

    def on_start(self) -> None:
        """Start the day's game as soon as its par is known, or go on with the one begun."""
        day = self._day
        self._starts_when_ready = False
        if day in tries(self.shell):  # Another tab has just finished it.
            return
        if begun := self._unfinished().get(day):
            self.shell.start(begun)
        elif day in self._pars:
            notes = {DAILY: day, PAR: str(self._pars[day]), BOTS: str(self._bots)}
            if day < self._today:
                notes[LATE] = "yes"
            # The set-up would otherwise copy this game, and forget the player's own choices.
            NextGame(self.shell).keep()
            self.shell.start(replace(deal_of(day), notes=notes))
        else:
            self._starts_when_ready = True
            self._work_out_par()

    def on_share(self) -> None:
        if played := tries(self.shell).get(self._day):
            link = self.shell.device.link(day_route(played.day, played.bots))
            self.shell.share(share_line(self.t, played, link))


class ParGameScreen(Screen):
    """Waits while the hard bot plays a day's deal, and then opens that game's moves."""

    theme = ID
    only_redirects = True

    def __init__(self, shell: Shell, day: str) -> None:
        super().__init__(shell)
        self._day = day

    @property
    def state(self) -> PageState:
        return "busy"

    def enter(self) -> None:
        self.shell.play_for_person(deal_of(self._day), PAR_LEVEL, self._show)

    def _show(self, game: Record, _: Outcome) -> None:
        self.shell.review(with_par_bot(game), at_moves=True)
        self.shell.notify(Message("terror.daily.watching"))

    def title(self) -> str:
        return self.t("terror.daily.watch")

    def draw(self) -> Html:
        words = self.t("terror.daily.playing")
        waiting = h("p", words), h("progress", aria_label=words)
        return page(self.t, self.title(), waiting, back=f"{ROUTE}/{self._day}")
