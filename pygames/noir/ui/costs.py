"""What a move would cost and gain, told before it is confirmed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import perm
from typing import Literal, NamedTuple, get_args

from pygames.core.messages import Message, Translator, whole_percent
from pygames.noir.rules.cards import Card, Pile, count_mad, types_of
from pygames.noir.rules.conditions import earns_bonus, is_overfull, is_solved
from pygames.noir.rules.moves import Choose, Close, Move, Pass, Play, Swap, Take
from pygames.noir.rules.referee import case_of
from pygames.noir.rules.steps import DISCARD_FROM, TAKE_FROM, Step
from pygames.noir.ui.card_faces import name, term
from pygames.noir.ui.risk import CERTAIN, risk_of
from pygames.noir.ui.selection import Selection
from pygames.noir.view import View, sample, view_of

Tone = Literal["warning", "good", "plain"]


class Note(NamedTuple):
    glyph: str
    text: Message
    tone: Tone = "plain"
    #: The needed puzzle that the move would lose, if the note warns of that.
    puzzle: Card | None = None


class Assessment(NamedTuple):
    """The selected move, if it is complete, with notes on what it costs and gains."""

    move: Move | None = None
    notes: Sequence[Note] = ()

    @property
    def is_risky(self) -> bool:
        return any(note.tone == "warning" for note in self.notes)

    @property
    def needs_confirming(self) -> bool:
        """Whether the move needs a tap on Confirm, because it is risky or uses the expert's key."""
        return self.is_risky or (isinstance(self.move, Play) and self.move.key)


def notes(view: View, move: Move, t: Translator) -> list[Note]:
    """The notes on a move, with warnings first."""
    found = [*_outcome(view, move), *_consequences(view, move, t)]
    return sorted(found, key=lambda note: get_args(Tone).index(note.tone))


def assess(view: View, selection: Selection, t: Translator) -> Assessment:
    if not (move := selection.move(view)):
        return Assessment()
    if selection.to_discard:
        state = sample(view)
        state.apply(move)
        return Assessment(move, notes(view_of(state), Choose(selection.to_discard), t))
    return Assessment(move, notes(view, move, t))


def _outcome(view: View, move: Move) -> Iterator[Note]:
    risk, result, victims = risk_of(view, move)
    if risk == CERTAIN:
        yield _warning("loses", why=_say(f"by_{result}"))
    elif risk:
        yield _warning("may_lose", chance=whole_percent(risk / CERTAIN), why=_say(f"by_{result}"))
    elif result == "won":
        yield Note("tick", _say("wins"), "good")
    if victims and risk < CERTAIN:
        yield Note("victim", _say("new_victim", count=victims))


def _consequences(view: View, move: Move, t: Translator) -> Iterator[Note]:
    match move:
        case Take() if is_overfull(view.rules, len(view.hand) + 1):
            yield Note("hand", _say("hand_full"))
        case Pass():
            yield from _discarded(view, view.leads[0], t)
        case Play():
            if move.card:
                yield from _discarded(view, view.leads[0], t)
            yield from _played(view, move)
        case Close():
            yield from _closed(view, move, t)
        case Swap(card, other):
            yield Note("swap", _say("expert"))
            if view.needs(card) and other not in view.leads:
                yield _warning("puzzle_thrown", card, name=name(card, t))
        case Choose(card) if view.step in DISCARD_FROM:
            # The move's own words say that it is discarded.
            yield from (note for note in _discarded(view, card, t) if note.glyph != "discard")
        case Choose() if view.step in TAKE_FROM and is_overfull(view.rules, len(view.hand) + 1):
            yield Note("hand", _say("hand_full"))


def _discarded(view: View, card: Card, t: Translator) -> Iterator[Note]:
    if view.needs(card):
        yield _warning("puzzle_thrown", card, name=name(card, t))
    else:
        yield Note("discard", _say("thrown", name=name(card, t)))
    if card.haunted:
        deck = view.deck or view.discard + (() if card.clock else (card,))
        yield Note("haunted", _say("haunting", chance=_chance_of_madness(deck, 1)))
    if card.clock:
        yield Note("clock", _say("clock", count=len(view.time) + 1, limit=view.rules.time_limit))


def _played(view: View, move: Play) -> Iterator[Note]:
    card, case = move.card or view.leads[0], case_of(view, move.victim)
    if move.key:
        yield Note("key", _say("expert_key"))
    elif card.locked and view.rules.keys_spent:
        yield Note("key", _say("key_spent"))
    if checks := case.checks_for(card, view.rules):
        yield Note("madness", _check_odds(view, move, checks))
    for effect in dict.fromkeys(card.effects):
        if effect is not Step.CHECK:
            yield Note(effect, term(effect))
    if card.type not in case.types:
        yield Note(card.type, _say("new_type", count=len(case.types) + 1))


def _check_odds(view: View, move: Play, checks: int) -> Message:
    discarded = view.leads[:1] if move.card and not view.leads[0].clock else ()
    deck = view.deck or view.discard + discarded
    key = "checks" if checks <= len(deck) or not deck else "checks_past_deck"
    return _say(key, count=checks, chance=_chance_of_madness(deck, checks))


def _chance_of_madness(deck: Pile, checks: int) -> int:
    """The chance in percent that at least one of the cards drawn has a madness mark."""
    drawn = min(checks, len(deck))
    all_sane = perm(len(deck) - count_mad(deck), drawn)
    all_draws = perm(len(deck), drawn)
    return whole_percent((all_draws - all_sane) / all_draws)


def _closed(view: View, move: Close, t: Translator) -> Iterator[Note]:
    case = case_of(view, move.victim)
    shown = types_of(view.big_picture + move.puzzles)
    tone: Tone = "good" if len(shown) > view.pieces else "plain"
    yield Note("puzzle", _say("picture", count=len(shown), needed=view.rules.puzzles), tone)
    buried = [puzzle for puzzle in case.puzzles if puzzle.type not in shown]
    if buried and not is_solved(view.rules, len(shown)):
        only = buried[0] if len(buried) == 1 else None
        yield _warning("puzzles_buried", only, name=name(buried[0], t), count=len(buried))
    if earns_bonus(len(case.types)) and view.madness:
        yield Note("madness", _say("bonus"), "good")
    if not is_solved(view.rules, len(shown)):
        yield from _discarded(view, view.leads[0], t)


def _warning(key: str, puzzle: Card | None = None, /, **values: object) -> Note:
    return Note("warning", _say(key, **values), "warning", puzzle)


def _say(key: str, /, **values: object) -> Message:
    return Message(f"noir.costs.{key}", **values)
