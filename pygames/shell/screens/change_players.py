"""The sheets in which a seat at one phone goes to a bot, back to its person, or to another."""

from __future__ import annotations

from functools import partial

from pygames.core.bots import BOT_LEVELS, LEVELS
from pygames.core.errors import PygamesError
from pygames.core.reading import clean_name
from pygames.core.record import Record, Seat
from pygames.kit.html import Html, h
from pygames.kit.names import LONGEST_NAME, is_among, person_name
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, field, select, text_input
from pygames.match.authority import Authority
from pygames.match.credit import handed_over
from pygames.match.match import Match
from pygames.match.session import TableSession


class ChangePlayers:
    def __init__(self, shell: Shell, authority: Authority, session: TableSession) -> None:
        self._shell = shell
        self._authority = authority
        self._session = session
        self._typed = ""

    @property
    def _record(self) -> Record:
        return self._authority.match.record

    def actions(self) -> Actions:
        return {
            "seats": partial(self._shell.open_sheet, self._seats),
            "seat": self.on_seat,
            "new_name": self.on_new_name,
            "new_person": self.on_new_person,
        }

    def _seats(self) -> Sheet:
        t = self._shell.t
        seats = self._session.shown.seats
        count = self._authority.match.game.contenders(self._record.rules, len(seats))
        body = h(
            ".stack",
            h("p", t("shell.play.seats_note")),
            map(self._seat, range(count), seats),
            h("p.note", t("shell.play.whose_result")),
        )
        return Sheet(t("shell.play.seats"), body)

    def _seat(self, number: int, seat: Seat) -> Html:
        t = self._shell.t
        name = t("kit.common.text", text=person_name(self._record.game, seat))
        has_a_person = seat.stands_in or not seat.bot
        options = [("person", t("shell.play.in_person", name=name))] if has_a_person else []
        for index, earlier in enumerate(self._earlier_people(number)):
            label = t("shell.play.in_person", name=person_name(self._record.game, earlier))
            options.append((f"back{index}", label))
        options.append(("other", t("shell.play.somebody_else")))
        options += [
            (level, t("shell.play.bot", level=t(f"kit.common.level_{level}")))
            for level in BOT_LEVELS
            if level in LEVELS or level == seat.bot
        ]
        return field(name, select(name, f"seat {number}", options, seat.bot or "person"))

    def _earlier_people(self, seat: int) -> list[Seat]:
        """List those who have given this seat to another person, and do not sit elsewhere now."""
        record = self._record
        now = self._record.seats[seat]
        names = (each.name for each in record.handovers if each.seat == seat and not each.bot)
        taken = [other.name for other in record.seats]
        gone = (name for name in names if name != now.name and not is_among(name, taken))
        return [Seat(now.role, name) for name in dict.fromkeys(gone)]

    def on_seat(self, seat: str, choice: str) -> None:
        if choice == "other":
            self._typed = ""
            self._shell.open_sheet(partial(self._who_is_it, int(seat)))
        elif choice.startswith("back"):
            earlier = self._earlier_people(int(seat))[int(choice.removeprefix("back"))]
            self._change(int(seat), earlier.name, "")
        else:
            name = self._record.seats[int(seat)].name
            self._change(int(seat), name, "" if choice == "person" else choice)

    def _who_is_it(self, seat: int) -> Sheet:
        t = self._shell.t
        action = f"new_person {seat}"
        label = t("shell.play.new_name")
        name = text_input(label, "new_name", self._typed, maxlength=LONGEST_NAME, data_enter=action)
        buttons = (
            button(t("kit.common.cancel"), "seats"),
            button(t("shell.play.take_the_seat"), action, kind="primary"),
        )
        body = h(".stack", field(label, name, t("shell.play.whose_result")), h(".actions", buttons))
        return Sheet(t("shell.play.who_takes_it"), body)

    def on_new_name(self, name: str) -> None:
        self._typed = name

    def on_new_person(self, seat: str) -> None:
        """Seat the typed name. It must be new, since only names tell a game's players apart."""
        name = clean_name(self._typed)
        if not name:
            raise PygamesError("shell.play.needs_a_name")
        if is_among(name, (other.name for other in self._record.seats)):
            raise PygamesError("shell.party.name_taken", name=name)
        self._change(int(seat), name, "")
        self._shell.open_sheet(self._seats)

    def _change(self, seat: int, name: str, level: str) -> None:
        """Change a seat's player from the position on the screen, taking back what is unseen."""
        seen = self._authority.match.record_at(self._session.shown.moves)
        self._authority.continue_from(Match(handed_over(seen, seat, name, level)))
