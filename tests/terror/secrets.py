"""What a seat may not know in 24, written from the rules and not from the view."""

from dataclasses import replace

from pygames.match.headless import replay
from pygames.terror.rules import events
from pygames.terror.rules.cards import action_name


def resampled(record, seat, rng):
    """The record with all that this seat, or the table, has not been shown drawn again."""
    moves, told = [move.split() for move in record.moves], []
    state = replay(record, told.append)
    if not state.season:
        return record
    starts = [at for at, move in enumerate(moves) if move[0] == "deal"]
    dealt = max(at for at, event in enumerate(told) if isinstance(event, events.Dealt))
    season, told = moves[starts[-1] :], told[dealt:]
    own = record.seats[seat].role if seat >= 0 else None
    first_shown = any(isinstance(event, events.FirstCardsShown) for event in told)
    rules, is_dummy = state.rules, seat >= len(record.seats) - state.rules.dummies
    has_skill = rules.skills and state.season >= rules.skills_from and not is_dummy
    sees_incidents = own == "lloyd" and has_skill and rules.lloyd_peeks
    if not (first_shown or sees_incidents):
        _redeal(season[0], state, rng)
    for rival, (role, *_) in enumerate(record.seats):
        placements = [move for move in season if move[:2] == [role, "place"]]
        if role != own and placements and not first_shown:
            placements[0][2:] = rng.shuffled(list(map(action_name, state.rules.action_cards)))[:5]
        if role != own and len(placements) == 2:
            hidden = slice(2 + _revealed(told, rival), None)
            placements[1][hidden] = rng.shuffled(placements[1][hidden])
        if role != own and not any(isinstance(event, events.SeasonEnded) for event in told):
            for style in (move for move in season if move[:2] == [role, "stand"]):
                style[2:] = [card for card in state.detectives[rival].unset if rng.below(2)]
    return replace(record, moves=tuple(map(" ".join, moves)))


def _redeal(deal, state, rng):
    """Season 3 hides the top row, and the others the fifth column."""
    hidden = range(1, 6) if state.season == 3 else (5, 11)
    pool = rng.shuffled([*state.undealt, *(deal[at] for at in hidden)])
    for at in hidden:
        deal[at] = pool.pop()


def _revealed(told, seat):
    """On how many incidents the seat's second card was turned over: none after a fall."""
    count = 0
    for event in told:
        if isinstance(event, events.Casualty | events.Martyred) and event.seat == seat:
            break
        count += isinstance(event, events.IncidentOpened)
    return count
