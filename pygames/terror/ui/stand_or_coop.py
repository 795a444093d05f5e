"""The season's end: sending each card that was won to Stand or to Coop."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import Rules
from pygames.terror.rules.cards import Card, suit_of, without
from pygames.terror.rules.names import card_name
from pygames.terror.rules.scoring import set_bonus
from pygames.terror.ui import pieces
from pygames.terror.ui.selection import Selection, unset_of
from pygames.terror.view import View


def holdings(scene: Scene[View], selection: Selection, seat: int) -> Html:
    """Draw Stand and Coop as they would be after the selection."""
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    assists = detective.coop_assists + detective.unset_assists
    standing = tuple(unset_of(view, seat)[index] for index in selection.to_stand)
    stand = pieces.card_row(t, view.rules, detective.stand + standing)
    to_coop = without(detective.unset, standing)
    coop = pieces.card_row(t, view.rules, detective.coop + to_coop, assists)
    return h(
        ".t-holdings",
        h("div", h("b", t("terror.names.stand")), stand),
        h("div", h("b", t("terror.names.coop")), coop),
    )


def stand_or_coop(scene: Scene[View], selection: Selection, seat: int) -> Html:
    """A row for each unset card, with what it would do in Stand and in Coop."""
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    unset = unset_of(view, seat)
    assists = detective.coop_assists + detective.unset_assists
    rows = []
    for index, card in enumerate(unset):
        others = [(other, i in selection.to_stand) for i, other in enumerate(unset) if i != index]
        stand = detective.stand + tuple(other for other, stands in others if stands)
        coop = detective.coop + tuple(other for other, stands in others if not stands)
        name = t(card_name(card))
        face = pieces.incident_card(view.rules, card)
        parts = (
            _style_option(t, selection, index, True, _stand_effect(view, card, stand)),
            h("button", face, type="button", data_act=f"explain card {card}", aria_label=name),
            _style_option(
                t, selection, index, False, _coop_effect(view.rules, card, coop, assists)
            ),
        )
        rows.append(h(".t-style", parts, role="group", aria_label=name))
    return h(".t-stand-or-coop", rows, inert=scene.is_replay)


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
        aria_pressed=(index in selection.to_stand) == stands,
    )


def _stand_effect(view: View, card: Card, stand: tuple[Card, ...]) -> Message:
    same_suit = sum(suit_of(other) == suit_of(card) for other in stand)
    if same_suit:
        return Message("terror.table.stand_full" if same_suit == 1 else "terror.table.stand_spare")
    if view.may_yet_arrest(suit_of(card)):
        return Message("terror.table.stand_arrests", mastermind=view.rules.mastermind)
    return Message("terror.table.stand_green")


def _coop_effect(rules: Rules, card: Card, coop: tuple[Card, ...], assists: int) -> Message:
    if not rules.set_points:
        return Message("terror.table.coop_plain")
    gain = set_bonus(rules, (*coop, card), assists) - set_bonus(rules, coop, assists)
    if gain:
        return Message("terror.table.coop_scores", points=gain)
    count = 1 + sum(suit_of(other) == suit_of(card) for other in coop)
    return Message("terror.table.coop_builds", count=count, size=rules.set_size)
