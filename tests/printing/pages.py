"""Reads the print screen's preview."""

import re
from collections import Counter
from html import unescape

from pygames.kit.rule_sets import RuleSet
from tests.fakes import Player


def kit_route(name="", note="", **rules):
    return f"/terror/print/{RuleSet(name, rules, note).packed()}"


def kit_of(name="", note="", **rules):
    return Player(kit_route(name, note, **rules))


def faces(player):
    return Counter(re.findall(r'data-face="([^"]*)"', player.html))


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def face_words(player, name):
    """The text on the first card of this name."""
    return words(re.search(rf'data-face="{name}"[^>]*>(.*?)</div>', player.html)[1])


def page_words(player, name):
    return words(
        re.search(rf'data-page="{name}">(.*?)(<footer|<div[^>]*data-page)', player.html, re.S)[1]
    )


def page_count(player):
    return player.html.count('class="print-sheet"')
