"""Lets a bot play a whole game in a person's place, just as it would go at a table."""

from __future__ import annotations

from pygames.core.bots import Thinking
from pygames.core.record import Record
from pygames.match.dealer import Dealer
from pygames.match.match import Match


def play_for_person(start: Record, level: str) -> Thinking[Match]:
    """Finish a seeded game, with a bot of this level deciding for the person.

    A bot's random numbers depend on how many moves have been made. So the moves come in the
    authority's order, the bots' first, and a person who makes the same ones gets the same game.
    """
    match = Match(start)
    dealer = Dealer()
    while not match.over:
        yield
        move = dealer.next_move(match)
        if move is None:
            seat = min(dealer.seats_to_ask(match), key=lambda seat: seat in start.people)
            advice = yield from match.ask_bot(seat, start.seats[seat].styled_bot or level)
            move = advice.move
        match.play(move, ())
    return match
