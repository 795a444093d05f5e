"""The words beside a prize, which say what it is worth to the player."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.table import Scene
from pygames.terror.bots.prize_worth import worth
from pygames.terror.rules.cards import VALUE, Card
from pygames.terror.view import View

WILL_ESCAPE = Message("terror.table.will_escape")


def own_seat(scene: Scene[View]) -> int | None:
    """Return the seat that the table speaks to. A table that everybody watches has none."""
    if scene.decider is not None:
        return scene.decider
    return scene.view.seat if scene.view.seat >= 0 else None


def would_escape(view: View, seat: int | None, card: Card) -> bool:
    """Whether this card would get away from the seat, or with no seat from everybody."""
    seats = range(len(view.scores())) if seat is None else [seat]
    return all(view.would_escape(each, card) for each in seats)


def prize_notes(view: View, seat: int | None, card: Card) -> list[Message]:
    """Say what a prize is worth to a seat, and then why that is not simply its number."""
    if seat is None or not view.detectives[seat].present:
        if would_escape(view, seat, card):
            return [_worth(view.rules.assist_value), WILL_ESCAPE]
        return [_worth(VALUE[card])]
    found = worth(view, seat, card)
    notes = [_worth(found.points)]
    if found.set_points:
        notes = [Message("terror.table.worth_more", points=found.points, more=found.set_points)]
    if found.escapes:
        notes.append(WILL_ESCAPE)
    if found.is_arrested:
        notes.append(Message("terror.table.can_arrest"))
    if found.set_points:
        key = "completes_set" if found.completes_set else "adds_to_set"
        notes.append(Message(f"terror.table.{key}"))
    return notes


def _worth(points: int) -> Message:
    return Message("terror.table.worth", points=points)
