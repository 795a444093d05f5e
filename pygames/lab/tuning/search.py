"""A search for level drafts by Bayesian optimisation, with a confirmation of each that it offers.

It plays one trial at a time, and chooses the next only from finished ones. So neither the number
of workers nor a stop can change what it finds.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from math import fsum, log
from typing import Any, Literal

from pygames.core.luck import Rng, mix
from pygames.core.record import MAX_NUMBER
from pygames.lab import duration
from pygames.lab.play_games import DealBatch
from pygames.lab.run import Run
from pygames.lab.study import Study, Variant
from pygames.lab.totals import Totals
from pygames.lab.tuning.drafts import Draft, Drafts
from pygames.lab.tuning.goal import Goal
from pygames.lab.tuning.model import Model
from pygames.lab.tuning.trial import FEWEST_STAGES, MOST_STAGES, Trial

MOST_DRAFTS = 3
#: What one more changed option, and one more step, take off the logarithm of a draft's chance.
_OPTION_COST = 0.3
_STEP_COST = 0.03
#: The chance of passing that earns a draft its confirmation. It falls as the games run out.
_LIKELY = 0.65
#: The chance that earns one for a draft that is smaller than any confirmed so far.
_FAIR = 0.1
#: The chance that is still worth the last games, or a confirmation of the starting draft.
_POSSIBLE = 0.03
#: When no draft has this chance, the search gives up.
_CONCEIVABLE = 1e-4
#: A gap that counts as small, to weigh evenness against the size of a change.
_SMALL_GAP = 0.02

Outcome = Literal["found", "none_found", "level_already", "skills_off", "unfinished"]


class Search:
    """Hands out batches and takes in their totals as a ``Run`` does, for the same workers."""

    def __init__(self, goal: Goal, trials: list[Trial] | None = None) -> None:
        self.goal = goal
        self.trials = trials or []
        #: How many of the trials the model has been shown.
        self._learnt = 0
        if not self.trials and goal.skills.are_on(goal.rules):
            self._begin(self._drafts.start, goal.stage // 2)

    def to_data(self) -> dict[str, Any]:
        return {"goal": self.goal.to_data(), "trials": [trial.to_data() for trial in self.trials]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Search:
        goal = Goal.from_data(data["goal"])
        search = cls(goal, [Trial.from_data(goal, each) for each in data["trials"]])
        if not all(search._could_hold(trial) for trial in search.trials):
            raise ValueError("a trial belongs to another search")
        return search

    def _could_hold(self, trial: Trial) -> bool:
        drafts, study = self._drafts, trial.run.study
        draft = drafts.draft_of(trial.rules)
        is_allowed = len(draft) == len(drafts.start) and drafts.rules_of(draft) == trial.rules
        return is_allowed and (study.game, study.tables) == (
            self.goal.study.game,
            self.goal.study.tables,
        )

    @property
    def study(self) -> Study:
        """The study of the trial that is being played."""
        return self.trials[-1].run.study

    @property
    def finished(self) -> bool:
        return not self.trials or self.trials[-1].run.finished

    @property
    def games_done(self) -> int:
        return sum(trial.run.games_done for trial in self.trials)

    @property
    def games_wanted(self) -> int:
        """The most games that it may play. It often ends sooner."""
        return self.goal.study.deals

    def seconds_left(self, workers: int) -> float:
        """Estimate the longest that it may still take, from the games so far if there are any."""
        done = self.games_done
        left = self.games_wanted - done
        if not done:
            return duration.work(self.goal.study, [left]) / workers
        return left * sum(trial.totals.seconds for trial in self.trials) / done / workers

    def next_batch(self, workers: int) -> DealBatch | None:
        """Hand out a batch of ``study``. There is none while a trial's last ones are under way."""
        return None if self.finished else self.trials[-1].run.next_batch(workers)

    def take_back(self, batch: DealBatch) -> None:
        self.trials[-1].run.take_back(batch)

    def add_result(self, batch: DealBatch, totals: Totals) -> None:
        trial = self.trials[-1]
        trial.run.add_result(batch, totals)
        if not trial.run.finished:
            return
        left = self.games_wanted - self.games_done
        if trial.may_yet_pass and left:
            trial.add_deals(min(self.goal.stage, left))
            return
        if not trial.is_confirmation:
            trial.keep_only_wins()
        if not self._is_level_already and len(self._passed) < MOST_DRAFTS:
            self._choose_trial()

    @property
    def outcome(self) -> Outcome:
        if not self.trials:
            return "skills_off"
        if not self.finished:
            return "unfinished"
        if self._is_level_already:
            return "level_already"
        return "found" if self._passed else "none_found"

    def level_drafts(self) -> list[Trial]:
        """Return the confirmations that passed, the smallest change first."""
        drafts = self._drafts
        return sorted(
            self._passed, key=lambda t: (drafts.size(drafts.draft_of(t.rules)), t.widest_gap)
        )

    def nearest(self) -> Trial | None:
        """Return the confirmation that came nearest, if the search has ended with no draft."""
        if self.outcome != "none_found":
            return None
        return min(self._confirmations, key=lambda trial: trial.widest_gap)

    @property
    def _confirmations(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.is_confirmation]

    @property
    def _passed(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.is_level]

    @property
    def _is_level_already(self) -> bool:
        return any(trial.rules == self.goal.rules for trial in self._passed)

    @cached_property
    def _drafts(self) -> Drafts:
        return Drafts(self.goal)

    @cached_property
    def _model(self) -> Model:
        return Model(self.goal, self._drafts)

    def _learn(self) -> None:
        """Show the model the new trials. The games that confirm an offered draft stay out of it."""
        for trial in self.trials[self._learnt :]:
            if not trial.is_level:
                draft = self._drafts.draft_of(trial.rules)
                self._model.learn(draft, trial.gaps(), trial.totals.deals)
        self._learnt = len(self.trials)

    def _choose_trial(self) -> None:
        """Begin the next trial, or none if the search is over."""
        stage = self.goal.stage
        has_draft = bool(self._passed)
        left = self.games_wanted - self.games_done
        if has_draft:
            left -= self.games_wanted // 3  # The last third is only for finding a first draft.
        if left < FEWEST_STAGES * stage:
            return
        self._learn()
        if len(self.trials) == 1 and self._model.chance(self._drafts.start) >= _POSSIBLE:
            self._begin(self._drafts.start, stage, is_confirmation=True)
            return
        judged = [self._drafts.draft_of(trial.rules) for trial in self._confirmations]
        best = self._most_promising(judged)
        chance = self._model.chance(best) if best else 0
        can_explore = left > (FEWEST_STAGES if has_draft else MOST_STAGES) * stage
        needed = _LIKELY * (1 - self.games_done / self.games_wanted) if can_explore else _POSSIBLE
        if simpler := self._simpler(judged):
            self._begin(simpler, stage, is_confirmation=True)
        elif best and chance >= needed:
            self._begin(best, stage, is_confirmation=True)
        elif can_explore and (chance >= _CONCEIVABLE or self.games_done < 3 * stage):
            self._begin(self._guess(), stage // 4)
        elif not has_draft and (nearest := self._expected_nearest()) not in judged:
            self._begin(nearest, stage, is_confirmation=True)

    def _most_promising(self, judged: list[Draft]) -> Draft | None:
        """Return the draft with the best chance for its size, of those that may yet be offered."""
        drafts, model = self._drafts, self._model
        offered = [drafts.draft_of(trial.rules) for trial in self._passed]

        def is_open(draft: Draft) -> bool:
            # More changes on top of an offered draft must be expected to do some good.
            smaller = (other for other in offered if drafts.adds_to(draft, other))
            return draft not in judged and all(
                _unevenness(model.gaps(draft)) < _unevenness(model.gaps(other)) for other in smaller
            )

        def promise(draft: Draft) -> float:
            chance = model.chance(draft) if is_open(draft) else 0
            return log(chance) if chance > 0 else float("-inf")

        best = self._climb(promise)
        return best if is_open(best) else None

    def _simpler(self, judged: list[Draft]) -> Draft | None:
        """Return the smallest draft so far with one change left out, if that may well pass too."""
        drafts = self._drafts
        candidates = [
            draft
            for smallest in self.level_drafts()[:1]
            for draft in drafts.with_one_change_less(drafts.draft_of(smallest.rules))
            if draft not in judged and self._model.chance(draft) >= _FAIR
        ]
        return max(candidates, key=lambda each: round(self._model.chance(each), 6), default=None)

    def _guess(self) -> Draft:
        """Return the best draft under one sample of the model. This is Thompson sampling."""
        gaps = self._model.sample(Rng(self.study.seed))
        return self._climb(lambda draft: -_unevenness(gaps(draft)))

    def _expected_nearest(self) -> Draft:
        return self._climb(lambda draft: -_unevenness([self._model.widest_gap(draft)]))

    def _cost(self, draft: Draft) -> float:
        size = self._drafts.size(draft)
        return _OPTION_COST * size.options + _STEP_COST * size.steps

    def _climb(self, score: Callable[[Draft], float]) -> Draft:
        """Find a draft that scores well for its size, by changing one skill at a time."""
        drafts = self._drafts

        @cache
        def rank(draft: Draft) -> tuple[float, Draft]:
            # Rounded, so that the last bits of a float, which differ by machine, settle no tie.
            return round(score(draft) - self._cost(draft), 6), draft

        def summit(draft: Draft) -> Draft:
            better = max(drafts.neighbours(draft), key=rank)
            return draft if better == draft else summit(better)

        tried = {drafts.draft_of(trial.rules) for trial in self.trials}
        starts = {drafts.start, *sorted(tried, key=rank)[-3:]}
        return max(map(summit, starts), key=rank)

    def _begin(self, draft: Draft, deals: int, *, is_confirmation: bool = False) -> None:
        base = self.goal.study
        seed = mix(base.seed, len(self.trials)) % (MAX_NUMBER + 1)
        variant = Variant(self._drafts.rules_of(draft), self.goal.start.deck)
        study = replace(base, variants=(variant,), deals=deals, seed=seed)
        self.trials.append(Trial(self.goal, Run(study), is_confirmation))


def _unevenness(gaps: Sequence[float]) -> float:
    return fsum(gap * gap for gap in gaps) / _SMALL_GAP**2
