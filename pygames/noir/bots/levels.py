"""The bot of each level, imported when it is first needed."""

from __future__ import annotations

from pygames.core.bots import Bot


def bot(level: str) -> Bot:
    match level:
        case "easy":
            from pygames.noir.bots.easy import think
        case "normal":
            from pygames.noir.bots.normal import think
        case _:
            from pygames.noir.bots.hard import think
    return think
