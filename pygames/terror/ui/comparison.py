"""Two moves of one decision side by side as cards, for the review and for practice."""

from __future__ import annotations

from functools import partial

from pygames.core.messages import Message
from pygames.kit.comparison import ShownMove, ShownPair, move_label, side_by_side
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import INCIDENTS
from pygames.terror.rules import contest
from pygames.terror.rules.cards import Card, without
from pygames.terror.rules.dice import dice_of
from pygames.terror.rules.moves import Challenge, Decision, Discard, Placement, Stand, Take
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.attacks import attack_name, attack_picture
from pygames.terror.view import View


def moment(view: View) -> Message:
    """Say when a decision was due, and what it was about."""
    when = {"season": view.season, "number": view.incident}
    return Message(f"terror.comparison.at_{view.phase.value}", **when)


def in_words(scene: Scene[View], move: Decision) -> Message:
    view = scene.view
    match move:
        case Placement():
            labels = (pieces.action_label(scene.t, card) for card in move.cards)
            placed = [
                Message("terror.comparison.placed", card=label, number=number)
                for number, label in enumerate(labels, 1)
            ]
            return Message("kit.common.text", text=placed)
        case Challenge():
            return Message(f"terror.comparison.do_{move.dice}")
        case Take():
            card = view.prizes(view.incident)[move.row]
            return Message("terror.comparison.do_take", card=card_name(card))
        case Discard():
            return Message("terror.comparison.do_discard", card=card_name(move.card))
        case Stand():
            stand, coop = (_names(cards) for cards in _piles(view, move))
            return Message("terror.comparison.do_style", stand=stand, coop=coop)


def comparison(scene: Scene[View], pair: ShownPair) -> Html:
    view = scene.view
    content: Child
    if view.phase in (Phase.FIRST, Phase.SECOND):
        content = _placements(scene, pair)
    elif view.phase is Phase.STYLE:
        content = _holdings(scene), side_by_side(pair, partial(_stand_and_coop, scene))
    else:
        context = _holdings(scene) if view.phase is Phase.DISCARD else _open_incident(scene)
        content = context, side_by_side(pair, partial(_choice, scene))
    return h(".t-comparison", content, cls=f"role-{view.me.persona}")


def _placements(scene: Scene[View], pair: ShownPair) -> Html:
    """Draw a row for each incident, with the card that each of the two moves sends there."""
    corner = h("th", h("span.sr-only", scene.t("terror.comparison.incident")), scope="col")
    labels = (h("th", move_label(shown), scope="col") for shown in pair)
    rows = (
        h(
            "tr",
            h("th", _attack(scene, incident), scope="row"),
            (_bid(scene, shown, incident - 1) for shown in pair),
            cls={"differs": len({shown.move.cards[incident - 1] for shown in pair}) > 1},
        )
        for incident in range(1, INCIDENTS + 1)
    )
    return h("table.t-two-bids", h("thead", h("tr", corner, labels)), h("tbody", rows))


def _bid(scene: Scene[View], shown: ShownMove, column: int) -> Html:
    earlier = scene.view.me.first[column : column + 1]
    cards = [*earlier, shown.move.cards[column]]
    label = scene.t("kit.common.text", text=[pieces.action_label(scene.t, card) for card in cards])
    pictures = h("span", map(pieces.action_card, cards), role="img", aria_label=label)
    return h("td", pictures, cls=f"is-{shown.quality}")


def _attack(scene: Scene[View], number: int) -> Html:
    """Draw an incident: its place, its number and name, and its prizes."""
    view = scene.view
    top = view.top[number - 1]
    return h(
        ".t-compared-attack",
        attack_picture(view.season, number),
        h("b", number),
        h("span.t-compared-name", scene.t(attack_name(number, top))),
        _card(scene, top),
        _card(scene, view.bottom[number - 1]),
    )


def _card(scene: Scene[View], card: Card | None) -> Html:
    name = scene.t(card_name(card) if card else "terror.names.face_down")
    return h("span", pieces.incident_card(scene.view.rules, card), role="img", aria_label=name)


def _open_incident(scene: Scene[View]) -> Html:
    """Draw the incident that is being settled, and everybody's power on it, best first."""
    view = scene.view
    standings = view.standings()
    powers = (
        h(
            "li",
            pieces.badge(view.detectives[seat].persona),
            h("span.sr-only", pieces.shown_name(scene, seat), " "),
            contest.is_lone_hero(seat, view.heroes) and _hero_mark(scene),
            h("b", view.detectives[seat].powers[-1]),
            cls={"own": seat == view.seat},
        )
        for place in contest.ranking(standings)
        for seat in place
    )
    label = scene.t("terror.comparison.powers")
    return h(
        ".t-compared-context",
        _attack(scene, view.incident),
        h(".t-compared-powers", h("span", label), h("ol", powers)),
    )


def _hero_mark(scene: Scene[View]) -> Html:
    return h("span", icon("round-star"), role="img", aria_label=scene.t("terror.names.hero"))


def _holdings(scene: Scene[View]) -> Html:
    """Draw the cards that the detective had in Stand and in Coop before this decision."""
    me = scene.view.me
    piles = _pile_rows(scene, me.stand, me.coop, me.coop_assists)
    return h(".t-compared-held", h("p", scene.t("terror.comparison.held")), piles)


def _choice(scene: Scene[View], shown: ShownMove) -> Child:
    view = scene.view
    picture: Child
    match move := shown.move:
        case Take():
            picture = pieces.incident_card(view.rules, view.prizes(view.incident)[move.row])
        case Discard():
            picture = pieces.incident_card(view.rules, move.card)
        case _:
            dice = [pieces.die(die) for die in dice_of(view.rules, move.dice)]
            picture = dice or h("b", scene.t("terror.names.dice_pass"), aria_hidden=True)
    return h(".t-compared-choice", picture), h("p", scene.t(in_words(scene, move)))


def _stand_and_coop(scene: Scene[View], shown: ShownMove) -> Child:
    stand, coop = _piles(scene.view, shown.move)
    return _pile_rows(scene, stand, coop, scene.view.me.unset_assists)


def _pile_rows(
    scene: Scene[View], stand: tuple[Card, ...], coop: tuple[Card, ...], assists: int
) -> Child:
    t = scene.t
    rules = scene.view.rules
    stand_title = h("b", icon("shield"), t("terror.names.stand"))
    coop_title = h("b", icon("shaking-hands"), t("terror.names.coop"))
    return (
        h(".t-compared-pile", stand_title, pieces.card_row(t, rules, stand)),
        h(".t-compared-pile", coop_title, pieces.card_row(t, rules, coop, assists)),
    )


def _piles(view: View, move: Stand) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Return the cards that a move sends to Stand, and those that it sends to Coop."""
    return move.cards, without(view.detectives[move.seat].unset, move.cards)


def _names(cards: tuple[Card, ...]) -> list[Message]:
    return [card_name(card) for card in cards] or [Message("terror.names.none")]
