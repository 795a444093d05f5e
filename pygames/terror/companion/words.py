"""A spot and its answer in words, and an answer as a picture."""

from __future__ import annotations

from typing import Any

from pygames.core.messages import Message
from pygames.kit.html import Child, h
from pygames.kit.table import Scene
from pygames.terror.companion.choices import PASS, ROWS, read_stand, read_throw
from pygames.terror.options import ACTION_NAMES, HERO
from pygames.terror.rules.cards import TOP
from pygames.terror.rules.dice import CHALLENGES, dice_of
from pygames.terror.rules.entries import Spot
from pygames.terror.rules.names import card_name
from pygames.terror.ui import pieces
from pygames.terror.ui.narration import card_list
from pygames.terror.view import View

#: The kinds of spot that hold an incident card, and those that hold an action card.
CARD_KINDS = (*ROWS, "discard")
ACTION_KINDS = ("first", "second")


def say(key: str, **values: object) -> Message:
    return Message(f"terror.companion.{key}", **values)


def seat_of(scene: Scene[Any], role: str) -> int:
    return [seat.role for seat in scene.seats].index(role)


def about(scene: Scene[View], spot: Spot) -> dict[str, object]:
    """Return the values with which a sentence can name a spot."""
    who = spot.role and pieces.name_of(scene, seat_of(scene, spot.role))
    return {"who": who, "number": spot.incident, "season": spot.season}


def spot_name(scene: Scene[View], spot: Spot) -> Message:
    return Message(f"terror.spots.{spot.kind}", **about(scene, spot))


def answer_name(spot: Spot, answer: str) -> Message | str:
    if spot.kind in CARD_KINDS:
        return card_name(answer)
    if spot.kind in ACTION_KINDS:
        return Message("terror.names.hero") if answer == ACTION_NAMES[HERO] else answer
    if spot.kind == "throw":
        dice, faces = read_throw(answer)
        shown = [face_name(*each) for each in zip(CHALLENGES[dice], faces, strict=True)]
        return Message("kit.common.text", text=shown or Message("terror.names.dice_pass"))
    if spot.kind == "stand":
        stand, coop = read_stand(answer)
        return say("stand_and_coop", stand=card_list(stand), coop=card_list(coop))
    return row_name(answer)


def entry_in_words(scene: Scene[View], spot: Spot, answer: str) -> Message:
    return say("spot_is", spot=spot_name(scene, spot), answer=answer_name(spot, answer))


def face_name(die: str, face: int) -> Message:
    return say("face", die=Message(f"terror.names.die_{die}"), face=face)


def row_name(row: str) -> Message:
    return say("row_top" if row == ROWS[TOP] else "row_bottom")


def answer_picture(scene: Scene[View], spot: Spot, answer: str) -> Child:
    rules = scene.view.rules
    if spot.kind in CARD_KINDS:
        return pieces.incident_card(rules, answer)
    if spot.kind in ACTION_KINDS:
        return pieces.action_card(ACTION_NAMES.index(answer))
    if spot.kind == "throw" and answer != PASS:
        dice, faces = read_throw(answer)
        return map(pieces.die, dice_of(rules, dice), faces)
    return h("span", scene.t("kit.common.text", text=answer_name(spot, answer)))
