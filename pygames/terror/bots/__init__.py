"""The opponents of 24. Each level's module is imported when it first has to think."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from pygames.core.bots import LEVELS, Advice, Bot, Bots, Thinking

if TYPE_CHECKING:
    from pygames.core.luck import Rng
    from pygames.terror.view import View


def _on_demand(level: str) -> Bot:
    def think(view: View, rng: Rng) -> Thinking[Advice]:
        bot: Bot = import_module(f"{__name__}.{level}").think
        yield
        return (yield from bot(view, rng))

    return think


BOTS: Bots = {level: _on_demand(level) for level in LEVELS}
