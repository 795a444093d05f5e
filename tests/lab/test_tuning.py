import json
from dataclasses import replace
from random import Random

import pytest

from pygames.core.errors import RecordError
from pygames.core.messages import Translator
from pygames.lab.run import Run
from pygames.lab.totals import Totals
from pygames.lab.tuning import export, words
from pygames.lab.tuning.drafts import Drafts
from pygames.lab.tuning.model import Model
from pygames.lab.tuning.saved import PackedSearch
from pygames.lab.tuning.search import Search
from pygames.lab.tuning.trial import Trial
from pygames.terror.options import OPTIONS
from pygames.terror.rules.skills import DETECTIVES, SKILLS, switched_off
from pygames.terror.study.skills import TERROR_SKILLS
from tests.lab.made_up_games import CURE, goal, made_up_batch, play, true_widest_gap, usual_search

T = Translator("en")


def result(search):
    return export.to_data(search, 0)


def history(search):
    return [(trial.run.study, trial.totals) for trial in search.trials]


def confirmation(wins, deals):
    """A finished confirmation at four seats, with these shares of wins."""
    asked = goal()
    games = deals * 4 // 5
    cells = {}
    for role, share in zip(DETECTIVES, wins, strict=True):
        won = round(share * games)
        cells[0, "detective_wins", role] = [games, won, games, won, won, games, 0, 0, 0, 0]
    run = Run(replace(asked.study, deals=deals))
    run.table_totals = [Totals(deals, cells=cells)]
    return Trial(asked, run, is_confirmation=True)


def test_it_finds_the_one_change_that_is_needed_and_offers_it_first():
    search = usual_search()
    drafts = [trial.rules for trial in search.level_drafts()]
    assert search.outcome == "found"
    assert drafts[0] == CURE
    assert len({json.dumps(rules, sort_keys=True) for rules in drafts}) == len(drafts) == 3
    assert max(map(true_widest_gap, drafts)) < 0.04


def test_a_draft_is_confirmed_on_deals_that_no_other_trial_played():
    search = usual_search()
    deals = [
        {trial.run.study.record(0, 0, number).deal for number in range(trial.totals.deals)}
        for trial in search.trials
    ]
    assert len(set().union(*deals)) == search.games_done


def test_the_games_that_confirm_an_offered_draft_never_guide_the_search(monkeypatch):
    learnt = []
    learn = Model.learn

    def noting(model, draft, gaps, deals):
        learnt.append(gaps)
        learn(model, draft, gaps, deals)

    monkeypatch.setattr(Model, "learn", noting)
    search = play(Search(goal(seats=5)))
    assert len(search.level_drafts()) > 1
    assert learnt
    assert not any(trial.gaps() in learnt for trial in search.level_drafts())


def test_neither_the_workers_nor_stops_change_the_result():
    rng = Random(1)
    search = Search(goal())
    while not search.finished:
        under_way = [batch for _ in range(7) if (batch := search.next_batch(7))]
        rng.shuffle(under_way)
        is_stopping = rng.random() < 0.03
        study = search.study
        for batch in under_way[1:] if is_stopping else under_way:
            search.add_result(batch, made_up_batch(study, batch))
        if is_stopping:
            search = PackedSearch.of(search).open()
    assert history(search) == history(usual_search())
    assert result(search) == result(usual_search())


@pytest.mark.parametrize(
    ("wins", "deals", "is_level"),
    [
        ((0.27, 0.23, 0.25, 0.25, 0.25), 3000, True),
        ((0.25, 0.25, 0.25, 0.25, 0.25), 2000, False),
        ((0.278, 0.24, 0.24, 0.24, 0.252), 3000, False),
        ((0.278, 0.24, 0.24, 0.24, 0.252), 5000, True),
        ((0.219, 0.26, 0.26, 0.26, 0.251), 5000, False),
    ],
)
def test_a_draft_is_level_only_with_enough_deals_and_a_margin(wins, deals, is_level):
    assert confirmation(wins, deals).is_level == is_level


def test_a_draft_that_narrowly_fails_is_not_said_to_be_uneven():
    close = confirmation((0.215, 0.26, 0.26, 0.26, 0.255), 5000)
    assert T.sentences(words.evidence(close)) == (
        "In 5,000 new games, Scotch was furthest from even, by 3.5 percentage points."
        " These games cannot show for sure that it is under 4."
    )


def test_it_says_when_the_allowed_skills_cannot_do_it_and_shows_the_nearest():
    search = play(Search(goal(roles=["lloyd", "dokaben"])))
    found = result(search)
    allowed = {*SKILLS["lloyd"], *SKILLS["dokaben"]}
    assert found["drafts"] == []
    assert found["answer"].startswith("No level draft was found.")
    assert found["answer"].endswith("Let more skills change, and search again.")
    assert found["nearest"]["figures"]
    assert all(trial.changes.keys() <= allowed for trial in search.trials)
    assert search.games_done < search.games_wanted / 3


def test_a_level_draft_is_left_as_it_is():
    found = result(play(Search(goal(CURE))))
    assert found["outcome"] == "level_already"
    assert [(draft["rules"], draft["changes"]) for draft in found["drafts"]] == [(CURE, {})]


def test_without_skills_nothing_is_played():
    search = Search(goal({"skills": False}))
    assert search.finished
    assert search.next_batch(1) is None
    assert result(search)["outcome"] == "skills_off"


@pytest.mark.parametrize(("seats", "dummies"), [(3, 0), (5, 0), (5, 2)])
def test_even_is_an_even_share_among_those_who_can_win(seats, dummies):
    players = seats - dummies
    search = play(Search(goal({"dummies": dummies}, roles=["scotch"], seats=seats)))
    first = search.level_drafts()[0]
    assert first.changes == CURE
    assert first.rules.get("dummies", 0) == dummies
    assert (
        f"to {1 / players + 0.04:.0%} of his games among {players} players."
        in result(search)["answer"]
    )


@pytest.mark.parametrize("games", [20, 21, 99, 1000])
def test_a_short_search_keeps_to_its_games_and_confirms_nothing(games):
    search = play(Search(goal(games=games)))
    assert search.games_done <= games
    assert search.nearest()
    assert "Allow more games" in result(search)["answer"]


def test_the_rules_of_a_draft_also_undo_an_option_of_the_start():
    search = play(Search(goal(CURE | {"hibachi_wins_ties": True}, roles=["hibachi"])))
    assert result(search)["drafts"][0]["rules"] == CURE | {"hibachi_wins_ties": False}


def test_no_draft_takes_a_skill_away_or_changes_what_has_no_effect():
    drafts = Drafts(goal({"action_cards": "0 1 2 3 4 5 6 7 8 9"}))
    values = {role: [v.values for v in drafts.versions if v.role == role] for role in DETECTIVES}
    assert values["scotch"] == [{"scotch_clash": 3}]
    assert not any(switched_off(role) in values[role] for role in DETECTIVES)
    assert {v["lloyd_insight_from"] for v in values["lloyd"] if not v["lloyd_insight"]} == {5}


def test_fewer_options_are_smaller_and_then_fewer_steps():
    drafts = Drafts(goal())
    in_order = [{}, {"wolf_leads": 4}, {"wolf_leads": 0}, {"wolf_leads": 4, "scotch_clash": 4}]
    sizes = [drafts.size(drafts.draft_of(rules)) for rules in in_order]
    assert sizes == [(0, 0), (1, 1), (1, 5), (2, 2)]


def test_each_version_of_a_skill_is_told_in_words_of_its_own():
    drafts = Drafts(goal())
    told = [T.sentences(TERROR_SKILLS.changes({}, version.values)) for version in drafts.versions]
    changed = [text for text in told if text]
    assert len(set(changed)) == len(changed) == len(told) - len(DETECTIVES)


def test_a_change_is_told_under_the_draft_in_force():
    before = {"damage_limit": 3, **OPTIONS.presets["even"]}
    after = before | {"dokaben_toughness": 2, "lloyd_insight_from": 3}
    assert list(map(T, TERROR_SKILLS.changes(before, after))) == [
        "Lloyd has 1 added power on incidents 3 to 5.",
        "Dokaben falls at 5 damage, not 4.",
    ]


def test_a_search_whose_trials_are_not_its_goals_is_refused():
    search = play(Search(goal(roles=["wolf"])), until=100)
    search.trials[0].run.study = replace(search.study, variants=goal(CURE).study.variants)
    with pytest.raises(RecordError, match="damaged"):
        PackedSearch.of(search).open()
