"""Games that bots have played, entered as if people had. No person has played any of them."""

from dataclasses import replace
from functools import cache

from harness.positions import squad
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.playtests import RECEIVED
from pygames.playtests.feedback import Feedback
from pygames.playtests.measured_game import measured
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.results import Results
from pygames.playtests.samples import Counting, samples_of
from tests.fakes import Player


@cache
def game(number, seats=4, bot="easy", **rules):
    nameless = tuple(seat._replace(name="") for seat in squad(seats, seats))
    start = Record("terror", rules, nameless, deal=number, bot_seed=number, id=f"{number:013x}")
    record, _ = play_out(start, [bot] * seats)
    dummies = [seat._replace(bot="random") for seat in nameless[seats - rules.get("dummies", 0) :]]
    return replace(record, seats=(*nameless[: seats - len(dummies)], *dummies))


def sent(record, sender="phone1", **feedback):
    return ReceivedGame(record, (Feedback(sender, **feedback),))


def samples(*received):
    games = (each if isinstance(each, ReceivedGame) else ReceivedGame(each) for each in received)
    return samples_of(map(measured, games))


def results(*received, allowed=("dummies",), bots=None):
    (sample,) = samples(*received)
    return Results(sample, Counting(frozenset(allowed)), bots)


def lab_with(*received, **options):
    """A designer who has taken these games in, and has opened their results."""
    player = Player("/", **options)
    for each in received:
        player.app.storage("terror").merge(RECEIVED, each.key, each.packed())
    player.go(f"/lab/playtests/{samples(*received)[0].key}")
    return player
