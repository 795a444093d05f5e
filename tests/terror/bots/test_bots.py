"""What every bot of 24 promises: legal moves, true reasons, and no look at a secret."""

from collections import Counter

import pytest

from build.measure._strangers import STRANGERS
from build.train._terror_games import careless
from pygames.core.bots import LEVELS, finish
from pygames.core.luck import Rng
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record, Seat
from pygames.match.headless import play_out, replay
from pygames.terror.bots import levels
from pygames.terror.bots.scripted import last_minute_martyr
from pygames.terror.game import GAME
from pygames.terror.options import HERO
from pygames.terror.rules import events
from pygames.terror.rules.moves import Challenge, Deal, Roll
from pygames.terror.rules.position import Phase
from tests.any_rules import any_rules

EACH_RULE = [{o.name: value} for o in GAME.options.all for value in o.choices if value != o.default]


def new(deal, seats=4, rules=None):
    return Record("terror", rules or {}, GAME.seats(seats, deal), deal=deal, bot_seed=deal)


def decisions(record, players):
    """Each decision of a game, as (state, seat)."""
    found = []

    def note(state, move):
        if not (isinstance(move, Deal | Roll) or state.detectives[move.seat].dummy):
            found.append((state.copy(), move.seat))

    play_out(record, players, before_move=note)
    return found


def advice(level, state, seat, seed=0):
    return finish(levels.bot(level)(GAME.view(state, seat), Rng(seed)))


def explaining(bot):
    def think(view, rng):
        advised = yield from bot(view, rng)
        for language in LANGUAGES:
            assert Translator(language)(advised.reason).endswith((".", "。"))
        return advised

    return think


@pytest.mark.parametrize("rules", EACH_RULE, ids=str)
def test_moves_are_legal_and_explained_under_each_rule(rules):
    deal = EACH_RULE.index(rules)
    players = [*(explaining(levels.bot(level)) for level in LEVELS), "random", "random"]
    seats = 5 if "dummies" in rules else 3 + deal % 3
    assert play_out(new(deal, seats, rules), players[:seats])[1].over


@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_in_the_positions_that_random_play_reaches(level):
    phases, alone = set(), False
    for deal in range(14):
        rng = Rng(deal)
        rules = any_rules(GAME, 3 + deal % 3, rng) if deal % 3 else {}
        seats = 3 + deal % 3
        for state, seat in decisions(new(deal, seats, rules), ["random"] * seats):
            phases.add(state.phase)
            alone |= sum(detective.present for detective in state.detectives) == 1
            state.apply(finish(explaining(levels.bot(level))(GAME.view(state, seat), rng)).move)
    assert phases == set(Phase) - {Phase.DEAL, Phase.ROLL, Phase.OVER}
    assert alone


def test_hard_mixes_its_first_cards():
    state, seat = decisions(new(1), ["easy"] * 4)[0]
    openings = Counter(advice("hard", state, seat, seed).move.cards for seed in range(100))
    assert len(openings) >= 20
    assert max(openings.values()) <= 25


def last_challenge(wolf_unset, rules=None):
    """Wolf, a casualty with no hope of a prize, decides last on the game's last incident.

    Scotch is about to take W2 and finish on 12. Wolf has 9 and his unset card; dying pays 4.
    """
    seats = tuple(map(Seat, ("wolf", "scotch", "lloyd")))
    state = replay(Record("terror", rules or {}, seats))
    state.season, state.incident, state.phase, state.waiting = 3, 5, Phase.CHALLENGE, (0,)
    state.top, state.bottom = ("R2", "R3", "R3", "R4", "W2"), ("B3", "B3", "B4", "B6", "B2")
    for detective, power in zip(state.detectives, (0, 11, 10), strict=True):
        detective.first, detective.second = (1, 2, 3, 4, 0), (3, 5, 6, HERO, 0)
        detective.powers = (4, 7, 9, 4, power)
    wolf, scotch, _ = state.detectives
    wolf.flipped, wolf.coop, wolf.unset = True, ("G6", "Y3"), wolf_unset
    scotch.coop = ("P6", "Y4")
    return state


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_dies_when_that_wins_and_says_so(level):
    move, reason, _ = advice(level, last_challenge(()), 0)
    assert move in (Challenge(0, "red"), Challenge(0, "both"))
    assert reason.key == "terror.reasons.dice_martyr"
    assert reason.values == {"risk": 63, "bonus": 4}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_lives_when_dying_would_throw_the_win_away(level):
    state = last_challenge(("R4",), {"martyr_bonus": "none"})
    assert advice(level, state, 0).move == Challenge(0, "pass")


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("finale", "given_up"), [("settle", "B6"), ("coop_only", "R3")])
def test_it_gives_up_a_mastermind_only_if_he_would_escape(level, finale, given_up):
    state = last_challenge(("R3", "B6"), {"finale": finale})
    state.phase, wolf = Phase.DISCARD, state.detectives[0]
    wolf.damage, wolf.coop = 2, ()
    assert advice(level, state, 0).move.card == given_up


def test_the_last_minute_martyr_falls_only_on_an_incident_5():
    falls = Counter()
    for deal in range(30):
        now = {}

        def hear(event, now=now):
            if isinstance(event, events.Dealt | events.IncidentOpened):
                now[type(event)] = event[0]
            elif isinstance(event, events.Casualty | events.Martyred) and event.seat == 0:
                falls[type(event), now[events.Dealt], now[events.IncidentOpened]] += 1

        play_out(new(deal), [last_minute_martyr("normal"), *["easy"] * 3], hear)
    assert {incident for _, _, incident in falls} == {5}
    assert {season for kind, season, _ in falls if kind is events.Martyred} == {3}
    assert falls[events.Martyred, 3, 5] >= 8


def test_the_scripted_styles_play_legally():
    players = [explaining(bot) for bot in (*STRANGERS.values(), last_minute_martyr("easy"))]
    for deal in range(4):
        assert play_out(new(deal, 5), players)[1].over
    assert play_out(new(0, 3), [careless("easy")] * 3)[1].over
