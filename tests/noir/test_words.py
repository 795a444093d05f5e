"""Each of the game's five words means one thing, in every text and in both languages."""

import re
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pytest

import pygames.noir.text
from pygames.core.messages import LANGUAGES, PLACEHOLDER

FOLDER = Path(pygames.noir.text.__file__).parent
CATALOGUES = [path.stem for path in sorted(FOLDER.glob("[a-z]*.py"))]

#: Patterns for the keys, written as ``catalogue.name``, that belong to each part of the game.
PUZZLE_MODE = r"puzzles?(_\w+)?\.|today\.puzzle"
DAILY = r"\w+\.\w*daily|setup\.(day|share)_|today\.case(_open|_won|_helped|_lost)?$"
CASEBOOK = r"casebook\.|episode_\w+\.|\w+\.\w*episode"
#: The printed game is called "Case File 1".
PRINTED_TITLE = r"cover\.(sub)?title$"


class Rule(NamedTuple):
    advice: str
    english: str
    japanese: str
    #: The keys whose texts may say it.
    only_in: str | None = None


RULES = {
    "puzzle": Rule("a puzzle is an endgame to solve", r"\bpuzzles?\b", "詰め捜査", PUZZLE_MODE),
    "piece": Rule("the red clue is a piece", r"\bpuzzle (clue|card|piece)", "パズル"),
    "mystery": Rule("a mystery is the day's deal", r"\bmyster(y|ies)\b", "謎", DAILY),
    "episode": Rule(
        "an episode is a game of the casebook", r"\bepisode", "エピソード|第#話", CASEBOOK
    ),
    "daily case": Rule(
        "the day's deal is a mystery", r"\b(daily|today’s|day’s) case", "日の事件|日は[^。]*解決"
    ),
    "numbered case": Rule(
        "the casebook has episodes",
        r"\bcase (no\. |file )?“?(\d|\{number\})|\b(thirty|30) cases",
        r"事件簿?(\d+|\{number\})(?![\dつ件])|第#(の)?事件",
        PRINTED_TITLE,
    ),
    "whole game": Rule(
        "a case is a victim with a chain of clues, and a game is won or lost",
        r"\b(take|won|win|lose|lost|solved?) (the|this|a) case\b(?!’)|\bcase (abandoned|solved)",
        r"事件の全体像|(話|謎|ゲーム|エピソード)を解決",
    ),
    "first lead": Rule("say “the first lead”", r"\bleftmost\b", "列の左端|左端の手がかり"),
    "folder": Rule("say “the case”", r"\bfolder\b", "事件ファイル"),
}


def says(rule, language, template):
    """Whether a template has the rule's words. A value's name, as in ``{puzzles}``, is no word."""

    def shown(found):
        if found[2] is not None:
            return f"{found[2]} {found[3]}"
        return found[0] if found[1] == "number" else "{}"

    pattern = rule.english if language == "en" else rule.japanese
    pattern = pattern.replace("#", r"(\d+|\{\w*\})")
    return bool(re.search(pattern, PLACEHOLDER.sub(shown, template), re.IGNORECASE))


def texts(language):
    for catalogue in CATALOGUES:
        for name, entry in import_module(f"pygames.noir.text.{catalogue}").MESSAGES.items():
            yield f"{catalogue}.{name}", entry[LANGUAGES.index(language)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("word", RULES)
def test_a_word_is_used_only_with_its_own_meaning(word, language):
    rule = RULES[word]
    misuses = {
        key: template
        for key, template in texts(language)
        if says(rule, language, template) and not (rule.only_in and re.match(rule.only_in, key))
    }
    assert misuses == {}, rule.advice


def test_the_daily_mystery_is_never_closed_like_a_case():
    daily = {key: template for key, template in texts("ja") if re.match(DAILY, key)}
    assert len(daily) > 10
    assert [key for key, template in daily.items() if re.search("事件|解決", template)] == []


@pytest.mark.parametrize(
    ("word", "english", "japanese"),
    [
        ("puzzle", "Keep {count} {count:puzzle|puzzles}.", "詰め捜査"),
        ("piece", "It is not a puzzle clue.", "パズルピース"),
        ("mystery", "This solves the mystery!", "謎が解けます"),
        ("episode", "Episode {number}", "第{number}話"),
        ("daily case", "Today’s case went unsolved.", "今日の事件"),
        ("numbered case", "Case {number}", "事件3"),
        ("whole game", "Take the case", "第{number}話を解決すると開きます"),
        ("first lead", "the leftmost lead", "列の左端"),
        ("folder", "Drag its folder.", "事件ファイル"),
    ],
)
def test_each_rule_finds_its_words(word, english, japanese):
    assert says(RULES[word], "en", english)
    assert says(RULES[word], "ja", japanese)
