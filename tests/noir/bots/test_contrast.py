"""A reason for the better move is given only if the engine, playing both plans out, agrees."""

from collections import Counter
from random import Random
from typing import NamedTuple

from pygames.core.bots import finish
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.bots.coach import COACH
from pygames.noir.bots.plan_moves import later_moves
from pygames.noir.bots.search import best_plan
from pygames.noir.game import GAME
from pygames.noir.rules import events
from pygames.noir.rules.legal import legal_moves
from pygames.noir.rules.moves import Choose, Draw, Swap
from pygames.noir.text.contrast import MESSAGES
from tests.sizes import size

GAMES = size(usual=20, full=80)


class Line(NamedTuple):
    """The state after some moves, with all that happened on the way."""

    state: object
    told: list

    def count(self, kind):
        return sum(1 for event in self.told if isinstance(event, kind))

    @property
    def clocks(self):
        discards = (event for event in self.told if isinstance(event, events.Discarded))
        return sum(1 for event in discards if event.to == "time")

    @property
    def time_left(self):
        return self.state.victims_left * self.state.rules.time_limit - len(self.state.time)

    @property
    def types(self):
        cases = (*self.state.cases, *self.state.closed_cases)
        return sum(len({clue.type for clue in case.clues}) for case in cases)

    @property
    def keyed_cases(self):
        return sum(1 for case in self.state.cases if case.keys)

    def pieces(self, *piles):
        """Count the types of piece in the big picture, the cases and these piles."""
        drawn = [event.card for event in self.told if isinstance(event, events.Drawn)]
        cards = [card for pile in piles for card in self.state.pile(pile) if card not in drawn]
        cards += [clue for case in self.state.cases for clue in case.clues]
        return len({card.type for card in (*cards, *self.state.big_picture) if card.puzzle})


def play(state, moves):
    """Make the moves. Every sanity check passes, and no card that is searched for is drawn."""
    state = state.copy()
    told = []
    wanted = [move.card for move in moves if isinstance(move, Choose)]
    for move in moves:
        state.apply(move, told.append)
        while not (state.over or state.deciders()):
            chance = GAME.chance(state, 1)
            if isinstance(chance, Draw):
                is_check = state.step == "draw_check"
                card = min(state.deck, key=lambda card: (card in wanted, card.mad == is_check))
                if card in wanted or (is_check and card.mad):
                    return None
                chance = Draw(card)
            state.apply(chance, told.append)
    return Line(state, told)


def is_lost(line):
    return line.state.result not in (None, "won")


#: What must hold just after the better move and the other one.
AT_ONCE = {
    "wins_at_once": lambda good, bad, n: good.state.result == "won" != bad.state.result,
    "loses_at_once": lambda good, bad, n: is_lost(bad) and not good.state.over,
    "drops_piece": lambda good, bad, n: good.pieces("hand", "leads") > bad.pieces("hand", "leads"),
    "spends_expert": lambda good, bad, n: good.state.expert and not bad.state.expert,
    "calls_check": lambda good, bad, n: (
        good.count(events.CheckCalled) == 0 < bad.count(events.CheckCalled)
    ),
    "discards_clock": lambda good, bad, n: good.clocks == 0 < bad.clocks,
}
#: What must hold at the ends of the two plans. ``n`` is the number that the sentence gives.
IN_THE_END = {
    "wins": lambda good, bad, n: good.state.result == "won" != bad.state.result,
    "survives": lambda good, bad, n: is_lost(bad) and not is_lost(good),
    "keeps_piece": lambda good, bad, n: good.state.pieces - bad.state.pieces == n,
    "places_piece": lambda good, bad, n: good.pieces() - bad.pieces() == n,
    "holds_piece": lambda good, bad, n: good.pieces("hand") - bad.pieces("hand") == n,
    "spares_victim": lambda good, bad, n: (
        bad.count(events.VictimFound) - good.count(events.VictimFound) == n
    ),
    "saves_expert": lambda good, bad, n: good.state.expert and not bad.state.expert,
    "lowers_madness": lambda good, bad, n: len(bad.state.madness) - len(good.state.madness) == n,
    "fewer_checks": lambda good, bad, n: (
        bad.count(events.Checked) - good.count(events.Checked) == n
    ),
    "more_types": lambda good, bad, n: good.types - bad.types == n,
    "saves_time": lambda good, bad, n: good.time_left > bad.time_left,
    "more_keys": lambda good, bad, n: good.keyed_cases > bad.keyed_cases,
    "fuller_hand": lambda good, bad, n: len(good.state.hand) - len(bad.state.hand) == n,
}


def decisions(seed):
    rng = Random(seed)
    ranges = {"victims": (3, 6), "puzzles": (1, 5), "madness_limit": (2, 7), "time_limit": (2, 7)}
    rules = {name: rng.randint(*bounds) for name, bounds in ranges.items()}
    rules |= {"keys_spent": rng.random() < 0.5, "long_case": rng.choice([0, 3, 7])}
    start = Record("noir", rules, deck="reel" if seed % 2 else None, deal=seed, bot_seed=seed)
    found = []

    def note(state, move):
        if state.deciders():
            # Most legal moves are swaps, and nearly all of those get the same reason.
            moves = legal_moves(state)
            others = [each for each in moves if not isinstance(each, Swap)]
            found.append((state.copy(), rng.choice(others if rng.random() < 0.9 else moves)))

    play_out(start, ["normal"], before_move=note)
    return found[:-4:4] + found[-4:]


def test_every_reason_has_a_condition():
    assert (AT_ONCE | IN_THE_END).keys() == MESSAGES.keys()


def test_most_mistakes_get_a_reason_that_compares_the_moves_and_each_is_true():
    checked = Counter()
    mistakes = 0
    for state, played in (each for seed in range(GAMES) for each in decisions(seed)):
        view = GAME.view(state, 0)
        best, best_chance, played_chance = finish(COACH.judge(view, played, Rng(0)))
        if best_chance - played_chance < 0.02:
            continue
        mistakes += 1
        catalogue, _, name = best.reason.key.rpartition(".")
        if catalogue != "noir.contrast":
            continue
        plans = [best.move], [played]
        if name in IN_THE_END:
            plans[0].extend(best.follow_ups)
            plans[1].extend(later_moves(view, finish(best_plan(view, [played]))))
        good, bad = (play(state, plan) for plan in plans)
        if good and bad:
            condition = (AT_ONCE | IN_THE_END)[name]
            assert condition(good, bad, best.reason.values.get("count")), (name, played)
            checked[name] += 1
    assert len(MESSAGES.keys() - checked.keys()) <= size(usual=5, full=0)
    assert checked.total() > 0.7 * mistakes
