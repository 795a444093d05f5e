import random
import re
from dataclasses import replace

import pytest

from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.noir.casebook.book import book
from pygames.noir.ui.card_faces import breakable
from pygames.noir.ui.case_summary import case_summary
from tests.fakes import Dom, Player
from tests.noir.ui.tabletop import (
    HOSTILE,
    dealt,
    deck,
    game_ending_in,
    game_without_leads,
    lead_plays,
    saved,
    seated,
    taps_through,
)


def tap_through(record, language="en"):
    player = seated(replace(record, moves=()), language)
    for taps in taps_through(record):
        for tap in taps:
            player.tap(tap)
    return player


@pytest.mark.parametrize(
    ("result", "level", "rules", "why"),
    [
        ("won", "normal", {"puzzles": 2}, "completed the big picture"),
        ("madness", "normal", {"madness_limit": 1}, "madness area reached its limit"),
        ("victims", "random", {"victims": 3}, "time ran out, with no victim left"),
    ],
)
def test_a_bots_game_can_be_tapped_and_its_ending_says_why(result, level, rules, why):
    record = game_ending_in(result, level, **rules)
    player = tap_through(record)
    assert saved(player).moves == record.moves
    assert why in player.text
    for case in replay(record).closed_cases:
        assert all(card.name in player.text for card in case.kept)


def test_running_out_of_leads_ends_the_game():
    assert "no lead left" in tap_through(game_without_leads()).text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_random_taps_finish_a_game(language):
    player = Player("/noir", languages=[language])
    player.play_to_the_end(random.Random(language))
    assert replay(saved(player)).over


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_question_can_be_answered_and_everything_explains_itself(language):
    effects = (
        "check discard_hand discard_lead take_lead take_discard take_time take_madness"
        " take_closed search reshuffle"
    )
    changes = {"c7": {"effects": effects, "marks": "key min3"}, "c9": {"marks": "clock"}}
    changes |= {f"c{n}": {"marks": "madness"} for n in range(16, 31)}
    moves = [*lead_plays(5), "close v1", "draw c14"]
    moves += ["play v2", "draw c15", "play v2", "draw c16", "play v2", "draw c17"]
    player = seated(dealt(deck(30, changes), *moves), language)
    for topic in [action for action in player.actions() if action.startswith("explain")]:
        player.tap(topic)
        assert 'role="dialog"' in player.html
        player.tap("close_sheet")
    for tap in ("pick c7", "aim v2", "confirm"):
        player.tap(tap)
    asked = []
    while (step := replay(saved(player)).step) != "turn":
        asked.append(step)
        player.tap(player.actions("data-play")[0])
        player.tap("confirm")
    assert set(asked) - {"hand_limit"} == set(effects.split()) - {"check"}


def test_picking_a_card_lights_the_cases_that_take_it_and_the_others_say_why():
    changes = {"v2": {"right": "interview"}, "c6": {"left": "interview"}, "c7": {"marks": "min3"}}
    player = seated(dealt(deck(changes=changes)))
    assert {"aim v1", "aim v2"} <= set(player.actions())
    assert "confirm" not in player.actions()
    player.tap("pick c6")
    assert [action for action in player.actions() if action.startswith("aim")] == ["aim v2"]
    assert "No match" in player.text
    assert "confirm" in player.actions()
    player.tap("explain case v1")
    assert "The signs do not match" in player.text
    player.tap("close_sheet")
    player.tap("pick c7")
    assert "Needs 3 clues" in player.text
    assert "confirm" not in player.actions()


def test_the_expert_opens_a_lock_once_and_never_unasked():
    player = seated(dealt(deck(marks="lock")))
    player.tap("pick c6")
    assert "Only the expert can play it" in player.text
    assert "confirm" not in player.actions()
    player.tap("aim v1")
    assert "Uses up the expert" in player.text
    player.tap("confirm")
    assert "play v1 c6 key" in saved(player).moves
    assert "Needs a key" in player.text
    assert "swap" not in player.actions()


def test_the_expert_swaps():
    player = seated(dealt(deck(), "pass", "draw c9"))
    for tap in ("swap", "choose c1", "pick c7", "confirm"):
        player.tap(tap)
    assert saved(player).moves[-1] == "swap c7 c1"


def test_closing_proposes_the_best_puzzles_and_refuses_too_many():
    changes = {"c1": {"marks": "key"}, "c2": {"marks": "puzzle"}, "c3": {"marks": "puzzle"}}
    player = seated(dealt(deck(changes=changes), *lead_plays(5), "play v1 c6", "draw c14"))
    player.tap("close")
    assert "keep 1 piece" in player.text
    assert "leaves behind 1 needed piece: Card" in player.text
    player.tap("keep c3")
    assert "five types without the pieces" in player.text
    assert "confirm" not in player.actions()
    player.tap("keep c2")
    player.tap("confirm")
    assert "close v1 c3" in saved(player).moves


def test_a_case_of_150_puzzles_folds_and_closes():
    player = seated(dealt(deck(200, marks="puzzle key"), "play v1 key", *lead_plays(150)[1:]))
    assert "150 clues" in player.text
    assert player.html.count("n-link") < 12
    player.tap("close")
    assert "This wins the game" in player.text
    player.tap("confirm")
    assert replay(saved(player)).result == "won"


def test_names_stay_text_in_every_sheet():
    rows = tuple(row | {"name": HOSTILE, "flavour": HOSTILE, "emblem": '"><b'} for row in deck())
    player = seated(dealt(rows, *lead_plays(5), "close v1", "draw c14"))
    for tap in ("explain card c10", "close_sheet", "log", "close_sheet", "menu", "ask resign"):
        player.tap(tap)
        assert HOSTILE in player.text
        assert all(element["tag"] != "img" for element in Dom(player.html).elements)


def test_the_table_does_not_depend_on_the_order_of_the_deck():
    pages = [seated(replace(dealt(deck()), deal=deal)) for deal in (1, 2)]
    for player in pages:
        player.tap("explain pile deck")
    assert pages[0].html == pages[1].html


def test_no_two_elements_fly_under_one_key():
    player, rng = seated(Record("noir", {"victims": 3}, deal=5)), random.Random(2)
    while player.state != "over":
        keys = [
            element["data-fly"] for element in Dom(player.html).elements if "data-fly" in element
        ]
        assert len(keys) == len(set(keys))
        if player.state == "busy":
            player.device.tick()
        else:
            offered = player.actions("data-play")
            player.tap("confirm" if "confirm" in offered else rng.choice(offered), wait=False)


def test_a_tap_that_changes_no_case_reuses_the_summaries_of_the_last_drawing():
    player = Player("/noir/deal/5")
    drawn = case_summary.cache_info().misses
    player.tap("just pass")
    assert case_summary.cache_info().misses == drawn


def lit_cases(player):
    classes = {e.get("id"): e.get("class", "").split() for e in Dom(player.html).elements}
    return [case for case in ("n-case-0", "n-case-1") if "is-lit" in classes[case]]


def test_a_later_lead_lights_the_cases_and_cards_that_it_would_fit_and_is_named():
    changes = {"v2": {"right": "interview"}, "c3": {"left": "interview", "marks": "madness"}}
    changes |= {"c6": {"right": "interview"}}
    player = seated(dealt(deck(changes=changes, right="research")))
    player.tap("aim v1")
    before = player.html
    player.tap("look c3")
    assert lit_cases(player) == ["n-case-1"]
    assert [e["id"] for e in Dom(player.html).elements if "data-joins" in e] == ["n-card-5"]
    assert "Card c3 must wait its turn. It would fit what is lit. Artifact Madness" in player.text
    assert "confirm" not in player.actions()
    assert player.reloaded().html == player.html
    player.tap("look c3")
    assert player.html == before


@pytest.mark.parametrize(
    ("moves", "taps"),
    [
        (("take",), ("choose c7",)),
        (("pass", "draw c9"), ("swap", "choose c1")),
        (("pass", "draw c9", "play v1"), ("choose c1",)),
    ],
    ids=["to discard", "for the expert", "from a pile"],
)
def test_a_card_that_is_chosen_lights_the_cases_that_it_would_fit(moves, taps):
    changes = {"v2": {"right": "interview"}, "c2": {"effects": "take_discard"}}
    changes |= {card: {"left": "interview"} for card in ("c1", "c7")}
    player = seated(dealt(deck(changes=changes, right="research"), *moves))
    for tap in taps:
        player.tap(tap)
    assert lit_cases(player) == ["n-case-1"]


def test_a_lit_slot_says_whether_the_card_is_a_piece_or_counts_towards_the_five_types():
    changes = {"c1": {"marks": "key"}, "c2": {"marks": "puzzle"}, "c4": {"marks": "puzzle"}}
    changes |= {"c3": {"marks": "puzzle"}, "v2": {"right": "research"}}
    player = seated(dealt(deck(changes=changes), *lead_plays(2)))
    labels = {}
    for card in ("c3", "c6", "c7", "c8"):
        player.tap(f"pick {card}")
        player.tap("aim v2")
        labels[card] = re.search("<small>(.*?)</small>", player.html)[1]
    assert labels == {"c3": "A piece", "c6": "New type", "c7": "", "c8": "New type"}


@pytest.mark.parametrize(
    ("turns", "status"),
    [
        (1, "Needs 4 more types"),
        (2, "Piece needs 4 types"),
        (5, "Piece needs 1 type"),
        (6, "Close to keep 1 piece"),
    ],
)
def test_a_case_counts_its_types_without_its_piece(turns, status):
    changes = {"c1": {"marks": "key"}, "c2": {"marks": "puzzle"}, "c9": {"type": "threat"}}
    assert f"Card v1: {status}." in seated(dealt(deck(30, changes), *lead_plays(turns))).text


@pytest.mark.parametrize(("episode", "warns"), [("1", True), ("2", False)])
def test_an_episode_warns_if_the_expert_would_cost_a_star_and_leads_back_to_the_casebook(
    episode, warns
):
    assert warns == any(goal.kind == "expert" for goal in book()[episode].goals)
    player = seated(book()[episode].record)
    assert 'href="#/noir/casebook"' in player.html
    assert "without the expert" not in player.text
    player.tap("swap")
    assert ("without the expert" in player.text) == warns


def test_the_prompt_says_when_closing_a_case_would_win():
    rows = deck(changes={"c1": {"marks": "key"}, "c2": {"marks": "puzzle"}})
    for needed, says_so in ((1, True), (2, False)):
        player = seated(dealt(rows, *lead_plays(5), "play v1 c6", "draw c14", puzzles=needed))
        assert ("can complete the big picture" in player.text) == says_so
        assert ("is-winning" in player.html) == says_so


def test_the_chain_and_the_closed_pile_are_one_tap_away():
    moves = [*lead_plays(5), "close v1", "draw c14", "play v2", "draw c15", "play v2", "draw c16"]
    player = seated(dealt(deck(30), *moves))
    for topic, cards in (("case v2", ["c10", "c11"]), ("cases", ["c10"]), ("pile discard", ["c3"])):
        assert not {f"explain card {card}" for card in cards} & set(player.actions())
        player.tap(f"explain {topic}")
        assert {f"explain card {card}" for card in cards} <= set(player.actions())
        player.tap("close_sheet")


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("聖ブレンダン教会", ["聖ブレンダン", "教会"]),
        ("修道女アグネス", ["修道女", "アグネス"]),
        ("出せなかった手紙", ["出せなかった", "手紙"]),
        ("一コマの切れ端", ["一コマの", "切れ端"]),
        ("A <b>", ["A &lt;b&gt;"]),
    ],
)
def test_a_japanese_name_breaks_only_between_its_words(title, words):
    assert breakable(title).split("<wbr>") == words


@pytest.mark.parametrize(("needed", "state"), [(1, "over"), (2, "ready")])
def test_a_winning_close_asks_nothing_about_the_time_area(needed, state):
    changes = {"c1": {"marks": "key"}, "c2": {"marks": "puzzle"}, "c9": {"marks": "clock"}}
    moves = ["victim v1", *(f"draw c{n}" for n in range(1, 9)), *lead_plays(5)]
    rules = {"puzzles": needed, "first_cases": 1}
    moves += ["play v1 c6", "draw c14"]
    player = seated(Record("noir", rules, deck=deck(changes=changes), deal=1, moves=tuple(moves)))
    player.tap("close")
    player.tap("confirm")
    assert player.state == state
    assert ("just accept" in player.actions()) == (state == "ready")


def test_a_puzzle_does_not_give_its_answer_away():
    player = Player("/noir/puzzle/241")
    assert "close" in player.actions()
    assert "is-winning" not in player.html
    assert "can complete the big picture" not in player.text


def test_the_bonus_after_a_winning_close_says_that_the_game_is_won():
    changes = {"c1": {"marks": "key", "effects": "check"}, "c2": {"marks": "puzzle"}}
    changes |= {"c20": {"marks": "madness"}}
    moves = ["play v1", "draw c20", *lead_plays(5)[1:], "play v1 c6", "draw c14", "close v1 c2"]
    for needed, says_so in ((1, True), (2, False)):
        player = seated(dealt(deck(changes=changes), *moves, puzzles=needed))
        assert "choose c20" in player.actions()
        assert ("The big picture is complete!" in player.text) == says_so
