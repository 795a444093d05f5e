"""A record typed up by a person reads like a clean one, and an absurd one is refused."""

import base64
import json
import zlib
from pathlib import Path

import pytest

from pygames.core.errors import NewerFormatError, RecordError
from pygames.core.reading import MEGABYTE, read_json
from pygames.core.record import Record
from pygames.match.links import pack, unpack
from pygames.match.match import Match
from pygames.records import record_data, record_from_json
from tests.shell.storage.games import begun, finished

CLEAN = Record("terror", {"skills": True}, begun().seats, moves=begun().moves)
TEXT = json.dumps(record_data(CLEAN), indent=1)
LOUD = TEXT.upper().replace("TRUE", "true").replace("AOI", "Aoi")
TYPED = {
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 without a bom": TEXT.encode("utf-16-be"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "capitals": LOUD.encode(),
    "extra spaces": TEXT.replace(" ", "   ").encode(),
    "tabs": TEXT.replace(" ", "\t").encode(),
    "full-width spaces": TEXT.replace(" ", "\u3000").encode(),
    "shift_jis": TEXT.replace(" ", "\u3000").replace("place", "ｐｌａｃｅ").encode("cp932"),
    "extra fields": json.dumps(record_data(CLEAN) | {"venue": {"a": [1.5]}, "id": 7}).encode(),
}


def refusal(read, *arguments):
    with pytest.raises(RecordError) as caught:
        read(*arguments)
    return caught.value.message.key.rpartition(".")[2]


@pytest.mark.parametrize("how", TYPED)
def test_it_reads_like_a_clean_one(how):
    assert Match(record_from_json(TYPED[how])).record == CLEAN


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode().ljust(MEGABYTE + 1), "too_large"),
        (b"[" * MEGABYTE, "too_deep"),
        (b'{"a":' * 21 + b"1" + b"}" * 21, "too_deep"),
        (b"[[]," * 1000 + b"1" + b"]" * 1000, "too_deep"),
        (b'{"format": ' + b"9" * 100_000 + b"}", "absurd_number"),
        (b'{"format": 1e999}', "absurd_number"),
        (b'{"format": NaN}', "absurd_number"),
        (b'{"format": 1,}', "not_json"),
        (b" ", "empty"),
        (b"\x89PNG" + bytes(range(256)), "not_text"),
    ],
    ids=range(10),
)
def test_an_absurd_one_is_refused(data, cause):
    assert refusal(record_from_json, data) == cause


def test_brackets_in_text_and_side_by_side_are_not_nesting():
    assert read_json(json.dumps(["[{" * 50, *[[[]]] * 50]), MEGABYTE)[-1] == [[]]
    assert read_json("[" * 20 + "]" * 20, MEGABYTE)


def link_to(data):
    return "1." + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_a_link_holds_a_whole_game_and_survives_a_sentence_around_it():
    assert unpack(pack(finished())) == unpack(pack(finished()) + ").") == finished()


def test_a_link_that_unpacks_to_too_much_is_refused():
    assert unpack(link_to(TEXT.encode().ljust(MEGABYTE))) == CLEAN
    assert refusal(unpack, link_to(TEXT.encode().ljust(MEGABYTE + 1))) == "too_large"
    assert refusal(unpack, "1." + "A" * 2 * MEGABYTE) == "too_large"


@pytest.mark.parametrize("length", [0, 2, 3, 50, -2])
def test_a_link_that_is_cut_short_says_so(length):
    assert refusal(unpack, pack(finished())[:length]) == "broken_link"


def test_a_link_from_a_later_release_says_so():
    with pytest.raises(NewerFormatError):
        unpack("2" + pack(finished())[1:])


def test_the_example_in_the_docs_replays():
    page = (Path(__file__).parents[3] / "docs" / "records.md").read_text("utf-8")
    example = record_from_json(page.split("```")[1].removeprefix("json"))
    assert Match(example).record == example
    assert example.moves
