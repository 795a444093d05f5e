"""A deck's link, the cover that it opens on, and the deck in backups."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from pygames.core.packing import pack_text, unpack_text
from pygames.kit.decks import DECK
from pygames.match.headless import replay
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.files import write_deck
from pygames.noir.decks.link import _KEYWORDS, pack_deck, unpack_deck
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import VOCABULARY, clean_rows
from pygames.noir.decks.saved import winnable_like
from pygames.noir.studio.share_tab import LONGEST_LINK
from pygames.noir.ui.deck_routes import cover_route
from pygames.records import record_data, record_from_data
from pygames.shell.storage.backup import write_backup
from pygames.shell.storage.same_game import StoredGame, find_duplicate
from tests.fakes import Player
from tests.noir.studio.authors import EDO, STORY, author, follow_link, link_of, stored, won_deals
from tests.noir.ui.tabletop import deck, saved
from tests.shell.games import pick, resign, under_review

SAMPLES = Path(__file__).parents[2] / "shell" / "fixtures"


def with_deals():
    return EDO.with_winnable(won_deals())


def without(rows, *columns):
    return clean_rows([row | dict.fromkeys(columns, "") for row in rows])


def changed_link(**fields):
    data = json.loads(unpack_text(pack_deck(with_deals()), 10**6, if_broken=""))
    return pack_text(json.dumps(data | fields))


ODD = {"id": "変-1", "name": '\'=1 "x"\\', "emblem": "'7", "effects": "check search check"}


@pytest.mark.parametrize(
    "own",
    [
        *(OwnDeck(clean_rows(each.rows), each.story) for each in DECKS.values()),
        OwnDeck(deck(200)),
        OwnDeck(clean_rows([EDO.rows[9] | ODD, *EDO.rows[:9], *EDO.rows[10:]]), STORY),
        OwnDeck(clean_rows([row | {"emblem": "7"} for row in EDO.rows])),
    ],
)
def test_a_link_holds_the_whole_deck(own):
    assert unpack_deck(pack_deck(own)) == own


def test_a_link_has_a_letter_for_every_keyword():
    assert set(_KEYWORDS) == {word for words in VOCABULARY.values() for word in words}


@pytest.mark.parametrize("language", ["name", "name_ja"])
def test_fifty_named_clues_fit_a_link_with_their_story_and_winnable_deals(language):
    rows = [row | {"name": row[language], "name_ja": ""} for row in EDO.rows]
    is_japanese = language == "name_ja"
    told = {p: text for p, text in DECKS["bell"].story.items() if p.endswith("_ja") == is_japanese}
    own = OwnDeck(without(rows, "flavour", "flavour_ja"), told).with_winnable(won_deals())
    player = author(own)
    assert len(link_of(player)) <= LONGEST_LINK
    assert "Send the file" not in player.text


@pytest.mark.parametrize("built_in", DECKS.values())
def test_names_in_two_languages_fit_a_link_too(built_in):
    own = OwnDeck(without(built_in.rows, "flavour", "flavour_ja"), STORY)
    assert len(link_of(author(own))) <= LONGEST_LINK


def test_the_file_is_advised_for_a_longer_link():
    player = author()
    assert len(link_of(player)) > LONGEST_LINK
    assert "Send the file instead" in player.text
    assert player.text.index("As a file") < player.text.index("As a link")


@pytest.mark.parametrize("added", ["", ".", ")。", "?utm_source=chat"])
def test_a_link_opens_on_the_cover_and_can_be_played_without_keeping_it(added):
    friend = Player(link_of(author()).partition("#")[2] + added)
    assert "Edo <b>Ghosts</b> By お菊 A plate is missing." in friend.text
    friend.tap("play")
    assert (saved(friend).deck, saved(friend).story) == (EDO.rows, STORY)
    assert stored(friend) == []


def test_a_deck_is_kept_once():
    friend = Player(cover_route(with_deals()))
    friend.tap("keep")
    assert "keep" not in friend.reloaded().actions()
    assert stored(friend) == [with_deals()]


def test_a_kept_deck_gains_the_winnable_deals_of_a_later_link():
    friend = author()
    friend.go(cover_route(with_deals()))
    friend.tap("keep")
    assert stored(friend) == [with_deals()]


@pytest.mark.parametrize(
    ("answer", "kept"), [("close_sheet", "a"), ("answer 1", "ab"), ("answer 0", "b")]
)
def test_a_namesake_is_replaced_only_on_request(answer, kept):
    decks = {"a": EDO, "b": OwnDeck(deck(), {"title": STORY["title"].upper()})}
    friend = author(decks["a"])
    friend.go(cover_route(decks["b"]))
    friend.tap("keep")
    assert stored(friend) == [decks["a"]]
    friend.tap(answer)
    assert sorted(stored(friend), key=lambda own: -len(own.rows)) == [decks[key] for key in kept]


def test_a_winnable_deal_is_offered_shown_and_followed_by_another():
    friend = Player(cover_route(with_deals()))
    friend.tap("keep")
    follow_link(friend, "/noir/new/")
    for action in ("deal winnable", "level easy", "start"):
        friend.tap(action)
    assert "test it in the studio and choose Normal" in friend.text
    for action in ("level normal", "start"):
        friend.tap(action)
    first = saved(friend).deal
    assert first in dict(won_deals())
    resign(friend)
    for action in ("more", "solution"):
        friend.tap(action)
    assert replay(under_review(friend.reloaded())).result == "won"
    friend.go("/noir")
    friend.tap("rematch")
    assert saved(friend).deal in dict(won_deals()).keys() - {first}


def test_the_cover_starts_a_winnable_deal():
    friend = Player(cover_route(with_deals()))
    friend.tap("play_winnable")
    assert saved(friend).deal in dict(won_deals())


@pytest.mark.parametrize(
    "forge",
    [
        lambda number, solution: (number + 1, solution),
        lambda number, solution: (number, solution[:-9]),
        lambda number, solution: (number, "999z"),
        lambda number, solution: (number, "9" * 5000 + "a"),
        lambda number, solution: (-1, solution),
        lambda number, solution: (10**15, solution),
    ],
)
def test_a_deal_that_does_not_win_when_it_is_replayed_is_not_called_winnable(forge):
    true, *_ = won_deals()
    packed = changed_link(winnable=[forge(*won_deals()[1]), true])
    assert unpack_deck(packed).winnable == (true,)
    assert (
        "play_winnable"
        not in Player(f"/noir/deck/{changed_link(winnable=[forge(*true)])}").actions()
    )


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        (lambda: pack_deck(EDO)[:900], "cut short"),
        (lambda: changed_link(format=2), "newer"),
        (lambda: changed_link(left="h h"), "cut short"),
        (lambda: changed_link(type=" " * 10**6), "cut short"),
        (lambda: changed_link(name=7), "name"),
        (lambda: changed_link(winnable=[[1]]), "needs a number and a solution"),
        (lambda: pack_text(" " * 3_000_000), "2 MB"),
    ],
)
def test_a_bad_link_says_why_and_changes_nothing(packed, cause):
    friend = author()
    friend.go(f"/noir/deck/{packed()}")
    assert cause in friend.text
    assert stored(friend) == [EDO]


def test_a_deal_of_an_own_deck_is_shared_with_its_rules():
    player = author()
    for action in ("play", "level veteran", "start", "menu", "share"):
        player.tap(action)
    friend = Player(player.device.clipboard.partition("#")[2])
    assert f"Deal no. {saved(player).deal}" in friend.text
    friend.tap("play")
    ours, theirs = (replace(saved(each), id="", bot_seed=0) for each in (player, friend))
    assert theirs == ours


@pytest.mark.parametrize("story", ["Once", ["a"], {"title": 7, "plot": "None"}])
def test_another_programs_story_in_a_record_is_ignored(story):
    assert record_from_data(record_data(EDO.record()) | {"story": story}).story == {}


def test_a_backup_holds_finished_and_unfinished_decks_and_adds_them_once():
    unfinished = OwnDeck(tuple(row | {"name": ""} for row in deck()[:9]), {"title": "Half"})
    player = author(with_deals())
    player.app.storage("noir").keep(DECK, "Half", unfinished.to_item())
    backup = write_backup(player.app.library)
    assert json.loads(backup)["format"] == 5
    other = Player("/history")
    for _ in range(2):
        pick(other, "restore", backup)
    assert stored(other) == [with_deals(), unfinished]


@pytest.mark.parametrize("release", ["format-1", "format-2"])
def test_a_released_deck_opens_in_the_studio_and_stays_as_it_was_stored(release):
    before = json.loads((SAMPLES / release / "storage.json").read_bytes())
    (key,) = (key for key in before if key.startswith("pygames:deck:"))
    player = Player()
    player.device.storage.data.update(before)
    player = player.reloaded("/noir/studio")
    follow_link(player, "/noir/studio/")
    assert player.device.page.title.startswith("港の事件")
    player.tap("play")
    player.tap("start")
    assert list(saved(player).deck) == json.loads(before[key])["deck"]
    assert player.device.storage.data[key] == before[key]


@pytest.mark.parametrize("sample", ["link.txt", "storage.json", "backup.json"])
def test_what_format_5_has_sent_or_stored_opens_whole(sample):
    source = (SAMPLES / "format-5" / sample).read_bytes()
    player = Player("/history")
    if sample == "link.txt":
        player.go(source.decode().strip().partition("#")[2])
        player.tap("keep")
    elif sample == "backup.json":
        pick(player, "restore", source)
    else:
        player.device.storage.data.update(json.loads(source))
    (own,) = stored(player)
    assert own.rows == clean_rows(DECKS["reel"].rows)
    assert own.story == {**DECKS["reel"].story, "author": "お菊"}
    assert len(own.with_winnable(own.winnable).winnable) == 2


def test_the_link_goes_to_the_devices_share_dialog():
    player = author()
    player.device.shares_links = True
    link = link_of(player)
    player.tap("share_link")
    assert [sent for sent, _ in player.device.shared_links] == [link]


@pytest.mark.parametrize("changed", [{"rules": {"victims": 4}}, {"deck": EDO.rows[:-1]}])
def test_a_solution_is_not_offered_for_other_rules_or_cards(changed):
    storage = author(with_deals()).app.storage("noir")
    game = EDO.record(won_deals()[0].number)
    assert winnable_like(storage, game) == won_deals()
    assert winnable_like(storage, replace(game, **changed)) == ()


def test_a_file_that_is_opened_in_the_studio_is_kept_and_edited_there():
    player = Player("/noir/studio")
    pick(player, "load_deck", write_deck(EDO.rows), "arkham-noir-deck (1).csv")
    player.tap("keep")
    assert "tab story" in player.actions()
    assert player.device.page.title.startswith("An Untitled Deck")


def test_a_game_that_is_started_over_keeps_its_story():
    player = Player(cover_route(EDO))
    player.tap("play")
    resign(player)
    for action in ("more", "restart", "answer 0"):
        player.tap(action)
    assert (saved(player).resigned, saved(player).story) == (False, STORY)


@pytest.mark.parametrize("is_here", [True, False])
@pytest.mark.parametrize("moves", [(), ("victim v1",)])
def test_two_copies_of_a_game_keep_the_story_that_either_has(is_here, moves):
    told = replace(EDO.record(5), id="a1")
    here, incoming = (told, replace(told, story={}))[:: 1 if is_here else -1]
    stored_game = StoredGame(here, "table", finished=False)
    assert find_duplicate(replace(incoming, moves=moves), [stored_game]).record.story == STORY
