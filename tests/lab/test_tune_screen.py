import json

import pytest

from pygames.kit.rule_sets import RuleSet
from pygames.kit.skills import tune_route
from pygames.lab import link, worker
from pygames.lab.study import Study, Variant
from pygames.lab.tuning.link import goal_in, route_of
from pygames.lab.tuning.saved import SavedSearches
from pygames.lab.tuning.search import Search
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.saved_items import read_item
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from tests.fakes import Player
from tests.lab.made_up_games import CURE, goal, made_up_batch, play, usual_search

SHORT = goal(roles=["scotch"], seats=5, games=3500)


@pytest.fixture(autouse=True)
def quick_games(monkeypatch):
    monkeypatch.setattr(worker, "play_batch", made_up_batch)


def saved(player):
    return SavedSearches(player.app.storage("terror"))


def showing(search):
    player = Player("/")
    saved(player).save(search)
    player.go(f"{route_of(search.goal)}/results")
    return player


def form_goal(player):
    return goal_in(player.device.address.rpartition("/")[2])


def links(player, start):
    return [part.partition('"')[0] for part in player.html.split(f'href="#{start}')[1:]]


def test_the_form_shows_the_time_and_keeps_its_choices_over_a_reload():
    player = Player("/lab/tune")
    usual_time = player.text.partition("It takes up to about")[2]
    for action in ("draft fair", "skill wolf", "skill lloyd", "seats 3", "level hard"):
        player.tap(action)
    chosen = form_goal(player)
    assert chosen.roles == ("scotch", "hibachi", "dokaben")
    assert chosen.study.tables == (("mixed:hard",) * 3,)
    assert chosen.rules == GAME.options.presets["fair"]
    assert "minutes" in usual_time
    assert usual_time not in player.text
    assert player.reloaded().text == player.text


def test_the_last_skill_cannot_be_left_out():
    player = Player(route_of(SHORT))
    player.tap("skill scotch")
    assert "Let at least one skill change." in player.text
    assert form_goal(player) == SHORT


def test_a_draft_with_dummies_is_offered_only_the_tables_that_it_can_have():
    player = Player(tune_route("terror", RuleSet("Two dummies", {"dummies": 2})))
    assert "46% to 54%" in player.text
    assert "seats 3" not in player.actions()
    player.tap("draft draft14")
    player.tap("seats 3")
    player.tap("draft given")
    assert len(form_goal(player).study.tables[0]) == 4


def test_a_draft_without_skills_leads_to_the_editor_instead():
    player = Player(tune_route("terror", RuleSet(rules={"skills": False})))
    assert "Skills are off in this draft" in player.text
    assert "run" not in player.actions()
    assert links(player, "/terror/draft/")


def test_a_search_goes_on_after_a_visit_elsewhere_and_a_reload_as_if_unbroken():
    player = Player(route_of(SHORT))
    player.tap("run", wait=False)
    for _ in range(12):
        player.device.tick()
    assert "stop" in player.actions()
    assert "Trying this draft" in player.text
    address = player.device.address
    player.go("/about")
    assert not player.device.awake
    player = player.reloaded(address)
    assert f"Stopped after {saved(player).find(SHORT).games_done} games" in player.text
    assert saved(player).find(SHORT).games_done > 0
    player.tap("run")
    unbroken = play(Search(SHORT))
    assert [t.totals for t in saved(player).open(SHORT).trials] == [
        t.totals for t in unbroken.trials
    ]
    assert player.text == showing(unbroken).text


def test_each_draft_has_its_changes_and_opens_in_the_editor_or_at_a_table():
    search = usual_search()
    player = showing(search)
    assert "Found 3 level drafts." in player.text
    assert "Scotch’s Hero Time counts 1 in a clash, not 3." in player.text
    opened = [RuleSet.unpacked(GAME, packed).rules for packed in links(player, "/terror/draft/")]
    assert opened == [trial.rules for trial in search.level_drafts()]
    player.tap(player.actions("data-play")[0])
    assert player.app.library.current("terror").rules == CURE


def test_when_none_is_found_the_nearest_is_not_called_level_and_other_deals_can_be_tried():
    player = showing(play(Search(goal(roles=["dokaben"], seats=5))))
    assert "No level draft was found." in player.text
    assert "Not confirmed" in player.text
    player.tap("again", wait=False)
    assert sorted(each.study.seed for each in saved(player).summaries().values()) == [0, 1]


def test_a_finished_search_is_listed_and_is_not_played_again():
    player = showing(usual_search())
    player.tap("change")
    assert "Show the result" in player.text
    player.tap("run", wait=False)
    assert player.state == "ready"
    player.tap("change")
    player.tap(next(action for action in player.actions() if action.startswith("delete")))
    player.tap("answer 0")
    assert not saved(player).summaries()


def test_a_tab_that_is_behind_does_not_overwrite_a_search():
    player = showing(usual_search())
    saved(player).save(Search(goal()))
    assert saved(player).find(goal()).finished


def test_a_search_travels_in_a_backup_and_replaces_its_earlier_stage():
    backup = json.loads(write_backup(showing(usual_search()).app.library))
    player = showing(play(Search(goal()), until=100))
    (entry,) = backup["tunings"]
    items = player.app.library.saved_items
    assert items.merge(read_item("tuning", entry))
    assert not items.merge(read_item("tuning", entry))
    assert [each.finished for each in saved(player).summaries().values()] == [True]


def test_a_search_by_other_bots_can_be_read_but_not_continued(monkeypatch):
    player = showing(play(Search(SHORT), until=100))
    monkeypatch.setattr(type(MANIFEST), "bots_version", MANIFEST.bots_version + 1)
    player = player.reloaded()
    assert "Another version of the bots" in player.text
    assert "run" not in player.actions()


@pytest.mark.parametrize(
    ("route", "complaint"),
    [
        ("/lab/tune/search/broken", "cut short or mistyped"),
        ("/lab/tune/chess", "cut short or mistyped"),
        ("/lab/tune/noir", "nothing to even out"),
    ],
)
def test_a_bad_link_says_what_is_wrong(route, complaint):
    assert complaint in Player(route).text


def test_the_labs_menu_leads_to_the_search_only_for_a_game_with_skills():
    assert links(Player("/lab/terror"), "/lab/tune") == ["/terror"]
    assert not links(Player("/lab/noir"), "/lab/tune")


def test_the_editor_leads_to_the_search_with_its_draft_and_back_returns():
    draft = RuleSet("Mine", {"wolf_leads": 2})
    player = Player(f"/terror/draft/{draft.packed()}")
    player.tap("tune")
    player.tap("seats 5")
    assert form_goal(player).start == Variant(draft.rules, name="Mine")
    assert links(player, "/terror/draft/") == [draft.packed()]


def test_an_answer_about_the_detectives_leads_to_the_search(monkeypatch):
    monkeypatch.undo()
    rules = {"wolf_leads": 2}
    study = Study("terror", (Variant(rules),), (("random",) * 3,), 10)
    player = Player(link.route_of(study))
    player.tap("run")
    assert links(player, "/lab/tune/terror/") == [RuleSet(rules=rules).packed()]
