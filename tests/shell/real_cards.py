"""Games of 24 with real cards, for the tests of storage."""

from dataclasses import replace
from functools import cache

from harness.scribe import next_entry, on_the_table
from pygames.core.record import Record, Seat
from pygames.match.entered_match import as_entered
from pygames.match.headless import play_out
from pygames.terror.companion.follower import Follower
from pygames.terror.rules.entries import END, UNDO, answers_in, entry_text

SEATS = (Seat("scotch", "Aoi"), Seat("wolf", "Ben"), Seat("lloyd", "Chie"))


def with_entries(record, *entries):
    """The game after some more entries."""
    return as_entered(replace(record, entries=(*record.entries, *entries), moves=(), unknown=()))


@cache
def followed(deal=1):
    """A game that was followed to its final count."""
    played, _ = play_out(Record("terror", seats=SEATS, deal=deal, bot_seed=1), ["random"] * 3)
    truth = on_the_table(played)
    start = Record("terror", seats=SEATS, bot_seed=1, id=f"followed{deal}", real_cards=True)
    entries = []
    while (follower := Follower(start, answers_in(entries))).question:
        entries.append(entry_text(next_entry(follower, truth)[1]))
    return with_entries(start, *entries, END)


def sheet():
    """A finished score sheet, on which Aoi has 6 points, Ben 4 and Chie none."""
    start = Record("terror", seats=SEATS, bot_seed=1, id="sheet1", real_cards=True)
    return with_entries(start, "sheet", "scotch stand: R6", "wolf stand: B4", END)


def begun(finished, entries=3):
    return with_entries(replace(finished, entries=finished.entries[:entries]))


def reopened(finished):
    return with_entries(finished, UNDO)


def corrected(finished, *entries):
    """The game, reopened and counted again. By default a sheet gives Ben 10 points."""
    if not entries and not finished.moves:
        entries = ("wolf stand: B4 B6",)
    return with_entries(finished, UNDO, *entries, END)
