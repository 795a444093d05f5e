"""How far a player has got in "Learn from your mistakes", kept so that it outlasts a reload."""

from __future__ import annotations

from typing import Any, Literal

from pygames.kit.screen import Shell
from pygames.shell.screens.reviewed_game import ReviewedGame

AUTOSAVE = "practice"

#: How a mistake was dealt with.
Outcome = Literal["found", "shown", "skipped"]
#: What is on the screen. A decision is "new" until the game's own move has been laid out.
Stage = Literal["new", "table", "graded", "answer"]


class PracticeProgress:
    def __init__(self, shell: Shell, game: ReviewedGame) -> None:
        self._shell = shell
        self.mistakes = game.analysis.costly()
        self._key = [*game.key, game.analysis.seat, [judged.stop for judged in self.mistakes]]
        saved: dict[str, Any] = shell.autosaved(AUTOSAVE) or {}
        if saved.get("of") != self._key:
            saved = {}
        #: One outcome for each mistake that is done with.
        self.outcomes: list[Outcome] = saved.get("outcomes", [])
        #: The present mistake's outcome, if the player went on now.
        self.outcome: Outcome = saved.get("outcome", "skipped")
        self.stage: Stage = saved.get("stage", "new")
        #: The moves of the last try, as a record would hold them.
        self.tried: list[str] = saved.get("tried", [])
        #: How many tries the present mistake has had.
        self.tries: int = saved.get("tries", 0)

    @property
    def is_finished(self) -> bool:
        return len(self.outcomes) == len(self.mistakes)

    def show_table(self) -> None:
        self.stage = "table"
        self._save()

    def note_try(self, moves: list[str], *, is_good: bool) -> None:
        if self.stage != "graded":  # After a reload, the last try is graded again.
            self.tries += 1
        self.stage = "graded"
        self.tried = moves
        if is_good and self.outcome == "skipped":
            self.outcome = "found"
        self._save()

    def show_answer(self) -> None:
        self.stage = "answer"
        if self.outcome == "skipped":
            self.outcome = "shown"
        self._save()

    def go_on(self) -> None:
        self.outcomes.append(self.outcome)
        self.outcome = "skipped"
        self.stage = "new"
        self.tried = []
        self.tries = 0
        self._save()

    def forget(self) -> None:
        self._shell.autosave(AUTOSAVE, None)

    def _save(self) -> None:
        present = {name: getattr(self, name) for name in ("outcome", "stage", "tried", "tries")}
        self._shell.autosave(AUTOSAVE, {"of": self._key, "outcomes": self.outcomes, **present})
