"""The board: a row for each incident, with its prizes and each detective's cards and power."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import INCIDENTS
from pygames.terror.rules import contest, events
from pygames.terror.rules.cards import BOTTOM, TOP, Card, still_held
from pygames.terror.rules.dice import power_gained
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase, dealt_face_down
from pygames.terror.ui import pieces
from pygames.terror.ui.detective_row import detective_row
from pygames.terror.ui.pieces import name_of, shown_name, taken_by
from pygames.terror.ui.selection import Selection, hand_of
from pygames.terror.view import View


def board(scene: Scene[View], selection: Selection) -> Html:
    view = scene.view
    if not view.season:
        return h(".t-board", detective_row(scene))
    lines = (_incident(scene, selection, number) for number in range(1, INCIDENTS + 1))
    return h(".t-board", detective_row(scene), lines, _held_cards(scene))


def would_escape(view: View, card: Card) -> bool:
    """Whether this card would get away from the viewer, or from everybody."""
    seats = [view.seat] if view.seat >= 0 else range(len(view.scores()))
    return all(view.would_escape(seat, card) for seat in seats)


def _is_open(view: View, number: int) -> bool:
    return number == view.incident and view.phase not in (Phase.STYLE, Phase.DEAL, Phase.OVER)


def _incident(scene: Scene[View], selection: Selection, number: int) -> Html:
    view, event = scene.view, scene.event
    placing = scene.decider is not None and view.phase in (Phase.FIRST, Phase.SECOND)
    label = scene.t("terror.table.incident", number=number)
    prizes = h(
        ".t-prizes",
        h(
            "button.t-number",
            number,
            type="button",
            data_act=f"explain incident {number}",
            aria_label=label,
        ),
        _prize(scene, number, TOP),
        _prize(scene, number, BOTTOM),
    )
    cells = (
        _slot(scene, selection, number, seat)
        if placing and seat == scene.decider
        else _cell(scene, number, seat)
        for seat in range(len(view.detectives))
    )
    states = {
        "open": _is_open(view, number),
        "done": number < view.incident,
        "aimed": placing and selection.target == number - 1,
        "dealing": isinstance(event, events.Dealt) and scene.step_index > 0,
        "show-first": isinstance(event, events.FirstCardsShown),
    }
    return h(
        ".t-row.t-incident",
        prizes,
        cells,
        cls=states,
        style=f"--nth:{number}",
        data_drop=number - 1 if placing else None,
        role="group",
        aria_label=label,
    )


def _prize(scene: Scene[View], number: int, row: int) -> Html:
    t, view = scene.t, scene.view
    card = (view.top, view.bottom)[row][number - 1]
    taker = view.takers[number - 1][row] if number <= len(view.takers) else None
    gone = taker is not None or (number <= len(view.takers) and not _is_open(view, number))
    escapes = card is not None and not gone and would_escape(view, card)
    was_hidden = dealt_face_down(view.season, row, number - 1)
    peeked = card is not None and was_hidden and view.phase is Phase.FIRST
    name = card_name(card) if card else Message("terror.names.face_down")
    words = [t(f"terror.table.prize_{row + 1}", card=name)]
    if escapes:
        words.append(t("terror.table.would_escape"))
    if taker is not None:
        words.append(taken_by(scene, taker))
    return h(
        "button.t-prize",
        pieces.incident_card(view.rules, card),
        escapes and h("span.t-escape", icon("run")),
        taker is not None and pieces.badge(view.detectives[taker].persona),
        cls={"gone": gone, "peeked": peeked, "was-hidden": was_hidden},
        type="button",
        data_act=f"explain card {card or 'back'}",
        data_place=t(f"terror.names.place_{row + 1}"),
        aria_label=", ".join(words),
    )


def _cover_mark(view: View, seat: int, number: int) -> Child:
    cover = view.cover(seat, number) if number >= view.incident else 0
    return cover > 0 and h("span.t-cover", icon("shield"), cover, aria_hidden=True)


def _cell(scene: Scene[View], number: int, seat: int) -> Html:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    cards = detective.cards_on(number)
    power = detective.powers[number - 1] if number <= len(detective.powers) else None
    absent = power is None and not detective.present
    words = [shown_name(scene, seat)]
    words += [t("terror.table.absent")] if absent else [pieces.action_label(t, c) for c in cards]
    result = None
    if power is not None:
        words.append(t("terror.table.power", power=power))
        result = _power(view, number, seat, power)
    if not absent and (cover := view.cover(seat, number)):
        words.append(t("terror.table.cover", cover=cover))
    states = {f"role-{detective.persona}": True, "own": seat == view.seat, "absent": absent}
    return h(
        ".t-cell",
        h("span.t-pair", map(pieces.action_card, cards)),
        result,
        not absent and _cover_mark(view, seat, number),
        cls=states,
        role="img",
        aria_label=", ".join(words),
        data_act=f"explain bid {number} {seat}",
    )


def _power(view: View, number: int, seat: int, power: int) -> Html:
    cards = {
        other: detective.cards_on(number)
        for other, detective in enumerate(view.detectives)
        if number <= len(detective.powers)
    }
    gain = power_gained(view.detectives[seat].throws) if number == view.incident else 0
    return h(
        "span.t-result",
        contest.is_lone_hero(seat, contest.heroes(cards)) and icon("round-star"),
        power,
        gain > 0 and h("small", f"↑{gain}"),
    )


def _slot(scene: Scene[View], selection: Selection, number: int, seat: int) -> Html:
    """The decider's own cell, where a card is put."""
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    index = selection.slots[number - 1]
    first = detective.first[number - 1 : number]
    total = None
    if index is None:
        card = h("span.t-action.gap", "+")
        held = t("terror.table.empty")
    else:
        placed = hand_of(view, seat)[index]
        card = pieces.action_card(placed, f"hand-{index}")
        held = pieces.action_label(t, placed)
        if first and first[0] is not None:
            power = contest.number(first[0]) + contest.number(placed)
            insight = contest.insight(detective.skill, number)
            total = h("span.t-result", insight > 0 and f"+{insight} ", f"= {power + insight}")
    cards = [*(pieces.action_label(t, each) for each in first), held]
    label = t("terror.table.slot", number=number, cards=cards)
    if cover := view.cover(seat, number):
        label += ", " + t("terror.table.cover", cover=cover)
    return h(
        "button.t-cell.t-slot.own",
        h("span.sr-only", label),
        h("span.t-pair", map(pieces.action_card, first), card, aria_hidden=True),
        total,
        _cover_mark(view, seat, number),
        cls=f"role-{detective.persona}",
        type="button",
        data_act=f"slot {number - 1}",
        data_play="slot",
        data_drag=None if index is None else f"drop {index}",
        aria_pressed=selection.target == number - 1,
    )


def _held_cards(scene: Scene[View]) -> Html:
    """The row of action cards that each detective has not yet shown."""
    t, view = scene.t, scene.view
    cells = []
    for seat, detective in enumerate(view.detectives):
        cards = []
        is_placing = seat == scene.decider and view.phase is Phase.SECOND
        has_shown = detective.first and view.phase is not Phase.FIRST
        if detective.present and has_shown and not is_placing:
            shown = detective.first + detective.second[: len(detective.powers)]
            cards = still_held(view.rules, shown)
        names = [pieces.action_label(t, card) for card in cards]
        label = t("terror.table.holds", who=name_of(scene, seat), cards=names)
        shapes = map(pieces.action_card, cards)
        cell = h(".t-held", shapes, cls=f"role-{detective.persona}", role="img", aria_label=label)
        cells.append(cell if cards else h(".t-held"))
    shows_any = view.phase is not Phase.FIRST and view.incident < INCIDENTS
    title = h(".t-held-title", shows_any and t("terror.table.still_held"))
    return h(".t-row.t-held-row", title, cells, data_act="explain held")
