"""A search's result as JSON, for other programs (docs/lab.md)."""

from __future__ import annotations

from typing import Any

from pygames.core.messages import Translator
from pygames.lab import export
from pygames.lab.figures import StudyFigures
from pygames.lab.tuning import words
from pygames.lab.tuning.search import Search
from pygames.lab.tuning.trial import Trial


def to_data(search: Search, seconds: float) -> dict[str, Any]:
    nearest = search.nearest()
    return {
        "outcome": search.outcome,
        "complete": search.finished,
        "answer": Translator("en").sentences([words.headline(search), *words.explanation(search)]),
        "games": search.games_done,
        "seconds": round(seconds, 6),
        **search.goal.to_data(),
        "drafts": [_draft(trial) for trial in search.level_drafts()],
        "nearest": nearest and _draft(nearest),
    }


def _draft(trial: Trial) -> dict[str, Any]:
    run = trial.run
    return {
        "rules": trial.rules_in_full,
        "changes": trial.changes,
        "games": run.games_done,
        "seed": run.study.seed,
        "figures": export.figure_objects(StudyFigures(run.study, run.table_totals)),
    }
