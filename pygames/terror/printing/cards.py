"""Which cards a draft's box holds, and how many of each."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from pygames.core.messages import Message, Translator
from pygames.kit.printed_cards import CardFormat, PrintedCard
from pygames.terror.options import SEASONS, Rules
from pygames.terror.printing import detective_faces, incident_faces, marker_faces
from pygames.terror.rules.cards import incident_cards
from pygames.terror.rules.dice import dice_of
from pygames.terror.rules.names import card_name, detective_name
from pygames.terror.rules.skills import DETECTIVES, skill_of
from pygames.terror.ui.pieces import action_label

#: A damage card shows 1 on its front and this much on its back.
_MOST_ON_A_DAMAGE_CARD = 2


def box_cards(
    t: Translator, rules: Rules, card: CardFormat, assists: int, marker_sets: int
) -> list[PrintedCard]:
    cards = [
        *_played_cards(t, rules, card),
        _assist(t, rules, card, assists),
        _damage_card(t, card, damage_cards(rules)),
        *_markers(t, rules, card, marker_sets),
    ]
    return [each for each in cards if each.copies]


def damage_cards(rules: Rules) -> int:
    """Count enough cards for every detective to show the most damage that leaves him standing."""
    if not rules.has_damage:
        return 0
    limits = (rules.damage_limit + skill_of(rules, role, SEASONS).toughness for role in DETECTIVES)
    return sum(max(ceil((limit - 1) / _MOST_ON_A_DAMAGE_CARD), 1) for limit in limits)


@lru_cache(maxsize=4)
def _played_cards(t: Translator, rules: Rules, card: CardFormat) -> tuple[PrintedCard, ...]:
    return (*_incidents(t, rules, card), *_actions(t, rules, card), *_detectives(t, rules, card))


def _incidents(t: Translator, rules: Rules, card: CardFormat) -> Iterator[PrintedCard]:
    kind = t("terror.printed_cards.incidents")
    back = incident_faces.incident_back(t, card)
    for incident, copies in Counter(incident_cards(rules)).items():
        face = incident_faces.incident_face(t, rules, card, incident)
        yield PrintedCard(t(card_name(incident)), kind, face, back, copies)


def _actions(t: Translator, rules: Rules, card: CardFormat) -> Iterator[PrintedCard]:
    kind = t("terror.printed_cards.actions")
    for role in DETECTIVES:
        back = detective_faces.detective_back(t, card, role, "action")
        for action, copies in Counter(rules.action_cards).items():
            names = {"detective": detective_name(role), "card": action_label(t, action)}
            face = detective_faces.action_face(t, card, role, action)
            yield PrintedCard(t("terror.printed_cards.action", **names), kind, face, back, copies)


def _detectives(t: Translator, rules: Rules, card: CardFormat) -> Iterator[PrintedCard]:
    kind = t("terror.printed_cards.detectives")
    for role in DETECTIVES:
        if rules.has_damage:
            back = detective_faces.casualty_face(t, rules, card, role)
        else:
            back = detective_faces.detective_back(t, card, role, "detective")
        face = detective_faces.detective_face(t, rules, card, role)
        yield PrintedCard(t(detective_name(role)), kind, face, back)


def _assist(t: Translator, rules: Rules, card: CardFormat, copies: int) -> PrintedCard:
    face, back = incident_faces.assist_face(t, rules, card), incident_faces.assist_back(t, card)
    kind = t("terror.printed_cards.assists")
    return PrintedCard(t("terror.names.assist"), kind, face, back, copies)


def _damage_card(t: Translator, card: CardFormat, copies: int) -> PrintedCard:
    face = marker_faces.damage_face(t, card, 1)
    back = marker_faces.damage_face(t, card, _MOST_ON_A_DAMAGE_CARD)
    kind = t("terror.printed_cards.damage")
    return PrintedCard(kind, kind, face, back, copies)


def _markers(t: Translator, rules: Rules, card: CardFormat, copies: int) -> Iterator[PrintedCard]:
    """A set is a card for each die, with what its highest face adds on the back."""
    kind = t("terror.printed_cards.markers")
    for die in dice_of(rules, "both"):
        face = marker_faces.marker_face(t, card, die, is_critical=False)
        if die.critical:
            back = marker_faces.marker_face(t, card, die, is_critical=True)
        else:
            back = marker_faces.marker_back(t, card)
        title = t("terror.printed_cards.marker", die=Message(f"terror.names.die_{die.name}"))
        yield PrintedCard(title, kind, face, back, copies)
