"""Every message exists and is used. The source is searched for each key that it can build."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

import pygames
from pygames.core.messages import PLACEHOLDER, Message, Translator, percent, whole_percent
from pygames.registry import GAMES
from tests.core.key_finder import patterns
from tests.core.key_holes import HOLES, filled_keys, holes_of

ROOT = Path(pygames.__file__).parent
CATALOGUES = {
    f"{path.parent.parent.name}.{path.stem}": import_module(
        f"pygames.{path.parent.parent.name}.text.{path.stem}"
    ).MESSAGES
    for path in sorted(ROOT.glob("*/text/[a-z]*.py"))
}
ENTRIES = {
    f"{prefix}.{name}": entry
    for prefix, catalogue in CATALOGUES.items()
    for name, entry in catalogue.items()
}
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def placeholders(template):
    return {found[1] for found in PLACEHOLDER.finditer(template)}


@pytest.mark.parametrize("prefix", CATALOGUES)
def test_every_message_has_both_languages_with_the_same_placeholders(prefix):
    for name, (english, japanese) in CATALOGUES[prefix].items():
        assert english.strip(), name
        assert japanese.strip(), name
        assert placeholders(english) == placeholders(japanese), name
        if len(re.findall("[A-Za-z]{3,}", PLACEHOLDER.sub("", english))) > 2:
            assert JAPANESE.search(japanese), name


#: The finder follows both sides of a condition, and so also joins what never goes together.
NEVER = {
    f"noir.explain.mark_{mark}_spent" for mark in ("clock", "haunted", "madness", "min3", "puzzle")
}


def keys_of(pattern):
    if "{" not in pattern:
        return {pattern} - NEVER
    if pattern.startswith("{game}."):
        rest = pattern.removeprefix("{game}.")
        values = {f"{game}.{rest}": holes_of(GAMES[game])[rest] for game in GAMES}
    else:
        assert pattern in HOLES, "say in key_holes.py what this can be"
        values = {pattern: HOLES[pattern]}
    return filled_keys(values)


@pytest.fixture(scope="module")
def asked():
    return {key for pattern in {pattern for pattern, _ in patterns()} for key in keys_of(pattern)}


def test_every_key_that_the_code_can_ask_for_exists(asked):
    assert asked - ENTRIES.keys() == set()


def test_every_key_is_used(asked):
    assert ENTRIES.keys() - asked == set()
    assert HOLES.keys() <= {pattern for pattern, _ in patterns()}


def test_a_key_that_is_given_directly_gets_its_values():
    checked = set()
    for pattern, node in patterns():
        call = node.parent
        if "{" in pattern or not (isinstance(call, ast.Call) and call.args[:1] == [node]):
            continue
        given = {keyword.arg for keyword in call.keywords}
        called = ast.unparse(call.func).rpartition(".")[2]
        if None not in given and (called in ("t", "Message") or called.endswith("Error")):
            for key in keys_of(pattern):
                assert placeholders(ENTRIES[key][0]) <= given, key
                checked.add(key)
    assert len(checked) > 450


def test_each_language_of_a_message_has_its_own_line():
    for path in ROOT.glob("*/text/[a-z]*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Tuple):
                assert len({node.lineno, *(text.lineno for text in node.elts)}) == 3, path


def test_values_may_be_messages_and_lists_and_words_follow_numbers():
    cards = [Message("terror.names.suit_R"), "{x}"]
    assert (
        Translator("ja")("terror.refusals.not_held", cards=cards)
        == "手札にあるのは 爆弾テロ、{x} です。"
    )
    assert str(Message("terror.refusals.dice_count", count=1)).endswith("1 die.")
    assert str(Message("terror.refusals.dice_count", count=2)).endswith("2 dice.")


def test_only_what_is_certain_rounds_to_0_or_100():
    shares = (0, 0.001, 0.125, 0.375, 0.999, 1)
    assert list(map(percent, shares)) == ["0%", "<1%", "13%", "38%", ">99%", "100%"]
    assert list(map(whole_percent, shares)) == [0, 1, 13, 38, 99, 100]
