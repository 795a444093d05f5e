import pytest

from pygames.core.bots import LEVELS, finish
from pygames.core.luck import Rng
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.noir.bots import levels
from pygames.noir.bots.card_sets import card_sets
from pygames.noir.bots.model import CERTAIN, Model
from pygames.noir.game import GAME
from pygames.noir.rules.notation import notation
from tests.noir.positions import FIVE_TYPES, all_puzzles, table

PUZZLE = "person any any puzzle"


def advise(level, state):
    move, reason, _ = finish(levels.bot(level)(GAME.view(state, 0), Rng(1)))
    return notation(move), reason.key.rpartition(".")[2], reason.values


def telling(level, said):
    def bot(view, rng):
        advice = yield from levels.bot(level)(view, rng)
        said.append(advice.reason)
        return advice

    return bot


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", GAME.options.presets)
def test_a_bot_finishes_a_game_and_gives_reasons_in_both_languages(level, preset):
    said = []
    record = Record("noir", dict(GAME.options.presets[preset]), deal=5, bot_seed=5)
    assert play_out(record, [telling(level, said)])[1].over
    assert all(str(reason).endswith(".") for reason in said)
    assert all(Translator("ja")(reason).endswith("。") for reason in said)


@pytest.mark.parametrize("level", LEVELS)
def test_the_move_is_the_same_whatever_the_hidden_order(level):
    """From one position, each deal number goes on with other cards and victims."""
    whole, _ = play_out(Record("noir", deal=9, bot_seed=9), ["normal"])
    starts = [at for at, text in enumerate(whole.moves) if not text.startswith(("draw", "victim"))]
    for at in starts[2:20:6]:
        decisions, futures = set(), set()
        for deal in range(3):
            calls = []

            def once(view, rng, calls=calls):
                calls.append(view)
                return (yield from levels.bot(level if len(calls) == 1 else "easy")(view, rng))

            record = Record("noir", moves=whole.moves[:at], deal=deal, bot_seed=1)
            moves = play_out(record, [once])[0].moves
            decisions.add(moves[at])
            futures.add(moves[at:])
        assert (len(decisions), len(futures)) == (1, 3)


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_takes_a_win(level):
    state = table({"puzzles": 1}, [f"{FIVE_TYPES} a"], a=PUZZLE)
    assert advise(level, state) == ("close v1 a", "wins", {})


def test_only_the_hard_bot_sees_a_win_through_the_leads():
    """The lead fits, but would cut off the key and the puzzle that follow it."""
    dead = "person collection collection"
    state = table(
        {"puzzles": 1},
        ["threat artifact evidence location"],
        victims_left=0,
        deck="f6 f7 f8",
        location="location any research",
        f1="monster research surveillance key",
        f2="person research interview key",
        f3="person interview any puzzle",
        f4=dead,
        f5=dead,
    )
    state.expert = False
    assert advise("normal", state)[0] == "play v1"
    move, reason, values = advise("hard", state)
    assert move in ("pass", "take")
    assert (reason, values) == ("plan_wins", {"turns": 4})


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_clock_is_kept_out_of_the_time_area(level):
    state = table({"time_limit": 1}, victims_left=0, f1="person research any clock")
    assert advise(level, state)[0] == "take"


def test_the_hard_bot_counts_the_madness_left_in_the_deck():
    spec = {f"f{n}": "monster any any madness" for n in range(6, 15)}
    spec |= {"f1": "person any any puzzle check", "k": "person any any key"}
    rules, case = {"puzzles": 1, "madness_limit": 1}, [f"{FIVE_TYPES} k"]
    mad = " ".join(f"f{n}" for n in range(6, 15))
    assert advise("hard", table(rules, case, deck=mad, **spec))[0] != "play v1"
    assert advise("hard", table(rules, case, deck="monster", discard=mad, **spec))[0] == "play v1"


def test_a_model_has_the_exact_odds_of_two_checks():
    mad = "monster any any madness"
    view = GAME.view(table(deck="f6 f7 f8 f9", f6=mad, f7=mad), 0)
    model = Model.of(view, card_sets(view.cards.clues, view.rules))
    model.check()
    model.check()
    assert [odds / CERTAIN for odds in model.odds] == pytest.approx([1 / 6, 4 / 6, 1 / 6], abs=1e-5)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("effects", ["", "search take_discard take_lead discard_hand " * 3])
def test_the_worst_deck_takes_a_bounded_number_of_slices(level, effects):
    record = Record("noir", deck=all_puzzles(effects), deal=1)
    state = replay(record)
    for _ in range(16):
        while not (state.over or state.deciders()):
            state.apply(GAME.chance(state, 1))
        if state.over:
            break
        view = GAME.view(state, 0)
        assert sum(1 for _ in levels.bot(level)(view, Rng(1))) < 60
        state.apply(finish(levels.bot(level)(view, Rng(1))).move)
