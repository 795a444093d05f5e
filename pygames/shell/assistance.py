"""The question that comes before anything makes a game assisted."""

from __future__ import annotations

from collections.abc import Callable

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.screen import Answer, Dialog


def assist_dialog(why: str, record: Record, then: Callable[[], None], *others: Answer) -> Dialog:
    """Build the dialog. ``why`` picks its title, reason and button from ``shell.assist``."""
    # A game that has ended already has its result, so the usual cost of help does not apply.
    if why == "undo_end":
        cost = registry.manifest(record.game).progress.costs(record.notes, "undo_end")
    else:
        cost = cost_of_help(record)
    paragraphs = [Message(f"shell.assist.{why}"), *cost]
    agree = Answer(Message(f"shell.assist.{why}_yes"), then)
    return Dialog(Message(f"shell.assist.{why}_title"), paragraphs, [*others, agree])


def cost_of_help(record: Record) -> list[Message]:
    stakes = registry.manifest(record.game).progress.costs(record.notes, "help")
    return [Message("shell.assist.cost"), *stakes]
