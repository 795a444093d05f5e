"""What a player of Dicey may not know."""

from dataclasses import replace

from pygames.match.headless import replay


def resampled(record, seat, rng):
    """Choose again the coins that the others have spent since the last throw."""
    state = replay(record)
    secret = len(state.spent) - len(state.deciders())
    open_moves = record.moves[: len(record.moves) - secret]
    before = replay(replace(record, moves=open_moves))
    moves = list(open_moves)
    for move in record.moves[len(open_moves) :]:
        owner = int(move.split()[0])
        moves.append(move if owner == seat else f"{owner} {rng.choice(before.held(owner))}")
    return replace(record, moves=tuple(moves))
