from collections import Counter


def cards(state):
    """Count how often each seat's coins lie somewhere."""
    piles = enumerate(state.spent)
    return Counter((seat, coin) for seat, spent in piles for coin in (*spent, *state.held(seat)))
