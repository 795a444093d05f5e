"""Choosing the deal of a daily mystery or of a winnable game."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

from pygames.core.days import DAILY, DAYS_UNDER_WAY
from pygames.core.messages import Message
from pygames.core.record import DeckChoice, Record
from pygames.kit.screen import Shell
from pygames.noir.decks import winnable
from pygames.noir.decks.daily import next_day_of
from pygames.noir.options import ID


def todays_case(shell: Shell) -> Record:
    today = shell.device.today()
    return Record(ID, deal=winnable.daily(today), notes={DAILY: today})


def dated(shell: Shell, record: Record) -> Record:
    """The record, noted as a daily mystery if it has a current day's deal and standard rules."""
    line = winnable.daily_line(record)
    today = date.fromisoformat(shell.device.today())
    day = None if line is None else next_day_of(line, today, DAYS_UNDER_WAY)
    if day is None:
        return record
    if day != today.isoformat():
        shell.notify(Message("noir.setup.daily_ahead", day=day))
    return replace(record, notes={DAILY: day})


def winnable_deal(shell: Shell, level: str, difficulty: int, deck: DeckChoice) -> int:
    seen = shell.storage(ID).deals_seen()
    numbers = winnable.to_offer(level, difficulty, seen, shell.device.today(), deck)
    return numbers[shell.device.random_number(len(numbers))]


def deal_like(last: Record, shell: Shell) -> int | None:
    known = winnable.listed(last)
    return winnable_deal(shell, *known, last.deck) if known else None
