"""Whatever is done to a file, it loads whole or gives our own error.

build/release/fuzz.py runs more examples.
"""

import base64
import csv
import io
import json
import os
import zlib
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from pygames import registry
from pygames.core.errors import PygamesError
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.match.links import pack, unpack
from pygames.match.match import Match
from pygames.records import record_from_json, record_json
from pygames.shell.storage.backup import write_backup
from tests.shell.storage.games import Tab, deck, finished
from tests.shell.storage.mutations import damaged, garbled, reshaped

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
STORAGE = json.loads((FIXTURES / "storage.json").read_text("utf-8"))
RECORDS = [(FIXTURES / f"{game}.json").read_text("utf-8") for game in registry.GAMES]
BACKUP = (FIXTURES / "backup.json").read_text("utf-8")


def fuzzed(strategy):
    limits = settings(
        max_examples=int(os.environ.get("FUZZ_EXAMPLES", 50)),
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: seed(int(os.environ.get("FUZZ_SEED", 1)))(
        limits(given(data=strategy)(test))
    )


@contextmanager
def our_error_only():
    try:
        yield
    except PygamesError as error:
        for language in LANGUAGES:
            assert 0 < len(Translator(language)(error.message).encode()) < 2000


def read_or_none(read):
    with our_error_only():
        return Match(read())
    return None


def assert_whole(opened):
    """What was accepted can be saved, shared and read again, and is then the same game."""
    if opened:
        assert Match(record_from_json(record_json(opened.record).encode())).state == opened.state
        assert record_from_json(record_json(opened.record)) == opened.record
        assert unpack(pack(opened.record)) == opened.record


@fuzzed(st.one_of(*map(damaged, RECORDS)))
def test_a_damaged_record(data):
    assert_whole(read_or_none(lambda: record_from_json(data)))


@fuzzed(garbled((FIXTURES / "link.txt").read_bytes().strip()))
def test_a_damaged_link(data):
    opened = read_or_none(lambda: unpack(data.decode("latin-1")))
    assert opened is None or opened.record == record_from_json(RECORDS[0])


@fuzzed(st.one_of(*map(damaged, RECORDS)))
def test_a_link_to_a_damaged_record(data):
    packed = "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()
    assert_whole(read_or_none(lambda: unpack(packed)))


@fuzzed(damaged(BACKUP))
def test_a_damaged_backup(data):
    tab = Tab()
    restored = None
    with our_error_only():
        restored = tab.restore(data)
    if restored is None:
        assert not tab.store.scan()
        return
    again = Tab()
    again.restore(write_backup(tab))
    assert again.statistics() == tab.statistics()
    assert again.decks("noir") == tab.decks("noir")
    assert tab.reports == []


def damaged_key(key):
    text = STORAGE[key]
    strategy = garbled(text.encode()) if ":aside:" in key else damaged(text)
    return st.tuples(st.just(key), strategy)


@fuzzed(st.one_of(*map(damaged_key, STORAGE)))
def test_any_damaged_key_is_read_or_kept(data):
    key, text = data[0], data[1].decode(errors="replace")
    tab = Tab()
    for name, value in (STORAGE | {key: text}).items():
        tab.disk.set(name, value)
    tab.statistics()
    assert tab.settings.speed
    json.loads(write_backup(tab))
    kept = [tab.disk.get(key), *(item.text for item in tab.json_store.aside().values())]
    assert text in kept


def test_totals_with_a_day_that_is_no_date_are_counted_again():
    tab = Tab()
    tab.play(replace(finished(game="noir"), notes={"daily": "2027-01-15"}))
    stored = tab.disk.get("pygames:statistics")
    tab.disk.set("pygames:statistics", stored.replace("2027-01-15", "soon"))
    assert list(tab.another().dailies()) == ["2027-01-15"]


@fuzzed(damaged(STORAGE["pygames:settings"]))
def test_damaged_settings(data):
    tab = Tab()
    tab.disk.set("pygames:settings", data.decode(errors="replace"))
    language, speed, *switches = tab.settings
    assert language in ("", *LANGUAGES)
    assert speed in ("slow", "normal", "fast")
    assert set(map(type, switches)) == {bool}
    assert tab.needs_attention == bool(tab.reports)


def as_csv(rows):
    file = io.StringIO()
    lines = [row if isinstance(row, list) else [row] for row in rows]
    csv.writer(file, escapechar="\\").writerows(lines)
    return file.getvalue().encode(errors="surrogatepass")


def deck_files():
    rows = deck().rows
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    tables = reshaped(table).map(json.loads).filter(lambda found: isinstance(found, list))
    return tables.map(as_csv) | garbled(as_csv(table))


@fuzzed(deck_files())
def test_a_damaged_deck_file(data):
    rows = None
    with our_error_only():
        rows = registry.decks("noir").read_file(data)[0].rows
    if rows is not None:
        assert_whole(Match(Record("noir", deck=rows)))


def test_another_error_would_be_noticed():
    with pytest.raises(KeyError):
        read_or_none(lambda: {}["format"])
