"""Finding games in files and in chats."""

import json
import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest

from pygames.core.errors import PygamesError, RecordError
from pygames.core.record import Record
from pygames.playtests import RECEIVED, reading
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.reply import reply_json
from pygames.records import record_json
from pygames.shell.storage.backup import write_backup
from tests.fakes import Player
from tests.noir.studio.authors import author
from tests.playtests.arrivals import played, record_link, reply_file, reply_link, sent
from tests.shell.real_cards import followed, sheet


def games_in(data):
    return [reading.check(each) for each in reading.find_in_file(data).candidates]


def deals_in(text):
    return [reading.check(each).record.deal for each in reading.find_in_text(text).candidates]


def wrapped(link, joint):
    return joint.join(link[start : start + 30] for start in range(0, len(link), 30))


def test_a_reply_gives_its_games_with_their_feedback():
    assert games_in(reply_file(1, 2, seconds=9)) == [sent(1, seconds=9), sent(2, seconds=9)]


@pytest.mark.parametrize("make", [lambda: played(1), sheet, followed])
def test_a_plain_record_is_a_game_without_feedback(make):
    assert games_in(record_json(make()).encode()) == [ReceivedGame(make())]


def test_a_backup_gives_its_history_and_the_games_that_its_lab_took_in():
    app = Player().app
    app.open_imported(played(1), keep=True)
    app.storage("terror").merge(RECEIVED, sent(2).key, sent(2).packed())
    found = games_in(write_backup(app.library))
    (own,) = app.storage("terror").finished()
    assert found == [sent(1, sender="own")._replace(record=own), sent(2)]


def test_a_backup_that_also_holds_a_deck_from_the_studio_gives_its_games():
    app = author().app
    app.storage("terror").merge(RECEIVED, sent(2).key, sent(2).packed())
    assert games_in(write_backup(app.library)) == [sent(2)]


CHATS = {
    "sentence": lambda link: f"Here ({link}). Fun!",
    "japanese": lambda link: f"「{link}」です。",
    "italics": lambda link: f"_{link}_",
    "dash": lambda link: f"{link}--see you",
    "wrapped": lambda link: wrapped(link, "\r\n") + "\r\nBest wishes",
    "quoted": lambda link: textwrap.indent(wrapped(link, "\n"), "> > "),
    "quoted-printable": lambda link: wrapped(link, "=\r\n"),
    "invisible breaks": lambda link: wrapped(link, "\u200b"),
    "html": lambda link: f"<p>{wrapped(link, '<wbr>')}</p>",
    "markdown": lambda link: link.replace("_", "\\_").replace("-", "\\-"),
    "encoded": lambda link: f"https://out.example/?u={quote(link, safe='')}&h=1",
    "encoded twice": lambda link: quote(quote(link, safe=""), safe=""),
    "full-width": lambda link: "".join(chr(ord(letter) + 0xFEE0) for letter in link),
}


@pytest.mark.parametrize("form", CHATS)
def test_links_are_found_as_chats_write_them(form):
    links = [reply_link(1, 2), *map(record_link, range(3, 9))]
    chat = "\n".join(f"[12:30] Aoi: {CHATS[form](link)}" for link in links)
    assert deals_in(chat) == list(range(1, 9))


@pytest.mark.parametrize("around", ["```json\n{}\n```", "// From Aoi\n{}"])
def test_a_files_contents_are_found_among_other_words(around):
    assert deals_in(around.format(reply_file(1, 2).decode())) == [1, 2]


def test_links_are_found_in_a_chat_that_was_exported_as_json():
    export = json.dumps({"name": "Friends", "messages": [{"text": reply_link(1)}]})
    assert deals_in(export.replace("/", "\\/")) == [1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp932"])
def test_a_reply_and_a_chat_are_read_in_the_encodings_that_windows_saves(encoding):
    game = sent(1, answers=(("長さはどうでしたか", "ちょうどよかったです"),))
    assert games_in(reply_json([game]).encode(encoding)) == [game]
    assert games_in(f"遊びました。{reply_link(2)}".encode(encoding)) == [sent(2)]


def test_a_link_that_is_cut_short_is_named_and_the_next_is_still_read():
    cut, whole = reading.find_in_text(f"{reply_link(1)[:-40]}\n{reply_link(2)}").candidates
    with pytest.raises(RecordError, match="Link 1: This link is cut short"):
        reading.check(cut)
    assert reading.check(whole) == sent(2)


def test_an_illegal_move_is_named_with_its_game():
    faulty = ReceivedGame(replace(played(2), moves=(*played(2).moves[:3], "nonsense")))
    with pytest.raises(RecordError, match="Game 2: ") as refusal:
        games_in(reply_json([sent(1), faulty]).encode())
    assert refusal.value.move == 4


REFUSED = {
    "empty": b" \n",
    "holds no link": b"See you on Friday",
    "cut short or damaged": reply_file(1)[:-20],
    "a draft’s rules": b'{"format": 1, "game": "terror", "name": "Mine", "rules": {}}',
    "holds no game": reply_file(),
    "newer": b'{"format": 99, "kind": "pygames playtest", "games": []}',
    "more than 5000": json.dumps({"format": 1, "games": [{}] * 5001}).encode(),
    "playtest": record_json(Record("noir", deal=1)).encode(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_of_no_use_is_refused_with_its_cause(cause):
    with pytest.raises(PygamesError, match=cause):
        games_in(REFUSED[cause])


def test_a_file_past_the_limit_is_refused_before_it_is_decoded(monkeypatch):
    monkeypatch.delattr(reading, "parse_in_encodings")
    with pytest.raises(RecordError, match="20 MB"):
        reading.find_in_file(bytes(reading.MAX_BYTES + 1))
