"""Nothing that a player or the lab gets from a game with real cards rests on a guessed card."""

import random
from dataclasses import replace
from functools import cache, partial

import pytest

from pygames.core.bots import finish
from pygames.core.record import Record, Seat, UnknownCards
from pygames.match import luck_score
from pygames.match.analysis import Analysis
from pygames.match.headless import replay
from pygames.match.practice import PositionBefore
from pygames.terror.bots import coach
from pygames.terror.companion.choices import PASS
from pygames.terror.companion.follower import Follower
from pygames.terror.game import GAME
from pygames.terror.rules.entries import END, entry_text
from pygames.terror.rules.position import Phase
from pygames.terror.study.metrics import METRICS
from tests.any_rules import any_rules
from tests.shell.games import open_table, saved

#: Every other game is under a random draft.
SEEDS = range(6)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    effort = coach.EFFORT._replace(dice_samples=4, season_samples=4, samples=4)
    monkeypatch.setattr(coach, "EFFORT", effort)


def followed(rng, rules, count, *, throws):
    """The record of a table that enters random cards, and throws with this probability."""
    seats = tuple(Seat(role) for role in rng.sample(GAME.roles, count))
    start = GAME.seated(Record("terror", rules, seats, bot_seed=1, id="abc", real_cards=True))
    answers = {END: ""}
    while question := (follower := Follower(start, answers)).question:
        passes = PASS in question.choices and rng.random() > throws
        answers[str(question.spot)] = PASS if passes else rng.choice(question.choices)
    return replace(follower.record(), entries=(entry_text(follower.known), END))


@cache
def with_unknown_cards(seed):
    rng = random.Random(seed)
    while True:
        count = rng.choice(GAME.seat_counts)
        rules = any_rules(GAME, count, rng) if seed % 2 else {}
        if (record := followed(rng, rules, count, throws=0.4)).unknown:
            return record


@cache
def all_die_beside_a_dummy():
    rng = random.Random(0)
    while True:
        record = followed(rng, {"dummies": 1}, 3, throws=1)
        *people, dummy = replay(record).detectives
        if all(each.martyr for each in people) and len(dummy.powers) < 3:
            return record


def guessed_otherwise(record):
    moves = list(record.moves)
    for number, cards in record.unknown:
        words = moves[number - 1].split()
        shown, guessed = words[: -len(cards)], words[-len(cards) :]
        moves[number - 1] = " ".join([*shown, *guessed[1:], guessed[0]])
    assert tuple(moves) != record.moves
    return replace(record, moves=tuple(moves))


def seat_of(record, unknown):
    return GAME.parse(GAME.start(record), record.moves[unknown.move - 1]).seat


def analysed(record, seat):
    analysis = Analysis(record, seat)
    while not analysis.complete:
        finish(analysis.analyse_next())
    return analysis


def reviewing(record, seat):
    player = open_table(record)
    player.go(f"/review/{record.id}")
    player.tap(f"seat {seat}")
    player.device.run()
    return player


def with_sheets(player, *topics):
    """The page, and each sheet on these topics that opens from it."""
    pages = [player.html]
    for action in dict.fromkeys(player.actions()):
        if action.startswith(topics):
            player.tap(action)
            pages.append(player.html)
            player.back()
    return pages


def all_pages(record, seat):
    pages = with_sheets(open_table(record), "explain")
    player = reviewing(record, seat)
    pages += with_sheets(player, "figures")
    player.go(f"/review/{record.id}/moves")
    while "step 1" in player.actions():
        pages += with_sheets(player, "explain board", f"explain bid 5 {seat}")
        player.tap("step 1")
    pages += with_sheets(player, "explain")
    player.go(f"/review/{record.id}/learn")
    while "show_answer" in player.actions():
        pages += with_sheets(player, "explain board", f"explain bid 5 {seat}")
        player.tap("show_answer")
        pages.append(player.html)
        player.tap("go_on")
    return [*pages, player.html]


@pytest.mark.parametrize("seed", SEEDS)
def test_another_guess_changes_no_position_no_judgement_and_no_luck(seed):
    def findings(record, seat):
        analysis = analysed(record, seat)
        practice = [PositionBefore(analysis, judged).view(seat) for judged in analysis.judged]
        draws = luck_score.draws(record)
        return analysis.stops, analysis.judged, analysis.luck(), draws, practice

    record = with_unknown_cards(seed)
    for seat in range(GAME.contenders(record.rules, len(record.seats))):
        assert findings(record, seat) == findings(guessed_otherwise(record), seat)


@pytest.mark.parametrize(
    "game", [partial(with_unknown_cards, 0), partial(with_unknown_cards, 1), all_die_beside_a_dummy]
)
def test_another_guess_changes_no_page(game):
    record = game()
    seat = seat_of(record, record.unknown[0])
    pages = all_pages(record, seat)
    for page, other in zip(pages, all_pages(guessed_otherwise(record), seat), strict=True):
        assert page == other


@pytest.mark.parametrize("seed", SEEDS)
def test_another_guess_changes_no_measure_of_the_lab(seed):
    def measured(record):
        state = GAME.start(record)
        watcher = METRICS.watch(state)
        for text in record.moves:
            state.apply(GAME.parse(state, text), watcher.on_event)
        return watcher.measurements()

    record = with_unknown_cards(seed)
    assert measured(record) == measured(guessed_otherwise(record))


def test_only_the_placement_and_that_seasons_throws_and_prizes_are_left_out():
    record = with_unknown_cards(0)
    seat = seat_of(record, record.unknown[0])
    judged = Analysis(record, seat)
    seasons = {
        replay(replace(record, moves=record.moves[: unknown.move])).season
        for unknown in record.unknown
        if seat_of(record, unknown) == seat
    }
    kept = {judged.stops[index].moves for index in judged.decisions}
    ordinary = Analysis(replace(record, unknown=()), seat)
    for stop in (ordinary.stops[index] for index in ordinary.decisions):
        needs_the_cards = stop.view.phase in (Phase.SECOND, Phase.CHALLENGE, Phase.TAKE)
        assert (stop.moves not in kept) == (needs_the_cards and stop.view.season in seasons)
    assert judged.left_out == len(ordinary.decisions) - len(kept)


def test_the_verdict_says_how_many_decisions_are_left_out():
    record = with_unknown_cards(0)
    seat = seat_of(record, record.unknown[0])
    count = Analysis(record, seat).left_out
    assert f"never shown, so {count} decisions are left out." in reviewing(record, seat).text
    assert "never shown" not in reviewing(replace(record, unknown=()), seat).text


def test_a_seat_with_no_judged_decision_is_not_called_flawless():
    record = with_unknown_cards(0)
    role = record.seats[0].role
    own = (number for number, text in enumerate(record.moves, 1) if text.startswith(role))
    record = replace(record, unknown=tuple(UnknownCards(number, (5,)) for number in own))
    player = reviewing(record, 0)
    assert "There is no decision to judge." in player.text
    assert "decisions are left out" in player.text
    player.go(f"/review/{record.id}/moves")
    assert "step 1" in player.actions()
    player.go(f"/review/{record.id}/learn")
    assert "There is no decision to judge." in player.text


def test_the_replay_draws_the_unknown_cards_face_down():
    record = with_unknown_cards(0)
    unknown = record.unknown[0]
    player = reviewing(record, 0)
    player.go(f"/review/{record.id}/moves")
    analysis = Analysis(record, 0)
    at = 0
    while "explain board" not in player.actions() or not analysis.holds_guesses(at):
        player.tap("step 1")
        at += 1
    player.tap("explain board")
    season = replay(replace(record, moves=record.moves[: unknown.move])).season
    same_season = [
        cards
        for move, cards in record.unknown
        if replay(replace(record, moves=record.moves[:move])).season == season
    ]
    board = player.html.partition("t-overview")[2]
    assert board.count('class="t-action back"') == sum(map(len, same_season))


def test_playing_on_starts_an_ordinary_game():
    record = with_unknown_cards(0)
    player = reviewing(record, 0)
    player.go(f"/review/{record.id}/moves")
    player.tap("play_on")
    player.agree()
    started = saved(player)
    assert (started.real_cards, started.entries, started.unknown) == (False, (), ())
    assert started.deal is not None
    assert started.moves == record.moves[:1]
    assert not Analysis(record, 0).record_at(1).real_cards


def test_playing_on_is_refused_with_its_reason_after_a_guess():
    record = with_unknown_cards(0)
    analysis = Analysis(record, 0)
    player = reviewing(record, 0)
    player.go(f"/review/{record.id}/moves")
    for index in analysis.decisions:
        is_all_true = analysis.stops[index].moves < record.unknown[0].move
        player.tap("play_on")
        assert ("cannot go on from here" in player.text) != is_all_true
        if is_all_true:
            player.back()
        player.tap("decision 1")
