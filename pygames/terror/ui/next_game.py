"""The players and the rules of the next game, which the set-up and the editor share."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.options import Value
from pygames.core.record import Record, Seat
from pygames.kit.screen import Shell
from pygames.terror.game import GAME, LEAST_CONTENDERS
from pygames.terror.options import ID
from pygames.terror.rules.skills import DETECTIVES

DEFAULT_LEVEL = "normal"
PLAYER_COUNTS = range(LEAST_CONTENDERS, GAME.seat_counts.stop)
_AUTOSAVE = "set_up:terror"
_USUAL_PLAYERS = 4


class NextGame:
    """The next game's settings. Its players and dummies always make a legal number of seats."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        #: The players' seats, without the dummies.
        self.seats = [Seat(DETECTIVES[0])]
        self.rules: dict[str, Value] = {}
        self.hints = False
        #: The player's name on each removed detective, for when that seat is added again.
        self._names_left: dict[str, str] = {}
        if form := shell.autosaved(_AUTOSAVE):
            self.seats = [
                Seat(s["detective"], s.get("name", ""), s.get("bot", "")) for s in form["seats"]
            ]
            self.rules = form["rules"]
            self.hints = form.get("hints", False)
        elif last := shell.storage(ID).last_game():
            self.rules = GAME.options.changed(last.rules)
            self.hints = last.hints
            self.seats = list(last.seats[: GAME.contenders(last.rules, len(last.seats))])
        else:
            self._seat(_USUAL_PLAYERS)

    @property
    def people(self) -> int:
        return sum(not seat.bot for seat in self.seats)

    @property
    def dummies(self) -> int:
        return int(self.rules.get("dummies", 0))

    def possible_dummies(self) -> list[int]:
        counts = map(int, GAME.options.named("dummies").choices)
        return [count for count in counts if len(self.seats) + count in GAME.seat_counts]

    def set_players(self, count: int) -> None:
        """Set the number of players, and change the number of dummies if it no longer fits."""
        self._seat(count)
        nearest = min(self.possible_dummies(), key=lambda count: abs(count - self.dummies))
        self.rules = GAME.options.changed({**self.rules, "dummies": nearest})

    def set_rules(self, rules: Mapping[str, Value]) -> None:
        """Set the rules, and change the number of players if it no longer fits the dummies."""
        self.rules = GAME.options.changed(rules)
        fewest, *_, most = GAME.contender_counts(self.rules)
        self._seat(min(max(len(self.seats), fewest), most))

    def _seat(self, count: int) -> None:
        while len(self.seats) > count:
            bots = [seat for seat in self.seats if seat.bot]
            leaving = (bots or self.seats)[-1]
            self.seats.remove(leaving)
            self._names_left[leaving.role] = leaving.name
        while len(self.seats) < count:
            level = "" if self.people > 1 else self.seats[-1].bot or DEFAULT_LEVEL
            role = self._free_roles()[0]
            self.seats.append(Seat(role, self._names_left.pop(role, ""), level))

    def _free_roles(self) -> list[str]:
        return [role for role in DETECTIVES if all(seat.role != role for seat in self.seats)]

    def keep(self) -> None:
        seats = [{"detective": role, "name": name, "bot": bot} for role, name, bot, _ in self.seats]
        self._shell.autosave(_AUTOSAVE, {"rules": self.rules, "seats": seats, "hints": self.hints})

    def start(self) -> None:
        """Start the game, and drop the autosave so that the next set-up copies this game."""
        players = (Seat(seat.role, bot=seat.bot) if seat.bot else seat for seat in self.seats)
        seats = (*players, *map(Seat, self._free_roles()[: self.dummies]))
        record = Record(ID, self.rules, seats, hints=self.hints and self.people > 1)
        self._shell.start(GAME.seated(record))
        self._shell.autosave(_AUTOSAVE, None)
