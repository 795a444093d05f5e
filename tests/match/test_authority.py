"""An authority and its sessions, with nothing but JSON between them."""

import json
from dataclasses import fields, is_dataclass, replace
from functools import partial
from random import Random

import pytest

from harness.positions import position, squad
from pygames import registry
from pygames.core.errors import RecordError
from pygames.core.game import TABLE
from pygames.core.record import Record
from pygames.match.authority import Authority
from pygames.match.headless import play_out
from pygames.match.match import Match
from pygames.match.protocol import AnyMove, Decided, News, Request, Update, WantHint
from pygames.match.wire import Wire
from pygames.terror.rules.moves import Placement
from tests.fakes import FakeDevice
from tests.shell.games import open_table, saved

DEAL = 987654321
SOLO = Record("terror", seats=squad(3, level="easy"), deal=DEAL, bot_seed=5, id="a1")
STARTS = {
    "solo": SOLO,
    "friends": replace(SOLO, seats=squad(4, people=3, level="easy"), hints=True),
    "noir": Record("noir", {"victims": 2}, deal=DEAL, bot_seed=5, id="a1"),
}


def played_through(start):
    """Every page of a game of random taps, with a hint and a look at the log."""
    player, rng, pages = open_table(start), Random(1), []
    show = player.device.show
    player.device.show = lambda page: (pages.append(page.html), show(page))
    while player.state != "over":
        if "hint" in player.actions() and rng.random() < 0.2:
            player.tap("hint")
        player.tap_any_play_button(rng)
    player.tap("log")
    return pages, saved(player, start.game)


@pytest.mark.parametrize("name", STARTS)
def test_a_whole_game_is_the_same_with_all_that_crosses_passed_through_json(name, monkeypatch):
    start, crossed = replace(STARTS[name], assisted=True), []
    direct = played_through(start)
    game, connect, answer = registry.game(start.game), Authority.connect, Authority.answer

    def through_json(then, kind):
        near, far = Wire(game), Wire(game)

        def send(message):
            crossed.append(json.dumps(near.write(message)))
            copy = far.read(json.loads(crossed[-1]), kind)
            assert not isinstance(copy, Update) or copy == message
            then(copy)

        return send

    def connect_through_json(self, deliver, seat):
        return connect(self, through_json(deliver, News), seat)

    def answer_through_json(self, connection, request):
        through_json(partial(answer, self, connection), Request)(request)

    monkeypatch.setattr(Authority, "connect", connect_through_json)
    monkeypatch.setattr(Authority, "answer", answer_through_json)
    assert played_through(start) == direct
    kinds = {json.loads(text)["@"] for text in crossed}
    assert kinds == {"Update", "Hint", "Log", "Decided", "WantHint", "WantLog"}
    (ending,) = (at for at, text in enumerate(crossed) if str(DEAL) in text or '"Record"' in text)
    assert json.loads(crossed[ending])["moves"] == len(direct[1].moves)


def reaches(value, seen):
    """Every object inside a value."""
    if id(value) not in seen:
        seen[id(value)] = value
        parts = value if isinstance(value, tuple | list) else ()
        if is_dataclass(value):
            parts = [getattr(value, field.name) for field in fields(value)]
        for part in parts:
            reaches(part, seen)
    return seen.values()


@pytest.mark.parametrize("name", STARTS)
def test_a_table_is_given_no_record_state_or_deal_number_before_the_ending(name, monkeypatch):
    start, given = replace(STARTS[name], assisted=True), {}
    table = type(registry.manifest(start.game).table())
    for method in ("draw", "move", "select", "heading", "animation_steps", "describe", "explain"):
        original = getattr(table, method)

        def spy(self, *arguments, real=original):
            reaches(arguments, given)
            return real(self, *arguments)

        monkeypatch.setattr(table, method, spy)
    played_through(start)
    assert len(given) > 1000
    assert not [
        v for v in given.values() if isinstance(v, Record) or hasattr(v, "apply") or v == DEAL
    ]


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.parametrize("name", ["solo", "noir"])
def test_opening_a_table_replays_its_record_once(name, over, monkeypatch):
    start = STARTS[name]
    record = position(start, lambda state: state.over if over else 0 in state.deciders())
    player, replays = open_table(record), []
    game = type(registry.game(start.game))
    begin = game.start
    monkeypatch.setattr(game, "start", lambda self, r: replays.append(r) or begin(self, r))
    assert player.reloaded().state == ("over" if over else "ready")
    # The ending of 24 goes through the game once more, for its chart and its awards.
    assert len(replays) == 1 + (over and name == "solo")


class Seated:
    """An authority with a connection for each of two people, and a watcher."""

    def __init__(self, people=2):
        start = replace(SOLO, seats=squad(3, people, "easy"))
        self.device, self.news = FakeDevice(), {0: [], 1: [], TABLE: []}
        self.authority = Authority(Match(start), self.device)
        self.send = {
            seat: partial(self.authority.answer, self.authority.connect(told.append, seat))
            for seat, told in self.news.items()
        }
        self.authority.play_on()
        self.device.run()

    def turn(self, seat):
        return self.news[seat][-1].turn


def test_each_audience_has_its_own_stream_and_people_decide_at_once():
    table = Seated()
    first, second = table.turn(0), table.turn(1)
    assert (first.seat, second.seat, table.turn(TABLE)) == (0, 1, None)
    table.send[1](Decided(second.id, Placement(1, (6, 5, 4, 3, 2))))
    seen = {seat: told[-1].view.detectives[1].first for seat, told in table.news.items()}
    assert seen == {0: (None,) * 5, 1: (6, 5, 4, 3, 2), TABLE: (None,) * 5}
    table.send[0](Decided(first.id, Placement(0, (0, 0, 1, 2, 3))))
    assert {told[-1].frames[0].view.seat for told in table.news.values()} == {0, 1, TABLE}


def test_a_request_that_is_repeated_or_for_another_seat_or_not_allowed_does_nothing():
    table = Seated()
    move = Decided(table.turn(0).id, Placement(0, (0, 0, 1, 2, 3)))
    before = table.authority.match.record
    table.send[1](move)
    table.send[TABLE](move)
    table.send[1](move._replace(turn=table.turn(1).id))
    table.send[0](WantHint(move.turn))
    table.device.run()
    assert table.authority.match.record == before
    table.send[0](move)
    table.send[1](Decided(table.turn(1).id, Placement(1, (0, 0, 1, 2, 3))))
    table.device.run()
    before = table.authority.match.record
    table.send[0](move._replace(move=Placement(0, (3, 4, 5, 6, 7))))
    assert table.turn(0)
    assert table.authority.match.record == before


def test_the_authority_does_not_wait_for_a_session_to_show_anything():
    table = Seated(people=0)
    assert table.news[TABLE][-1].record.moves
    assert table.device.now == FakeDevice().now


def test_what_the_authority_has_played_ahead_is_not_held_against_an_undo():
    player = open_table(STARTS["noir"])
    before = saved(player, "noir")
    player.tap("just pass")
    player.tap("confirm", wait=False)
    assert len(player.app._screen.authority.match.past) > len(before.moves) + 1
    assert saved(player, "noir").moves == (*before.moves, "pass")
    player.tap("undo")
    assert saved(player, "noir") == before


def test_the_save_follows_the_show_and_not_the_authority():
    player, rng, behind = open_table(SOLO), Random(1), 0
    while player.state != "over":
        if player.state == "ready":
            player.tap_any_play_button(rng, wait=False)
            continue
        player.device.tick()
        screen, made = player.app._screen, len(saved(player).moves)
        assert made == screen.session.shown.moves
        behind += made < len(screen.authority.match.past)
    assert behind > 20


def test_the_page_and_the_lab_seat_a_bot_with_the_same_luck():
    record = position(SOLO, lambda state: state.deciders() == (1, 2))
    lab, _ = play_out(record, ["easy"] * 3)
    made = len(record.moves)
    assert saved(open_table(record)).moves[made] == lab.moves[made]


@pytest.mark.parametrize(
    "data",
    [None, {"@": "Deal"}, {"@": "Authority"}, {"@": "Take", "seat": "0", "row": 0}, [[]]],
    ids=str,
)
def test_what_is_not_of_the_expected_type_is_refused(data):
    with pytest.raises(RecordError, match="not part of a game"):
        Wire(registry.game("terror")).read(data, AnyMove)
