"""What the screens of a review share: the game, the seat that is judged, and its analysis."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

from pygames import registry
from pygames.core.messages import Message, Translator
from pygames.core.record import Record
from pygames.kit.names import seat_name, shown_seats
from pygames.kit.screen import Shell
from pygames.kit.table import Scene
from pygames.match.analysis import Analysis
from pygames.match.timing import Timer
from pygames.shell.storage.same_game import fingerprint

#: The last parts of the routes to the game's moves, and to practice at its mistakes.
MOVES = "moves"
LEARN = "learn"
#: The autosave that holds the seat and the step that were last looked at.
_PLACE = "review"
#: Each app's last analysis, so that going between a review's screens does not start it again.
_LAST_ANALYSIS: WeakKeyDictionary[Shell, Analysis] = WeakKeyDictionary()


class ReviewedGame:
    def __init__(self, shell: Shell, record: Record, own_seat: int | None, route: str) -> None:
        self._shell = shell
        self.record = record
        self._own_seat = own_seat
        #: The route of the review's first screen.
        self.route = route
        manifest = registry.manifest(record.game)
        self.table = manifest.table()
        solution = None if record.id else manifest.sharing.solution(record, shell)
        self.is_solution = solution is not None and solution.moves == record.moves
        #: Tells this game from every other, in an autosave.
        self.key = [record.id, fingerprint(record)]
        self._timer = Timer(shell.device)
        #: The stop that was last looked at, if any.
        self.stop: int | None = None
        seat = next(iter(record.people), 0) if own_seat is None else own_seat
        place = shell.autosaved(_PLACE)
        if place and place["of"] == self.key:
            seat = place["seat"]
            self.stop = place["stop"]
        self.analysis = self._analysis_of(seat)

    def _analysis_of(self, seat: int) -> Analysis:
        last = _LAST_ANALYSIS.get(self._shell)
        if last is None or (last.record, last.seat) != (self.record, seat):
            last = Analysis(self.record, seat, is_solution=self.is_solution)
            _LAST_ANALYSIS[self._shell] = last
        return last

    def choose_seat(self, seat: int) -> None:
        self.analysis = self._analysis_of(seat)
        self.go_to(None)
        self.analyse()

    def go_to(self, stop: int | None) -> None:
        self.stop = stop
        self._shell.autosave(_PLACE, {"of": self.key, "seat": self.analysis.seat, "stop": stop})

    def analyse(self, _: None = None) -> None:
        """Go on with the analysis in short slices, and draw the page as it grows."""
        self._timer.cancel()
        if not self.analysis.complete:
            self._timer.think(self.analysis.analyse_next(), self.analyse)
        self._shell.refresh()

    def stop_analysing(self) -> None:
        self._timer.cancel()

    @property
    def is_own(self) -> bool:
        """Whether the seat that is judged belongs to the person who is looking."""
        return self.analysis.seat == self._own_seat

    def name(self, seat: int) -> Message | str:
        if not self.record.seats:
            return Message("shell.review.the_player")
        return seat_name(self.record.game, shown_seats(self.record)[seat])

    @property
    def whose(self) -> Message:
        """The word that starts a sentence about the judged seat, such as "Your" or "Ben's"."""
        if self.is_own:
            return Message("shell.review.yours")
        return Message("shell.review.theirs", name=self.name(self.analysis.seat))

    @property
    def learn_label(self) -> Message:
        return Message("shell.review.learn" if self.is_own else "shell.review.learn_from_others")

    def scene(self, t: Translator, index: int) -> Scene[Any]:
        """Return a stop's scene with every known card face up."""
        stop = self.analysis.stops[index]
        decider = None if stop.move is None else self.analysis.seat
        seats = shown_seats(self.record)
        is_over = self.record.resigned or self.analysis.result is not None
        return Scene(stop.view, t, seats, decider, stop.event, is_over=is_over, is_replay=True)

    def past(self, index: int) -> list[tuple[object, Any]]:
        """Return the events up to a stop, each with the view just after it."""
        stops = self.analysis.stops[: index + 1]
        return [(stop.event, stop.view) for stop in stops if stop.event is not None]

    def seat_scene(self, t: Translator, index: int) -> Scene[Any]:
        """Return a decision's scene with only what its player knew."""
        view = self.analysis.stops[index].seat_view
        return Scene(view, t, shown_seats(self.record), self.analysis.seat)

    def moment(self, t: Translator, index: int) -> str:
        return self.table.moment(self.seat_scene(t, index))

    def why_no_mistakes(self) -> Message:
        """Say that no decision was costly, or else that none could be judged."""
        if not self.analysis.decisions:
            return Message("shell.review.no_decisions")
        return Message("shell.review.flawless", whose=self.whose)

    def how_it_ended(self) -> Message:
        """Say how the game ended. One among several people was stopped, and not resigned."""
        if not self.record.resigned:
            return Message("shell.review.end")
        return Message("shell.review.stopped" if self.record.shared else "shell.review.resigned")
