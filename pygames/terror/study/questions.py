"""The designer's questions, as ready-made studies."""

from __future__ import annotations

from pygames.kit.measures import Question
from pygames.terror.options import OPTIONS, RECOMMENDED
from pygames.terror.study import answers


def _bonuses(*names: object) -> tuple[dict[str, str], ...]:
    return tuple({"martyr_bonus": str(name)} for name in names)


QUESTIONS = (
    Question(
        "assist",
        ("swap_free", "swap_gain", "points"),
        (4,),
        ({}, {"assist_value": 1}),
        answer=answers.assist,
    ),
    Question(
        "martyr",
        ("bonus_decides", "bonus_share", "wins_by_fate", "fates"),
        (3, 5),
        _bonuses(*OPTIONS.named("martyr_bonus").choices),
        answer=answers.martyr,
    ),
    Question(
        "timing",
        ("last_deaths", "death_incident"),
        (3, 5),
        _bonuses("double", "plus_incident", "plus_early"),
        answer=answers.timing,
    ),
    Question("score", ("winning_score", "winning_scores"), (3, 4, 5), answer=answers.score),
    Question(
        "markers",
        ("marker_shortage", "crowded_games", "challengers"),
        (4, 5),
        answer=answers.markers,
    ),
    Question(
        "box", ("assist_shortage", "assists", "assists_needed"), (3, 4, 5), answer=answers.box
    ),
    Question(
        "last_minute",
        ("seat_wins",),
        (4,),
        first_bot="last_minute_martyr",
        answer=answers.last_minute,
    ),
    Question("detectives", ("detective_wins",), (3, 4, 5), answer=answers.detectives),
    Question(
        "presets",
        ("bonus_decides", "fates", "swap_free", "winning_score", "assists", "leader_wins"),
        (4,),
        ({}, OPTIONS.presets["balanced"]),
        answer=answers.presets,
        is_listed=False,
    ),
    Question(
        "even",
        ("detective_wins",),
        (3, 4, 5),
        ({}, OPTIONS.presets[RECOMMENDED]),
        answer=answers.even,
    ),
    Question(
        "last_bonus",
        ("last_deaths", "fates", "martyr_wins"),
        (4,),
        ({}, {"last_death_bonus": False}),
        answer=answers.last_bonus,
    ),
    Question(
        "dummy",
        ("winning_score", "margin", "assists", "fates"),
        (4,),
        ({}, {"dummies": 1}),
        answer=answers.dummy,
    ),
)
