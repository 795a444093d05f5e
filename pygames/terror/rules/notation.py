"""Moves as text, and back (docs/records.md)."""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError, quote
from pygames.core.reading import fold
from pygames.terror.rules.cards import ACTION_CARDS, BOTTOM, FACES, TOP, VALUE, Card, action_name
from pygames.terror.rules.moves import Challenge, Deal, Discard, Move, Placement, Roll, Stand, Take
from pygames.terror.rules.state import State

_ACTIONS = {action_name(card).lower(): card for card in ACTION_CARDS}
_FACES = {str(face): face for face in range(1, FACES + 1)}
_ROWS = ("top", "bottom")


def write(state: State, move: Move) -> str:
    if isinstance(move, Deal):
        return " ".join(("deal", *move.top, "/", *move.bottom))
    if isinstance(move, Roll):
        return " ".join(("roll", *map(str, move.faces)))
    who = state.detectives[move.seat].role
    match move:
        case Challenge():
            return f"{who} pass" if move.dice == "pass" else f"{who} challenge {move.dice}"
        case Placement():
            return " ".join((who, "place", *map(action_name, move.cards)))
        case Take():
            return f"{who} take {_ROWS[move.row]}"
        case Discard():
            return f"{who} discard {move.card}"
        case Stand():
            return " ".join((who, "stand", *move.cards))


def parse(state: State, text: str) -> Move:
    match fold(text).replace("/", " / ").split():
        case ["deal", *cards] if cards.count("/") == 1:
            cut = cards.index("/")
            return Deal(tuple(map(_card, cards[:cut])), tuple(map(_card, cards[cut + 1 :])))
        case ["deal", *_]:
            raise IllegalMoveError("terror.refusals.deal_shape")
        case ["roll", *faces]:
            if not all(face in _FACES for face in faces):
                raise IllegalMoveError("terror.refusals.die_face")
            return Roll(tuple(_FACES[face] for face in faces))
        case [who, *words]:
            return _decision(_seat(state, who), words)
    raise IllegalMoveError("terror.refusals.unknown_move")


def _decision(seat: int, words: list[str]) -> Move:
    match words:
        case ["place", *cards]:
            return Placement(seat, tuple(map(_action, cards)))
        case ["pass"]:
            return Challenge(seat, "pass")
        case ["challenge", "green" | "red" | "both" as dice]:
            return Challenge(seat, dice)
        case ["take", "top" | "bottom" as row]:
            return Take(seat, TOP if row == "top" else BOTTOM)
        case ["discard", card]:
            return Discard(seat, _card(card))
        case ["stand", *cards]:
            return Stand(seat, tuple(map(_card, cards)))
    raise IllegalMoveError("terror.refusals.unknown_move")


def _seat(state: State, word: str) -> int:
    roles = [detective.role for detective in state.detectives]
    if word not in roles:
        raise IllegalMoveError("terror.refusals.not_seated", word=quote(word), seated=roles)
    return roles.index(word)


def _card(word: str) -> Card:
    if word.upper() not in VALUE:
        raise IllegalMoveError("terror.refusals.unknown_card", word=quote(word.upper()))
    return word.upper()


def _action(word: str) -> int:
    if word not in _ACTIONS:
        raise IllegalMoveError("terror.refusals.unknown_action", word=quote(word))
    return _ACTIONS[word]
