"""The ready-made studies of Arkham Noir."""

from __future__ import annotations

from pygames.kit.measures import Question
from pygames.noir.options import OPTIONS
from pygames.noir.study import answers

QUESTIONS = (
    Question(
        "levels",
        ("results", "turns"),
        (1,),
        tuple(sorted(OPTIONS.presets.values(), key=bool)),
        answer=answers.levels,
    ),
    Question("cards", ("card_played", "card_wins"), (1,), answer=answers.cards),
)
