"""What the player of Arkham Noir may not know."""


def resampled(record, seat, rng):
    """Every card in a record has been seen. The order of the rest lies in the deal number."""
    return record
