"""The hours that one detective has sent to one attack, and the power that they can come to."""

from __future__ import annotations

from pygames.core.game import FACE_UP
from pygames.core.messages import Translator
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.bots.reach import Reach, reach
from pygames.terror.options import HERO
from pygames.terror.rules import contest
from pygames.terror.rules.dice import power_gained
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.pieces import shown_name
from pygames.terror.ui.prize_notes import own_seat
from pygames.terror.ui.selection import Selection, hand_of
from pygames.terror.view import View


def cover(view: View, seat: int, number: int) -> int:
    """Return a seat's cover on an incident, where it can still be of use."""
    is_of_use = view.rules.has_damage and view.detectives[seat].present and number >= view.incident
    return view.cover(seat, number) if is_of_use else 0


def open_reach(view: View, seat: int, number: int) -> Reach | None:
    """Return a seat's reach, from when the first cards are shown until this incident is opened."""
    is_open = view.phase is not Phase.FIRST and number > view.incident
    return reach(view, seat, number) if is_open and view.detectives[seat].present else None


def reach_in_words(t: Translator, found: Reach) -> str:
    least, most = found.powers[0], found.powers[-1]
    power = t("terror.table.power", power=least)
    if least < most:
        power = t("terror.table.power_between", least=least, most=most)
    if found.is_hero:
        return t("terror.table.with_hero", power=power)
    return t("terror.table.may_be_hero", power=power) if found.may_be_hero else power


def bid(scene: Scene[View], number: int, seat: int) -> Html:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    is_own = seat == own_seat(scene)
    cards = detective.cards_on(number)
    # With all else face up, a card that nobody ever saw is drawn face down.
    if view.seat != FACE_UP:
        cards = [card for card in cards if card is not None]
    power = detective.powers[number - 1] if number <= len(detective.powers) else None
    absent = power is None and not detective.present
    name = shown_name(scene, seat)
    words = [t("terror.table.absent")] if absent else [pieces.action_label(t, c) for c in cards]
    result = None
    if power is not None:
        words.append(t("terror.table.power", power=power))
        result = _power(view, number, seat, power)
    elif found := open_reach(view, seat, number):
        words.append(reach_in_words(t, found))
        result = _reach(found)
    if covered := cover(view, seat, number):
        words.append(t("terror.table.cover", cover=covered))
    return h(
        ".t-bid",
        not is_own and (pieces.badge(detective.persona), h("span.t-bidder", name)),
        not absent and h("span.t-pair", map(pieces.action_card, cards)),
        h("span.t-result", t("terror.show.absent")) if absent else result,
        covered > 0 and not is_own and h("span.t-cover", icon("shield")),
        cls={f"role-{detective.persona}": True, "own": is_own, "absent": absent},
        role="img",
        aria_label=", ".join([name, *words]),
        data_act=f"explain bid {number} {seat}",
    )


def _reach(found: Reach) -> Html:
    least, most = found.powers[0], found.powers[-1]
    return h(
        "span.t-result",
        least if least == most else f"{least}–{most}",
        found.may_be_hero and not found.is_hero and icon("round-star"),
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


def slot(scene: Scene[View], selection: Selection, number: int, seat: int) -> Html:
    """Draw the decider's own place on an attack, where a card is put."""
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    index = selection.slots[number - 1]
    first = detective.first[number - 1 : number] if view.phase is Phase.SECOND else ()
    words = [pieces.action_label(t, each) for each in first]
    placed = None if index is None else hand_of(view, seat)[index]
    if placed is None:
        card = h("span.t-action.gap", "+")
        words.append(t("terror.table.empty"))
    else:
        card = pieces.action_card(placed, f"hand-{index}")
        words.append(pieces.action_label(t, placed))
    total = None
    if first:
        # Until the second card is there, a 0 stands in for it.
        found = reach(view, seat, number, second=placed or 0)
        total = h("span.t-sum", t("terror.table.total"), " ", _reach(found), aria_hidden=True)
        words.append(reach_in_words(t, found))
    return h(
        "button.t-bid.t-slot.own",
        h("span.sr-only", t("terror.table.slot", number=number, cards=words)),
        h("span.t-pair", map(pieces.action_card, first), card, aria_hidden=True),
        total,
        cls=f"role-{detective.persona}",
        type="button",
        data_act=f"slot {number - 1}",
        data_play="slot",
        data_drag=None if index is None else f"drop {index}",
        aria_pressed=selection.target == number - 1,
        inert=scene.is_replay,
    )


def legend(scene: Scene[View]) -> Html:
    """Say how to read the rivals' bids, and their star if the hands have a Hero Time."""
    t = scene.t
    star = HERO in scene.view.rules.action_cards and (icon("round-star"), t("terror.prompts.star"))
    return h("p.t-legend", t("terror.prompts.ranges"), " ", star)
