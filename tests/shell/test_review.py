import re
from dataclasses import replace

import pytest

from harness.positions import position, squad
from pygames import registry
from pygames.core.bots import Advice, Judgement, finish
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.match import luck_score
from pygames.match.analysis import Analysis, JudgedDecision
from pygames.match.headless import play_out
from pygames.noir.decks.winnable import solution
from pygames.shell.storage.links import pack
from tests.fakes import Player
from tests.faults import faulty_game
from tests.shell.games import open_table, resign, saved

STARTS = {"terror": Record("terror", seats=squad(3, level="easy")), "noir": Record("noir")}


def finished(game):
    return position(STARTS[game], lambda state: state.over, "random")


def reviewing(record):
    player = open_table(record)
    player.go(f"/review/{record.id}")
    return player


@pytest.mark.parametrize("game", STARTS)
def test_a_review_names_the_costliest_decisions_and_shows_better_ones(game):
    player = reviewing(finished(game))
    player.device.run()
    player.tap("findings")
    stops = [action for action in player.actions() if action.startswith("stop")]
    assert "Better:" in player.text
    assert "Luck:" in player.text
    player.tap(stops[-1])
    played = player.html
    player.tap("switch")
    assert "Better:" in player.text
    assert player.html != played


@pytest.mark.parametrize("game", STARTS)
def test_a_review_steps_through_the_whole_game_and_plays_on_from_anywhere(game):
    record = finished(game)
    player = reviewing(record)
    while "step 1" in player.actions():
        player.tap("step 1")
        assert "face down" not in player.html
    assert "play_on" not in player.actions()
    for action in ("decision -1", "decision -1", "play_on"):
        player.tap(action)
    player.agree()
    branch = saved(player, game)
    assert branch.assisted
    assert branch.id != record.id
    assert player.state == "ready"
    assert player.app.library.find(record.id) == record


def test_an_unfinished_game_shows_no_secrets_in_a_review():
    record = finished("terror")
    player = reviewing(replace(record, moves=record.moves[:3]))
    assert "once it is over" in player.text
    assert "t-action" not in player.html


def test_a_decision_is_judged_from_what_could_be_known_then():
    deal, mine = "deal R4 B4 G4 Y4 P4 / B2 R2 G2 Y2 ", "scotch place 0 0 1 2 3"
    verdicts = []
    for hidden, rival in (("P2", "wolf place 0 0 1 2 3"), ("W6", "wolf place H 6 5 4 3")):
        analysis = Analysis(replace(STARTS["terror"], moves=(deal + hidden, rival, mine)), 0)
        finish(analysis.analyse_next())
        verdicts.append(analysis.judged)
    assert verdicts[0] == verdicts[1]


def test_accuracy_and_errors_follow_from_what_each_decision_cost():
    analysis = Analysis(finished("noir"), 0)
    advice = Advice(None, Message("core.errors.at_random"))
    chances = [(0.7, 0.7), (1.0, 0.8), (0.6, 0.54), (0.3, 0.27), (0.0, 0.0)]
    analysis.judged = [
        JudgedDecision(n, Judgement(advice, *pair)) for n, pair in enumerate(chances)
    ]
    assert analysis.accuracy() == pytest.approx((1 + 0.25 + 0.5 + 0.5 + 1) / 5)
    assert analysis.errors() == {"slips": 1, "mistakes": 1, "blunders": 1}
    assert [judged.stop for judged in analysis.costliest()] == [1, 2, 3]


def verdict(record):
    player = Player(f"/import/{pack(record)}")
    player.device.run()
    player.tap("findings")
    return player


def test_the_verdict_has_only_figures_that_can_be_read():
    player = verdict(faulty_game("play-minus-189"))
    accuracy, *counts = re.findall("<dd>(.*?)</dd>", player.html)
    assert 0 < int(accuracy.removesuffix("%")) < 100
    assert all(map(str.isdecimal, counts))
    assert re.search(r"Luck:\s+\d+ out of 100", player.text)


def test_a_resigned_game_is_said_to_be_given_up():
    player = open_table(position(STARTS["noir"], lambda state: state.turn == 3))
    resign(player)
    text = verdict(saved(player, "noir")).text
    assert "resignation" in text
    assert "At the end" not in text


def test_luck_is_what_the_real_draws_added_beside_those_of_other_deals():
    assert luck_score.score([[0.5, 0.2, 0.3, 0.4], [0.6, 0.7, 0.7, 0.7]]) == pytest.approx(0.55)
    assert luck_score.score([[0.1, 0.9, 0.8, 0.7]] * 8) == 0
    assert luck_score.score([[0.5] * 4] * 8) == luck_score.score([]) == 0.5


def test_luck_is_fair_where_a_rare_draw_decides_the_game():
    """Any of the four deals is as likely as another to be the real one."""
    chances = [0.9, 0.9, 0.9, 0.1]
    scores = [luck_score.score([chances[real:] + chances[:real]]) for real in range(4)]
    assert sum(scores) / 4 == pytest.approx(0.5)
    assert scores == pytest.approx([0.5 + 0.4 / 3] * 3 + [0.1])


@pytest.mark.parametrize(("face", "lowest", "highest"), [(8, 0.55, 1), (1, 0, 0.45)])
def test_loaded_dice_show_in_the_luck(face, lowest, highest):
    game = registry.game("terror")
    starts = (replace(STARTS["terror"], deal=deal, bot_seed=deal) for deal in range(8))
    records = [play_out(start, ["normal"] * 3)[0] for start in starts]
    swings = []
    for draw in (draw for record in records for draw in luck_score.draws(record)):
        before = draw.before
        if before.phase.value == "roll" and before.waiting[0] == 0 and before.season == 1:
            after = before.copy()
            dice = len(game.chance(before, 1).faces)
            after.apply(game.parse(before, "roll" + f" {face}" * dice))
            if after.deciders():
                swings.append(finish(luck_score.outcomes(game, draw._replace(after=after), 0)))
    assert len(swings) > 3
    assert lowest <= luck_score.score(swings) <= highest


def test_a_very_long_name_and_a_shared_one_are_shown_short_and_apart():
    seats = tuple(seat._replace(name="Ben" * 5000, bot="") for seat in STARTS["terror"].seats)
    text = verdict(replace(finished("terror"), seats=seats)).text
    assert all(f"BenBenBenBenBen… ({seat})" in text for seat in (1, 2, 3))
    assert "Ben" * 6 not in text


@pytest.mark.parametrize(
    ("best", "played", "error"),
    [
        (0.9, 0.885, None),
        (0.9, 0.87, "slips"),
        (0.1, 0.094, "slips"),
        (0.1, 0.098, None),
        (0.1, 0.085, "mistakes"),
        (0.046, 0.023, "blunders"),
        (0.002, 0.0, None),
    ],
)
def test_a_loss_is_judged_beside_the_chance_that_was_there(best, played, error):
    advice = Advice(None, Message("core.errors.at_random"))
    assert JudgedDecision(0, Judgement(advice, best, played)).severity == error


def comment(player):
    return re.search('class="review-comment"><p[^>]*>(.*?)</p>', player.html)[1]


def test_a_throw_that_could_gain_nothing_is_no_sound_choice():
    player = Player(f"/import/{pack(faulty_game('review-sound-choice'))}")
    player.device.run()
    while not re.match("Season 1.*incident 4", comment(player), re.IGNORECASE):
        player.tap("decision 1")
    assert "cut the chance of winning from 10% to 9%" in comment(player)
    player.tap("switch")
    assert "The risk of falling is 0%, not 50%" in comment(player)


def test_a_solution_faults_none_of_its_own_moves():
    player = Player()
    player.app.handle_event(lambda: player.app.review(solution(Record("noir", deal=1190))))
    player.device.run()
    assert "A solution" in player.text
    assert "cut the chance" not in comment(player)
    player.tap("findings")
    assert "Better:" not in player.text


def test_a_reload_comes_back_to_the_same_step_and_seat():
    player = reviewing(finished("terror"))
    for action in ("findings", "seat 1", "close_sheet", "decision 1", "decision 1"):
        player.tap(action)
    again = player.reloaded()
    for tab in (player, again):
        tab.device.run()
    assert again.html == player.html
