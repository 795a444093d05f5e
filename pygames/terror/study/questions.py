"""The designer's questions, as ready-made studies."""

from __future__ import annotations

from pygames.kit.measures import Question
from pygames.terror.options import OPTIONS


def _bonuses(*names: object) -> tuple[dict[str, str], ...]:
    return tuple({"martyr_bonus": str(name)} for name in names)


QUESTIONS = (
    Question("assist", ("swap_free", "swap_gain", "points"), (4,), ({}, {"assist_value": 1})),
    Question(
        "martyr",
        ("bonus_decides", "bonus_share", "wins_by_fate", "fates"),
        (3, 5),
        _bonuses(*OPTIONS.named("martyr_bonus").choices),
    ),
    Question(
        "timing",
        ("last_deaths", "death_incident"),
        (3, 5),
        _bonuses("double", "plus_incident", "plus_early"),
    ),
    Question("score", ("winning_score", "winning_scores"), (3, 4, 5)),
    Question("markers", ("crowded_games", "marker_shortage", "challengers"), (4, 5)),
    Question("box", ("assist_shortage", "assists", "assists_needed"), (3, 4, 5)),
    Question("last_minute", ("seat_wins",), (4,), first_bot="last_minute_martyr"),
    Question("detectives", ("detective_wins",), (3, 4, 5)),
    Question(
        "presets",
        ("bonus_decides", "fates", "swap_free", "winning_score", "assists", "leader_wins"),
        (4,),
        ({}, OPTIONS.presets["balanced"]),
    ),
    Question("even", ("detective_wins",), (3, 4, 5), ({}, OPTIONS.presets["even"])),
    Question(
        "last_bonus",
        ("last_deaths", "fates", "martyr_wins"),
        (4,),
        ({}, {"last_death_bonus": False}),
    ),
    Question("dummy", ("winning_score", "margin", "assists", "fates"), (4,), ({}, {"dummies": 1})),
)
