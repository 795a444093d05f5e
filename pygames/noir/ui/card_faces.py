"""A card: its words in the player's language, and its face."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, Literal

from pygames.core.messages import Message, Translator
from pygames.kit.html import Child, Html, fragment, h
from pygames.kit.widgets import icon
from pygames.noir.decks.emblems import emblems
from pygames.noir.rules.cards import MUST_EFFECTS, VICTIM, Card
from pygames.noir.rules.preview import is_unseen
from pygames.noir.ui.art import tint_class
from pygames.noir.ui.glyphs import glyph

TYPE_EMBLEMS = {
    "person": "spy",
    "threat": "plain-dagger",
    "artifact": "totem-head",
    "evidence": "full-folder",
    "location": "spooky-house",
    "monster": "curled-tentacle",
    "victim": "tombstone",
}
#: How much a face shows. In the hand and as the first lead, a card leaves out its madness mark,
#: which counts only in the deck. A later lead shows only what planning needs.
Detail = Literal["whole", "playable", "later"]
#: Where a Japanese name may break: after a particle or an ending, and between katakana and kanji.
_JAPANESE_BREAKS = re.compile(
    "(?<=[のでたいなげ])(?=[ァ-ー一-龥])|(?<=[ァ-ー])(?=[一-龥]{2})|(?<=[一-龥]{2})(?=[ァ-ー])"
)
HEAD_MARKS = ("min3", "lock", "puzzle", "key")
FOOT_MARKS = ("haunted", "clock", "madness")
_EFFECTS_ON_FACE = 2
_SIGNS_ON_LATER_LEAD = 3
#: A longer name would push the warnings about its card out of sight.
_LONGEST_NAME = 60


def name(card: Card, t: Translator) -> str:
    if is_unseen(card):
        return t("noir.plan.unseen")
    whole = card.name_ja if t.language == "ja" and card.name_ja else card.name
    return whole if len(whole) <= _LONGEST_NAME else f"{whole[:_LONGEST_NAME]}…"


def breakable(title: str) -> Html:
    """A name that wraps only between its words, in Japanese too."""
    first, *others = _JAPANESE_BREAKS.split(title)
    return fragment(first, [(h("wbr"), word) for word in others])


def flavour(card: Card, t: Translator) -> str:
    return card.flavour_ja if t.language == "ja" and card.flavour_ja else card.flavour


def term(word: str) -> Message:
    """The name of a type, technique, mark, effect or area."""
    return Message(f"noir.names.{word}")


def terms(words: Iterable[str]) -> list[Message]:
    return [term(word) for word in words]


def spoken(card: Card, t: Translator) -> str:
    """Describe all that the card's face shows, for a screen reader."""
    if is_unseen(card):
        return name(card, t)
    parts = [name(card, t), term(card.type)]
    for side, techniques in edges(card):
        parts.append(Message(f"noir.names.{side}_edge", edge=terms(techniques)))
    return t("noir.names.list", items=parts + terms(card.marks + card.effects))


def edges(card: Card) -> list[tuple[str, tuple[str, ...]]]:
    """The card's edges that show techniques, each as its side and its techniques."""
    return [(side, words) for side, words in (("left", card.left), ("right", card.right)) if words]


def emblem_name(card: Card) -> str:
    if card.emblem in emblems():
        return card.emblem
    return TYPE_EMBLEMS.get(card.emblem) or TYPE_EMBLEMS[card.type]


def emblem(card: Card) -> Html:
    return glyph("query") if is_unseen(card) else icon(emblem_name(card))


def shown_marks(card: Card) -> set[str]:
    """Return the card's marks, with the lock that a piece always has."""
    return {*card.marks, "lock"} if card.locked else {*card.marks}


def fly_key(card: Card) -> str:
    return f"card:{card.id}"


@cache
def edge(techniques: tuple[str, ...], side: str = "") -> Html:
    tabs = [h("span.n-tab", glyph(word), cls=f"n-{word}") for word in techniques]
    return h("span.n-edge", tabs, cls=side and f"n-{side}")


def mark(word: str) -> Html:
    return h("span.n-mark", glyph(word), cls=f"n-mark-{word}")


def effect(word: str) -> Html:
    """An effect's badge: square and black if it must happen, round and brown if it may."""
    return h("span.n-effect", glyph(word), cls="n-must" if word in MUST_EFFECTS else "n-may")


@cache
def type_badge(kind: str, *, held: bool = True) -> Html:
    return h("span.n-type", glyph(kind), cls={"is-lacking": not held})


@lru_cache(maxsize=128)
def face(card: Card, t: Translator, detail: Detail = "whole", **attributes: object) -> Html:
    content = _face_content(card, name(card, t), detail)
    return h("span.n-face", content, cls=card_classes(card), aria_hidden=True, **attributes)


def card_classes(card: Card) -> dict[str, bool]:
    return {
        tint_class(card.tint): bool(card.tint),
        "is-puzzle": card.puzzle,
        "is-victim": card.type == VICTIM,
        "is-unseen": is_unseen(card),
    }


def card_image(card: Card, t: Translator) -> Html:
    """A card as an image that cannot be tapped."""
    return h("span.n-card", face(card, t), role="img", aria_label=spoken(card, t))


def signs_and_words(words: str, *signs: Child) -> list[Html]:
    """A button's content: signs for the eye, and the same in words for a screen reader."""
    return [h("span.n-signs", signs, aria_hidden=True), h("span.sr-only", words)]


def card_button(
    card: Card,
    t: Translator,
    *extras: Child,
    detail: Detail = "whole",
    face_data: Mapping[str, Any] = {},
    **attributes: object,
) -> Html:
    """A card as a button. By default, tapping or holding it explains the card."""
    explains = f"explain card {card.id}"
    attributes = {"data_act": explains, "data_hold": explains} | attributes
    content = face(card, t, detail, **face_data), _spoken_label(card, t)
    return h("button.n-card", content, extras, type="button", **attributes)


@lru_cache(maxsize=512)
def _spoken_label(card: Card, t: Translator) -> Html:
    return h("span.sr-only", spoken(card, t))


@lru_cache(maxsize=512)
def _face_content(card: Card, title: str, detail: Detail) -> Html:
    label = h("span.n-name", h("span", breakable(title)))
    if is_unseen(card):
        return fragment(emblem(card), label)
    joints = edge(card.left, "left"), edge(card.right, "right")
    if detail == "later":
        signs = h("span.n-head", _signs_for_planning(card))
        return fragment(signs, h("span.n-art", glyph(card.type), joints), label)
    marks = shown_marks(card)
    if detail == "playable":
        marks.discard("madness")
    return fragment(
        h("span.n-head", glyph(card.type), [mark(word) for word in HEAD_MARKS if word in marks]),
        h("span.n-art", emblem(card), joints),
        label,
        h("span.n-foot", _effects(card), [mark(word) for word in FOOT_MARKS if word in marks]),
    )


def _signs_for_planning(card: Card) -> list[Html]:
    """The marks that say where a lead can go and what discarding it costs, then its effects."""
    marks = [mark(word) for word in (*HEAD_MARKS, "haunted", "clock") if word in card.marks]
    effects = [effect(word) for word in dict.fromkeys(card.effects)]
    return [*marks, *effects][:_SIGNS_ON_LATER_LEAD]


def _effects(card: Card) -> list[Html]:
    effects = [effect(word) for word in card.effects[:_EFFECTS_ON_FACE]]
    if len(card.effects) > _EFFECTS_ON_FACE:
        is_repeated = len(set(card.effects)) == 1 and len(card.effects) < 10
        effects[1:] = [h("b", f"×{len(card.effects)}" if is_repeated else "+")]
    return effects


def named_sign(column: str, word: str, t: Translator) -> Child:
    """Draw a word from one of a deck's columns as its sign and its name."""
    signs: dict[str, Callable[[str], Html]] = {"type": type_badge, "marks": mark, "effects": effect}
    sign = signs[column](word) if column in signs else edge((word,))
    return [sign, t(term(word))]
