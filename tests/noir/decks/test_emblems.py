"""The list of emblems, the search in it, and the two sprites that ship them."""

import gzip
import re
from zlib import crc32

import pytest

from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.emblems import emblems, search
from pygames.noir.ui.art import cover_emblem
from pygames.noir.ui.card_faces import TYPE_EMBLEMS
from pygames.site.assets import emblems_file
from pygames.site.tools import web_files

INLINE = {name for text in web_files("icons/*.txt").values() for name in text.decode().split()}


def test_the_released_emblems_keep_their_lines_because_links_count_them():
    released = list(emblems())[:348]
    assert crc32(" ".join(released).encode()) == 3060075878


def test_every_emblem_ships_once():
    later = re.findall('<symbol id="i-(.*?)"', emblems_file()["emblems.svg"].decode())
    assert sorted(later) == sorted(emblems().keys() - INLINE)


def test_the_later_emblems_fit_their_budget():
    assert len(gzip.compress(emblems_file()["emblems.svg"], 6)) <= 220_000


def test_the_built_in_decks_and_the_usual_pictures_need_no_later_emblem():
    on_cards = {card.emblem for deck in DECKS.values() for card in deck.cards.by_id.values()}
    assert {*on_cards, *TYPE_EMBLEMS.values(), cover_emblem({})} <= INLINE


def test_each_emblem_has_a_japanese_label_of_its_own():
    labels = {words.split()[0] for words in emblems().values()}
    assert len([label for label in labels if not label.isascii()]) == len(emblems())


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *((kana, "fox-head") for kana in ("狐", "きつね", "キツネ", "ｷﾂﾈ")),
        ("ろけっと", "rocket"),
        ("ＣＡＴ", "cat"),
        ("hourglass", "sands-of-time"),
        ("edo sword", "katana"),
        ("top-hat", "top-hat"),
    ],
)
def test_a_search_finds_the_obvious_emblem_first(query, first):
    assert search(query)[0] == first


def test_an_empty_search_lists_every_emblem_in_order():
    assert search(" ") == list(emblems())
