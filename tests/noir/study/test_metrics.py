"""The lab's counts, checked against what the records of the same games say."""

from dataclasses import replace

from pygames.lab.play_games import play_game
from pygames.lab.study import Study, Variant
from pygames.match import headless

STUDY = Study("noir", (Variant({"puzzles": 1}),), (("random",),), 1)


def test_results_turns_expert_and_cards_are_those_of_the_record():
    results = set()
    for number in range(80):
        (counts, *_), moves = play_game(STUDY, 0, 0, number)
        state = headless.replay(replace(STUDY.record(0, 0, number), moves=moves))
        words = [move.split() for move in moves]
        results.add(state.result)
        won = int(state.result == "won")

        assert counts["results"][state.result] == (1, 1)
        actions = sum(verb in ("take", "pass", "play", "close") for verb, *_ in words)
        assert counts["turns"][""] == (actions, 1)
        uses = [use for use in ("key", "swap") if any(use in move for move in words)]
        assert counts["wins_by_expert"] == {(uses or ["unused"])[0]: (won, 1)}

        played = {card for card, (times, _) in counts["card_played"].items() if times}
        on_table = {clue.id for case in (*state.cases, *state.closed_cases) for clue in case.clues}
        assert played == on_table
        assert counts["card_wins"] == dict.fromkeys(played, (won, 1))
    assert {"won", "victims"} <= results
