"""Choosing the deal of a daily mystery or of a winnable game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from pygames.core.days import DAILY, DAYS_UNDER_WAY
from pygames.core.messages import Message
from pygames.core.record import DeckChoice, Record
from pygames.kit.decks import WonDeal
from pygames.kit.screen import Shell
from pygames.noir.decks import winnable
from pygames.noir.decks.daily import next_day_of
from pygames.noir.decks.letters import unpacked
from pygames.noir.decks.saved import winnable_like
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


def one_of(shell: Shell, deals: Sequence[WonDeal]) -> int:
    """Pick one of an own deck's winnable deals, and an unseen one for as long as there are any."""
    seen = shell.storage(ID).deals_seen()
    numbers = [deal.number for deal in deals]
    unseen = [number for number in numbers if number not in seen] or numbers
    return unseen[shell.device.random_number(len(unseen))]


def solution(finished: Record, shell: Shell) -> Record | None:
    if not isinstance(finished.deck, tuple):
        return winnable.solution(finished)
    deals = winnable_like(shell.storage(ID), finished)
    letters = next((deal.solution for deal in deals if deal.number == finished.deal), None)
    start = Record(ID, deck=finished.deck, story=finished.story, deal=finished.deal)
    return unpacked(start, letters) if letters else None


def deal_like(last: Record, shell: Shell) -> int | None:
    if deals := winnable_like(shell.storage(ID), last):
        return one_of(shell, deals)
    known = winnable.listed(last)
    return winnable_deal(shell, *known, last.deck) if known else None
