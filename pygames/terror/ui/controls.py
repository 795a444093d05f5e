"""The prompt and the controls for each kind of decision."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import button, confirm_button
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.cards import Card
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.attacks import place_of
from pygames.terror.ui.challenge import challenge_panel
from pygames.terror.ui.choices import choice
from pygames.terror.ui.pieces import name_of
from pygames.terror.ui.prize_notes import WILL_ESCAPE, prize_notes
from pygames.terror.ui.selection import Selection, hand_of, unset_of
from pygames.terror.ui.stand_or_coop import holdings
from pygames.terror.view import View


def prompt(scene: Scene[View], selection: Selection, seat: int) -> Message:
    view = scene.view
    detective = view.detectives[seat]
    who = name_of(scene, seat)
    match view.phase:
        case Phase.FIRST | Phase.SECOND:
            return _placing_prompt(view, selection, who)
        case Phase.CHALLENGE if scene.is_offer:
            return Message("terror.prompts.passing")
        case Phase.CHALLENGE if seat in view.leaders and detective.skill.leads < INCIDENTS:
            need = view.incident + 1
            left = detective.leads_left
            return Message("terror.prompts.from_the_lead", who=who, need=need, left=left)
        case Phase.CHALLENGE:
            return Message("terror.prompts.challenge", who=who, need=view.incident + 1)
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
    return Message(
        f"terror.prompts.{view.phase.value}", who=who, place=place_of(selection.target + 1)
    )


def controls(scene: Scene[View], selection: Selection, seat: int) -> Child:
    """The controls for a decision. A secret move needs Confirm, and any other takes one tap."""
    view = scene.view
    match view.phase:
        case Phase.CHALLENGE:
            return challenge_panel(scene, selection, seat)
        case Phase.TAKE:
            return _card_choices(scene, selection, seat, list(view.prizes(view.incident)))
        case Phase.DISCARD:
            return _card_choices(scene, selection, seat, unset_of(view, seat))
    complete = selection.move(view, seat) is not None
    confirm = confirm_button(scene.t("kit.common.confirm"), enabled=complete)
    if view.phase is Phase.STYLE:
        all_stand = button(
            scene.t("terror.table.all_stand"), "confirm all_stand", data_play="style"
        )
        return holdings(scene, selection, seat), h(".t-style-buttons", all_stand, confirm)
    return _hand(scene, selection, seat), confirm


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
                data_drag=f"drop {index}",
                aria_pressed=selection.lifted == index,
            )
        )
    role = scene.view.detectives[seat].role
    return h(
        ".t-hand",
        cards,
        cls=f"role-{role}",
        role="group",
        aria_label=scene.t("terror.table.hand"),
        data_drop="hand",
    )


def _card_choices(scene: Scene[View], selection: Selection, seat: int, cards: list[Card]) -> Html:
    t, view = scene.t, scene.view

    def notes(card: Card) -> list[Message]:
        if view.phase is Phase.TAKE:
            return prize_notes(view, seat, card)
        return [WILL_ESCAPE] if view.would_escape(seat, card) else []

    choices = (
        choice(
            selection,
            str(index),
            pieces.incident_card(view.rules, card),
            h("span.t-choice-name", t(card_name(card))),
            (h("span.t-choice-note", t(note)) for note in notes(card)),
        )
        for index, card in enumerate(cards)
    )
    return h(".t-choices.of-cards", choices)
