"""The whole rules in force, illustrated with cards found in the built-in deck."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pygames.core.messages import Translator
from pygames.kit.house_rules import changes_in_words
from pygames.kit.html import Child, Html, h
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.game import GAME
from pygames.noir.options import OPTIONS, Rules
from pygames.noir.rules.cards import ANY, EFFECTS, MARKS, TECHNIQUES, TYPES, Card
from pygames.noir.rules.case import Case
from pygames.noir.rules.conditions import cases_at_the_start
from pygames.noir.ui.card_faces import card_image, edge, term
from pygames.noir.ui.explain import effect_legend, expert_uses, legend, mark_legend, type_list
from pygames.noir.ui.glyphs import glyph

_ACTIONS = {"take": "hand", "play": "leads", "hand": "up", "close": "closed", "pass": "discard"}
_END_OF_TURN = ("won", "madness", "time", "no_case", "leads")


def rulebook(t: Translator, rules: Rules) -> Html:
    numbers = rules._asdict() | {"first_cases": cases_at_the_start(rules)}

    def say(key: str) -> str:
        return t(f"noir.rulebook.{key}", **numbers)

    def chapter(key: str, *content: Child) -> Html:
        return h("section", h("h3", say(f"{key}_title")), h("p", say(key)), content)

    def figure(key: str, cards: Iterable[Card], kind: str = "n-card-row") -> Html:
        pictures = h("div", [card_image(card, t) for card in cards], cls=kind)
        return h("figure", pictures, h("figcaption", say(key)))

    deck = FIRST_DECK.cards
    short = _case_that(lambda case: len(case.clues) == 3)
    solved = _case_that(lambda case: bool(case.best_puzzles(())))
    puzzles = {card.type: card for card in deck.clues if card.puzzle}
    techniques = [h("li", edge((word,)), t(term(word))) for word in (*TECHNIQUES, ANY)]
    actions = [
        legend(glyph(sign), say(f"{key}_name"), say(f"{key}_action"))
        for key, sign in _ACTIONS.items()
    ]
    return h(
        "div.n-sheet.n-rulebook",
        chapter("goal", figure("goal_figure", list(puzzles.values())[: rules.puzzles])),
        chapter(
            "cards",
            type_list(frozenset(TYPES), t),
            h("p", say("edges")),
            h("ul.n-type-list", techniques),
        ),
        chapter("setup"),
        chapter("turn", h("ul.n-legend", actions), h("p", say("discarding"))),
        chapter(
            "playing",
            figure("playing_figure", (short.victim, *short.clues), "n-strip"),
            h("ul.n-legend", [mark_legend(word, rules, t) for word in MARKS]),
            bool(rules.long_case) and h("p", say("long_case")),
        ),
        chapter("effects", h("ul.n-legend", [effect_legend(word, t) for word in EFFECTS])),
        chapter(
            "closing",
            figure("closing_figure", (solved.victim, *solved.clues), "n-strip"),
            h("p", say("rewards")),
        ),
        h(
            "section",
            h("h3", t("noir.explain.expert_title")),
            expert_uses(t, away=not rules.expert),
        ),
        chapter(
            "end",
            h("ol", [h("li", say(f"end_{key}")) for key in _END_OF_TURN]),
            h("p", say("empty_deck")),
        ),
        chapter("levels", h("dl.n-levels", [_level(name, t) for name in OPTIONS.presets])),
    )


def _level(name: str, t: Translator) -> list[Html]:
    changes = " · ".join(changes_in_words(t, GAME, OPTIONS.presets[name]))
    return [
        h("dt", t(f"noir.options.preset_{name}")),
        h("dd", changes or t("noir.setup.standard_rules")),
    ]


def _case_that(wanted: Callable[[Case], bool]) -> Case:
    """Find a legal case that passes the test, with no type twice and at most one puzzle."""
    deck = FIRST_DECK.cards
    cases = [Case(victim) for victim in reversed(deck.victims)]
    while not wanted(case := cases.pop()):
        cases += [
            case.extended(clue, Rules.of({}))
            for clue in reversed(deck.clues)
            if clue.type not in case.types
            and not (clue.puzzle and case.puzzles)
            and not case.obstacle(clue)
        ]
    return case
