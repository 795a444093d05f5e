"""The sheets that lead to a correction: a season's entries, and those that rule a card out."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.kit.html import Html, h
from pygames.kit.screen import Sheet
from pygames.kit.table import Scene
from pygames.kit.widgets import button, choices
from pygames.terror.companion import corrections
from pygames.terror.companion.choices import ROWS
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.companion.follower import Follower
from pygames.terror.companion.words import (
    answer_name,
    answer_picture,
    entry_in_words,
    row_name,
    say,
    spot_name,
)
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.entries import Spot
from pygames.terror.ui import pieces
from pygames.terror.view import View

#: What a detective's row of an incident shows, in its columns and then under them.
_COLUMNS = ("first", "second", "throw")
_RARE_KINDS = ("take", "discard")


def entry_list(scene: Scene[View], game: EnteredGame, season: int, incident: int = 0) -> Sheet:
    """List what has been entered in a season, or only on one of its incidents."""
    t = scene.t
    follower = game.follower
    seasons = [str(each) for each in dict.fromkeys(spot.season for spot in follower.known)]
    tabs = [(each, t("terror.table.season", season=each)) for each in seasons]
    numbers = [incident] if incident else range(1, INCIDENTS + 1)
    stands = (spot for spot in follower.known if (spot.season, spot.kind) == (season, "stand"))
    unused = [spot_name(scene, spot) for spot in corrections.passed_over(follower, game.answers)]
    body = h(
        ".stack.t-entry-list",
        h("p", t(say("how_to_correct" if seasons else "nothing_entered"))),
        len(tabs) > 1 and choices(t(say("seasons")), "explain entries", tabs, str(season)),
        (_incident(scene, follower, season, number) for number in numbers),
        not incident and _whole_lines(scene, follower, stands),
        bool(unused) and h("p.note", t(say("passed_over", spots=unused))),
    )
    return Sheet(t("shell.play.correct"), body)


def _incident(scene: Scene[View], follower: Follower, season: int, number: int) -> Html | None:
    t = scene.t
    spots = [spot for spot in follower.known if (spot.season, spot.incident) == (season, number)]
    if not spots:
        return None
    prizes = (_entry(scene, follower, Spot(season, number, row)) for row in ROWS)
    rows = [
        h(
            ".t-listed",
            h("span.t-name", pieces.shown_name(scene, seat)),
            (_entry(scene, follower, Spot(season, number, kind, each.role)) for kind in _COLUMNS),
            cls=f"role-{each.persona}",
        )
        for seat, each in enumerate(scene.view.detectives)
        if any(spot.role == each.role for spot in spots)
    ]
    return h(
        "section",
        _titles(t(row_name(row)) for row in ROWS),
        h(".t-listed", h("h3", t("terror.table.incident", number=number)), prizes),
        bool(rows) and _titles(t(say(f"column_{kind}")) for kind in _COLUMNS),
        rows,
        _whole_lines(scene, follower, (spot for spot in spots if spot.kind in _RARE_KINDS)),
    )


def _titles(titles: Iterable[str]) -> Html:
    return h(".t-listed.titles", h("span"), (h("span", each) for each in titles), aria_hidden=True)


def _entry(scene: Scene[View], follower: Follower, spot: Spot) -> Html:
    """Draw an answer as a button. One that the phone has filled in cannot be corrected."""
    if (answer := follower.known.get(spot)) is None:
        return h("span")
    return h(
        "button.t-entry-cell",
        h("span", answer_picture(scene, spot, answer), aria_hidden=True),
        h("span.sr-only", scene.t(entry_in_words(scene, spot, answer))),
        type="button",
        data_act=f"correct {spot}",
        disabled=spot in follower.filled,
    )


def _whole_lines(scene: Scene[View], follower: Follower, spots: Iterable[Spot]) -> list[Html]:
    return [
        button(
            scene.t(entry_in_words(scene, spot, follower.known[spot])),
            f"correct {spot}",
            kind="t-entry-line",
            disabled=spot in follower.filled,
        )
        for spot in spots
    ]


def ruled_out(scene: Scene[View], follower: Follower, answer: str) -> Sheet:
    """Say which earlier entries have used up a card, and offer to correct them."""
    t = scene.t
    assert follower.question
    spot = follower.question.spot
    card = answer_name(spot, answer)
    body = h(
        ".stack",
        h("p", t(say("conflict", card=card))),
        _whole_lines(scene, follower, corrections.conflicts(follower, spot, answer)),
        h("p.note", t(say("misplayed"))),
        button(t(say("to_sheet")), "explain to_sheet"),
    )
    return Sheet(t(say("ruled_out", card=card)), body)
