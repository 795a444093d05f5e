"""Made-up decks and options, so that the hard Noir bot learns the game and not one deck."""

from __future__ import annotations

from pygames.core.luck import Rng
from pygames.core.options import Value
from pygames.core.record import DeckRows
from pygames.noir.decks.rows import VICTIM_COUNT
from pygames.noir.options import OPTIONS
from pygames.noir.rules.cards import ANY, TECHNIQUES, TYPES, VICTIM

_EFFECTS = (
    *("take_lead", "take_closed", "search", "reshuffle", "discard_hand", "discard_lead"),
    *("take_discard", "take_time") * 3,
    *("take_madness",) * 2,
)
_ROW_EFFECTS = ("advance_lead", "advance_lead", "reverse_leads")


def invent_deck(seed: int) -> DeckRows:
    """Return a random deck.

    Half of the decks are tight: they have only six puzzle clues, which cost sanity checks. The
    others vary in every way. Half of each kind have haunted clues, and effects on the order of the
    leads.
    """
    rng = Rng(seed)

    def percent(low: int, high: int) -> float:
        return (low + rng.below(high - low + 1)) / 100

    tight = bool(rng.below(2))
    size = 50 if tight else rng.choice((30, 40, 50, 50, 50, 50, 60, 64))
    puzzles = 6 if tight else rng.choice((6, 7, 8, 8, 10, 12))
    puzzle_checks = rng.choice((1, 2, 2, 2, 2, 3) if tight else (0, 0, 1, 2))
    wild = percent(0, 4) if tight else percent(0, 20)
    double = 0 if tight else rng.choice((0, 0.1, 0.2))
    marks = {
        "key": percent(16, 42),
        "lock": percent(0, 10),
        "min3": percent(0, 12),
        "clock": percent(45, 70) if tight else percent(30, 65),
        "madness": percent(35, 65) if tight else percent(25, 60),
    }
    checks = percent(0, 30)
    effects = percent(20, 50) if tight else percent(25, 65)
    is_haunted = bool(rng.below(2))
    marks["haunted"] = percent(4, 24)
    row_effects = percent(8, 36)
    if not is_haunted:
        marks["haunted"] = row_effects = 0

    def techniques(count: int) -> str:
        return " ".join(rng.shuffled(TECHNIQUES)[:count])

    def edge() -> str:
        return ANY if rng.random() < wild else techniques(2 if rng.random() < double else 1)

    def maybe(effect: str, chance: float) -> list[str]:
        return [effect] if rng.random() < chance else []

    def clue(number: int) -> dict[str, str]:
        puzzle = number < puzzles
        printed = ["puzzle"] if puzzle else []
        does = ["check"] * puzzle_checks if puzzle else []
        if puzzle and tight:
            printed += [mark for mark, share in marks.items() if rng.random() < share / 2]
        else:
            printed += [mark for mark, share in marks.items() if rng.random() < share]
            does += maybe("check", checks)
            does += maybe(rng.choice(_EFFECTS), effects)
            does += maybe(rng.choice(_ROW_EFFECTS), row_effects)
        return _row(f"c{number}", TYPES[number % len(TYPES)], edge(), edge(), printed, does)

    victims = [
        _row(f"v{number}", VICTIM, "", techniques(1 + rng.below(2)), [], [])
        for number in range(VICTIM_COUNT)
    ]
    return (*victims, *map(clue, range(size)))


def invent_rules(rng: Rng) -> dict[str, Value]:
    """Return the options of one of the levels or, one time in four, random options."""
    if rng.below(4):
        levels = ("easy", "normal", "normal", "normal", "veteran", "veteran", "nightmare")
        return dict(OPTIONS.presets[rng.choice(levels)])
    return {
        "victims": rng.choice((3, 4, 5, 6, 6)),
        "puzzles": rng.choice((2, 3, 4, 5, 6)),
        "madness_limit": rng.choice((2, 3, 4, 5, 7, 10)),
        "time_limit": rng.choice((2, 3, 4, 5, 7, 10)),
        "keys_spent": bool(rng.below(2)),
        "long_case": rng.choice((0, 0, 4, 7, 9)),
        "expert": bool(rng.below(3)),
        "first_cases": rng.choice((1, 2, 2, 2, 3, 4)),
        "hand_limit": rng.choice((1, 2, 3, 3, 3)),
        "leads": rng.choice((2, 3, 4, 5, 5, 5)),
    }


def _row(
    name: str, kind: str, left: str, right: str, marks: list[str], effects: list[str]
) -> dict[str, str]:
    edges = {"left": left, "right": right}
    words = {"marks": " ".join(marks), "effects": " ".join(effects)}
    return {"id": name, "name": name, "type": kind, **edges, **words}
