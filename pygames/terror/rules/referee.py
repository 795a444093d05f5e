"""Checks whether a move is legal. A move object is checked as strictly as its text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pygames.core.errors import quote
from pygames.core.messages import Message
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import BOTTOM, TOP, Card, action_name, still_held
from pygames.terror.rules.detective import Detective
from pygames.terror.rules.dice import CHALLENGES
from pygames.terror.rules.moves import Challenge, Deal, Discard, Move, Placement, Roll, Stand, Take
from pygames.terror.rules.position import Phase, Position

_DUE: dict[type, tuple[Phase, ...]] = {
    Deal: (Phase.DEAL,),
    Placement: (Phase.FIRST, Phase.SECOND),
    Challenge: (Phase.CHALLENGE,),
    Roll: (Phase.ROLL,),
    Take: (Phase.TAKE,),
    Discard: (Phase.DISCARD,),
    Stand: (Phase.STYLE,),
}


def refusal(position: Position, move: Move) -> Message | None:
    """Why the move cannot be made now, or None if it can."""
    if type(move) not in _DUE:
        return _no("unknown_move")
    in_turn = isinstance(move, Deal | Roll) or _is_among(move.seat, position.deciders())
    if position.phase not in _DUE[type(move)] or not in_turn:
        return _not_now(position)
    match move:
        case Challenge():
            return None if _is_among(move.dice, tuple(CHALLENGES)) else _no("unknown_move")
        case Roll():
            return _roll_refusal(position, move.faces)
        case Placement():
            return _placement_refusal(position, move.seat, move.cards)
        case Take():
            return None if _is_among(move.row, (TOP, BOTTOM)) else _no("unknown_move")
        case Discard():
            return _unset_refusal(position.detectives[move.seat], (move.card,))
        case Stand():
            return _unset_refusal(position.detectives[move.seat], move.cards)
        case Deal():
            return _deal_refusal(position, move)


def _deal_refusal(position: Position, move: Deal) -> Message | None:
    if not (_has_size(move.top, INCIDENTS) and _has_size(move.bottom, INCIDENTS)):
        return _no("deal_shape")
    lacking = _lacking(move.top + move.bottom, position.dealable())
    return _no("not_dealable", card=quote(lacking[0])) if lacking else None


def _placement_refusal(position: Position, seat: int, cards: tuple[int, ...]) -> Message | None:
    if not _has_size(cards, INCIDENTS):
        return _no("place_shape")
    held = still_held(position.rules, position.detectives[seat].first)
    return _no("not_held", cards=list(map(action_name, held))) if _lacking(cards, held) else None


def _roll_refusal(position: Position, faces: tuple[int, ...]) -> Message | None:
    count = len(CHALLENGES[position.declared])
    highest = position.rules.die_faces
    if not _has_size(faces, count):
        return _no("dice_count", count=count)
    shows = all(_is_among(face, range(1, highest + 1)) for face in faces)
    return None if shows else _no("die_face", faces=highest)


def _unset_refusal(detective: Detective, cards: tuple[Card, ...]) -> Message | None:
    lacking = _lacking(cards, detective.unset)
    return _no("not_unset", cards=sorted(detective.unset)) if lacking else None


def _not_now(position: Position) -> Message:
    if position.over:
        return Message("core.errors.after_end")
    who = [position.detectives[seat].role for seat in position.deciders() or position.waiting[:1]]
    return _no("out_of_turn", due=_no(f"due_{position.phase.value}", who=who))


def _is_among(value: object, choices: Sequence[object]) -> bool:
    """Whether a value is a choice and of its type. True and 1.0 equal 1, but fit no record."""
    return value in choices and type(value) is type(choices[0])


def _has_size(items: object, size: int) -> bool:
    return isinstance(items, tuple) and len(items) == size


def _lacking(cards: Iterable[object], supply: Iterable[object]) -> list[object]:
    """The cards of which the supply has no copy left."""
    rest = list(supply)
    lacking = []
    for card in cards:
        if _is_among(card, rest):
            rest.remove(card)
        else:
            lacking.append(card)
    return lacking


def _no(name: str, /, **values: object) -> Message:
    return Message(f"terror.refusals.{name}", **values)
