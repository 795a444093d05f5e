"""What the table and the rules sheet say is so under the rules in force, and in this position."""

import re
from dataclasses import replace
from random import Random

import pytest

from harness.positions import position, squad
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.kit.table import Scene
from pygames.match.headless import play_out, replay
from pygames.terror.bots import odds
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from pygames.terror.rules import events, scoring
from pygames.terror.rules.moves import Challenge
from pygames.terror.rules.position import Phase
from pygames.terror.rules.skills import NO_SKILL
from tests.any_rules import any_rules
from tests.faults import faulty_game
from tests.shell.games import open_table
from tests.terror.bots.test_reasons import settled
from tests.terror.ui.story import words
from tests.terror.ui.test_show import told


def test_nobody_is_told_of_second_place_where_there_is_none():
    assert "Pass You win no prize" in words(open_table(faulty_game("both-lost")))


@pytest.mark.parametrize("seed", range(12))
def test_the_place_shown_for_passing_is_the_one_that_the_engine_gives(seed):
    rng = Random(seed)
    rules = any_rules(GAME, 5, rng)

    def check(state, move):
        if state.phase is Phase.CHALLENGE:
            shown = odds.ranks_with(GAME.view(state, move.seat), move.seat, [0])[0].place
            _, heard = settled(state, Challenge(move.seat, "pass"), ())
            won = [e.place for e in heard if isinstance(e, events.Won) and e.seat == move.seat]
            won += [
                e.place for e in heard if isinstance(e, events.DeadHeat) and move.seat in e.seats
            ]
            assert won == [shown] * (shown <= 2)

    record = Record("terror", rules, GAME.seats(5, seed), deal=seed, bot_seed=seed)
    play_out(record, ["easy"] * 5, before_move=check)


def test_stand_keeps_a_mastermind_only_where_he_could_escape():
    record = faulty_game("coop-only")
    assert "Stops green damage" in words(open_table(record))
    assert "Keeps this suit’s 6" not in words(open_table(record))
    settling = replace(record, rules=record.rules | {"finale": "settle"})
    assert "Keeps this suit’s 6" in words(open_table(settling))


def test_wolf_is_shown_all_that_he_would_die_for():
    seats = (squad(3)[1]._replace(bot=""), squad(3)[0]._replace(bot="easy"), squad(3)[2])

    def may_die(state):
        wolf = state.detectives[0]
        asked = state.phase is Phase.CHALLENGE and state.waiting[0] == 0
        bare = asked and not GAME.view(state, 0).cover(0, state.incident)
        return bare and wolf.flipped and wolf.skill != NO_SKILL and len(wolf.stand) > 1

    record = position(Record("terror", seats=seats), may_die)
    after, _ = settled(replay(record), Challenge(0, "both"), (1, 1))
    score = scoring.score(after.rules, after.detectives[0])
    assert score.wolf > 1
    assert f"die a martyr, and gain {score.martyr + score.wolf} points" in words(open_table(record))


def test_the_rules_sheet_has_the_house_rules_in_force():
    record = faulty_game("coop-only")
    player = open_table(replace(record, rules=record.rules | {"assist_value": 5}))
    for action in ("menu", "rules"):
        player.tap(action)
    sheet = words(player)
    for true in ("worth 5", "nobody is 2nd", "There is no bonus", "every 6 is kept"):
        assert true in sheet
    for false in ("worth 2", "the next best is 2nd", "twice the value", "masterminds are checked"):
        assert false not in sheet


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("option", GAME.options.all, ids=lambda option: option.name)
def test_each_value_of_each_option_has_a_rulebook_of_its_own(option, language):
    t = Translator(language)
    books = {
        MANIFEST.rulebook(t, {"lloyd_insight": 1, option.name: value}) for value in option.choices
    }
    assert len(books) == len(option.choices)


@pytest.mark.parametrize(
    ("topic", "rules", "false"),
    [
        ("card R6", {"finale": "coop_only"}, "kept only if"),
        ("card R3", {"finale": "as_written"}, "for sets in Coop"),
        ("card back", {"skills": False}, "Lloyd"),
        ("detective 0", {"finale": "coop_only"}, "keeps their masterminds"),
    ],
)
def test_an_explanation_follows_the_rules(topic, rules, false):
    def explained(rules):
        record = position(Record("terror", rules, squad(4)), lambda state: state.season == 3)
        scene = Scene(GAME.view(replay(record), 0), Translator("en"), record.seats)
        return MANIFEST.table().explain(scene, topic.split()).body

    assert false in explained({})
    assert false not in explained(rules)


def test_every_move_in_a_review_names_its_season():
    table, t = MANIFEST.table(), Translator("en")
    start = Record("terror", seats=squad(3), deal=2, bot_seed=2)

    def check(state, move):
        if move.seat >= 0:
            scene = Scene(GAME.view(state, move.seat), t, start.seats)
            assert f"season {state.season}" in table.moment(scene).lower()

    play_out(start, ["random"] * 3, before_move=check)


#: No number in it is draft 14's, nor one that the rules have anyway.
STRANGE = {
    "suit_values": "1 1 7 7 9",
    "action_cards": "0 0 0 1 1 7 7 9 9 9",
    "die_faces": 12,
    "green_power": 4,
    "red_power": 5,
    "critical_bonus": 0,
    "damage_limit": 4,
    "set_size": 4,
    "first_season": 2,
    "skills_from": 3,
    "scotch_clash": 7,
    "lloyd_insight": 1,
    "dummies": 1,
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_of_draft_14_is_left_in_the_rules_or_the_explanations(language):
    t = Translator(language)
    record = position(Record("terror", STRANGE, squad(5)), lambda state: state.incident == 4)
    scene = Scene(GAME.view(replay(record), 0), t, record.seats)
    topics = ["card R9", "card R7", "incident 4", "odds 0", "held", "piles", "bid 1 0"]
    topics += [f"detective {seat}" for seat in range(5)]
    sheets = (MANIFEST.table().explain(scene, topic.split()).body for topic in topics)
    text = re.sub(r"<[^>]*>", " ", " ".join([MANIFEST.rulebook(t, STRANGE), *sheets]))
    stale = r"24 ?(hours|時間)|(Each|unset) 6|6は|on an 8|eight|8面|[Tt]hree or more|3枚以上"
    stale += "|from season 2|シーズン2から有効"
    assert not re.findall(stale, text)
    true = {
        "en": ("Each 9", "12 faces", "43 hours", "Falls at 5"),
        "ja": ("9は黒幕", "12面", "43時間"),
    }
    assert all(words in text for words in true[language])


@pytest.mark.parametrize("seed", range(6))
def test_a_dummy_is_never_called_by_a_detectives_name_and_never_speaks(seed):
    rules = {"dummies": 1, "hibachi_wins_ties": True, "lloyd_insight": 2}
    start = Record("terror", rules, GAME.seats(4, seed), deal=seed, bot_seed=seed)
    record, role = play_out(start, ["easy"] * 4)[0], start.seats[3].role
    pages = [
        MANIFEST.table().draw(s) + s.t(b.text) + s.t(b.line or b.text) for s, b in told(record)
    ]
    assert not any(role in page.lower() for page in pages)
    assert any("Dummy is" in page and "is discarded" in page for page in pages)
    assert any("discarded by Dummy" in page for page in pages)
    assert any('"t-insight">+2<' in page for page in pages) == (
        "lloyd" in [s.role for s in start.seats[:3]]
    )
    assert not any("first card 10" in page for page in pages)
