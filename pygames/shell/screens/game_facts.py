"""The facts that describe a stored game in a list: its kind, its players and its date."""

from __future__ import annotations

import time

from pygames import registry
from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.names import seat_name, shown_seats
from pygames.kit.screen import Shell
from pygames.match.credit import as_credited
from pygames.shell.screens.statistics import level_name


def facts(shell: Shell, record: Record) -> list[str]:
    t = shell.t
    manifest = registry.manifest(record.game)
    caption = map(t, registry.game(record.game).caption(record))
    assisted = [t("shell.statistics.assisted")] if record.assisted else []
    level = manifest.level_of(as_credited(record))
    names = manifest.rule_names
    rules = [names.name(shell, record.rules, record.rules_name)] if names else []
    return [*caption, level_name(t, record.game, level), *rules, *assisted]


def players(t: Translator, record: Record) -> str:
    """Name the people who are credited with a game. A solitaire has no names."""
    seats = shown_seats(as_credited(record))
    people = [seat_name(record.game, seat) for seat in seats if not seat.bot]
    bots = registry.game(record.game).contenders(record.rules, len(record.seats)) - len(people)
    if people and bots:
        return t("shell.history.against_bots", people=people, count=bots)
    return t("kit.common.text", text=people)


def has_review(finished: Record) -> bool:
    """Whether a finished game has moves to go through. A score sheet has only its result."""
    return bool(finished.moves) or not finished.real_cards


def date_and_time(seconds: int) -> Message:
    year, month, day, hour, minute = time.localtime(seconds)[:5]
    return Message(
        "shell.history.date", year=year, month=month, day=day, time=f"{hour}:{minute:02}"
    )
