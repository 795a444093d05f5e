"""A try at a day's deal set against par, as a card for the page and as a line to share."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Shell
from pygames.kit.widgets import button, link_button
from pygames.terror.options import BOTS
from pygames.terror.rules import scoring
from pygames.terror.ui.daily_deal import OWN_SEAT, day_of
from pygames.terror.ui.daily_tries import ROUTE, Try, streak_text, tries
from pygames.terror.view import View

#: The last part of the route at which the hard bot's game of a day is shown.
WATCH = "par"


def day_route(day: str, bots: int) -> str:
    """Return the route to give a friend, which names the day and the version of its bots."""
    return f"{ROUTE}/{day}/{bots}"


def deal_route(record: Record) -> str | None:
    day = day_of(record)
    return day_route(day, int(record.notes[BOTS])) if day else None


def try_of(finished: Record, view: View) -> Try:
    if finished.resigned:
        return Try.of(finished.notes, None, won=False, assisted=finished.assisted)
    scores = view.scores()
    won = OWN_SEAT in scoring.winners(scores)
    return Try.of(finished.notes, scores[OWN_SEAT], won=won, assisted=finished.assisted)


def share_line(t: Translator, played: Try, link: str) -> str:
    key = "terror.daily.share_helped" if played.kind == "helped" else "terror.daily.share"
    return t(key, day=played.day, verdict=played.verdict, link=link)


def ending_card(shell: Shell, finished: Record, view: View, bots: int) -> Html | None:
    """Draw the card that leads the ending of a day's deal. ``bots`` is this release's version."""
    if not day_of(finished):
        return None
    t = shell.t
    played = try_of(finished, view)
    by_day = tries(shell)
    counted = by_day.get(played.day, played)
    streak = h("p.t-par-streak", t(streak_text(by_day, shell.device.today())))
    actions = h(".actions", button(t("shell.play.share"), "share"), watch_link(t, played, bots))
    return result_card(t, played, counted, bots, streak, actions)


def result_card(t: Translator, played: Try, counted: Try, bots: int, *foot: Child) -> Html:
    """Draw a try. ``counted`` is the one that counts for its day, which may be an earlier one."""
    has_score = played.kind != "resigned"
    return h(
        "section.t-par",
        h("p.t-par-day", t("terror.daily.of_day", day=played.day)),
        h("h2", t(played.verdict), tabindex=-1, data_focus=True),
        h(
            ".t-par-figures",
            has_score and figure(t("terror.daily.you"), played.score),
            figure(t("terror.daily.par"), played.par),
            h("p", t("terror.daily.par_note")),
        ),
        (h("p.t-par-remark", t(remark)) for remark in _remarks(played, counted, bots)),
        foot,
    )


def figure(label: str, value: Child) -> Html:
    return h("p.t-par-figure", h("span", label), " ", h("b", value))


def _remarks(played: Try, counted: Try, bots: int) -> list[Message]:
    remarks = []
    if played != counted:
        remarks.append(Message("terror.daily.other_try", verdict=counted.verdict))
    elif played.kind != "kept":
        remarks.append(Message(f"terror.daily.was_{played.kind}"))
    if played.bots != bots:
        remarks.append(Message("terror.daily.other_bots_result"))
    return remarks


def watch_link(t: Translator, played: Try, bots: int) -> Child:
    """Lead to the hard bot's game, unless the bots that played it are gone."""
    route = f"{ROUTE}/{played.day}/{WATCH}"
    return played.bots == bots and link_button(t("terror.daily.watch"), route)
