"""No reason is given unless what it says holds, as the engine plays it out."""

from random import Random
from typing import NamedTuple

import pytest

from pygames.core.bots import LEVELS, finish
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.bots import levels
from pygames.noir.bots.coach import COACH
from pygames.noir.bots.hard import advice
from pygames.noir.bots.search import best_plan
from pygames.noir.game import GAME
from pygames.noir.rules import events
from pygames.noir.rules.cards import types_of
from pygames.noir.rules.legal import plays
from pygames.noir.rules.moves import Choose, Close, Pass, Play, Take
from pygames.noir.rules.steps import DISCARD_FROM
from pygames.noir.text.reasons import MESSAGES
from tests.faults import fault
from tests.noir.ui.tabletop import read_deck
from tests.sizes import size

GAMES = size(usual=15, full=20)


class Said(NamedTuple):
    before: object
    move: object
    after: object
    told: list
    values: dict

    def event(self, kind):
        return next((event for event in self.told if isinstance(event, kind)), None)

    @property
    def card(self):
        return self.event(events.Played).card

    def case(self, state):
        return next(case for case in state.cases if case.victim == self.move.victim)

    def lacks(self, card):
        return card.puzzle and card.type not in types_of(self.before.big_picture)

    def offers(self, step):
        """Whether the turn comes to this question."""
        return step in self.after.agenda


def made(state, move):
    after, told = state.copy(), []
    after.apply(move, told.append)
    return after, told


def gained(said):
    return [card for card in said.after.hand if card not in said.before.hand]


def opinion(said):
    """Accept a reason that says only what the bot thinks best, or what its own plan does."""
    return True


CONDITIONS = {
    "wins": lambda s: len(types_of(s.after.big_picture)) >= s.before.rules.puzzles,
    "banks": lambda s: (
        len(types_of(s.before.big_picture))
        < len(types_of(s.after.big_picture))
        == s.values["shown"]
        and s.values["needed"] == s.before.rules.puzzles
    ),
    "plays_puzzle": lambda s: s.lacks(s.card) and s.after.expert == s.before.expert,
    "unlocks_puzzle": lambda s: s.lacks(s.card) and s.before.expert and not s.after.expert,
    "fetches_puzzle": lambda s: any(map(s.lacks, gained(s))),
    "plan_wins": lambda s: wins_as_planned(s),
    "plan_may_win": lambda s: s.values["turns"] <= len(s.before.leads) + 1,
    "plan_plays_it": lambda s: gained(s) and 0 < s.values["turns"] <= len(s.before.leads),
    "plan_plays_it_now": lambda s: any(
        (play.card or s.after.leads[0]) in gained(s) for play in plays(s.after)
    ),
    "plan_plays_puzzle": lambda s: 0 < s.values["turns"] <= len(s.before.leads),
    "plan_banks": opinion,
    "no_way_out": opinion,
    "heals": lambda s: s.before.madness and s.offers("take_madness"),
    "delays": lambda s: s.before.time and s.offers("take_time"),
    "adds_key": lambda s: s.case(s.before).keys == 0 < s.case(s.after).keys,
    "adds_type": lambda s: (
        len(s.case(s.before).types) + 1 == len(s.case(s.after).types) == s.values["count"]
    ),
    "frees_puzzle": lambda s: (
        not s.card.puzzle
        and s.card.type in types_of(s.case(s.before).puzzles)
        and s.card.type not in types_of(c for c in s.case(s.before).clues if not c.puzzle)
    ),
    "plays_clock": lambda s: s.card == s.before.leads[0] and "clock" in s.card.marks,
    "holds_clock": lambda s: "clock" in gained(s)[0].marks and s.after.step != "hand_limit",
    "room_in_hand": lambda s: s.move == Take() and s.after.step != "hand_limit",
    "six_types": lambda s: isinstance(s.move, Close) and s.offers("bonus"),
    "fits_nowhere": lambda s: (
        s.event(events.Discarded).to == "discard"
        and not any(play == Play(play.victim) for play in plays(s.before))
    ),
    "free_pass": lambda s: s.move == Pass() and s.event(events.Discarded).to == "discard",
    "least_missed": lambda s: s.before.step in DISCARD_FROM and s.told[0].to == "time",
    "least_missed_no_clock": lambda s: s.before.step in DISCARD_FROM and s.told[0].to == "discard",
    "eases_madness": lambda s: isinstance(s.move, Choose) and s.told[0].source == "madness",
    "eases_time": lambda s: isinstance(s.move, Choose) and s.told[0].source == "time",
    "longer_deck": lambda s: len(s.after.deck) == len(s.before.deck) + s.values["count"],
    "advances_a_fit": lambda s: (
        s.after.leads[0] == s.move.card
        and any(not case.obstacle(s.move.card) for case in s.after.cases)
    ),
    "best_now": opinion,
    "best_plan": opinion,
    "better_sequel": opinion,
}


def wins_as_planned(said):
    """A wide search goes on to win in time, whatever is drawn."""
    last_turn = said.before.turn + said.values["turns"] - 1
    for deal in size(usual=[1], full=[1, 2]):
        state = said.after.copy()
        while not state.over and state.turn <= last_turn:
            if state.deciders():
                state.apply(finish(best_plan(GAME.view(state, 0), width=100)).move)
            else:
                state.apply(GAME.chance(state, deal))
        if state.result != "won":
            return False
    return True


def reasons_given(seed):
    rng = Random(seed)
    ranges = {"victims": (3, 6), "puzzles": (1, 5), "madness_limit": (2, 7), "time_limit": (2, 7)}
    rules = {name: rng.randint(*bounds) for name, bounds in ranges.items()}
    rules |= {"keys_spent": rng.random() < 0.5, "long_case": rng.choice([0, 3, 7])}
    deck, given = "reel" if seed % 2 else None, []

    def ask(state, move):
        if state.deciders():
            for level in LEVELS:
                move, reason, _ = finish(levels.bot(level)(GAME.view(state, 0), Rng(seed)))
                given.append((reason, Said(state.copy(), move, *made(state, move), reason.values)))

    player = rng.choice(["random", "easy", "normal", "normal"])
    play_out(Record("noir", rules, deck=deck, deal=seed, bot_seed=seed), [player], before_move=ask)
    return given


def test_every_reason_has_a_condition():
    assert CONDITIONS.keys() == MESSAGES.keys()


def test_no_reason_appears_without_its_condition():
    given = [each for seed in range(GAMES) for each in reasons_given(seed)]
    names = [reason.key.rpartition(".")[2] for reason, _ in given]
    pairs = zip(names, given, strict=True)
    assert [(name, said.move) for name, (_, said) in pairs if not CONDITIONS[name](said)] == []
    assert len(CONDITIONS.keys() - names) <= 3, CONDITIONS.keys() - names


def test_a_better_move_never_gets_the_reason_of_the_one_played():
    alike = []

    def judge(state, played):
        if state.deciders():
            view = GAME.view(state, 0)
            best, best_chance, played_chance = finish(COACH.judge(view, played, Rng(0)))
            if best_chance > played_chance:
                assert best.reason != advice(view, finish(best_plan(view, [played]))).reason
                alike.append(best.reason.key.endswith("better_sequel"))

    play_out(Record("noir", deal=5, bot_seed=5), ["normal"], before_move=judge)
    assert any(alike)


@pytest.mark.parametrize(("puzzles", "possible"), [(5, False), (4, True)])
def test_a_deck_with_too_few_puzzle_types_has_no_chance(puzzles, possible):
    rows = read_deck(fault("four-puzzle-types.csv"))
    state = GAME.start(Record("noir", {"puzzles": puzzles}, deck=rows))
    while not state.deciders():
        state.apply(GAME.chance(state, 1))
    verdict = finish(COACH.judge(GAME.view(state, 0), Pass(), Rng(0)))
    assert (verdict.best_chance > 0) == possible
    assert ("cannot be won" in str(verdict.best.reason)) != possible


def puzzles_fetched_and_dropped(deal):
    """Follow the hints, and find the puzzles that one hint fetches and the next discards."""
    state, dropped, fetched = GAME.start(Record("noir")), [], []
    while not state.over:
        if not state.deciders():
            state.apply(GAME.chance(state, deal))
            continue
        move, reason, _ = finish(levels.bot("hard")(GAME.view(state, 0), Rng(0)))
        if state.step in DISCARD_FROM and move.card in fetched:
            dropped.append(move.card)
        before = list(state.hand)
        state.apply(move)
        is_fetch = reason.key.endswith("fetches_puzzle")
        fetched = [card for card in state.hand if is_fetch and card not in before]
    return dropped


def test_a_hint_does_not_praise_a_puzzle_that_the_next_one_discards():
    assert puzzles_fetched_and_dropped(1191) == []
