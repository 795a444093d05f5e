"""The host's clock for each decision, at a table with a time limit.

Only the host measures the time. A device is told how many seconds are left, and never a time of
day, so the devices' clocks need not agree.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pygames.party.protocol import Countdown, Deciding

#: Time starts when a device shows the decision. It starts anyway after this long, which is more
#: than a season's animations take at the slow speed.
LONGEST_ANIMATION_SECONDS = 150
#: For a device that is away, it starts after this long.
AWAY_SECONDS = 10
#: The host waits this much longer than it says, for a last-second move that is on its way.
GRACE_SECONDS = 2
#: After a pause a person has at least this long, so that a move that was held up can arrive.
_LEAST_SECONDS_AFTER_PAUSE = 10
#: A longer gap between two ticks means that the host's page was frozen.
_LONGEST_TICK_SECONDS = 3


@dataclass
class _Decision:
    turn: str
    #: What the person was last told.
    countdown: Countdown
    #: The seconds that have passed before the time started, and those that are left after it has.
    waited: float = 0
    left: float | None = None
    is_shown: bool = False


class DecisionClock:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._ticked_at = clock()
        self._limit = 0
        self._is_paused = False
        #: By the id of the person who must decide.
        self._decisions: dict[str, _Decision] = {}

    def follow(self, limit: int, turns: Mapping[str, str]) -> None:
        """Take note of the turn that is due from each person. A new limit starts all afresh."""
        known = self._decisions if limit == self._limit else {}
        self._limit = limit
        self._decisions = {}
        for person, turn in turns.items():
            if person in known and known[person].turn == turn:
                self._decisions[person] = known[person]
            else:
                self._decisions[person] = _Decision(turn, Countdown(turn))

    def countdown(self, person: str) -> Countdown | None:
        """Return a person's countdown. It is the same object until there is something new."""
        decision = self._decisions.get(person)
        return decision.countdown if decision else None

    def remind(self, person: str) -> None:
        """Bring a person's countdown up to date, for a device that has just connected."""
        if decision := self._decisions.get(person):
            self._renew(decision)

    def start(self, person: str, deciding: Deciding) -> None:
        """Start a person's time. It is whole again when the device first shows the decision."""
        decision = self._decisions.get(person)
        if not decision or decision.turn != deciding.turn or decision.is_shown:
            return
        if decision.left is None or not deciding.is_reading:
            decision.is_shown = not deciding.is_reading
            decision.left = self._limit
            self._renew(decision)

    def tick(self, is_present: Callable[[str], bool], *, can_run: bool) -> list[str]:
        """Let the time since the last tick pass. Return the people whose time has just run out."""
        now = self._clock()
        passed = now - self._ticked_at
        self._ticked_at = now
        was_frozen = not 0 <= passed <= _LONGEST_TICK_SECONDS
        is_paused = not can_run
        if was_frozen or is_paused != self._is_paused:
            self._pause_or_resume(is_paused=is_paused)
            return []
        if self._is_paused:
            return []
        return [
            person
            for person, decision in self._decisions.items()
            if self._runs_out(decision, passed, is_away=not is_present(person))
        ]

    def _pause_or_resume(self, *, is_paused: bool) -> None:
        self._is_paused = is_paused
        for decision in self._decisions.values():
            if decision.left is not None:
                decision.left = max(decision.left, _LEAST_SECONDS_AFTER_PAUSE)
                self._renew(decision)

    def _runs_out(self, decision: _Decision, passed: float, *, is_away: bool) -> bool:
        if decision.left is None:
            decision.waited += passed
            if decision.waited >= (AWAY_SECONDS if is_away else LONGEST_ANIMATION_SECONDS):
                decision.left = self._limit
                self._renew(decision)
            return False
        had_time = decision.left > -GRACE_SECONDS
        decision.left -= passed
        return had_time and decision.left <= -GRACE_SECONDS

    def _renew(self, decision: _Decision) -> None:
        left = None if self._is_paused else decision.left
        seconds = None if left is None else max(round(left), 0)
        decision.countdown = Countdown(decision.turn, seconds, decision.is_shown)
