"""Which received games are one game, which belong together, and which count."""

from dataclasses import replace
from itertools import permutations

import pytest

from harness.scribe import entered_until
from pygames.core.messages import Translator
from pygames.core.record import Handover
from pygames.playtests.feedback import Flag
from pygames.playtests.samples import CHOICES, Counting
from pygames.terror.companion.entered_game import EnteredGame
from tests.playtests.people import game, results, samples, sent

GAME = game(1)
HALF = replace(GAME, moves=GAME.moves[:30])
SCORE = "winning_score"


def named(record, *names):
    seats = [seat._replace(name=name) for seat, name in zip(record.seats, names, strict=False)]
    return replace(record, seats=(*seats, *record.seats[len(seats) :]))


def test_a_game_counts_once_from_however_many_phones_and_in_any_order():
    copies = [
        sent(GAME, "host", ratings={"fun": 5}),
        sent(named(replace(GAME, id=f"{GAME.id}0123abcd"), "Aoi"), "guest", ratings={"fun": 2}),
        sent(HALF, "host", flags=(Flag(20, "Why?"),)),
        replace(GAME, id="", deal=None),
        replace(HALF, id=""),
    ]
    outcomes = [samples(*order) for order in permutations(copies)]
    assert all(each == outcomes[0] for each in outcomes)
    ((kept,),) = (sample.games for sample in outcomes[0])
    assert kept.record.moves == GAME.moves
    assert [(each.sender, each.ratings, len(each.flags)) for each in kept.feedback] == [
        ("guest", {"fun": 2}, 0),
        ("host", {"fun": 5}, 1),
    ]


def test_two_tables_that_played_one_deal_are_two_games():
    other = replace(game(1, bot="random"), id="abcabcabcabca")
    assert other.moves[0] == GAME.moves[0]
    assert len(results(GAME, other, replace(GAME, id="", moves=GAME.moves[:1])).sample.games) == 2


def test_typed_games_that_share_an_id_by_accident_stay_apart():
    assert len(results(replace(GAME, id="game"), replace(game(2), id="game")).finished) == 2


def test_of_two_endings_the_one_without_an_undo_counts():
    second = replace(game(1, bot="random"), assisted=True)
    assert [each.record for each in results(second, GAME).finished] == [GAME]


def test_a_corrected_game_with_real_cards_takes_the_place_of_its_first_ending():
    def ended(record, *entries):
        return EnteredGame(replace(record, entries=(*record.entries, *entries))).followed().record

    first = ended(entered_until(GAME, None), "end")
    last_throw = next(entry for entry in reversed(first.entries) if " throw: " in entry)
    corrected = first
    for _ in range(4):  # Each has another key, so one key's luck cannot decide.
        corrected = ended(corrected, "undo", last_throw, "end")
        assert [each.record for each in results(corrected, first).finished] == [corrected]


def test_games_are_grouped_by_rules_and_seats_under_the_drafts_name():
    draft = replace(game(3, assist_value=1), rules_name="Draft 15 #0a1b")
    spelt_out = replace(game(4), rules={"assist_value": 2})
    found = samples(GAME, spelt_out, game(2, seats=3), draft, game(5, assist_value=1))
    assert sorted((each.title(Translator("en")), len(each.games)) for each in found) == [
        ("Draft 14, 3 seats", 1),
        ("Draft 14, 4 seats", 2),
        ("Draft 15, 4 seats", 2),
    ]


WITH_A_BOT = replace(GAME, seats=(*GAME.seats[:3], GAME.seats[3]._replace(bot="easy")))


@pytest.mark.parametrize(
    ("record", "trait"),
    [
        (HALF, "unfinished"),
        (replace(HALF, resigned=True), "resigned"),
        (replace(GAME, assisted=True), "assisted"),
        (WITH_A_BOT, "bots"),
        (replace(GAME, handovers=(Handover(1, 9, "", "normal"),)), "bots"),
        (game(1, dummies=1), "dummies"),
    ],
)
def test_an_unusual_game_is_told_apart_and_counts_only_if_its_kind_does(record, trait):
    assert results(record).sample.games[0].traits == (trait,)
    assert len(results(record, allowed=[trait]).counted) == 1
    assert not results(record, allowed=set(CHOICES) - {trait}).counted


def test_a_game_of_bots_alone_never_counts():
    bots = replace(GAME, seats=tuple(seat._replace(bot="easy") for seat in GAME.seats))
    assert not results(bots, allowed=CHOICES).counted


def test_a_bots_seat_adds_nothing_to_how_people_play():
    assert results(WITH_A_BOT, allowed=["bots"]).counted[0].habits["dies"][1] == 3


@pytest.mark.parametrize(
    ("received", "groups"),
    [
        ([game(1), game(2)], 1),
        ([sent(game(1), "a"), sent(game(2), "a"), sent(game(3), "b")], 2),
        ([sent(game(1), "a"), sent(game(1), "b"), sent(game(2), "b")], 1),
        ([named(game(1), "Aoi"), named(game(2), "Ben", "ＡＯＩ"), named(game(3), "Chie")], 2),
        ([sent(game(1), "a"), sent(game(2), "b"), sent(HALF, "b")], 1),
    ],
)
def test_games_that_share_a_phone_or_a_name_are_one_group_of_people(received, groups):
    assert len(results(*received).groups) == groups


def test_by_default_only_games_with_dummies_count_beside_the_ordinary_ones():
    (sample,) = samples(game(1, dummies=1), replace(game(2, dummies=1), assisted=True))
    assert sorted(map(Counting().counts, sample.games)) == [False, True]


def test_a_draft_goes_by_the_name_that_most_of_its_games_give_it():
    names = ("A longer name", "Short", "Short")
    games = [replace(game(deal), rules_name=name) for deal, name in enumerate(names, 1)]
    assert samples(*games)[0].draft_name(Translator("en")) == "Short"


def test_a_copy_that_went_another_way_is_still_the_same_game():
    copy = replace(game(1, bot="random"), id=f"{GAME.id}0123abcd", assisted=True)
    assert len(results(GAME, copy).sample.games) == 1


def test_another_tables_start_of_the_same_deal_is_another_game():
    assert len(results(GAME, replace(HALF, id="abcabcabcabca")).sample.games) == 2


def test_a_game_that_does_not_count_still_joins_two_phones():
    both = [sent(replace(game(3), assisted=True), phone) for phone in "ab"]
    assert len(results(sent(game(1), "a"), sent(game(2), "b"), *both).groups) == 1


def test_a_game_took_as_long_as_the_phone_that_saw_most_of_it_says():
    assert results(sent(GAME, "a", seconds=600), sent(GAME, "b", seconds=60)).minutes() == [10]


def test_groups_that_agree_by_chance_do_not_narrow_the_interval():
    """Each group has a low and a high winning score, so the groups' means lie close together."""
    found = results(*(game(deal) for deal in range(1, 13)))
    measure = next(each for each in found.sample.study.metrics.measures if each.name == SCORE)
    scored = sorted(zip(found.each_game(measure), range(12), strict=True))
    records = [found.finished[index].record for _, index in scored]
    paired = (sent(record, f"p{min(at, 11 - at)}") for at, record in enumerate(records))
    comparison = results(*paired).compare(measure)
    assert comparison.interval == comparison.people.interval
