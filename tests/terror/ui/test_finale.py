"""The final count, the chart, the awards and the front page."""

import re
from dataclasses import replace
from itertools import product
from random import Random
from xml.etree import ElementTree

import pytest

from harness.positions import eventful_game, squad
from pygames.core.game import TABLE
from pygames.core.record import Record
from pygames.match.headless import play_out, replay
from pygames.match.match import frames_of
from pygames.terror.game import GAME
from pygames.terror.options import Rules
from pygames.terror.rules import events, scoring
from pygames.terror.rules.cards import incident_cards, suit_of
from pygames.terror.rules.dice import throw
from pygames.terror.ui.history import Award, GameHistory
from pygames.terror.ui.score_lines import score_lines
from tests.shell.games import open_table, resign, saved
from tests.terror.ui.story import before, words
from tests.terror.ui.test_show import game


def test_the_sets_that_are_drawn_earn_the_bonus():
    rng = Random(0)
    for size, assists, least, _ in product(range(13), range(8), range(2, 6), range(4)):
        rules = Rules.of({"set_size": least, "set_points": 2})
        coop = rng.sample(incident_cards(rules), size)
        sets = scoring.sets(rules, coop, assists)
        assert sum(each.bonus(rules) for each in sets) == scoring.set_bonus(rules, coop, assists)
        assert all(each.bonus(rules) >= 2 * least for each in sets)
        assert all(len(set(map(suit_of, each.cards))) <= 1 for each in sets)
        assert sum(each.assists for each in sets) == (assists if sets else 0)


@pytest.mark.parametrize("seed", range(12))
def test_every_card_is_drawn_once_and_the_piles_add_up_to_the_score(seed):
    for _, view in frames_of(game(seed), TABLE)[::-7]:
        for seat, detective in enumerate(view.detectives[: len(view.scores())]):
            entries = score_lines(view, seat)
            assert sum(entry.total for entry in entries) == view.scores()[seat]
            drawn = sorted(card for entry in entries for card in entry.cards)
            assert drawn == sorted(detective.stand + detective.coop + detective.unset)


def test_scores_are_counted_from_last_place_up_and_a_reload_counts_again():
    whole = eventful_game()
    player = open_table(replace(whole, moves=whole.moves[:-1]))
    last = whole.moves[-1].split()[-1]
    player.tap(f"confirm option { {'top': 0, 'bottom': 1}.get(last, last) }", wait=False)
    while "t-finale" not in player.html:
        player.device.tick()
    player = player.reloaded()
    counted = re.findall(r"(\d)\w\w: (\w+), with (\d+)", " ".join(player.device.announced))
    scores = GAME.outcome(replay(whole)).scores
    assert [int(points) for _, _, points in counted] == sorted(scores)
    assert counted[-1][:2] == ("1", whole.seats[scores.index(max(scores))].name)
    assert player.state == "over"
    assert player.reloaded().device.announced == []


def test_the_history_of_a_known_game():
    history = GameHistory(saved(before("2.5")))
    # Twice a 4 and a 2, and then a dead heat ahead of a 6.
    assert history.scores[:4] == [[0, 0, 0], [4, 2, 0], [8, 2, 2], [10, 4, 8]]
    assert Award("scene_stealer", 0, 11, 1, 1) in history._candidates


@pytest.mark.parametrize("seed", range(12))
def test_the_awards_are_facts_of_the_record(seed):
    record, chances, margins = game(seed), [], []
    for event, view in frames_of(record, TABLE):
        where = view.season, view.incident
        if isinstance(event, events.Rolled) and (gain := sum(t.power for t in event.throws)):
            faces = list(product(range(1, view.rules.die_faces + 1), repeat=len(event.throws)))
            gains = [
                sum(
                    throw(t.die, face, view.incident, 0).power
                    for t, face in zip(event.throws, roll, strict=True)
                )
                for roll in faces
            ]
            chances.append((sum(g >= gain for g in gains) / len(faces), event.seat, *where))
        if isinstance(event, events.Won) and event.place == 1 and view.heroes != (event.seat,):
            if view.detectives[event.seat].dummy:
                continue
            powers = sorted(power for _, power, _ in view.standings().values())
            margins += [(powers[-1] - second, event.seat, *where) for second in powers[-2:-1]]
    history = GameHistory(record)
    awards = {award.kind: award for award in history.awards()}
    assert len(awards) <= 3
    assert history.scores[-1] == GAME.view(replay(record), TABLE).scores()
    for kind, facts, limit in (("long_shot", chances, 0.49), ("photo_finish", margins, 1)):
        assert (kind in awards) == any(fact[0] <= limit for fact in facts)
        if award := awards.get(kind):
            assert award.figure == min(facts)[0]
            assert (award.figure, award.seat, award.season, award.incident) in facts


def test_the_chart_has_a_point_for_each_of_the_fifteen_incidents():
    player = open_table(eventful_game())
    lines = re.findall(r'<polyline[^>]* points="([^"]+)"', player.html)
    assert [len(line.split()) for line in lines] == [16] * 4
    assert sum(map(int, re.findall(r" for (\d+) incident", player.html))) == 15


def test_the_front_page_has_the_winner_and_the_standings_and_names_stay_text():
    whole = eventful_game()
    names = ("<b>&amp;", "W" * 16, "あ" * 16, "Di")
    seats = tuple(seat._replace(name=name) for seat, name in zip(whole.seats, names, strict=True))
    player = open_table(replace(whole, seats=seats))
    assert "picture share" not in player.actions()
    player.device.shares_pictures = True
    player.tap("picture save")
    player.tap("picture share")
    (name, svg, shared), (_, same, shared_too) = player.device.pictures
    assert re.fullmatch(r"terror-2027-01-1\d-entful\.png", name)
    assert (shared, shared_too) == (
        False,
        True,
    )
    texts = [node.text for node in ElementTree.fromstring(svg).iter("text")]
    scores = GAME.outcome(replay(whole)).scores
    assert svg == same
    assert svg in player.html
    assert texts.count(names[scores.index(max(scores))]) == 2
    assert all(
        texts[texts.index(n, 6) + 1 :][:2].count(str(s)) for n, s in zip(names, scores, strict=True)
    )


def test_each_headline_is_true():
    seen = set()
    for deal in range(60):
        start = Record("terror", seats=squad(3), deal=deal, bot_seed=deal, id="a1")
        record, state = play_out(start, ["random"] * 3)
        *_, second, best = sorted(scores := GAME.outcome(state).scores)
        winner = scores.index(best)
        truths = {
            f"detectives level on {best}": best == second,
            "Dies on duty": state.detectives[winner].martyr,
            f"Takes the case by {best - second} ": best - second <= 2,
            f"back from {GameHistory(record).deficit(winner)} behind": True,
            f"with it by {best - second} points": best - second >= 10,
            f"{best - second} points clear": True,
        }
        text = words(open_table(record))
        ((kind, headline),) = [(at, line) for at, line in enumerate(truths) if line in text]
        assert truths[headline]
        seen.add(kind)
    assert len(seen) >= 5


def test_a_resigned_game_has_a_report_but_no_winner_and_no_front_page():
    player = before("2.5")
    resign(player)
    assert "Resigned" in player.text
    assert "t-chart" in player.html
    assert "Winner" not in player.text
    assert "picture save" not in player.actions()
