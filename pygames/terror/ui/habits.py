"""What the table has seen a detective do. It is counted from public events alone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygames.terror.options import HERO, INCIDENTS, Rules
from pygames.terror.rules import contest, events
from pygames.terror.view import View


class HeroTime(NamedTuple):
    season: int
    incident: int
    was_shown_first: bool


class Fall(NamedTuple):
    season: int
    incident: int
    is_fatal: bool


@dataclass
class Habits:
    #: How many first cards were shown, and how many of them were low.
    first_cards: int = 0
    low_first_cards: int = 0
    #: On how many low first cards the second was turned over, and how often that one was high.
    low_cards_opened: int = 0
    high_cards_behind: int = 0
    hero_times: list[HeroTime] = field(default_factory=list)
    #: How often the detective was asked to challenge, and how often he threw.
    chances_to_throw: int = 0
    throws: int = 0
    #: For each of the five incidents, what his two cards added up to in each season.
    bids: list[list[int]] = field(default_factory=lambda: [[] for _ in range(INCIDENTS)])
    falls: list[Fall] = field(default_factory=list)


def _middle(rules: Rules) -> float:
    """Return the median of the hand's numbers. The statistics module is slow to load."""
    numbers = rules.numbers
    return (numbers[(len(numbers) - 1) // 2] + numbers[len(numbers) // 2]) / 2


def is_low(rules: Rules, card: int) -> bool:
    """Whether a card is below the middle number of the hand."""
    return card < _middle(rules)


def is_high(rules: Rules, card: int) -> bool:
    """Whether a card is above the middle number of the hand, or is Hero Time."""
    return card > _middle(rules)


def habits_of(seat: int, frames: Iterable[tuple[object, View]]) -> Habits:
    """Count a seat's habits from the game's events so far, each with the view just after it."""
    habits = Habits()
    for event, view in frames:
        match event:
            case events.FirstCardsShown():
                _note_first_cards(habits, view, seat)
            case events.IncidentOpened() if view.detectives[seat].present:
                _note_bid(habits, view, seat)
            case events.Declared(actor, dice) if actor == seat:
                habits.chances_to_throw += 1
                if dice != "pass":
                    habits.throws += 1
            case events.Casualty(actor) | events.Martyred(actor) if actor == seat:
                is_fatal = isinstance(event, events.Martyred)
                habits.falls.append(Fall(view.season, view.incident, is_fatal))
    return habits


def _note_first_cards(habits: Habits, view: View, seat: int) -> None:
    cards = [card for card in view.detectives[seat].first if card is not None]
    habits.first_cards += len(cards)
    habits.low_first_cards += len([card for card in cards if is_low(view.rules, card)])
    if HERO in cards:
        habits.hero_times.append(HeroTime(view.season, cards.index(HERO) + 1, True))


def _note_bid(habits: Habits, view: View, seat: int) -> None:
    first, second = view.detectives[seat].cards_on(view.incident)
    assert first is not None
    assert second is not None
    habits.bids[view.incident - 1].append(contest.number(first) + contest.number(second))
    if is_low(view.rules, first):
        habits.low_cards_opened += 1
        if is_high(view.rules, second):
            habits.high_cards_behind += 1
    if second == HERO:
        habits.hero_times.append(HeroTime(view.season, view.incident, False))
