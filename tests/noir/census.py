from collections import Counter


def cards(state):
    """How often each card id lies somewhere. Every id of the deck should be counted once."""
    piles = [
        state.deck,
        state.leads,
        state.hand,
        state.discard,
        state.time,
        state.madness,
        state.closed,
        state.big_picture,
        state.unseen_victims,
        *((case.victim, *case.clues) for case in state.cases),
        [case.victim for case in state.closed_cases],
    ]
    return Counter(card.id for pile in piles for card in pile)
