"""Moves as text, and back (docs/records.md)."""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError, quote
from pygames.core.reading import normalise
from pygames.terror.options import Rules
from pygames.terror.rules.cards import BOTTOM, TOP, VALUE, Card, action_name
from pygames.terror.rules.moves import Challenge, Deal, Discard, Move, Placement, Roll, Stand, Take
from pygames.terror.rules.state import State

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
    rules = state.rules
    match normalise(text).replace("/", " / ").split():
        case ["deal", *cards] if cards.count("/") == 1:
            cut = cards.index("/")
            return Deal(_cards(rules, cards[:cut]), _cards(rules, cards[cut + 1 :]))
        case ["deal", *_]:
            raise IllegalMoveError("terror.refusals.deal_shape")
        case ["roll", *faces]:
            if not set(faces) <= set(map(str, range(1, rules.die_faces + 1))):
                raise IllegalMoveError("terror.refusals.die_face", faces=rules.die_faces)
            return Roll(tuple(map(int, faces)))
        case [who, *words]:
            return _decision(rules, _seat(state, who), words)
    raise IllegalMoveError("terror.refusals.unknown_move")


def _decision(rules: Rules, seat: int, words: list[str]) -> Move:
    match words:
        case ["place", *cards]:
            return Placement(seat, tuple([_action(rules, card) for card in cards]))
        case ["pass"]:
            return Challenge(seat, "pass")
        case ["challenge", "green" | "red" | "both" as dice]:
            return Challenge(seat, dice)
        case ["take", "top" | "bottom" as row]:
            return Take(seat, TOP if row == "top" else BOTTOM)
        case ["discard", card]:
            return Discard(seat, _card(rules, card))
        case ["stand", *cards]:
            return Stand(seat, _cards(rules, cards))
    raise IllegalMoveError("terror.refusals.unknown_move")


def _seat(state: State, word: str) -> int:
    roles = [detective.role for detective in state.detectives]
    if word not in roles:
        raise IllegalMoveError("terror.refusals.not_seated", word=quote(word), seated=roles)
    return roles.index(word)


def _cards(rules: Rules, words: list[str]) -> tuple[Card, ...]:
    return tuple([_card(rules, word) for word in words])


def _card(rules: Rules, word: str) -> Card:
    if VALUE.get(card := word.upper()) not in rules.suit_values:
        values = sorted(set(rules.suit_values))
        raise IllegalMoveError("terror.refusals.unknown_card", word=quote(card), values=values)
    return card


def _action(rules: Rules, word: str) -> int:
    for card in rules.action_cards:
        if action_name(card) == word.upper():
            return card
    cards = list(map(action_name, dict.fromkeys(rules.action_cards)))
    raise IllegalMoveError("terror.refusals.unknown_action", word=quote(word), cards=cards)
