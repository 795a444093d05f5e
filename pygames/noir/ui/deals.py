"""Which deal a new game gets, where it is not just any."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.record import DeckChoice, Record
from pygames.kit.screen import Shell
from pygames.noir.decks import winnable
from pygames.noir.game import GAME
from pygames.noir.options import DAILY, ID


def todays_case(shell: Shell) -> Record:
    today = shell.host.today()
    return Record(GAME.id, deal=winnable.daily(today), notes={DAILY: today})


def dated(shell: Shell, record: Record) -> Record:
    """Today's deal under the standard rules is the daily case, however the player came by it."""
    daily = todays_case(shell)
    is_daily = (record.deal, record.deck) == (daily.deal, None)
    if is_daily and not GAME.options.changed(record.rules):
        return replace(record, notes=daily.notes)
    return record


def winnable_deal(shell: Shell, level: str, grade: int, deck: DeckChoice) -> int:
    seen = shell.storage(ID).deals_seen()
    numbers = winnable.to_offer(level, grade, seen, shell.host.today(), deck)
    return numbers[shell.host.random_number(len(numbers))]


def deal_like(last: Record, shell: Shell) -> int | None:
    known = winnable.listed(last)
    return winnable_deal(shell, *known, last.deck) if known else None
