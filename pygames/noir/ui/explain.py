"""The sheets that explain a card, a case or a pile."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Translator, whole_percent
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet
from pygames.noir.options import Rules
from pygames.noir.rules.cards import ANY, MUST_EFFECTS, TYPES, VICTIM, Card, count_mad, types_of
from pygames.noir.rules.case import Case
from pygames.noir.rules.preview import is_unseen
from pygames.noir.rules.referee import case_refusal
from pygames.noir.rules.steps import Area
from pygames.noir.ui import plan_text
from pygames.noir.ui.card_faces import (
    card_button,
    card_image,
    edge,
    edges,
    effect,
    flavour,
    mark,
    name,
    term,
    terms,
    type_badge,
)
from pygames.noir.ui.display import Display
from pygames.noir.ui.glyphs import glyph
from pygames.noir.view import View

_PILES: tuple[Area, ...] = ("deck", "discard", "time", "madness")


def explain(display: Display, topic: Sequence[str]) -> Sheet:
    """The sheet for a topic: card <id>, case <victim's id>, cases, pile <name> or plan."""
    view, t = display.view, display.t
    kind, subject = (*topic, "", "")[:2]
    if kind == "plan" and display.plan:
        return plan_text.sheet(display.plan, t)
    if kind == "cases":
        sheets = [_case(display, case) for case in view.cases if not is_unseen(case.victim)]
        return _sheet(t("noir.table.cases"), [(h("h3", title), body) for title, body in sheets])
    if kind == "pile":
        # A plan's face-down piles hold only blanks, so the real ones are shown.
        is_face_down = subject in ("deck", "victims")
        if is_face_down and display.planning and display.plan:
            view = display.plan.real
        return _pile(view, subject, t)
    if subject not in view.cards.by_id or is_unseen(view.cards.by_id[subject]):
        return _sheet(t("noir.plan.unseen"), h("p", t("noir.plan.about")))
    for case in view.cases:
        if kind == "case" and case.victim.id == subject:
            return _case(display, case)
    return _card(view.cards.by_id[subject], view.rules, t)


def _card(card: Card, rules: Rules, t: Translator) -> Sheet:
    kind = "victim" if card.type == VICTIM else "type"
    lines = [legend(type_badge(card.type), t(term(card.type)), _say(t, kind))]
    for side, techniques in edges(card):
        title = t(f"noir.names.{side}_edge", edge=terms(techniques))
        text = _say(t, ANY if ANY in techniques else side)
        lines.append(legend(edge(techniques), title, text))
    lines += [mark_legend(word, rules, t) for word in card.marks]
    lines += [
        effect_legend(word, t, card.effects.count(word)) for word in dict.fromkeys(card.effects)
    ]
    quoted = flavour(card, t)
    portrait = h("div.n-portrait", card_image(card, t), quoted and h("p.n-flavour", quoted))
    return Sheet(name(card, t), h("div.n-sheet", portrait, h("ul.n-legend", lines)))


def legend(sign: Html, title: str, text: str) -> Html:
    return h("li", h("span.n-sign", sign), h("span", h("b", title), " ", text))


def mark_legend(word: str, rules: Rules, t: Translator) -> Html:
    spent = "_spent" if rules.keys_spent and word in ("key", "lock") else ""
    return legend(mark(word), t(term(word)), _say(t, f"mark_{word}{spent}"))


def effect_legend(word: str, t: Translator, times: int = 1) -> Html:
    title = t(term(word)) + (f" ×{times}" if times > 1 else "")
    text = _say(t, "must" if word in MUST_EFFECTS else "may", text=_say(t, word))
    return legend(effect(word), title, text)


def type_list(held: frozenset[str], t: Translator) -> Html:
    return h(
        "ul.n-type-list",
        [
            h(
                "li",
                type_badge(kind, held=kind in held),
                t(term(kind)) if kind in held else _say(t, "lacking", type=term(kind)),
            )
            for kind in TYPES
        ],
    )


def _case(display: Display, case: Case) -> Sheet:
    t, card, limit = display.t, display.selected, display.view.rules.long_case
    keys = "keys_spent" if display.view.rules.keys_spent else "keys"
    return _sheet(
        _say(t, "case_title", name=name(case.victim, t)),
        card and _refusal(case, card, t),
        h("p", _say(t, "case_length", count=len(case.clues))),
        _spread((case.victim, *case.clues), t),
        h("p", _say(t, "case_closable" if case.closable else "case_open", count=len(case.types))),
        type_list(case.types, t),
        _puzzles(display.view, (case,), t),
        h("p", _say(t, keys, count=case.keys)),
        bool(limit) and h("p", _say(t, "long_case", count=len(case.clues), limit=limit)),
        h("p.n-flavour", flavour(case.victim, t)),
    )


def _puzzles(view: View, cases: Sequence[Case], t: Translator) -> Html | None:
    """List the needed puzzles in these cases, and what each needs to reach the big picture."""
    lines = []
    for case in cases:
        kept = view.kept_by(case)
        for kind, card in {card.type: card for card in case.puzzles if view.needs(card)}.items():
            key = "kept" if kind in kept else "needs_spare" if case.closable else "case_not_ready"
            chip = h("span.n-chip", glyph(kind), cls={"is-kept": kind in kept})
            text = _say(t, f"puzzle_{key}", victim=name(case.victim, t), type=term(kind))
            lines.append(legend(chip, name(card, t), text))
    return h("ul.n-legend", lines) if lines else None


def _refusal(case: Case, card: Card, t: Translator) -> Html | None:
    if reason := case_refusal(case, card):
        is_edge = case.obstacle(card) == "edge"
        edges_apart = is_edge and h("span.n-apart", edge(case.last.right), "≠", edge(card.left))
        title = h("b", _say(t, "cannot_play", name=name(card, t)))
        return h("p.n-refusal", glyph("warning"), title, " ", t(reason), edges_apart)
    return None


def _pile(view: View, topic: str, t: Translator) -> Sheet:
    rules = view.rules
    if topic == "victims":
        text = _say(t, "victims", count=view.victims_left, unseen=len(view.unseen_victims))
        return _sheet(_say(t, "victims_title"), h("p", text), _spread(view.unseen_victims, t))
    if topic == "picture":
        return _sheet(
            _say(t, "picture_title"),
            h("p", _say(t, "picture", needed=rules.puzzles)),
            type_list(types_of(view.big_picture), t),
            _puzzles(view, view.cases, t),
            _spread(view.big_picture, t),
        )
    if topic not in _PILES:
        return _sheet(
            _say(t, "expert_title"),
            expert_uses(t, away=not rules.expert),
            rules.expert and not view.expert and h("p", t("noir.refusals.expert_used")),
        )
    mad = count_mad(view.deck)
    text = _say(
        t,
        f"pile_{topic}",
        limit=rules.time_limit if topic == "time" else rules.madness_limit,
        mad=mad,
        count=len(view.deck),
        chance=whole_percent(mad / max(len(view.deck), 1)),
    )
    closed = topic == "discard" and _closed_pile(view, t)
    return _sheet(t(term(f"area_{topic}")), h("p", text), _spread(view.pile(topic), t), closed)


def _closed_pile(view: View, t: Translator) -> list[Html]:
    """The closed pile, which has no place on the table and is shown under the discard pile."""
    title = t("noir.table.pile_spoken", name=term("area_closed"), count=len(view.closed))
    return [h("h3", title), h("p", _say(t, "pile_closed")), _spread(view.closed, t)]


def expert_uses(t: Translator, *, away: bool) -> list[Html]:
    if away:
        return [h("p", t("noir.refusals.expert_away"))]
    uses = [
        legend(glyph(use), _say(t, f"expert_{use}_title"), _say(t, f"expert_{use}"))
        for use in ("key", "swap")
    ]
    return [h("p", _say(t, "expert")), h("ul.n-legend", uses)]


def _spread(pile: Sequence[Card], t: Translator) -> Html:
    if not pile:
        return h("p.n-flavour", _say(t, "empty"))
    return h("div.n-spread", [card_button(card, t) for card in pile])


def _sheet(title: str, *body: Child) -> Sheet:
    return Sheet(title, h("div.n-sheet", *body))


def _say(t: Translator, key: str, /, **values: object) -> str:
    return t(f"noir.explain.{key}", **values)
