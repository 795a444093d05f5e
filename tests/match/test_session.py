"""The session's queue and states, and what can be plugged into a table. Dicey is the game."""

import re
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from harness.positions import squad
from pygames.core.game import DEALER, TABLE
from pygames.core.messages import Message
from pygames.core.record import Record, Seat
from pygames.match.authority import Authority
from pygames.match.dealer import Dealer
from pygames.match.match import Match
from pygames.match.protocol import Decided, Hint, Refused
from pygames.match.session import SessionState, TableSession
from pygames.noir.rules.moves import Pass
from tests.dicey.rules import Move
from tests.every_game import with_dicey  # noqa: F401 - a fixture
from tests.fakes import FakeDevice, Player
from tests.shell.games import open_table, saved

PEOPLE = Record("dicey", seats=(Seat("fox"), Seat("owl"), Seat("hare")), id="a1", deal=1)
FRIENDS = Record("terror", {"first_season": 3}, squad(3, 2, "easy"), deal=7, bot_seed=5, id="a1")


def opened(table):
    return open_table(FRIENDS) if table == "friends" else Player(table)


@pytest.mark.parametrize("table", ["friends", "/noir/tutorial", "/noir/puzzle/3"])
def test_no_call_for_a_tap_comes_back_into_the_session_or_the_authority(table):
    player = opened(table)
    stacks = set()

    def note_stack(frame, event, _):
        if event == "call" and type(frame.f_locals.get("self")) in (TableSession, Authority):
            owners = []
            while frame:
                owner = type(frame.f_locals.get("self"))
                if owner in (TableSession, Authority) and owners[-1:] != [owner]:
                    owners.append(owner)
                frame = frame.f_back
            stacks.add(tuple(reversed(owners)))

    rng = Random(1)
    for _ in range(60):
        if "show_me" in player.actions():
            player.tap("show_me")
        sys.setprofile(note_stack if "confirm" in player.actions() else None)
        try:
            action = player.tap_any_play_button(rng, wait=False)
        finally:
            sys.setprofile(None)
        player.wait()
        if action == "confirm":
            break
    assert stacks == {(TableSession,), (TableSession, Authority)}


def test_a_confirm_takes_the_steps_that_the_architecture_page_lists():
    page = (Path(__file__).parents[2] / "docs/architecture.md").read_text("utf-8")
    section = page.partition("### From a tap to the next picture")[2].partition("###")[0]
    listed = re.findall(r"(?m)^\d\. `([\w.]+)`", section)
    player = open_table(Record("noir", deal=9, bot_seed=5, id="a1"))
    player.tap("just pass")
    called = []

    def note_call(frame, event, _):
        if event == "call" and frame.f_code.co_qualname in listed:
            called.append(frame.f_code.co_qualname)

    sys.setprofile(note_call)
    try:
        player.tap("confirm", wait=False)
    finally:
        sys.setprofile(None)
    assert len(listed) == 7
    assert called == listed


def test_a_game_at_one_phone_goes_through_the_named_states():
    player = open_table(FRIENDS)
    session = player.app._screen.session
    rng = Random(1)
    states = [session.state]
    while player.state != "over":
        if player.state == "ready":
            player.tap_any_play_button(rng, wait=False)
        else:
            player.device.tick()
        assert not session.queue
        if session.state is not states[-1]:
            states.append(session.state)
    names = " ".join(state.name for state in states)
    assert names.startswith("CURTAIN DECIDING")
    assert "PUT_DOWN ANIMATING" in names
    assert names.endswith("ANIMATING OVER")
    player.go("/")
    assert session.state is SessionState.CLOSED


def test_a_move_that_the_rules_refuse_is_explained_and_can_be_made_again():
    seats = (Seat("fox"), Seat("owl", bot="easy"), Seat("hare", bot="easy"))
    player = open_table(replace(PEOPLE, seats=seats, bot_seed=1))
    before = saved(player, "dicey")
    player.app.tap("coin 99", player.device.page.version)
    player.tap("confirm")
    assert "That move is not allowed." in player.text
    assert saved(player, "dicey") == before
    player.tap("coin 3")
    player.tap("confirm")
    assert "0 3" in saved(player, "dicey").moves
    assert "not allowed" not in player.text


def test_a_hint_that_comes_after_its_turn_is_ignored():
    player = open_table(Record("noir", deal=9, bot_seed=5, id="a1"))
    before = player.html
    late = Hint("an earlier turn", Pass(), Message("noir.cover.title"))
    player.app.handle_event(lambda: player.app._screen.session.post(late))
    assert player.html == before


def test_a_lesson_has_no_undo_window_before_it_draws_a_card():
    player = Player("/noir/tutorial")
    player.tap("show_me")
    session = player.app._screen.session
    steps = session.table.animation_steps
    session.table.animation_steps = lambda scene: [s._replace(milliseconds=0) for s in steps(scene)]
    player.tap("confirm", wait=False)
    assert session.state is SessionState.DECIDING


def test_a_new_move_after_an_undo_leaves_nothing_to_redo():
    player = open_table(Record("noir", deal=9, bot_seed=5, id="a1", assisted=True))
    for action in ("just pass", "confirm", "undo"):
        player.tap(action)
    assert "redo" in player.actions()
    for action in ("just take", "confirm"):
        player.tap(action)
    assert "redo" not in player.actions()
    assert "redo" not in player.reloaded().actions()


class OneConnection:
    """An authority with one connection, and the news that has come down it."""

    def __init__(self, record, seat=None, dealer=None):
        self.news = []
        self.authority = Authority(Match(record), FakeDevice(), dealer)
        self.connection = self.authority.connect(self.news.append, seat)
        self.authority.play_on()

    def decide(self, move, *follow_ups):
        turn = next(each.turn for each in reversed(self.news) if not isinstance(each, Refused))
        self.authority.answer(self.connection, Decided(turn.id, move, follow_ups))

    @property
    def moves(self):
        return self.authority.match.record.moves


@pytest.mark.parametrize("other", [Move(1, 1), Move(DEALER, 6)])
def test_a_guests_follow_up_moves_cannot_be_another_seats(other):
    table = OneConnection(replace(PEOPLE, moves=("-1 2",)), seat=0)
    table.decide(Move(0, 5), other)
    assert table.moves == ("-1 2",)
    table.decide(Move(0, 5))
    assert table.moves == ("-1 2", "0 5")


def test_a_follow_up_move_that_the_rules_refuse_leaves_the_first_move_made():
    table = OneConnection(replace(PEOPLE, moves=("-1 2", "1 1", "2 2")), seat=0)
    table.decide(Move(0, 5), Move(0, 6))
    assert table.moves[3] == "0 5"
    assert table.moves[4].startswith("-1")
    assert table.news[-1] == Refused(Message("dicey.table.refused"))


class PeopleEnterIt(Dealer):
    """The dealer of a table with a real die and real coins. A face-down coin gets a stand-in."""

    def next_move(self, match):
        deciders = match.state.deciders()
        return Move(deciders[0], match.state.held(deciders[0])[0]) if deciders[1:] else None

    def seats_to_ask(self, match):
        return match.state.deciders() or (DEALER,)


def test_there_is_room_for_a_table_whose_dice_and_secret_cards_people_enter():
    table = OneConnection(replace(PEOPLE, deal=None), dealer=PeopleEnterIt())
    assert table.news[-1].turn.seat == DEALER
    assert table.news[-1].turn.view.seat == TABLE
    table.decide(Move(DEALER, 4))
    assert table.moves == ("-1 4", "0 1", "1 1")
    turned_over = replace(table.authority.match.record, moves=("-1 4", "0 9", "1 3"))
    table.authority.continue_from(Match(turned_over))
    table.decide(Move(2, 7))
    assert table.news[-1].view.scores() == (4, 0, 0)
    assert table.news[-1].turn.seat == DEALER
