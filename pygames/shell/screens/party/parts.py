"""The small pieces of a lobby."""

from __future__ import annotations

from collections.abc import Callable

from pygames import registry
from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import Lobby
from pygames.kit.names import LONGEST_NAME
from pygames.kit.widgets import field, text_input
from pygames.party.protocol import LobbyState, SeatStatus


def waiting(text: str) -> Html:
    return h(".panel.party-waiting", h("progress", aria_label=text), h("p", text, role="status"))


def status_line(text: str, *buttons: Child, trouble: str | None = None) -> Html:
    return h(".coach.party-status", h("p", text), buttons, data_trouble=trouble)


def seat_list(
    t: Translator, lobby: Lobby, lobby_state: LobbyState, controls: Callable[[int], Child]
) -> Html:
    """Draw everybody who is seated, the free seats, and how many are watching."""
    most = registry.game(lobby.game).contender_counts(lobby_state.rules)[-1]
    taken = (
        h(
            "li",
            lobby.seat_card(
                t,
                lobby_state.rules,
                status.seat,
                _tags(t, status, own=seat == lobby_state.own),
                controls(seat),
            ),
            id=f"seat-{status.seat.role}",
        )
        for seat, status in enumerate(lobby_state.seats)
    )
    free = [h("li.free", t("shell.party.free_seat"))] * (most - len(lobby_state.seats))
    watchers = lobby_state.watchers > 0 and h(
        "p.note", t("shell.party.watchers", count=lobby_state.watchers)
    )
    return h(".stack", h("ul.party-seats", taken, free), watchers)


def _tags(t: Translator, status: SeatStatus, *, own: bool) -> Html:
    return h(
        "span.party-tags",
        not status.owned and h("span", t("shell.party.bot")),
        own and h("span.tag", t("shell.party.you")),
        status.owned and status.away and h("span.tag.away", t("shell.party.away")),
    )


def name_field(t: Translator, name: str, *, live: bool = False, label: str = "") -> Html:
    """Draw the field for a name. If ``live``, it reports its text while it is typed in."""
    label = label or t("shell.party.name")
    hint = t("shell.party.name_hint")
    return field(
        label,
        text_input(
            label, "name", name, maxlength=LONGEST_NAME, placeholder=hint, data_live=live or None
        ),
    )


def role_choice(t: Translator, lobby: Lobby, lobby_state: LobbyState, chosen: str) -> Html:
    free = free_roles(lobby.game, lobby_state)
    return lobby.role_cards(t, lobby_state.rules, chosen, free)


def free_roles(game: str, lobby_state: LobbyState) -> list[str]:
    """List the roles that this device could take, bots' last. A full table offers none."""
    others = [status for seat, status in enumerate(lobby_state.seats) if seat != lobby_state.own]
    people = {status.seat.role for status in others if status.owned}
    if len(people) >= registry.game(game).contender_counts(lobby_state.rules)[-1]:
        return []
    bots = {status.seat.role for status in others}
    free = (role for role in registry.game(game).roles if role not in people)
    return sorted(free, key=bots.__contains__)
