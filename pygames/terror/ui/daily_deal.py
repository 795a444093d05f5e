"""The game that everybody gets on a day. Nothing that decides it may ever change."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from pygames.core.days import DAILY, is_day
from pygames.core.luck import mix
from pygames.core.record import MAX_NUMBER, Record, Seat
from pygames.terror.options import BOTS, ID, OPTIONS, PAR
from pygames.terror.ui.rival_styles import with_styles

OWN_SEAT = 0
#: The level of the bot whose score in the player's seat is par.
PAR_LEVEL = "hard"

_DETECTIVES = ("scotch", "wolf", "hibachi", "lloyd", "dokaben")
_RIVALS = 3
_RIVALS_LEVEL = "normal"
_SEED = 24
_DEAL, _BOT_SEED, _SEATING, _STYLES = range(4)
#: The days' deal numbers are far above those that a new game draws, so none is met by chance.
_FIRST_DEAL = 10**14


def deal_of(day: str) -> Record:
    """Return a day's game before its first move. The player is each detective in turn."""
    ordinal = date.fromisoformat(day).toordinal()
    seed = mix(_SEED, ordinal)
    own = _DETECTIVES[ordinal % len(_DETECTIVES)]
    drawn = sorted(_DETECTIVES, key=lambda role: mix(seed, _SEATING, _DETECTIVES.index(role)))
    rivals = [Seat(role, bot=_RIVALS_LEVEL) for role in drawn if role != own]
    record = Record(
        ID,
        {"first_season": 2},
        (Seat(own), *rivals[:_RIVALS]),
        deal=_FIRST_DEAL + mix(seed, _DEAL) % _FIRST_DEAL,
        bot_seed=mix(seed, _BOT_SEED) % MAX_NUMBER,
        rules_name="draft14",
    )
    return with_styles(record, mix(seed, _STYLES))


def day_of(record: Record) -> str | None:
    """Return the day whose deal a game is, if it has a par and all of that day's set-up."""
    day = record.notes.get(DAILY, "")
    if not (is_day(day) and PAR in record.notes and BOTS in record.notes):
        return None
    return day if _set_up(record) == _set_up(deal_of(day)) else None


def _set_up(record: Record) -> object:
    seats = [seat._replace(name="") for seat in record.seats]
    return OPTIONS.changed(record.rules), seats, record.deal, record.bot_seed, record.handovers


def with_par_bot(record: Record) -> Record:
    """Return the game with the bot that sets par in the player's seat."""
    own, *rivals = record.seats
    return replace(record, seats=(own._replace(bot=PAR_LEVEL), *rivals))
