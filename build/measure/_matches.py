"""Games of 24 between one bot and a table of bots of another kind."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.bots import Bot
from pygames.core.luck import mix
from pygames.core.options import Value
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.terror.game import GAME

#: Far from the deals that were used for training and tuning.
FIRST_DEAL = 5_000_000


def share_of_win(
    bot: str | Bot, rival: str | Bot, seats: int, rules: Mapping[str, Value], deal: int
) -> float:
    """Play a deal, and return the bot's share of the win. It takes every seat in turn."""
    seat = deal // 20 % GAME.contenders(rules, seats)
    players = [rival] * seats
    players[seat] = bot
    record = Record(GAME.id, dict(rules), GAME.seats(seats, deal), deal=deal, bot_seed=mix(deal, 1))
    return GAME.outcome(play_out(record, players)[1]).shares[seat]
