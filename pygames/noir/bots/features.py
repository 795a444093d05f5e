"""The counts that the network judges a position by. None names a card, so they suit any deck.

The order of the leads plays no part, because the search has already used it.
"""

from __future__ import annotations

from functools import lru_cache

from pygames.noir.bots.card_sets import ALL_TYPES, CardSets, each
from pygames.noir.bots.model import Model, ModelCase
from pygames.noir.options import LARGEST_HAND, MOST_LEADS, TYPES_TO_CLOSE

#: No count is larger than this.
LARGEST = 255
CASES_COUNTED = 3

# Each count's name, and the value beyond which more makes no difference.
_POSITION = {
    "time_room": 7, "time_limit": 8, "victims_left": 4, "deck": 44, "next_deck": 14,
    "expert": 1, "keys_spent": 1, "puzzle_checks": 10, "joining": 12,
    "smaller_hand": 2, "fewer_leads": 3, "haunted_share": 8, "advancing": 6, "reversing": 6,
    "types_needed": 6, "types_unplayed": 6, "types_in_hand": 3, "types_coming": 6,
    "types_later": 5, "types_to_spare": 5, "wanted_in_play": 9, "wanted_discarded": 3,
    "cases": 4, "cases_with_puzzles": 3, "their_gaps": 8,
    "mad_share": 14, "mad_share_later": 14, "madness_ahead": 14, "clocks": 14, "clock_share": 14,
    "keys": 8, "healing": 3, "healing_later": 3, "delaying": 4, "fetching": 5,
    "hand": 3, "hand_keys": 2, "hand_clocks": 3, "hand_mad": 3, "hand_checking": 3,
    "hand_discarding": 2, "hand_healing": 2, "hand_delaying": 2, "hand_fetching": 2,
    "hand_grabbing": 2, "hand_wild": 2, "hand_awkward": 2, "hand_links": 3,
    "hand_haunted": 2, "hand_advancing": 2,
}  # fmt: skip
_CASE = {
    "gap": 6, "puzzles": 5, "types": 6, "keys": 3, "room": 8, "fit_share": 8, "outs": 8,
    "lacking": 8, "puzzle_outs": 3, "hand_fits": 2, "hand_outs": 2, "hand_lacking": 3,
    "hand_puzzles": 2, "hand_keys": 1, "next_outs": 2, "next_puzzles": 2,
}  # fmt: skip
_NO_CASE = (_CASE["gap"], *[0] * (len(_CASE) - 1))

#: The caps in the order of ``counts``. The network adds ``madness_room`` from the odds.
CAPS = {
    **_POSITION,
    **{f"case{n + 1}_{name}": cap for n in range(CASES_COUNTED) for name, cap in _CASE.items()},
    "madness_room": 7,
}


def counts(model: Model) -> list[int]:
    sets, rules = model.sets, model.sets.rules
    hand, coming, picture = model.hand, model.coming, model.picture
    later = model.discard | model.time
    live = coming | later
    coming_size, live_size = coming.bit_count() or 1, live.bit_count() or 1

    found = picture
    with_puzzles = 0
    gaps = 0
    ranked = []
    for case in model.cases:
        shown = case.safe_types | (case.puzzle_types & picture)
        gap = max(TYPES_TO_CLOSE - shown.bit_count(), 0)
        puzzles = (case.puzzle_types & ~picture).bit_count()
        if case.puzzle_types & ~found:
            found |= case.puzzle_types
            with_puzzles += 1
            gaps += gap
        ranked.append((2 * gap - 5 * puzzles - 3 * bool(case.keys), gap, puzzles, shown, case))
    ranked.sort()

    wanted = sets.puzzles & ~sets.of_types[found]
    unplayed = max(rules.puzzles - found.bit_count(), 0)
    held = sets.types_in(wanted & hand)
    soon = sets.types_in(wanted & coming) | held
    at_all = sets.types_in(wanted & later) | soon
    mad_share = 24 * (coming & sets.mad).bit_count() // coming_size
    followers, hand_counts = _in_hand(sets, hand, hand & wanted)
    found_counts = [
        max(rules.time_limit - model.time.bit_count(), 0),
        rules.time_limit,
        model.victims_left,
        model.deck_size,
        max(live_size - model.deck_size, 0) // 3,
        model.expert,
        rules.keys_spent,
        sets.puzzle_checks,
        sets.joining,
        LARGEST_HAND - rules.hand_limit,
        MOST_LEADS - rules.leads,
        24 * (live & sets.haunted).bit_count() // live_size,
        (live & sets.advancing).bit_count(),
        (live & sets.reversing).bit_count(),
        rules.puzzles - picture.bit_count(),
        unplayed,
        held.bit_count(),
        (soon & ~held).bit_count(),
        (at_all & ~soon).bit_count(),
        max(at_all.bit_count() - unplayed + 2, 0),
        (wanted & live).bit_count(),
        (wanted & model.discard).bit_count(),
        len(ranked),
        with_puzzles,
        gaps,
        mad_share,
        24 * (live & sets.mad).bit_count() // live_size,
        unplayed * sets.puzzle_checks * mad_share // 32,
        (coming & sets.clocks).bit_count(),
        24 * (live & sets.clocks).bit_count() // live_size,
        (coming & sets.keys).bit_count(),
        (coming & sets.healing).bit_count(),
        (later & sets.healing).bit_count(),
        (coming & sets.delaying).bit_count(),
        (coming & sets.fetching).bit_count(),
        *hand_counts,
    ]
    for _, gap, puzzles, shown, case in ranked[:CASES_COUNTED]:
        found_counts += (gap, puzzles, *_case_counts(model, case, shown, wanted, followers))
    found_counts += _NO_CASE * (CASES_COUNTED - len(ranked))
    return found_counts


@lru_cache(maxsize=512)
def _in_hand(sets: CardSets, hand: int, wanted: int) -> tuple[dict[int, int], tuple[int, ...]]:
    """The hand cards that can follow each hand card, and the counts of the hand."""
    followers = {
        card: sets.following[sets.card[card].right_bits] & hand & ~card for card in each(hand)
    }
    return followers, (
        hand.bit_count(),
        (hand & sets.keys).bit_count(),
        (hand & sets.clocks).bit_count(),
        (hand & sets.mad).bit_count(),
        (hand & sets.checking & ~wanted).bit_count(),
        (hand & sets.discarding).bit_count(),
        (hand & sets.healing).bit_count(),
        (hand & sets.delaying).bit_count(),
        (hand & sets.fetching).bit_count(),
        (hand & sets.grabbing).bit_count(),
        (hand & sets.wild).bit_count(),
        (hand & (sets.locked | sets.min3) & ~wanted).bit_count(),
        sum(map(bool, followers.values())),
        (hand & sets.haunted).bit_count(),
        (hand & sets.advancing).bit_count(),
    )


def _case_counts(
    model: Model, case: ModelCase, shown: int, wanted: int, followers: dict[int, int]
) -> tuple[int, ...]:
    """The counts of one case. An *out* is a playable card that adds a type that the case lacks."""
    sets, rules = model.sets, model.sets.rules
    hand, coming = model.hand, model.coming
    size = coming.bit_count() or 1
    takes = case.takes(sets)
    lacking = sets.of_types[ALL_TYPES & ~shown] & ~wanted
    playable = takes & hand
    second = 0
    for card, following in followers.items():
        if card & playable:
            second |= following if case.keys or card & sets.keys else following & ~sets.locked
    length = case.cards.bit_count()
    return (
        (case.safe_types | case.puzzle_types).bit_count(),
        case.keys if rules.keys_spent else 3 * bool(case.keys),
        min(max(rules.long_case - length, 0), 7) if rules.long_case else 8,
        12 * (takes & coming).bit_count() // size,
        (takes & lacking & coming).bit_count(),
        (lacking & coming).bit_count() // 2,
        (sets.following[case.edge] & wanted & coming).bit_count(),
        playable.bit_count(),
        (playable & lacking).bit_count(),
        sets.types_in(hand & lacking).bit_count(),
        (playable & wanted).bit_count(),
        (playable & sets.keys).bit_count(),
        (second & lacking).bit_count(),
        (second & wanted).bit_count(),
    )
