"""A playtest on its way from the designer's editor to a friend's table."""

import re
import subprocess
import sys
from html import unescape
from random import Random

import pytest
from segno.encoder import encode

from pygames.core.messages import Translator
from pygames.kit.qr_code import qr_code
from pygames.kit.rule_sets import RULE_SET, RuleSet
from pygames.playtests import PLAYTEST
from pygames.playtests.request import LONGEST_MESSAGE, LONGEST_QUESTION, Request
from pygames.registry import playtesting
from pygames.terror.options import OPTIONS
from tests.fakes import Player
from tests.party.network import Network
from tests.party.phones import Evening, Phone
from tests.shell.games import resign

RULES = {"assist_value": 1, "first_season": 3}
DRAFT = RuleSet("Draft 15", RULES)
REQUEST = Request("terror", "Draft 15", RULES, "Try <b>this</b>.", ("Too long?",))


def asking(draft=DRAFT):
    return Player(f"/terror/ask/{draft.packed()}")


def link_of(player):
    return re.search(r'data-playtest="([^"]*)"', player.html)[1]


def request_of(player):
    return Request.unpacked("terror", link_of(player).rpartition("/")[2])


def code_of(html):
    return re.search(r'class="qr-code".*? d="([^"]*)"', html)[1]


def on_table(player):
    return player.app.library.current("terror")


def joined(player):
    return player.app.storage("terror").items(PLAYTEST)


def start(player, way):
    player.tap(f"play {way}")
    player.tap("start")
    return on_table(player)


@pytest.mark.parametrize(("length", "mask"), [(30, None), (900, 2)])
def test_a_qr_code_draws_exactly_the_dark_modules(length, mask):
    link = "x" * length
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", qr_code(link, "Code"))
    drawn = {(int(x) + step, int(y)) for x, y, width in runs for step in range(int(width))}
    rows = encode(link, micro=False, mask=mask).matrix
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, on in enumerate(row) if on}


def test_the_editor_leads_to_a_link_with_the_message_and_the_questions():
    designer = Player(f"/terror/draft/{DRAFT.packed()}")
    designer.tap("ask")
    designer.enter("message", REQUEST.message)
    designer.enter("question 2", " Too long? ")
    designer.tap("copy")
    assert designer.device.clipboard == designer.device.link(REQUEST.route)
    assert code_of(designer.html) == code_of(qr_code(designer.device.clipboard, ""))
    assert 'href="#/lab/playtests"' in designer.html


def test_the_link_is_shared_or_else_copied():
    designer = asking()
    assert "share" not in designer.actions()
    designer.device.shares_links = True
    designer.enter("message", "Hello")
    designer.tap("share")
    assert designer.device.shared_links == [(link_of(designer), "Would you playtest “Draft 15”?")]
    designer.device.sharing_fails = True
    designer.tap("share")
    assert designer.device.clipboard == link_of(designer)


def test_what_was_typed_is_kept_for_that_draft_alone():
    designer = asking()
    designer.enter("message", "Hello")
    assert request_of(designer.reloaded()).message == "Hello"
    other = DRAFT._replace(name="Other")
    assert request_of(designer.reloaded(f"/terror/ask/{other.packed()}")).message == ""


def test_the_message_stays_when_a_rule_of_the_draft_changes():
    designer = asking()
    designer.enter("message", "Hello")
    designer.go(f"/terror/ask/{DRAFT._replace(rules={'assist_value': 3}).packed()}")
    assert request_of(designer) == Request("terror", DRAFT.name, {"assist_value": 3}, "Hello")


@pytest.mark.parametrize(
    ("site", "warning"),
    [
        ("http://127.0.0.1:8000/", "only on this computer"),
        ("http://192.168.1.4:8000/", "only on your own network"),
        ("https://games.example/", None),
    ],
)
def test_the_designer_is_told_if_friends_cannot_open_the_link(site, warning):
    designer = asking()
    designer.device.link = lambda route: f"{site}#{route}"
    designer.enter("message", "Hello")
    told = re.search("only on (this computer|your own network)", designer.text)
    assert (told and told[0]) == warning


@pytest.mark.parametrize(
    ("field", "most"), [("message", LONGEST_MESSAGE), ("question 0", LONGEST_QUESTION)]
)
def test_a_text_that_is_too_long_is_refused_and_the_last_one_stays(field, most):
    designer = asking()
    designer.enter(field, "あ" * most)
    link = link_of(designer)
    designer.enter(field, "あ" * (most + 1))
    assert f"the limit is {most}" in designer.text
    assert link_of(designer) == link


def test_a_draft_needs_a_name_and_keeps_its_message_when_it_is_saved_under_it():
    designer = asking(RuleSet(rules=RULES))
    designer.enter("name", "\N{ZERO WIDTH SPACE}")
    assert "copy" not in designer.actions()
    designer.enter("name", DRAFT.name)
    designer.enter("message", "Hello")
    link = link_of(designer)
    designer.go(f"/terror/ask/{DRAFT.packed()}")
    assert link_of(designer) == link


def test_the_rulebook_carries_the_same_code():
    designer = asking()
    designer.enter("message", "Hello")
    code = code_of(designer.html)
    designer.go(f"/terror/print/{DRAFT.packed()}")
    assert code_of(designer.html.partition('data-page="rulebook 4"')[2]) == code


def test_a_rulebook_without_a_request_has_the_code_of_one_with_no_message():
    player = Player("/terror/print")
    link = player.device.link(Request("terror", "Draft 14", {}).route)
    assert code_of(player.html) == code_of(qr_code(link, ""))


@pytest.mark.parametrize("added", ["", ").", "。", "?utm_source=chat"])
def test_the_link_opens_a_page_for_a_player(added):
    friend = Player(REQUEST.route + added)
    for words in ("Draft 15", "Try <b>this</b>.", "An assist is worth 1 point, not 2."):
        assert words in friend.text
    assert "Send to the designer" not in friend.text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_change_of_an_option_is_told_in_one_whole_sentence(language):
    rows = {"suit_values": ["1 2 3 4 5"], "action_cards": ["0 1 2 3 4 5 6 7 8 9"]}
    for option in OPTIONS.all:
        for value in set(rows.get(option.name) or option.choices) - {option.default}:
            (told,) = playtesting("terror").changes(Translator(language), {option.name: value})
            assert re.fullmatch(r"[^:：{→]+[.。]", told)


@pytest.mark.parametrize("route", [REQUEST.route[:-9], "/terror/playtest"])
def test_a_mistyped_link_says_so_and_replaces_nothing(route):
    friend = Player(REQUEST.route)
    friend.go("/")
    before = dict(friend.device.storage.data)
    friend.go(route)
    assert "cut short or mistyped" in friend.text
    assert friend.device.storage.data == before


@pytest.mark.parametrize(
    ("way", "people", "has_real_cards"),
    [("alone", 1, False), ("one_phone", 4, False), ("companion", 4, True), ("score", 4, True)],
)
def test_each_way_starts_a_game_of_the_playtest(way, people, has_real_cards):
    record = start(Player(REQUEST.route), way)
    assert REQUEST.includes(record)
    assert OPTIONS.changed(record.rules) == RULES
    assert sum(not seat.bot for seat in record.seats) == people
    assert record.real_cards == has_real_cards


@pytest.mark.parametrize("name", [REQUEST.name, REQUEST.rules_name])
@pytest.mark.parametrize("rules", [RULES, {"die_faces": 6}])
def test_a_friends_draft_of_the_same_name_is_neither_used_nor_changed(name, rules):
    friend = Player(REQUEST.route)
    storage = friend.app.storage("terror")
    storage.keep(RULE_SET, name, RuleSet(name, rules).to_item())
    before = storage.items(RULE_SET)
    record = start(friend, "alone")
    assert REQUEST.includes(record)
    assert OPTIONS.changed(record.rules) == RULES
    assert storage.items(RULE_SET) == before


def test_the_draft_leaves_the_playtest_when_the_friend_edits_it():
    friend = Player(REQUEST.route)
    friend.tap("play alone")
    friend.tap("more")
    assert f"#/terror/draft/{DRAFT.packed()}" in friend.html


def test_a_friends_game_is_parked():
    friend = Player("/terror/new")
    friend.tap("start")
    own = on_table(friend)
    friend.go(REQUEST.route)
    start(friend, "alone")
    assert [parked.record for parked in friend.app.library.parked()] == [own]


def test_a_finished_game_can_be_sent_and_its_rematch_belongs_to_the_playtest():
    friend = Player(REQUEST.route)
    first = start(friend, "alone")
    friend.play_to_the_end(Random(1))
    friend.tap("rematch")
    assert on_table(friend).id != first.id
    assert REQUEST.includes(on_table(friend))
    friend.go(REQUEST.route)
    assert "1 game of it has been played here." in friend.text
    assert f'href="#{REQUEST.route}/send"' in friend.html


def test_a_friends_own_games_are_not_counted():
    friend = Player(f"/terror/draft/{DRAFT.packed()}")
    friend.tap("play")
    resign(friend)
    friend.go(REQUEST.route)
    assert "No game of it has been played here yet." in friend.text


def host_playtest(host):
    host.go(REQUEST.route)
    host.tap("play phone_each")
    host.network.run(30)


def test_a_new_table_plays_the_playtest_and_so_does_its_rematch():
    host = Phone(Network(0), "/")
    host_playtest(host)
    assert host.device.address == "/terror/host"
    evening = Evening("Aoi", host=host, quick=False).start()
    evening.play()
    first = on_table(host)
    assert REQUEST.includes(first)
    host.tap("start")
    assert on_table(host).id != first.id
    assert REQUEST.includes(on_table(host))


@pytest.mark.parametrize("has_played", [False, True])
def test_an_open_table_takes_the_rules_and_keeps_its_guests(has_played):
    evening = Evening("Aoi")
    if has_played:
        evening.start().host.answer("menu", "end_game")
    host_playtest(evening.host)
    record = on_table(evening.start().host)
    assert REQUEST.includes(record)
    assert OPTIONS.changed(record.rules) == RULES
    assert "Aoi" in [seat.name for seat in record.seats]


def test_a_game_in_progress_at_the_table_goes_on_and_the_host_is_told():
    host = Evening("Aoi").start().host
    before = on_table(host)
    host_playtest(host)
    assert "in the middle of another game" in host.text
    assert on_table(host).id == before.id


def test_the_playtest_stays_on_the_home_page_until_it_is_dismissed():
    friend = Player(REQUEST.route)
    sender = joined(friend)[REQUEST.id]["sender"]
    friend = friend.reloaded("/")
    assert f'href="#{REQUEST.route}"' in unescape(friend.html)
    friend.tap(f"dismiss terror {REQUEST.id}")
    assert REQUEST.route not in friend.reloaded().html
    friend.go(REQUEST.route)
    friend.go("/")
    assert REQUEST.route in friend.html
    assert joined(friend)[REQUEST.id]["sender"] == sender


@pytest.mark.parametrize(
    ("route", "unwanted"), [("/", "pygames.playtests."), (REQUEST.route, "pygames.lab.")]
)
def test_the_home_page_loads_no_more_than_it_needs(route, unwanted):
    script = (
        f"import sys; from tests.fakes import Player;Player({route!r}).go('/'); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert unwanted not in loaded.stdout.decode()


def test_the_set_up_does_not_recommend_other_rules_to_a_playtester():
    friend = Player(REQUEST.route)
    friend.tap("play alone")
    assert "A game under other rules is not sent" in friend.text
