"""A Gaussian process over the strength of every version of every skill.

A role's lead over an even share is taken to be the strength of its skill, less the mean of the
others'. So the games of one draft tell of every draft that shares a skill with it. Before any
game, the model knows only which way each option makes a skill stronger.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import erfc, fsum, prod, sqrt
from operator import mul

from pygames.core.luck import Rng
from pygames.lab.tuning.drafts import Draft, Drafts, Version
from pygames.lab.tuning.goal import MARGIN, STAGE_ERROR, TOLERANCE, Goal

# These four are in even shares: at four seats, 0.4 is 10 points.
#: How far from even a role may be at the start.
_START_SPREAD = 0.4
#: What an option is expected to add from its weakest value to its strongest, and how surely.
_OPTION_EFFECT = 0.25
_OPTION_SPREAD = 0.25
#: How much more or less two options of one skill may do together than apart.
_JOINT_SPREAD = 0.4
#: The model's error, as a part of a draft's widest gap. Far from level, strengths do not add up.
_MISFIT = 0.1
#: Samples vary less than the model's doubt, as there are too few games to try every long shot.
_SAMPLE_SPREAD = 0.7
#: The standard error of a typical confirmation, and the widest gap that it can call level.
_CONFIRMING_ERROR = STAGE_ERROR / 2
_WIDEST_PASS = TOLERANCE - MARGIN * _CONFIRMING_ERROR


class Model:
    def __init__(self, goal: Goal, drafts: Drafts) -> None:
        self._goal = goal
        self._scales = goal.skills.scales
        self._even = goal.even_share
        versions = drafts.versions
        self._means = [self._prior_mean(version) for version in versions]
        self._covariances = [[self._prior_covariance(a, b) for b in versions] for a in versions]

    def _parts(self, version: Version) -> list[float]:
        """Return how far each option has moved, as a part of its whole scale."""
        scales = self._scales[version.role].values()
        return [step / (len(scale) - 1) for step, scale in zip(version.steps, scales, strict=True)]

    def _prior_mean(self, version: Version) -> float:
        return self._even * _OPTION_EFFECT * fsum(self._parts(version))

    def _prior_covariance(self, one: Version, other: Version) -> float:
        """Two versions are alike as far as they have taken the same steps from the start."""
        if one.role != other.role:
            return 0.0
        pairs = zip(self._parts(one), self._parts(other), strict=True)
        shared = [min(abs(a), abs(b)) if a * b > 0 else 0.0 for a, b in pairs]
        apart = fsum(shared)
        together = prod(1 + part for part in shared) - 1 - apart
        variance = _START_SPREAD**2 + _OPTION_SPREAD**2 * apart + _JOINT_SPREAD**2 * together
        return self._even**2 * variance

    def learn(self, draft: Draft, gaps: Sequence[float], deals: int) -> None:
        """Take in each role's lead over an even share in so many deals, as a Kalman filter does."""
        count = len(draft)
        noise = self._goal.standard_error(deals) ** 2 + (_MISFIT * max(map(abs, gaps))) ** 2
        # The gaps add up to 0, so together they tell one role's worth less than they seem to.
        noise *= count / (count - 1)
        for place, gap in enumerate(gaps):
            links = [_leads([row[index] for index in draft])[place] for row in self._covariances]
            variance = _leads([links[index] for index in draft])[place] + noise
            surprise = gap - self.gaps(draft)[place]
            for index, link in enumerate(links):
                gain = link / variance
                self._means[index] += gain * surprise
                row = zip(self._covariances[index], links, strict=True)
                self._covariances[index] = [value - gain * other for value, other in row]

    def gaps(self, draft: Draft) -> list[float]:
        """Return each role's expected lead over an even share."""
        return _leads([self._means[index] for index in draft])

    def sample(self, rng: Rng) -> Callable[[Draft], list[float]]:
        """Draw strengths that fit the games so far, and return what ``gaps`` would be with them."""
        luck = [_SAMPLE_SPREAD * _normal(rng) for _ in self._means]
        rows = zip(self._means, _cholesky(self._covariances), strict=True)
        strengths = [mean + _dot(row, luck) for mean, row in rows]
        return lambda draft: _leads([strengths[index] for index in draft])

    def _variances(self, draft: Draft) -> list[float]:
        rows = [_leads([self._covariances[one][other] for other in draft]) for one in draft]
        return [_leads(column)[place] for place, column in enumerate(zip(*rows, strict=True))]

    def chance(self, draft: Draft) -> float:
        """Return the chance that a confirmation would call this draft level."""
        chance = 1.0
        for gap, variance in zip(self.gaps(draft), self._variances(draft), strict=True):
            scale = sqrt(2 * (variance + _CONFIRMING_ERROR**2))
            near, far = abs(gap) - _WIDEST_PASS, abs(gap) + _WIDEST_PASS
            chance *= (erfc(near / scale) - erfc(far / scale)) / 2
        return chance

    def widest_gap(self, draft: Draft) -> float:
        """Return how far from even the furthest role is expected to be, allowing for doubt."""
        pairs = zip(self.gaps(draft), self._variances(draft), strict=True)
        return sqrt(max(gap * gap + variance for gap, variance in pairs))


def _leads(strengths: Sequence[float]) -> list[float]:
    """Return each strength less the mean of the others."""
    total = fsum(strengths)
    others = len(strengths) - 1
    return [strength - (total - strength) / others for strength in strengths]


def _normal(rng: Rng) -> float:
    """Draw a nearly normal number, by arithmetic that is the same on every machine."""
    return fsum(rng.random() for _ in range(12)) - 6


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return fsum(map(mul, one, other))


def _cholesky(matrix: Sequence[Sequence[float]]) -> list[list[float]]:
    """Return the rows of the lower triangle whose product with its transpose is the matrix."""
    lower: list[list[float]] = []
    for index, row in enumerate(matrix):
        new: list[float] = []
        for value, above in zip(row, lower, strict=False):
            new.append((value - _dot(new, above)) / above[-1])
        new.append(sqrt(max(row[index] - _dot(new, new), 1e-12)))
        lower.append(new)
    return lower
