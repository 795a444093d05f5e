"""A guest's way to a seat: the invitation, the lobby, and the welcome to a game that has begun."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygames import registry
from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.core.reading import clean_name
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import LONGEST_NAME, is_among
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, confirm_button, panel
from pygames.party.protocol import LobbyState, SeatRequest
from pygames.party.relay_address import RelayAddress
from pygames.shell.screens.party import parts
from pygames.shell.screens.party.primer import Primer
from pygames.shell.screens.party.relay_words import relay_names
from pygames.shell.screens.party.time_limit import limit_line
from pygames.shell.screens.play_parts import rules_in_force, rules_line


class GuestLobby:
    """Draws a guest's lobby. What was filled in last is the default at the next table too."""

    def __init__(self, shell: Shell, lobby: Lobby, send: Callable[[SeatRequest], None]) -> None:
        self._shell = shell
        self._lobby = lobby
        self._send = send
        self._autosave_name = f"wish:{lobby.game}"
        self._request = SeatRequest(
            **shell.autosaved(self._autosave_name) or {"name": "", "role": ""}
        )

    @property
    def has_name(self) -> bool:
        return bool(clean_name(self._request.name))

    def ask_for_seat(self) -> None:
        """Ask for the role of last time. The host gives a free one if that is taken."""
        role = self._request.role or registry.game(self._lobby.game).roles[0]
        self._send(SeatRequest(self._request.name, role))

    def introduce(self) -> None:
        """Send the guest's name, so that the host can tell one watcher from another."""
        if self._request.name:
            self._send(SeatRequest(self._request.name, ""))

    def follow(self, last: LobbyState, lobby_state: LobbyState) -> None:
        """Say so if the role that was on the form has gone to somebody else."""
        game = self._lobby.game
        wanted = self._request.role
        was_free = last.own is None and wanted in parts.free_roles(game, last)
        if was_free and wanted not in parts.free_roles(game, lobby_state):
            role = Message(f"{game}.names.{wanted}")
            self._shell.notify(Message("shell.party.role_taken", role=role))

    def draw_invitation(self, relays: Sequence[RelayAddress], *, are_owners: bool) -> Child:
        t = self._shell.t
        game = self._lobby.game
        key = "shell.relay.join_owners" if are_owners else "shell.relay.join_hosts"
        told = [Message(key, relay=relay_names(relays)), Message("shell.relay.sees")]
        return h(
            ".panel.party-invited",
            h(".party-cast", map(self._lobby.portrait, registry.game(game).roles)),
            h("h2", t("shell.party.invited", game=Message(f"{game}.cover.title"))),
            parts.name_field(t, self._request.name, live=True),
            h("p.note", t.sentences(told)),
            confirm_button(t("shell.party.join"), enabled=True),
            data_page_step="invitation",
        )

    def draw_late(self, *, asks_name: bool) -> Html:
        t = self._shell.t
        label = t("shell.party.name_for_host")
        name = asks_name and parts.name_field(t, self._request.name, live=True, label=label)
        return h(".coach.party-late", h("p", t("shell.party.has_begun")), name)

    def draw(self, lobby_state: LobbyState, ways: Html) -> Child:
        t = self._shell.t
        role = self._role(lobby_state)
        seats = parts.seat_list(
            t, self._lobby, lobby_state, partial(_level, self._shell, lobby_state)
        )
        primer = Primer(self._shell, self._lobby).draw(lobby_state.rules)
        others = [
            panel(t("shell.party.seats"), seats),
            rules_line(self._shell, self._lobby.game, lobby_state.rules, lobby_state.rules_name),
            limit_line(t, lobby_state.time_limit),
            rules_in_force(t, self._lobby.game, lobby_state.rules),
            ways,
        ]
        if lobby_state.own is not None:
            own = lobby_state.seats[lobby_state.own].seat
            change = panel(
                t("shell.party.change_seat"),
                parts.name_field(t, own.name),
                parts.role_choice(t, self._lobby, lobby_state, own.role),
                button(t("shell.party.stand_up"), "stand_up", kind="small"),
            )
            return [self._seated(own.role), primer, change, others]
        if not role:
            return [
                h(".panel", h("p", t("shell.party.no_seat"), " ", t("shell.party.will_watch"))),
                primer,
                others,
            ]
        refusal = _name_refusal(self._request.name, lobby_state)
        form = panel(
            t("shell.party.take_a_seat"),
            parts.name_field(t, self._request.name, live=True),
            h("p.caution", t(refusal), role="alert") if refusal else None,
            parts.role_choice(t, self._lobby, lobby_state, role),
        )
        sit = confirm_button(t("shell.party.sit_down"), enabled=not refusal)
        return [form, primer, others, h(".start-bar", sit)]

    def _seated(self, role: str) -> Html:
        t = self._shell.t
        return h(
            ".panel.party-seated",
            self._lobby.portrait(role),
            h("h2", t("shell.party.seated")),
            h("p", t("shell.party.host_starts"), role="status"),
        )

    def _role(self, lobby_state: LobbyState) -> str:
        """Return the role that was picked, or a free one if somebody has taken it since."""
        free = parts.free_roles(self._lobby.game, lobby_state)
        return self._request.role if self._request.role in free else next(iter(free), "")

    def actions(self, lobby_state: LobbyState | None) -> Actions:
        if lobby_state is None:
            return {"name": partial(self._remember, "name")}
        return {
            "name": partial(self._change, lobby_state, "name"),
            "role": partial(self._change, lobby_state, "role"),
            "confirm": lambda: self._send(SeatRequest(self._request.name, self._role(lobby_state))),
            "stand_up": lambda: self._send(SeatRequest(self._request.name, "")),
        }

    def _change(self, lobby_state: LobbyState, part: str, value: str) -> None:
        if lobby_state.match or lobby_state.own is None:
            self._remember(part, value)
            if lobby_state.match:
                self.introduce()
            return
        if part == "name" and (refusal := _name_refusal(value, lobby_state)):
            raise PygamesError(refusal.key, **refusal.values)
        self._remember(part, value)
        role = value if part == "role" else lobby_state.seats[lobby_state.own].seat.role
        self._send(SeatRequest(self._request.name, role))

    def _remember(self, part: str, value: str) -> None:
        self._request = self._request._replace(**{part: value[:LONGEST_NAME]})
        self._shell.autosave(self._autosave_name, self._request._asdict())


def _name_refusal(typed: str, lobby_state: LobbyState) -> Message | None:
    """Say beforehand why the host would refuse this name, if it would."""
    name = clean_name(typed)
    seats = enumerate(lobby_state.seats)
    others = (status.seat.name for at, status in seats if at != lobby_state.own)
    return Message("shell.party.name_taken", name=name) if is_among(name, others) else None


def _level(shell: Shell, lobby_state: LobbyState, seat: int) -> Child:
    level = lobby_state.seats[seat].seat.bot
    return bool(level) and h("span.note", shell.t(f"kit.common.level_{level}"))
