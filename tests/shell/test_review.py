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
from pygames.match.links import pack
from pygames.noir.decks.winnable import solution
from tests.fakes import Dom, Player
from tests.faults import faulty_game
from tests.shell.games import open_table, resign, saved

STARTS = {"terror": Record("terror", seats=squad(3, level="easy")), "noir": Record("noir")}


def finished(game):
    return position(STARTS[game], lambda state: state.over, "random")


def reviewing(record, page=""):
    player = open_table(record)
    player.go(f"/review/{record.id}{page}")
    player.device.run()
    return player


def costliest(player):
    return re.findall(r'<button type="button" data-act="(stop \d+)"', player.html)


def finding(player):
    return re.search(r'(?s)<section class="finding">.*?</section>', player.html)[0]


@pytest.mark.parametrize("game", STARTS)
def test_a_finding_shows_both_moves_as_cards_with_the_reason_and_no_figure(game):
    record = finished(game)
    analysis = Analysis(record, 0)
    finish(analysis.find_worst_mistake())
    player = reviewing(record)
    assert f"Your game had {len(analysis.costly())} costly decisions." in player.text
    assert "Accuracy" not in player.text
    player.tap(costliest(player)[0])
    words = Dom(finding(player)).words
    assert "Your move" in words
    assert "Better move" in words
    assert str(analysis.costliest()[0].verdict.best.reason) in words
    assert re.search("t-card|n-card", finding(player))
    player.tap("figures")
    figures = re.findall(r"<dd>([\d.]+)%</dd>", player.html)
    assert float(figures[0]) < float(figures[1])


@pytest.mark.parametrize("game", STARTS)
def test_the_main_button_leads_through_the_mistakes_and_then_to_practice(game):
    player = reviewing(finished(game), "/moves")
    while "next_mistake" in player.actions():
        player.tap("next_mistake")
        assert "Better move" in finding(player)
        assert player.html.partition('class="stage"')[0].count("primary") == 1
        assert not re.search(r"\d(\s\d){4}", " | ".join(Dom(finding(player)).words))
    assert "Learn from your mistakes" in player.text


def test_the_review_says_whose_chances_it_shows():
    player = reviewing(finished("terror"))
    assert "Your chance of winning" in player.text
    player.tap("seat 1")
    player.device.run()
    assert "Wolf’s chance of winning" in player.text
    assert "Wolf’s game had" in player.text
    assert "Your" not in player.text
    player.tap("figures")
    assert "Wolf’s figures" in player.text
    player.back()
    player.tap(costliest(player)[0])
    assert "Wolf’s chance of winning" in player.text
    assert "Your move" not in finding(player)
    assert "The coach to Wolf:" in finding(player)


def test_at_a_shared_phone_and_in_a_strangers_game_nobody_is_called_you():
    shared = position(Record("terror", seats=squad(3, people=2)), lambda state: state.over)
    assert "Aiko’s chance of winning" in reviewing(shared).text
    assert "The player’s chance of winning" in Player(f"/review/{pack(finished('noir'))}").text


def test_going_between_a_reviews_screens_judges_nothing_again(monkeypatch):
    player = reviewing(finished("terror"))
    monkeypatch.delattr(Analysis, "analyse_next")
    player.tap(costliest(player)[0])
    player.device.run()
    assert "Better move" in finding(player)


@pytest.mark.parametrize("game", STARTS)
def test_a_review_steps_through_the_whole_game_and_plays_on_from_anywhere(game):
    record = finished(game)
    player = reviewing(record, "/moves")
    while "step 1" in player.actions():
        player.tap("step 1")
        assert "face down" not in player.html.partition('class="stage"')[2]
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
    assert [judged.stop for judged in analysis.costliest()] == [1, 2]
    del analysis.judged[1:3]
    assert [judged.stop for judged in analysis.costliest()] == [3]


def verdict(record):
    player = Player(f"/import/{pack(record)}")
    player.device.run()
    player.tap("figures")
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


def test_a_throw_that_could_gain_nothing_is_no_sound_choice():
    player = Player(f"/review/{pack(faulty_game('review-sound-choice'))}/moves")
    player.device.run()
    while "Season 1, incident 4" not in player.text:
        player.tap("decision 1")
    assert "Throw no dice." in finding(player).partition("Better move")[2]
    player.tap("figures")
    assert re.findall("<dd>(.*?)</dd>", player.html) == ["8.6%", "9.3%"]


def test_a_solution_faults_none_of_its_own_moves():
    player = Player()
    player.app.handle_event(lambda: player.app.review(solution(Record("noir", deal=1190))))
    player.device.run()
    assert "A solution" in player.text
    while "decision 1" in player.actions():
        player.tap("decision 1")
        assert "Better move" not in player.text


def test_a_reload_comes_back_to_the_same_step_and_seat():
    player = reviewing(finished("terror"))
    player.tap("seat 1")
    player.go(f"{player.device.address}/moves")
    player.tap("decision 1")
    player.tap("decision 1")
    again = player.reloaded()
    for tab in (player, again):
        tab.device.run()
    assert "Wolf’s chance" in again.text
    assert again.html == player.html
