"""Has a web worker count the components that games need, and keeps the latest results."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import replace

from pygames import registry
from pygames.core.options import Value
from pygames.kit.screen import Needs, Shell
from pygames.lab.lineups import usual_bot
from pygames.lab.study import Study, Variant, new_study
from pygames.lab.worker import request_for_needs

_AUTOSAVE = "lab:needs"
_MOST_KEPT = 8


def largest_table(game: str, rules: Mapping[str, Value], deals: int) -> Study:
    """Make the study of these rules with one of the usual bots in every seat that there can be."""
    played = registry.game(game)
    study = replace(new_study(game, deals), variants=(Variant(played.options.changed(rules)),))
    return study.with_tables([played.seat_counts[-1]], [usual_bot(game)])


def count_needs(
    shell: Shell, study: Study, then: Callable[[Needs | None], None]
) -> Callable[[], None]:
    """Do the work of ``Shell.count_needs``."""
    # A study's data includes the bots' version.
    key = json.dumps(study.to_data(), sort_keys=True)
    if needs := _kept(shell).get(key):
        then(needs)
        return lambda: None

    def on_answer(answer: str) -> None:
        worker.stop()
        needs = json.loads(answer)
        results = [*(_kept(shell) | {key: needs}).items()]
        shell.autosave(_AUTOSAVE, dict(results[-_MOST_KEPT:]))
        then(needs)

    def on_failure(reason: str) -> None:
        worker.stop()
        then(None)

    # The page is drawn after each answer of a worker, so one request holds all the games.
    worker = shell.device.start_worker(on_answer, on_failure)
    worker.send(request_for_needs(study))
    return worker.stop


def _kept(shell: Shell) -> dict[str, Needs]:
    """Return the stored results by study, the latest last."""
    return shell.autosaved(_AUTOSAVE) or {}
