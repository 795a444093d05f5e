"""The page after a game: one verdict, one main button, the big picture, and where it slipped."""

import re
from dataclasses import replace
from functools import cache

import pytest

from pygames.core.bots import Advice, Judgement, finish
from pygames.core.days import DAILY
from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.table import Mistake
from pygames.match.analysis import Analysis, JudgedDecision
from pygames.match.headless import play_out, replay
from pygames.noir.casebook.book import book
from pygames.noir.decks import winnable
from pygames.noir.game import GAME
from pygames.noir.rules.cards import TYPES
from pygames.noir.rules.moves import Pass, Take
from pygames.noir.ui.jigsaw import jigsaw
from pygames.noir.ui.narration import describe
from pygames.noir.ui.today import episode_name
from pygames.noir.ui.turning_point import turning_point
from pygames.records import record_json
from tests.fakes import Dom
from tests.noir.ui.tabletop import HOSTILE, dealt, deck, game_ending_in, saved, seated

EN = Translator("en")
FIRST = book()["1"]
TODAY = "2027-01-15"


@cache
def lost():
    return replace(game_ending_in("madness", "easy", madness_limit=2), id="lost")


def lost_daily():
    start = Record("noir", deal=winnable.daily(TODAY), bot_seed=1, notes={DAILY: TODAY}, id="day")
    return play_out(start, ["random"])[0]


def episode_ending_with(stars):
    """A try at the first episode that meets just these of its goals."""
    for seed in range(200):
        record, end = play_out(replace(FIRST.record, bot_seed=seed, id=f"try{seed}"), ["random"])
        if FIRST.stars(end) == stars:
            return record
    raise AssertionError(f"no try met {stars}")


def judged(record):
    player = seated(record)
    player.device.run()
    return player


def buttons(player):
    """The buttons on the page, each as what it does and whether it is the main one."""
    found = (e for e in Dom(player.html).elements if "button" in e.get("class", "").split())
    return [(e.get("data-act") or e["href"], "primary" in e["class"]) for e in found]


def checklist(player):
    return re.findall(r'<li class="is-(now|earlier|left)"', player.html)


def own_pieces(count, name="Piece"):
    rows = tuple(row | {"name": name} for row in deck(marks="puzzle"))
    return replay(dealt(rows)).cards.clues[:count]


def test_a_won_episode_has_stars_and_no_grade_and_leads_to_the_next_by_its_title():
    player = seated(replace(FIRST.solution(), id="won"))
    assert checklist(player) == ["now"] * 3
    assert "Grade" not in player.text
    assert "You won because you closed a case and kept its piece" in player.text
    assert buttons(player) == [("#/noir/casebook/2", True), ("more", False)]
    assert EN(episode_name(2)) in player.text
    player.tap("more")
    assert buttons(player)[2:] == [("#/review/won", False), ("restart", False)]


@pytest.mark.parametrize(
    ("has_won_before", "assisted", "expected"),
    [
        (False, False, ["now", "left", "left"]),
        (True, False, ["now", "earlier", "earlier"]),
        (True, True, ["earlier"] * 3),
        (False, True, ["left"] * 3),
    ],
)
def test_the_checklist_tells_when_each_star_was_earned(has_won_before, assisted, expected):
    player = seated(replace(FIRST.solution(), id="before") if has_won_before else lost())
    record = replace(episode_ending_with([True, False, False]), assisted=assisted)
    player.device.storage.data["pygames:noir"] = record_json(record)
    player.go("/noir")
    assert checklist(player) == expected


def test_a_lost_episode_offers_another_try():
    player = judged(episode_ending_with([False] * 3))
    assert buttons(player) == [("play_on", False), ("restart", True), ("more", False)]
    player.tap("more")
    assert ("#/noir/casebook", False) in buttons(player)


def test_any_other_game_has_a_grade_and_no_stars():
    player = seated(game_ending_in("won", "normal", puzzles=2))
    assert "Grade" in player.text
    assert "n-big-stars" not in player.html
    assert "n-turning-point" not in player.html
    assert "Mystery" not in player.text
    assert buttons(player) == [("rematch", True), ("share", False), ("more", False)]


def test_a_lost_daily_folds_away_all_but_three_buttons():
    player = judged(lost_daily())
    assert buttons(player) == [("play_on", False), ("rematch", True), ("more", False)]
    player.tap("more")
    folded = [action for action, _ in buttons(player)[3:]]
    assert folded == ["#/review/day", "solution", "share", "restart", "#/noir/new"]


def test_a_loss_names_the_move_that_the_review_finds_costliest():
    analysis = Analysis(lost(), 0)
    while not analysis.complete:
        finish(analysis.analyse_next())
    worst = analysis.costliest()[0]
    stop = analysis.stops[worst.stop]
    played = describe(stop.seat_view, stop.move, EN)
    better = describe(stop.seat_view, worst.verdict.best.move, EN)
    player = judged(lost())
    assert f"Where it slipped: turn {stop.view.turn} " in player.text
    assert player.text.index(str(played)) < player.text.index("Better move")
    assert str(better) in player.text.partition("Better move")[2]
    assert str(worst.verdict.best.reason) in player.text


def test_the_buttons_are_the_same_while_the_coach_is_searching():
    player = seated(lost())
    assert "going through your moves" in player.text
    assert "play_on" not in player.actions()
    before = buttons(player), player.device.page.version
    player.device.run()
    assert "play_on" in player.actions()
    assert (buttons(player), player.device.page.version) == before


def test_playing_on_asks_first_and_leaves_the_lost_game_as_it_was():
    player = judged(lost())
    turn = int(re.search(r"slipped: turn (\d+)", player.text)[1])
    player.tap("play_on")
    assert "count as assisted" in player.text
    player.back()
    assert saved(player).moves == lost().moves
    player.tap("play_on")
    player.agree()
    going_on = saved(player)
    assert going_on.assisted
    assert going_on.moves == lost().moves[: len(going_on.moves)]
    assert replay(going_on).turn == turn
    assert player.state == "ready"
    (entry,) = player.app.library.history.all()
    assert (entry.record.moves, entry.result.assisted) == (lost().moves, False)


def test_playing_on_in_an_episode_says_that_it_earns_no_stars():
    player = judged(episode_ending_with([False] * 3))
    player.tap("play_on")
    assert "no stars" in player.text


def test_a_loss_with_the_coachs_own_moves_blames_none():
    record, _ = play_out(Record("noir", {"madness_limit": 1}, deal=28, bot_seed=1), ["hard"])
    player = judged(record)
    assert "No move was to blame" in player.text
    assert buttons(player) == [("rematch", True), ("more", False)]


@pytest.mark.parametrize(
    ("best", "played", "is_blamed"), [(0.9, 0.87, False), (0.02, 0.01, False), (0.1, 0.07, True)]
)
def test_neither_a_slip_nor_a_move_in_a_hopeless_game_is_blamed(best, played, is_blamed):
    analysis = Analysis(lost(), 0)
    verdict = Judgement(Advice(Pass(), Message("")), best, played)
    analysis.judged = [JudgedDecision(stop, verdict) for stop in analysis.decisions]
    assert (finish(analysis.find_worst_mistake()) is not None) == is_blamed


def test_a_resignation_has_no_slip():
    player = judged(replace(lost(), moves=lost().moves[:20], resigned=True))
    assert "You gave up" in player.text
    assert "n-turning-point" not in player.html


@pytest.mark.parametrize("way_out", ["undo", "leave"])
def test_the_search_stops_with_the_ending(way_out, monkeypatch):
    player = seated(lost())
    if way_out == "undo":
        player.tap("undo")
        player.tap("answer 0", wait=False)
    else:
        player.go("/about")
    calls = []
    monkeypatch.setattr(Analysis, "analyse_next", lambda analysis: calls.append(analysis))
    player.device.run()
    assert not calls


def test_a_name_in_the_slip_stays_text():
    view = GAME.view(replay(dealt(tuple(row | {"name": HOSTILE} for row in deck()))), 0)
    verdict = Judgement(Advice(Take(), Message("noir.reasons.best_plan")), 0.6, 0.2)
    page = Dom(turning_point(Mistake(view, Pass(), verdict), EN))
    assert f"Take {HOSTILE} into your hand." in page.words
    assert all(element["tag"] != "img" for element in page.elements)


@pytest.mark.parametrize("needed", range(1, len(TYPES) + 1))
def test_the_jigsaw_has_the_kept_pieces_and_an_empty_place_for_each_missing_one(needed):
    for kept in range(len(TYPES) + 1):
        page = Dom(jigsaw(own_pieces(kept, HOSTILE), needed, EN))
        places = [e for e in page.elements if "n-place" in e.get("class", "")]
        assert len(places) == max(kept, needed)
        assert page.words.count(HOSTILE) == kept
        assert page.words.count("Missing") == max(needed - kept, 0)


def test_two_pieces_of_one_type_fill_one_place():
    assert Dom(jigsaw(own_pieces(8), 6, EN)).words.count("Piece") == 6


@pytest.mark.parametrize("count", range(1, len(TYPES) + 1))
def test_every_knob_lies_in_a_neighbours_socket(count):
    paths = re.findall(r'<path class="n-(?:place|frame)[^"]*" d="([^"]*)"', jigsaw((), count, EN))
    knobs = []
    for path in paths:
        own = re.findall(r"L(\d+ \d+C[\d ]+)", path)
        assert own
        knobs += [sorted(re.findall(r"\d+ \d+", knob.replace("C", " "))) for knob in own]
    assert {knobs.count(knob) for knob in knobs} == {2}
