import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygames.kit.lettering import CONDENSED, SMALLEST, Box, Pen, width_of, wrapped

PEN = Pen(CONDENSED, 4, "#000")


def lines_of(svg):
    """Each line as its words, its baseline and its size."""
    found = re.findall(r'<text [^>]*?y="([^"]*)"[^>]*font-size="([^"]*)"[^>]*>([^<]*)</text>', svg)
    return [(unescape(words), float(y), float(size)) for y, size, words in found]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text("aW .,<&カードの点。（）ー😀é", max_size=80), st.integers(3, 20))
def test_wrapping_loses_no_letter_and_no_line_is_too_wide(words, ems):
    lines = wrapped(words, CONDENSED, ems)
    assert "".join(lines) == words
    assert max(width_of(line.rstrip(), CONDENSED) for line in lines) <= ems


def test_a_line_breaks_between_words_and_never_before_japanese_punctuation():
    assert wrapped("Wolf is never barred", CONDENSED, 5) == ["Wolf is ", "never ", "barred"]
    assert wrapped("殉職すると、スタンドの得点。", CONDENSED, 6) == [
        "殉職すると、",
        "スタンドの",
        "得点。",
    ]


def test_a_full_stop_goes_to_the_next_line_with_its_word():
    assert wrapped("黒幕は逃走。", CONDENSED, 5) == ["黒幕は", "逃走。"]


def test_a_line_break_starts_a_new_line():
    lines = lines_of(PEN.paragraph("one\ntwo", Box(0, 0, 50, 20)))
    assert [words for words, _, _ in lines] == ["one", "two"]


def test_a_line_shrinks_to_its_room_before_it_is_cut():
    ((words, _, size),) = lines_of(PEN.line("あ" * 10, 0, 0, room=25))
    assert (words, size) == ("あ" * 10, 2.5)
    ((words, _, size),) = lines_of(PEN.line("あ" * 20, 0, 0, room=25))
    assert (words, size) == ("あ" * 12 + "…", SMALLEST)


@pytest.mark.parametrize(("count", "is_cut"), [(3, False), (25, False), (300, True)])
def test_a_paragraph_stays_in_its_box(count, is_cut):
    lines = lines_of(PEN.paragraph("word " * count, Box(0, 10, 30, 15)))
    assert lines[0][1] - lines[0][2] >= 10
    assert lines[-1][1] <= 25
    assert lines[-1][0].endswith("…") == is_cut
    assert is_cut or " ".join(words for words, _, _ in lines).split() == ["word"] * count
