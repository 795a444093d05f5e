from collections import Counter


def cards(state):
    """How often each incident card lies somewhere."""
    unresolved = slice(len(state.takers), None)
    piles = [state.undealt, state.discards, state.top[unresolved], state.bottom[unresolved]]
    piles += [pile for d in state.detectives for pile in (d.unset, d.stand, d.coop)]
    return Counter(card for pile in piles for card in pile)
