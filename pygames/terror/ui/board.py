"""The board: a file for each attack, with its picture, its prizes and the hours sent to it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from pygames.core.messages import Message, Translator
from pygames.core.record import Seat
from pygames.kit.html import Html, fragment, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import INCIDENTS
from pygames.terror.rules import events
from pygames.terror.rules.cards import BOTTOM, TOP
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase, dealt_face_down
from pygames.terror.ui import bids, pieces
from pygames.terror.ui.attacks import attack_name, attack_picture
from pygames.terror.ui.detective_row import detective_row, held_cards
from pygames.terror.ui.pieces import place_name, taken_by
from pygames.terror.ui.prize_notes import WILL_ESCAPE, own_seat, prize_notes, would_escape
from pygames.terror.ui.selection import Selection
from pygames.terror.view import View

_NUMBERS = range(1, INCIDENTS + 1)


def board(scene: Scene[View], selection: Selection) -> Html:
    view = scene.view
    if not view.season:
        return h(".t-board", detective_row(scene))
    detectives, *files = _fixed_parts(
        view, scene.t.language, scene.seats, scene.decider, scene.is_remote
    )
    incidents = (_incident(scene, selection, number, files[number - 1]) for number in _NUMBERS)
    return h(".t-board", detectives, incidents)


@lru_cache(maxsize=1)
def _fixed_parts(
    view: View, language: str, seats: tuple[Seat, ...], decider: int | None, is_remote: bool
) -> list[Html]:
    """Draw the detectives and each attack's file, which stay the same while cards are placed."""
    scene = Scene(view, Translator(language), seats, decider, is_remote=is_remote)
    detectives = h(".t-squad", detective_row(scene), held_cards(scene))
    return [detectives, *(_file(scene, number) for number in _NUMBERS)]


def _is_open(view: View, number: int) -> bool:
    return number == view.incident and view.phase not in (Phase.STYLE, Phase.DEAL, Phase.OVER)


def _incident(scene: Scene[View], selection: Selection, number: int, file: Html) -> Html:
    view, event = scene.view, scene.event
    seat = own_seat(scene)
    placing = scene.decider is not None and view.phase in (Phase.FIRST, Phase.SECOND)
    own = None
    if seat is not None:
        own = (
            bids.slot(scene, selection, number, seat) if placing else bids.bid(scene, number, seat)
        )
    states = {
        "open": _is_open(view, number),
        "done": number < view.incident,
        "aimed": placing and selection.target == number - 1,
        "dealing": isinstance(event, events.Dealt) and scene.step_index > 0,
        "show-first": isinstance(event, events.FirstCardsShown),
    }
    return h(
        ".t-incident",
        file,
        own,
        cls=states,
        style=f"--nth:{number}",
        data_drop=number - 1 if placing else None,
        role="group",
        aria_label=scene.t("terror.table.incident", number=number),
    )


def _file(scene: Scene[View], number: int) -> Html:
    t, view = scene.t, scene.view
    own = own_seat(scene)
    photo = h(
        "button.t-photo",
        attack_picture(view.season, number),
        h("b", number),
        type="button",
        data_act=f"explain incident {number}",
        aria_label=t("terror.table.incident", number=number),
    )
    is_covered = own is not None and bids.cover(view, own, number) > 0
    title = h(
        "p.t-attack-name",
        h("b", t(attack_name(number, view.top[number - 1]))),
        " ",
        is_covered and h("span.t-own-cover", icon("shield"), t("terror.table.have_cover")),
    )
    # Until the first cards are shown there is nothing to know about the others.
    rivals = view.phase is not Phase.FIRST and h(
        ".t-rivals",
        (bids.bid(scene, number, seat) for seat in range(len(view.detectives)) if seat != own),
    )
    prizes = h(".t-prizes", _prize(scene, number, TOP), _prize(scene, number, BOTTOM))
    return fragment(photo, h(".t-file", title, prizes), rivals)


def _prize(scene: Scene[View], number: int, row: int) -> Html:
    t, view = scene.t, scene.view
    own = own_seat(scene)
    card = (view.top, view.bottom)[row][number - 1]
    taker = view.takers[number - 1][row] if number <= len(view.takers) else None
    gone = taker is not None or (number <= len(view.takers) and not _is_open(view, number))
    was_hidden = dealt_face_down(view.season, row, number - 1)
    peeked = card is not None and was_hidden and view.phase is Phase.FIRST
    notes: Sequence[Message] = ()
    if card is None:
        headline = t("terror.names.face_down")
    elif gone:
        headline = t("terror.table.unclaimed") if taker is None else taken_by(scene, taker)
    else:
        points, *notes = prize_notes(view, own, card)
        headline = t(points)
    name = card_name(card) if card else Message("terror.explain.face_down_title")
    place = h("b.t-place", t(place_name(row + 1)))
    return h(
        "button.t-prize",
        h(
            "span.t-prize-card",
            pieces.incident_card(view.rules, card),
            card and not gone and would_escape(view, own, card) and h("span.t-escape", icon("run")),
        ),
        h("span.sr-only", t(name), " "),
        h(
            "span.t-worth",
            h("span", place, " ", headline),
            # A file has room for one reason. A tap on the card gives them all.
            ((" ", h("small", t(n), cls={"good": n != WILL_ESCAPE})) for n in notes[:1]),
        ),
        cls={"gone": gone, "peeked": peeked, "was-hidden": was_hidden},
        type="button",
        data_act=f"explain card {card or 'back'}",
    )
