import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

import pygames
from pygames.core.messages import PLACEHOLDER, Message, Translator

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
PACKAGES = "|".join(sorted({prefix.split(".")[0] for prefix in CATALOGUES}))


def placeholders(template):
    return {found[1] for found in PLACEHOLDER.finditer(template)}


def calls_with_a_literal_key():
    for path in sorted(ROOT.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            first = node.args[0] if isinstance(node, ast.Call) and node.args else None
            key = getattr(first, "value", None)
            if isinstance(key, str) and re.fullmatch(rf"({PACKAGES})\.\w+\.\w+", key):
                yield key, node


@pytest.mark.parametrize("prefix", CATALOGUES)
def test_every_message_has_both_languages_with_the_same_placeholders(prefix):
    for name, (english, japanese) in CATALOGUES[prefix].items():
        assert english.strip() and japanese.strip(), name
        assert placeholders(english) == placeholders(japanese), name
        if len(re.findall("[A-Za-z]{3,}", PLACEHOLDER.sub("", english))) > 2:
            assert JAPANESE.search(japanese), name


def test_every_key_in_the_code_exists_and_gets_its_values():
    calls = list(calls_with_a_literal_key())
    assert len(calls) > 300
    for key, call in calls:
        assert key in ENTRIES, key
        given = {keyword.arg for keyword in call.keywords}
        called = ast.unparse(call.func).rpartition(".")[2]
        if None not in given and (called in ("t", "Message") or called.endswith("Error")):
            assert placeholders(ENTRIES[key][0]) <= given, key


def test_values_may_be_messages_and_lists_and_words_follow_numbers():
    cards = [Message("terror.names.suit_R"), "{x}"]
    assert (
        Translator("ja")("terror.refusals.not_held", cards=cards)
        == "手札にあるのは 爆弾テロ、{x} です。"
    )
    assert str(Message("terror.refusals.dice_count", count=1)).endswith("1 die.")
    assert str(Message("terror.refusals.dice_count", count=2)).endswith("2 dice.")
