"""Moves as records write them."""

from __future__ import annotations

from pygames.core.errors import IllegalMoveError, quote
from pygames.core.reading import normalise
from pygames.noir.rules.cards import Card, Deck
from pygames.noir.rules.moves import (
    Accept,
    Choose,
    Close,
    Decline,
    Draw,
    DrawVictim,
    Move,
    Pass,
    Play,
    Swap,
    Take,
)

_BARE: dict[str, Move] = {"take": Take(), "pass": Pass(), "accept": Accept(), "decline": Decline()}
_BARE_WORDS = {type(move): word for word, move in _BARE.items()}


def parse(cards: Deck, text: str) -> Move:
    def card(name: str) -> Card:
        if name not in cards.by_id:
            raise IllegalMoveError("noir.refusals.unknown_card", id=quote(name))
        return cards.by_id[name]

    match normalise(text).split():
        case [word] if word in _BARE:
            return _BARE[word]
        case ["draw", name]:
            return Draw(card(name))
        case ["victim", name]:
            return DrawVictim(card(name))
        case ["choose", name]:
            return Choose(card(name))
        case ["play", victim, *rest] if rest in ([], ["key"]):
            return Play(card(victim), None, bool(rest))
        case ["play", victim, name, *rest] if rest in ([], ["key"]):
            return Play(card(victim), card(name), bool(rest))
        case ["close", victim, *puzzles]:
            return Close(card(victim), tuple(map(card, puzzles)))
        case ["swap", name, other]:
            return Swap(card(name), card(other))
    raise IllegalMoveError("noir.refusals.unreadable")


def notation(move: Move) -> str:
    match move:
        case Draw(card):
            return f"draw {card.id}"
        case DrawVictim(victim):
            return f"victim {victim.id}"
        case Choose(card):
            return f"choose {card.id}"
        case Play(victim, held, key):
            return f"play {victim.id}{f' {held.id}' if held else ''}{' key' if key else ''}"
        case Close(victim, puzzles):
            return " ".join(["close", victim.id, *sorted(puzzle.id for puzzle in puzzles)])
        case Swap(card, other):
            return f"swap {card.id} {other.id}"
    return _BARE_WORDS[type(move)]
