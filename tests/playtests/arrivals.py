"""Games made by bots and entered as people's, in the forms in which they reach the lab."""

from functools import cache

from harness.positions import squad
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.match.links import pack
from pygames.playtests.feedback import Feedback
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.reply import reply_json, reply_route

SITE = "https://games.example/#"


@cache
def played(deal):
    start = Record("terror", seats=squad(3, people=3), deal=deal, bot_seed=1, id=f"game{deal}")
    return play_out(start, ["random"] * 3)[0]


def sent(deal, sender="aoi", **said):
    return ReceivedGame(played(deal), (Feedback(sender, **said),))


def reply_file(*deals, **said):
    return reply_json(sent(deal, **said) for deal in deals).encode()


def reply_link(*deals):
    return SITE + reply_route(map(sent, deals))


def record_link(deal):
    return f"{SITE}/import/{pack(played(deal))}"
