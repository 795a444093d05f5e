"""The players and the rules of the next game, which the set-up and the editor share."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.options import Value
from pygames.core.record import Record, Seat
from pygames.kit.screen import Shell
from pygames.terror.game import GAME, LEAST_CONTENDERS
from pygames.terror.options import ID
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui.rival_styles import with_new_styles
from pygames.terror.ui.rules_form import RulesForm

DEFAULT_LEVEL = "normal"
PLAYER_COUNTS = range(LEAST_CONTENDERS, GAME.seat_counts.stop)
#: Kept apart from the form, since a game without styles does not say that the player wanted none.
_PLAIN_RIVALS = "plain_rivals:terror"
_USUAL_PLAYERS = 4


class NextGame:
    """The next game's settings. Its players and dummies always make a legal number of seats."""

    autosave_name = "set_up:terror"
    has_bots = True

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        #: The players' seats, without the dummies.
        self.seats = [Seat(DETECTIVES[0])]
        self.rules: dict[str, Value] = {}
        self.rules_name = ""
        self.hints = False
        #: The deal number as it was typed. It is empty for a new deal.
        self.deal = ""
        #: The player's name on each removed detective, for when that seat is added again.
        self._names_left: dict[str, str] = {}
        #: The id of the game that was on the table when this one was asked to start.
        self._replaces: str | None = None
        if form := shell.autosaved(self.autosave_name):
            self.seats = [
                Seat(s["detective"], s.get("name", ""), s.get("bot", "")) for s in form["seats"]
            ]
            self.rules = form["rules"]
            self.rules_name = form.get("rules_name", "")
            self.hints = form.get("hints", False)
            self.deal = form.get("deal", "")
        elif last := shell.storage(ID).last_game():
            self.rules = GAME.options.changed(last.rules)
            self.rules_name = last.rules_name
            self.hints = last.hints
            players = last.seats[: GAME.contenders(last.rules, len(last.seats))]
            self.seats = [seat._replace(style="") for seat in players]
        else:
            self._seat(_USUAL_PLAYERS)

    @property
    def people(self) -> int:
        return sum(not seat.bot for seat in self.seats)

    @property
    def dummies(self) -> int:
        return int(self.rules.get("dummies", 0))

    @property
    def has_styles(self) -> bool:
        """Whether the bots are to get playing styles."""
        return not self._shell.autosaved(_PLAIN_RIVALS)

    def set_styles(self, *, has_styles: bool) -> None:
        self._shell.autosave(_PLAIN_RIVALS, None if has_styles else {"plain": True})

    def possible_dummies(self) -> list[int]:
        counts = map(int, GAME.options.named("dummies").choices)
        return [count for count in counts if len(self.seats) + count in GAME.seat_counts]

    def seat_of(self, role: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.role == role), None)

    def rules_form(self) -> RulesForm:
        return RulesForm(self._shell, self.rules, self.rules_name)

    def set_rules(self, rules: Mapping[str, Value], name: str = "") -> None:
        """Set the rules, and change the number of players if it no longer fits the dummies."""
        self.rules = GAME.options.changed(rules)
        self.rules_name = name
        fewest, *_, most = GAME.contender_counts(self.rules)
        self._seat(min(max(len(self.seats), fewest), most))

    def set_shared(self, *, is_shared: bool) -> None:
        """Give every seat to a person, or leave one person against bots."""
        own = self._own_seat()
        level = self._level()
        for number, seat in enumerate(self.seats):
            is_person = is_shared or number == own
            self.set_player(seat.role, "" if is_person else seat.bot or level)

    def pick(self, role: str) -> None:
        """Make the one person this detective. If a rival has him, the two swap."""
        old = self.seats[self._own_seat()].role
        swap = {old: role, role: old}
        self.seats = [seat._replace(role=swap.get(seat.role, seat.role)) for seat in self.seats]
        self.set_player(role, "")

    def set_player(self, role: str, bot: str) -> None:
        """Put a person or a bot in a seat. The name stays, in case the person comes back."""
        self.seats = [seat._replace(bot=bot) if seat.role == role else seat for seat in self.seats]

    def set_level(self, level: str) -> None:
        self.seats = [seat._replace(bot=level) if seat.bot else seat for seat in self.seats]

    def move(self, role: str, to: int) -> None:
        """Move a detective to another seat. The others keep their order."""
        if (number := self.seat_of(role)) is not None:
            self.seats.insert(to, self.seats.pop(number))

    def set_players(self, count: int) -> None:
        """Set the number of players, and change the number of dummies if it no longer fits."""
        dummies = self._chosen_dummies()
        self._seat(count)
        self._fit_dummies(dummies)

    def add(self, role: str) -> None:
        dummies = self._chosen_dummies()
        self._add(role)
        self._fit_dummies(dummies)

    def leave_out(self, role: str) -> None:
        self._remove(role)
        self._fit_dummies(self.dummies)

    def _chosen_dummies(self) -> int:
        """Return the number of dummies, or none if they only fill the table."""
        return 0 if self.dummies == self.possible_dummies()[0] else self.dummies

    def _fit_dummies(self, wanted: int) -> None:
        nearest = min(self.possible_dummies(), key=lambda count: abs(count - wanted))
        self.rules = GAME.options.changed({**self.rules, "dummies": nearest})

    def _seat(self, count: int) -> None:
        while len(self.seats) > count:
            bots = [seat for seat in self.seats if seat.bot]
            self._remove((bots or self.seats)[-1].role)
        while len(self.seats) < count:
            self._add(self._free_roles()[0])

    def _add(self, role: str) -> None:
        bot = "" if self.people > 1 or not self.has_bots else self._level()
        self.seats.append(Seat(role, self._names_left.pop(role, ""), bot))

    def _remove(self, role: str) -> None:
        if (number := self.seat_of(role)) is not None:
            self._names_left[role] = self.seats.pop(number).name

    def _own_seat(self) -> int:
        return next((number for number, seat in enumerate(self.seats) if not seat.bot), 0)

    def _level(self) -> str:
        """Return the level for one more bot, which is that of the last one."""
        return next((seat.bot for seat in reversed(self.seats) if seat.bot), DEFAULT_LEVEL)

    def _free_roles(self) -> list[str]:
        return [role for role in DETECTIVES if self.seat_of(role) is None]

    def keep(self) -> None:
        seats = [
            {"detective": role, "name": name, "bot": bot} for role, name, bot, *_ in self.seats
        ]
        form = {
            "rules": self.rules,
            "rules_name": self.rules_name,
            "seats": seats,
            "hints": self.hints,
            "deal": self.deal,
        }
        self._shell.autosave(self.autosave_name, form)

    def record(self, deal: int | None) -> Record:
        players = (Seat(seat.role, bot=seat.bot) if seat.bot else seat for seat in self.seats)
        seats = (*players, *map(Seat, self._free_roles()[: self.dummies]))
        hints = self.hints and self.people > 1
        name = self.rules_form().name
        record = Record(ID, self.rules, seats, deal=deal, hints=hints, rules_name=name)
        return with_new_styles(record, self._shell) if self.has_styles else record

    def start(self, deal: int | None = None) -> None:
        """Start the game. If the player has seen this deal, the shell asks first."""
        record = self.record(deal)
        self._replaces = self._id_on_table()
        self._shell.start(GAME.seated(record))
        self.forget_if_started()

    def forget_if_started(self) -> None:
        """Drop the autosave once the game has started, so that the next set-up copies that game."""
        if self._replaces is not None and self._replaces != self._id_on_table():
            self._shell.autosave(self.autosave_name, None)

    def _id_on_table(self) -> str:
        last = self._shell.storage(ID).last_game()
        return last.id if last else ""
