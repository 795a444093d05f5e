"""The puzzles that ship, and the search that proves them."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from build.train import puzzles as tool
from pygames.core.bots import finish
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.noir.game import GAME
from pygames.noir.puzzles.distance import distance
from pygames.noir.puzzles.listing import LEVELS, puzzles
from pygames.noir.puzzles.objections import objection
from pygames.noir.puzzles.progress import of_the_day
from pygames.noir.puzzles.search import Search
from pygames.noir.rules.legal import legal_moves
from tests.noir.positions import FIVE_TYPES, dealt_fairly, table
from tests.sizes import size

ALL = list(puzzles().values())
OF_THREE_TURNS = ALL[:240]
STARTERS = ALL[240:300]


def test_each_has_one_first_move_and_its_solution_wins_with_it_in_its_last_turn():
    for puzzle in OF_THREE_TURNS[:: size(usual=3, full=1)] + STARTERS:
        position, solution = puzzle.position(), puzzle.solution()
        start, end = replay(position), dealt_fairly(solution)
        assert (end.result, end.turn) == ("won", start.turn + puzzle.turns - 1)
        first = finish(tool.only_move(start, puzzle.turns))
        assert GAME.notation(start, first) == solution.moves[len(position.moves)]


def test_there_are_enough_on_deals_of_their_own_and_the_normal_bot_fails_most():
    assert len({puzzle.deal for puzzle in ALL}) == len(ALL) == 300
    assert {puzzle.level for puzzle in ALL} == set(LEVELS)
    assert sum(puzzle.difficulty > 1 for puzzle in ALL) >= len(ALL) / 2
    for puzzle in OF_THREE_TURNS[::5]:
        assert tool.normal_bot_solves(puzzle.position(), 3) == (puzzle.difficulty == 1)


def test_the_starters_are_short_and_on_small_tables():
    assert Counter(puzzle.level for puzzle in STARTERS) == {LEVELS[0]: 12, LEVELS[1]: 48}
    for puzzle in STARTERS:
        state = replay(puzzle.position())
        chains = [len(case.clues) for case in state.cases]
        assert len(chains) <= 2
        assert max(chains) <= 7
        assert sum(chains) <= 11
        assert len(state.leads + state.hand) <= 5


def test_the_starters_are_varied():
    kinds = [tool.kind_of(puzzle) for puzzle in STARTERS]
    assert len(set(kinds)) >= 15
    assert max(Counter(kinds).values()) <= 6
    assert all(kind != following for kind, following in pairwise(kinds))


def test_a_solution_holds_under_other_draws():
    for puzzle in OF_THREE_TURNS[::7] + STARTERS[::3]:
        for deal in range(3):
            state = replay(puzzle.position())
            search = Search(state.turn + puzzle.turns - 1, blind=True)
            while not state.over:
                asked = state.deciders()
                state.apply(
                    finish(search.winning_move(state)) if asked else GAME.chance(state, deal)
                )
            assert state.result == "won"


def can_win(state, last_turn, deal):
    """Whether a player who knows every draw can win, by a search without short cuts."""
    if state.over or state.turn > last_turn:
        return state.result == "won"
    moves = legal_moves(state) if state.deciders() else [GAME.chance(state, deal)]
    return any(can_win(after(state, move), last_turn, deal) for move in moves)


def after(state, move):
    state = state.copy()
    state.apply(move)
    return state


def test_a_move_that_is_called_too_slow_is_so_by_plain_search():
    checked = 0
    for puzzle in [puzzle for puzzle in ALL if "expert=false" in puzzle.rules][:12]:
        state = replay(puzzle.position())
        for move in legal_moves(state):
            why = finish(objection(Search(state.turn + 2), state, move, str))
            if why and why.key.endswith("too_slow"):
                checked += 1
                assert not can_win(after(state, move), state.turn + 2, puzzle.deal)
    assert checked > 10


def test_the_distance_is_never_more_than_a_won_game_took():
    exact = 0
    for deal in range(30):
        seen = []

        def note(state, move, seen=seen):
            if state.step == "turn":
                seen.append((state.turn, distance(state)))

        record = Record("noir", {"puzzles": 1 + deal % 4}, deal=deal, bot_seed=deal)
        end = play_out(record, ["normal"], before_move=note)[1]
        if end.result == "won":
            assert all(turns <= end.turn - turn + 1 for turn, turns in seen)
            exact += sum(turns == end.turn - turn + 1 > 1 for turn, turns in seen)
    assert exact > 10


def test_a_win_that_needs_a_drawn_card_is_no_proof():
    state = table(
        {"puzzles": 1, "expert": False, "leads": 2},
        ["person threat artifact evidence a"],
        leads="f1 f2",
        deck="location f3 f4",
        a="person any any puzzle",
        f1="person research any",
        f2="person research any",
    )
    assert finish(Search(4).winning_move(state))
    assert not finish(Search(4, blind=True).winning_move(state))


CARDS = {
    "a": "person any any puzzle check",
    "b": "person any interview",
    "c": "person research any puzzle",
    "k": "threat any any key",
    "m": "person any any madness",
}
KEYED = f"k {FIVE_TYPES}"


@pytest.mark.parametrize(
    ("spec", "move", "why"),
    [
        ({"leads": "a f1 f2"}, "play v1", None),
        ({"leads": "a f1 f2", "rules": {"madness_limit": 1}}, "play v1", "madness"),
        ({"leads": "a f1 f2", "deck": "", "victims_left": 0}, "play v1", "victims"),
        ({"leads": "a f1 f2"}, "take", "too_slow"),
        ({"leads": "a f1 f2", "turns": 3}, "pass", "throws_lead"),
        ({"leads": "a f1 f2", "turns": 1}, "close v1", "short"),
        ({"leads": "b f1 f2", "hand": "c", "turns": 3}, "play v1", "dead_end"),
        ({"leads": "f1 f2 f3", "turns": 3}, "take", "out_of_reach"),
        ({"hand": "f6", "turns": 3, "rules": {"expert": True}}, "swap f6 f2", "expert"),
        ({"leads": "a f1 f2", "turns": 1}, "play v1", "last_turn"),
    ],
)
def test_a_wrong_move_is_told_what_would_have_saved_it(spec, move, why):
    spec = CARDS | spec
    rules = {"puzzles": 1, "expert": False} | spec.pop("rules", {})
    search = Search(spec.pop("turns", 2))
    state = table(rules, [KEYED], **spec)
    found = finish(objection(search, state, GAME.parse(state, move), str))
    assert (found and found.key) == (why and f"noir.puzzles.why_{why}")


def test_the_days_go_through_every_puzzle():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(240)]
    assert {of_the_day(day.isoformat()) for day in days} == set(range(1, 241))


def test_the_tool_finds_what_ships_and_only_appends(monkeypatch, tmp_path):
    assert tool.mined(ALL[2].deal) == [ALL[2]]
    assert all(puzzle in tool.mined_starters(puzzle.deal) for puzzle in STARTERS[::6])
    monkeypatch.setattr(tool, "PUZZLES_FILE", tmp_path / "puzzles.txt")
    monkeypatch.setattr(tool, "mine", lambda _, first: (p for p in ALL if p.deal >= first))
    tool.extend(2)
    before = tool.PUZZLES_FILE.read_text()
    tool.extend(4)
    lines = tool.PUZZLES_FILE.read_text().splitlines()
    assert lines[:2] == before.splitlines()
    assert len({line.split()[2] for line in lines}) == 4


def test_the_tool_follows_the_first_240_with_starters_of_the_wanted_ideas(monkeypatch, tmp_path):
    shipped = tool.PUZZLES_FILE.read_text().splitlines()
    monkeypatch.setattr(tool, "PUZZLES_FILE", tmp_path / "puzzles.txt")
    by_deal = sorted(ALL, key=lambda puzzle: puzzle.deal)
    monkeypatch.setattr(tool, "mine", lambda _, first: (p for p in by_deal if p.deal >= first))
    tool.PUZZLES_FILE.write_text("\n".join([*shipped[:240], ""]))
    tool.extend(300)
    assert tool.PUZZLES_FILE.read_text().splitlines() == shipped
