"""A challenge at a real table: what the challenger is told, and the keys for his throw."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import button
from pygames.terror.companion.choices import PASS
from pygames.terror.companion.keys import key, keypad
from pygames.terror.companion.words import face_name, say
from pygames.terror.rules import contest
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.dice import CHALLENGES, Die, cancels, dice_of
from pygames.terror.ui import pieces
from pygames.terror.view import View


def briefing(scene: Scene[View], seat: int) -> list[Message]:
    """Say what the challenger needs, what his cover stops, and what he risks."""
    view = scene.view
    who = pieces.name_of(scene, seat)
    needs = say("die_needs", need=view.incident + 1)
    return [needs, _power_needed(view, seat, who), *_risk(view, seat, who)]


def _power_needed(view: View, seat: int, who: Message | str) -> Message:
    """Say how much more power would win a better card outright, as the others stand now."""
    standings = view.standings()
    is_hero, power, tiebreak = standings[seat]
    most = sum(die.power + die.critical for die in dice_of(view.rules, "both"))
    needs: dict[int, int] = {}
    for gain in range(most + 1):
        places = contest.places(view.rules, standings | {seat: (is_hero, power + gain, tiebreak)})
        if (seat,) in places:
            needs.setdefault(places.index((seat,)) + 1, gain)
    better = [
        say("gain_for", gain=gain, place=pieces.place_name(place))
        for place, gain in needs.items()
        if gain
    ]
    if better:
        return say("power_needs", who=who, needs=better)
    if needs:
        return say("holds", who=who, place=pieces.place_name(min(needs)))
    return say("out_of_reach")


def _risk(view: View, seat: int, who: Message | str) -> list[Message]:
    if not view.rules.has_damage:
        return []
    detective = view.detectives[seat]
    cover = view.cover(seat, view.incident)
    green, red = dice_of(view.rules, "both")
    if cancels(cover, red):
        return [say("covers_both")]
    lines = [say("covers_green" if cancels(cover, green) else "no_cover")]
    most = sum(die.damage for die in (green, red) if not cancels(cover, die))
    if most >= endurance(detective):
        lines.append(
            say("dies_at" if detective.flipped else "falls_at", who=who, count=endurance(detective))
        )
    return lines


def dice_keys(scene: Scene[View], *, can_end_round: bool) -> Html:
    """Draw the dice to choose from, and the ways of not throwing."""
    t, view = scene.t, scene.view

    def draw(name: str) -> Html:
        label = t(f"terror.names.dice_{name}")
        return key([h("span", map(pieces.die, dice_of(view.rules, name))), label], f"dice {name}")

    has_anybody_thrown = any(detective.throws for detective in view.detectives)
    nobody = say("nobody_else" if has_anybody_thrown else "nobody")
    return keypad(
        3,
        (draw(name) for name in CHALLENGES if name != PASS),
        key(t("terror.names.dice_pass"), f"dice {PASS}", cls={"whole-row": not can_end_round}),
        can_end_round and key(t(nobody), "nobody", cls="double"),
        kind="of-dice",
    )


def face_keys(scene: Scene[View], die: Die, *, is_first_die: bool) -> Html:
    t = scene.t

    def draw(face: int) -> Html:
        label = t(face_name(die.name, face))
        return key(pieces.die(die, face), f"face {face}", aria_label=label)

    other_ways = h(
        ".t-key-row",
        button(t("kit.common.back"), "other_dice"),
        is_first_die and key(t(say("phone_throws")), "phone_throws"),
    )
    faces = keypad(die.faces // 2, map(draw, range(1, die.faces + 1)), kind="of-faces")
    return h(".t-face-keys", faces, other_ways)
