"""A stand-in for the games of 24 that is quick, and whose chances of winning are known.

Its skills have strengths of their own, so that no test can pass by knowing the real game.
"""

from dataclasses import replace
from functools import cache

from pygames.core.luck import mix
from pygames.kit.measures import Measurements, win_count
from pygames.lab.play_games import play_batch
from pygames.lab.study import Variant, new_study
from pygames.lab.totals import PlayedGame
from pygames.lab.tuning.goal import Goal
from pygames.lab.tuning.search import Search
from pygames.terror.game import GAME
from pygames.terror.options import OPTIONS
from pygames.terror.rules.skills import DETECTIVES

#: Under draft 14 Scotch is far too strong here. This is the one change that levels the game.
CURE = {"scotch_clash": 1}


@cache
def _weights(changed):
    rules = OPTIONS.complete(dict(changed))
    return {
        "scotch": 1.4 ** (rules["scotch_clash"] - 1),
        "wolf": 1.03 ** (rules["wolf_leads"] + rules["wolf_stand_points"] - 6),
        "hibachi": 1.3 ** rules["hibachi_wins_ties"],
        "lloyd": 1.01 ** (rules["lloyd_insight"] * (6 - rules["lloyd_insight_from"])),
        "dokaben": 1.05 ** (rules["dokaben_toughness"] - 1),
    }


@cache
def _roles(seats, players, turn):
    return [seat.role for seat in GAME.seats(seats, turn)[:players]]


def true_widest_gap(rules, players=4):
    weights = _weights(tuple(rules.items()))
    tables = [_roles(5, players, turn) for turn in range(20)]
    gaps = []
    for role in DETECTIVES:
        chances = [weights[role] / sum(map(weights.get, t)) for t in tables if role in t]
        gaps.append(abs(sum(chances) / len(chances) - 1 / players))
    return max(gaps)


def _play_game(study, table, variant, number):
    weights = _weights(tuple(study.variants[variant].rules.items()))
    roles = _roles(len(study.tables[table]), study.contenders(table, variant), number % 20)
    luck = mix(study.seed, number) / 2**64 * sum(map(weights.get, roles))
    for winner in roles:
        luck -= weights[winner]
        if luck < 0:
            break
    wins = {role: win_count(role == winner) for role in roles}
    return PlayedGame(Measurements({"detective_wins": wins}, {}), ())


def made_up_batch(study, batch, play=None):
    return play_batch(study, batch, _play_game)


def goal(rules=None, roles=DETECTIVES, seats=4, seed=0, games=None):
    study = replace(new_study("terror", 1), variants=(Variant(rules or {}),), seed=seed)
    return Goal.of(study.with_tables([seats], ["normal"]), roles, games)


def play(search, until=None):
    """Play a search to its end, or until it has so many games."""
    while not search.finished and not (until and search.games_done >= until):
        batch = search.next_batch(1)
        search.add_result(batch, made_up_batch(search.study, batch))
    return search


@cache
def usual_search():
    """A finished search from draft 14, which no test may change."""
    return play(Search(goal()))
