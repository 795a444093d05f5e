"""A guest's lobby: the form to sit down with, and who else has."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygames.core.messages import Message
from pygames.core.reading import clean_name
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import LONGEST_NAME, is_among
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, confirm_button, panel
from pygames.party.protocol import Room, Wish
from pygames.shell.screens.party import parts
from pygames.shell.screens.play_parts import rules_in_force


class GuestLobby:
    """What was filled in last is kept, as the defaults for the next table too."""

    def __init__(self, shell: Shell, lobby: Lobby, send: Callable[[Wish], None]) -> None:
        self._shell, self._lobby, self._send = shell, lobby, send
        self._draft_name = f"wish:{lobby.game}"
        self._wish = Wish(**shell.draft(self._draft_name) or {"name": "", "role": ""})

    def introduce(self) -> None:
        """So that the host can tell one watcher from another."""
        if self._wish.name:
            self._send(Wish(self._wish.name, ""))

    def follow(self, last: Room, room: Room) -> None:
        """Say so if the role that was on the form has gone to somebody else."""
        game, wanted = self._lobby.game, self._wish.role
        was_free = last.own is None and wanted in parts.free_roles(game, last)
        if was_free and wanted not in parts.free_roles(game, room):
            role = Message(f"{game}.names.{wanted}")
            self._shell.notify(Message("shell.party.role_taken", role=role))

    def name_field(self) -> Html:
        return parts.name_field(self._shell.t, self._wish.name, live=True)

    def draw(self, room: Room, ways: Html) -> Child:
        t, role = self._shell.t, self._role(room)
        seats = parts.seat_list(t, self._lobby, room, partial(_level, self._shell, room))
        others = [
            panel(t("shell.party.seats"), seats),
            rules_in_force(t, self._lobby.game, room.rules),
            ways,
        ]
        if room.own is not None:
            return [self._seated(room, room.places[room.own].seat.role), others]
        if not role:
            return [
                h(".panel", h("p", t("shell.party.no_seat"), " ", t("shell.party.will_watch"))),
                others,
            ]
        refusal = self._refusal(room)
        form = panel(
            t("shell.party.take_a_seat"),
            self.name_field(),
            h("p.caution", t(refusal), role="alert") if refusal else None,
            parts.role_choice(t, self._lobby, room, role),
        )
        sit = confirm_button(t("shell.party.sit_down"), enabled=not refusal)
        return [form, others, h(".start-bar", sit)]

    def _seated(self, room: Room, role: str) -> Html:
        t, about = self._shell.t, self._lobby.about(self._shell.t, room.rules, role)
        return h(
            ".panel.party-seated",
            self._lobby.portrait(role),
            h("h2", t("shell.party.seated")),
            h("p", t("shell.party.host_starts"), role="status"),
            bool(about) and h("p.note", about),
            button(t("shell.party.stand_up"), "stand_up", kind="small"),
        )

    def _role(self, room: Room) -> str:
        """The one that was picked, unless somebody has taken it since."""
        free = parts.free_roles(self._lobby.game, room)
        return self._wish.role if self._wish.role in free else next(iter(free), "")

    def actions(self, room: Room) -> Actions:
        return {
            "name": partial(self._change, room, "name"),
            "role": partial(self._change, room, "role"),
            "confirm": lambda: self._send(Wish(self._wish.name, self._role(room))),
            "stand_up": lambda: self._send(Wish(self._wish.name, "")),
        }

    def _refusal(self, room: Room) -> Message | None:
        """The host refuses a name that somebody at the table has. This says so beforehand."""
        name = clean_name(self._wish.name)
        is_taken = is_among(name, (place.seat.name for place in room.places))
        return Message("shell.party.name_taken", name=name) if is_taken else None

    def _change(self, room: Room, part: str, value: str) -> None:
        self._wish = self._wish._replace(**{part: value[:LONGEST_NAME]})
        self._shell.keep_draft(self._draft_name, self._wish._asdict())
        if part == "name" and room.match:
            self.introduce()


def _level(shell: Shell, room: Room, seat: int) -> Child:
    level = room.places[seat].seat.bot
    return bool(level) and h("span.note", shell.t(f"kit.common.level_{level}"))
