"""The bot of each level, imported when it is first needed."""

from __future__ import annotations

from functools import partial

from pygames.core.bots import Bot
from pygames.terror.bots.characters import PLAIN, Character


def bot(level: str, character: Character = PLAIN) -> Bot:
    match level:
        case "easy":
            from pygames.terror.bots.easy import think
        case "normal":
            from pygames.terror.bots.normal import think
        case _:
            from pygames.terror.bots.hard import think
    return partial(think, character=character)
