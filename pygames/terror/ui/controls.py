"""The controls for each kind of decision, with what each choice would bring."""

from __future__ import annotations

from pygames.core.messages import Message, Translator, percent
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.bots import odds
from pygames.terror.rules.cards import CHALLENGES, Card, suit_of
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase
from pygames.terror.rules.scoring import SET_SIZE, set_bonus
from pygames.terror.ui import pieces
from pygames.terror.ui.pieces import name_of
from pygames.terror.ui.selection import Selection, hand_of, unset_of
from pygames.terror.view import View


def prompt(scene: Scene[View], selection: Selection, seat: int) -> Message:
    view = scene.view
    detective = view.detectives[seat]
    who = name_of(scene, seat)
    match view.phase:
        case Phase.FIRST | Phase.SECOND:
            return _placing_prompt(view, selection, who)
        case Phase.CHALLENGE:
            cover = view.cover(seat, view.incident)
            ask = "challenge_covered" if cover else "challenge"
            return Message(f"terror.prompts.{ask}", who=who, need=view.incident + 1, cover=cover)
        case Phase.DISCARD:
            key = "discard_martyr" if detective.flipped else "discard"
            return Message(f"terror.prompts.{key}", who=who)
    return Message(f"terror.prompts.{view.phase.value}", who=who)


def _placing_prompt(view: View, selection: Selection, who: Message | str) -> Message:
    if selection.lifted is not None:
        return Message("terror.prompts.lifted")
    if selection.target is None:
        return Message("terror.prompts.placed", who=who)
    if selection.slots[selection.target] is not None:
        return Message("terror.prompts.change")
    return Message(f"terror.prompts.{view.phase.value}", who=who, number=selection.target + 1)


def controls(scene: Scene[View], selection: Selection, seat: int) -> Html | None:
    view = scene.view
    match view.phase:
        case Phase.FIRST | Phase.SECOND:
            return _hand(scene, selection, seat)
        case Phase.CHALLENGE:
            return h(".t-options", (_challenge(scene, selection, seat, d) for d in CHALLENGES))
        case Phase.TAKE:
            return _card_options(scene, selection, seat, list(view.prizes(view.incident)))
        case Phase.DISCARD:
            return _card_options(scene, selection, seat, unset_of(view, seat))
    return _holdings(scene, seat)


def _hand(scene: Scene[View], selection: Selection, seat: int) -> Html:
    cards = []
    for index, card in enumerate(hand_of(scene.view, seat)):
        if index in selection.slots:
            cards.append(h("span.t-in-hand.played"))
            continue
        cards.append(
            h(
                "button.t-in-hand",
                pieces.action_card(card, f"hand-{index}"),
                h("span.sr-only", pieces.action_label(scene.t, card)),
                type="button",
                data_act=f"card {index}",
                data_play="card",
                aria_pressed=selection.lifted == index,
            )
        )
    role = scene.view.detectives[seat].role
    return h(
        ".t-hand", cards, cls=f"role-{role}", role="group", aria_label=scene.t("terror.table.hand")
    )


def _option(selection: Selection, value: str, *content: Child) -> Html:
    return h(
        "button.t-option",
        content,
        type="button",
        data_act=f"option {value}",
        data_play="option",
        aria_pressed=selection.option == value,
    )


def rank_name(rank: odds.Rank) -> Message:
    place = Message(f"terror.names.place_{rank.place}")
    return Message("terror.table.tied", place=place) if rank.dead_heat else place


def _challenge(scene: Scene[View], selection: Selection, seat: int, dice: str) -> Html:
    t, view = scene.t, scene.view
    now = odds.rank_with(view, seat, 0)
    title = h(
        "span.t-option-title", map(pieces.die, CHALLENGES[dice]), t(f"terror.names.dice_{dice}")
    )
    if not CHALLENGES[dice]:
        return _option(
            selection,
            dice,
            title,
            h("span.t-stays", t("terror.table.stays"), " ", h("b", t(rank_name(now)))),
        )
    chances = odds.odds(view, seat, dice)
    fall = t("terror.names.casualty")
    if view.detectives[seat].flipped:
        fall = t("terror.table.death", bonus=view.martyr_gain(seat, view.incident))
    reach = h("span.t-odd.none", t("terror.table.no_better"))
    if chances.best < now:
        reach = _odd(
            t("terror.table.reach", rank=rank_name(chances.best)), chances.best_chance, "good"
        )
    return _option(
        selection,
        dice,
        title,
        _odd(t("terror.table.success"), chances.success, ""),
        reach,
        _odd(t("terror.table.damage"), chances.damage, ""),
        _odd(fall, chances.fall, "bad"),
    )


def _odd(label: str, chance: float, tone: str) -> Html:
    return h(
        "span.t-odd",
        h("span", label),
        " ",
        h("b", percent(chance)),
        " ",
        cls=tone if chance else "none",
    )


def _card_options(scene: Scene[View], selection: Selection, seat: int, cards: list[Card]) -> Html:
    t, view = scene.t, scene.view
    options = (
        _option(
            selection,
            str(index),
            pieces.incident_card(card),
            h("span.t-option-name", t(card_name(card))),
            view.would_escape(seat, card)
            and h("span.t-odd.bad", icon("run"), t("terror.table.would_escape")),
        )
        for index, card in enumerate(cards)
    )
    return h(".t-options.of-cards", options)


def _holdings(scene: Scene[View], seat: int) -> Html:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    assists = detective.coop_assists + detective.unset_assists
    return h(
        ".t-holdings",
        h("div", h("b", t("terror.names.stand")), pieces.card_row(t, detective.stand)),
        h(
            "div",
            h("b", t("terror.names.coop")),
            pieces.card_row(t, detective.coop, assists, view.rules.assist_value),
        ),
    )


def style_sheet(scene: Scene[View], selection: Selection, seat: int) -> Html:
    """Each unset card between Stand and Coop, given where the others are going."""
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    unset = unset_of(view, seat)
    assists = detective.coop_assists + detective.unset_assists
    rows = []
    for index, card in enumerate(unset):
        others = [(unset[i], stands) for i, stands in selection.to_stand.items() if i != index]
        stand = detective.stand + tuple(other for other, stands in others if stands)
        coop = detective.coop + tuple(other for other, stands in others if not stands)
        name = t(card_name(card))
        rows.append(
            h(
                ".t-style",
                _style_option(t, selection, index, True, _stand_effect(view, card, stand)),
                h(
                    "button",
                    pieces.incident_card(card),
                    type="button",
                    data_act=f"explain card {card}",
                    aria_label=name,
                ),
                _style_option(t, selection, index, False, _coop_effect(card, coop, assists)),
                role="group",
                aria_label=name,
            )
        )
    return h(".t-styles", rows)


def _style_option(
    t: Translator, selection: Selection, index: int, stands: bool, effect: Message
) -> Html:
    where = "stand" if stands else "coop"
    return h(
        "button.t-option",
        h(
            "span.t-option-title",
            icon("shield" if stands else "shaking-hands"),
            t(f"terror.names.{where}"),
        ),
        " ",
        h("span.t-effect", t(effect)),
        type="button",
        data_act=f"style {index} {where}",
        data_play="style",
        aria_pressed=selection.to_stand.get(index) == stands,
    )


def _stand_effect(view: View, card: Card, stand: tuple[Card, ...]) -> Message:
    same_suit = sum(suit_of(other) == suit_of(card) for other in stand)
    if same_suit:
        return Message("terror.table.stand_full" if same_suit == 1 else "terror.table.stand_spare")
    arrests = view.may_yet_arrest(suit_of(card))
    return Message("terror.table.stand_arrests" if arrests else "terror.table.stand_green")


def _coop_effect(card: Card, coop: tuple[Card, ...], assists: int) -> Message:
    gain = set_bonus((*coop, card), assists) - set_bonus(coop, assists)
    if gain:
        return Message("terror.table.coop_scores", points=gain)
    count = 1 + sum(suit_of(other) == suit_of(card) for other in coop)
    return Message("terror.table.coop_builds", count=count, size=SET_SIZE)
