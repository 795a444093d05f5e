"""The host's side of reactions, nudges and the time limit: who is told what, and when."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Protocol

from pygames.match.authority import Authority
from pygames.party.decision_clock import DecisionClock
from pygames.party.party import USUAL_BOT, Party
from pygames.party.protocol import Deciding, Nudge, React, Talk, TimeUp
from pygames.party.talk import TalkGate
from pygames.party.viewer import Viewer


class TalkingTable(Protocol):
    @property
    def party(self) -> Party: ...

    @property
    def authority(self) -> Authority | None: ...

    @property
    def viewers(self) -> Mapping[str, Viewer]: ...

    def is_present(self, owner: str) -> bool: ...

    def is_connected(self, owner: str) -> bool: ...


class HostedTalk:
    def __init__(self, table: TalkingTable, clock: Callable[[], float]) -> None:
        self._table = table
        self._gate = TalkGate(clock)
        self._decision_clock = DecisionClock(clock)
        #: The people who have had no connection since their time ran out.
        self._untold_time_up: set[str] = set()

    def welcome(self, guest: str) -> None:
        self._gate.drop_what_was_held_up([guest])
        self._decision_clock.remind(guest)

    def drop_what_was_held_up(self, senders: Iterable[str]) -> None:
        self._gate.drop_what_was_held_up(senders)

    def end_game(self) -> None:
        self._untold_time_up.clear()

    def hear(self, sender: str, message: React | Nudge | Deciding) -> None:
        table = self._table
        if isinstance(message, Deciding):
            self._decision_clock.start(sender, message)
        elif isinstance(message, React):
            if reacted := self._gate.react(table.party, sender, message):
                self._tell(filter(table.is_present, table.viewers), reacted)
        else:
            awaited = table.authority.awaited if table.authority else ()
            if nudged := self._gate.nudge(
                table.party, sender, message, awaited, table.is_connected
            ):
                self._tell(table.viewers, nudged)

    def _tell(self, owners: Iterable[str], talk: Talk) -> None:
        for owner in owners:
            self._table.viewers[owner].tell(talk)

    def follow_turns(self) -> None:
        party = self._table.party
        authority = self._table.authority
        turns = authority.due_turns() if party.time_limit and authority else {}
        by_owner = {party.lobby_seats[seat].owner: turn for seat, turn in turns.items()}
        by_owner.pop("", None)  # A seat from a game at one phone has no device to count down on.
        self._decision_clock.follow(party.time_limit, by_owner)

    def keep_time(self, *, can_run: bool) -> None:
        table = self._table
        for owner in self._decision_clock.tick(table.is_present, can_run=can_run):
            seat = table.party.seat_of(owner)
            if table.authority and seat is not None:
                table.authority.move_for(seat, USUAL_BOT, partial(self._tell_time_up, owner, seat))

    def _tell_time_up(self, owner: str, seat: int) -> None:
        table = self._table
        self._tell(filter(table.is_connected, table.viewers), TimeUp(seat))
        if not table.is_connected(owner):
            self._untold_time_up.add(owner)

    def show_time(self, owner: str, seat: int | None) -> None:
        viewer = self._table.viewers[owner]
        if seat is not None and owner in self._untold_time_up and self._table.is_connected(owner):
            self._untold_time_up.remove(owner)
            viewer.tell(TimeUp(seat))
        viewer.show_countdown(self._decision_clock.countdown(owner))
