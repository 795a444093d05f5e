"""Sets of rule options that players name and keep, for a game that has an editor for them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.game import AnyGame
from pygames.core.messages import Message, Translator
from pygames.core.options import Value
from pygames.core.packing import pack_text, unpack_text
from pygames.core.reading import (
    check_format,
    clean_text,
    json_object,
    normalise,
    optional,
    read_json,
    required,
)
from pygames.core.record import LONGEST_RULES_NAME, MAX_BYTES
from pygames.kit.names import unnumbered
from pygames.kit.screen import GameStorage

#: The kind of saved item that holds a rule set.
RULE_SET = "rule_set"
LONGEST_NAME = LONGEST_RULES_NAME
LONGEST_NOTE = 600
#: The format of a rule set in a link or a file.
_FORMAT = 1
_TOO_LONG_IN_LINK = "kit.common.too_long_in_link"


class RuleSet(NamedTuple):
    name: str = ""
    #: Only the options that differ from their defaults.
    rules: Mapping[str, Value] = {}
    note: str = ""

    def to_item(self) -> dict[str, Any]:
        return {"rules": dict(self.rules), "note": self.note}

    @classmethod
    def from_item(cls, game: AnyGame, name: str, source: object) -> RuleSet:
        item = json_object(source, RULE_SET)
        rules = game.options.changed(game.options.check(required(item, "rules", dict)))
        return cls(clean_text(name), rules, clean_note(optional(item, "note", str) or ""))

    def packed(self) -> str:
        data = {"format": _FORMAT, "name": self.name, **self.to_item()}
        return pack_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")))

    @classmethod
    def unpacked(cls, game: AnyGame, packed: str) -> RuleSet:
        text = unpack_text(packed, MAX_BYTES, if_broken="kit.common.broken_rules_link")
        return cls.from_data(game, read_json(text, MAX_BYTES))

    def to_file(self, game: AnyGame) -> bytes:
        """Write what a link holds, and the game's id, as JSON that a person can read and edit."""
        data = {"format": _FORMAT, "game": game.id, "name": self.name, **self.to_item()}
        return f"{json.dumps(data, ensure_ascii=False, indent=2)}\n".encode()

    @classmethod
    def from_data(cls, game: AnyGame, source: object) -> RuleSet:
        """Read the JSON of a file, or of a link, which leaves the game to its address."""
        data = json_object(source, RULE_SET)
        check_format(data, _FORMAT)
        named = optional(data, "game", str) or game.id
        if normalise(named) != game.id:
            raise RecordError("kit.common.other_games_rules", game=quote(named), expected=game.id)
        return cls.from_item(game, optional(data, "name", str) or "", data)

    def check_lengths(self, if_long: str = _TOO_LONG_IN_LINK) -> None:
        """Refuse a name or note that is too long to type. A restore may have added a number."""
        check_length(unnumbered(self.name), LONGEST_NAME, Message("kit.common.a_name"), if_long)
        check_length(self.note, LONGEST_NOTE, Message("kit.common.a_note"), if_long)


def check_length(text: str, most: int, what: Message, if_long: str = _TOO_LONG_IN_LINK) -> None:
    """Refuse a text that is too long. ``if_long`` is the key of the error to raise."""
    if len(text) > most:
        raise RecordError(if_long, what=what, count=len(text), most=most)


def clean_note(text: str) -> str:
    return "\n".join(map(clean_text, text.splitlines())).strip()


def saved_rule_sets(storage: GameStorage) -> list[RuleSet]:
    return [RuleSet(name, **item) for name, item in sorted(storage.items(RULE_SET).items())]


def offered_rule_sets(t: Translator, game: AnyGame, storage: GameStorage) -> dict[str, RuleSet]:
    """Return the presets and then the player's rule sets, by keys that fit in an action."""
    presets = {
        name: RuleSet(t(f"{game.id}.options.preset_{name}"), game.options.changed(rules))
        for name, rules in game.options.presets.items()
        if name in game.options.offered_presets
    }
    own = {f"own:{saved.name.encode().hex()}": saved for saved in saved_rule_sets(storage)}
    return presets | own
