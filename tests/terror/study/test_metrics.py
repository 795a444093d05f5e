"""The lab's counts, checked against what the records of the same games say."""

from dataclasses import replace

import pytest

from pygames.lab.play_games import play_game
from pygames.lab.study import Study, Variant
from pygames.match import headless
from pygames.terror.game import GAME
from pygames.terror.rules.cards import VALUE
from pygames.terror.rules.scoring import score

STUDY = Study("terror", (Variant(), Variant({"finale": "as_written"})), (("random",) * 5,), 1)


@pytest.fixture(scope="module")
def games():
    found = []
    for number in range(60):
        reading, moves = play_game(STUDY, 0, number % 2, number)
        record = replace(STUDY.record(0, number % 2, number), moves=moves)
        found.append((reading.counts, record, headless.replay(record)))
    return found


def total(counts):
    return sum(amount for amount, _ in counts.values())


def test_scores_and_wins_are_those_of_the_replay(games):
    for counts, _, state in games:
        summary = GAME.summary(state)
        scores = sorted(summary["scores"].values())
        assert counts["winning_score"][""] == (scores[-1], 1)
        assert counts["margin"][""] == (scores[-1] - scores[-2], 1)
        assert total(counts["points"]) == sum(scores)
        winners = [role for role, (won, _) in counts["detective_wins"].items() if won]
        assert sorted(winners) == summary["winners"]


def test_the_bonus_decides_if_the_same_moves_have_another_winner_without_it(games):
    decided = set()
    for counts, record, state in games:
        without = headless.replay(replace(record, rules=record.rules | {"martyr_bonus": "none"}))
        changed = GAME.summary(without)["winners"] != GAME.summary(state)["winners"]
        assert counts["bonus_decides"][""] == (changed, 1)
        decided.add(changed)
    assert decided == {True, False}


def test_every_fall_is_counted_once(games):
    for counts, _, state in games:
        assert total(counts["casualties"]) == sum(d.flipped for d in state.detectives)
        martyrs = sum(d.martyr for d in state.detectives)
        assert total(counts["martyrs"]) == counts["fates"]["martyr"][0] == martyrs
        assert counts["last_deaths"][""] == (counts["martyrs"]["S3I5"][0], martyrs)


def test_challengers_add_up_to_the_rolls(games):
    for counts, record, _ in games:
        challengers = sum(int(row[0]) * n for row, (n, _) in counts["challengers"].items())
        rolls = sum(move.startswith("roll") for move in record.moves)
        assert 0 <= rolls - challengers <= counts["crowded_incidents"][""][0]
        assert counts["marker_shortage"][""] <= counts["crowded_games"][""]


def test_assists_needed_is_the_most_ever_out(games):
    for counts, record, _ in games:
        state, most = GAME.start(record), 0
        for text in record.moves:
            state.apply(GAME.parse(state, text))
            most = max(most, sum(d.unset_assists + d.coop_assists for d in state.detectives))
        assert counts["assists"][""] == (most, 1)


def test_the_leader_is_the_one_before_the_third_deal(games):
    for counts, record, state in games:
        deals = [at for at, move in enumerate(record.moves) if move.startswith("deal")]
        if len(deals) < 3:
            assert "leader_wins" not in counts
            continue
        then = headless.replay(replace(record, moves=record.moves[: deals[2]]))
        scores = GAME.outcome(then).scores
        shares = [
            won
            for won, s in zip(GAME.outcome(state).shares, scores, strict=True)
            if s == max(scores)
        ]
        won, out_of = counts["leader_wins"][""]
        assert won / out_of == pytest.approx(sum(shares) / len(shares))


def test_a_swap_gains_what_undoing_it_would_cost(games):
    for counts, record, state in games[::2]:
        gain = 0
        for role, _, card in (move.split() for move in record.moves if " discard " in move):
            now = next(d for d in state.detectives if d.role == role)
            undone = replace(now, coop=(*now.coop, card), coop_assists=now.coop_assists - 1)
            if VALUE[card] != 6:
                gain += score(state.rules, now).total - score(state.rules, undone).total
        assert counts["swap_gain"][""][0] == gain
