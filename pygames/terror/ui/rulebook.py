"""The whole rules, illustrated with the real pieces."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import icon
from pygames.terror.cards import ACTION_CARDS, DETECTIVES, GREEN, HERO, RED, SUITS
from pygames.terror.ui.pieces import action_card, assist_card, badge, die, incident_card
from pygames.terror.words import detective_name


def _cards(names: str) -> list[Html]:
    return [incident_card(name) for name in names.split()]


def _sign(text: str) -> Html:
    return h("b", text)


def _chapters() -> list[tuple[str, int, Child]]:
    """Each chapter's name, its number of paragraphs, and its picture."""
    suits = [incident_card(suit + value) for suit, value in zip(SUITS, "233466", strict=True)]
    return [
        ("goal", 2, suits),
        ("placing", 3, map(action_card, ACTION_CARDS)),
        (
            "power",
            2,
            [action_card(5), _sign("+"), action_card(3), _sign("= 8 <"), action_card(HERO)],
        ),
        (
            "challenge",
            3,
            [die(GREEN, 6), _sign("+1"), die(RED, 6), _sign("+2"), die(RED, 8), _sign("+3")],
        ),
        (
            "prizes",
            3,
            [_sign("1"), _cards("P4"), _sign("2"), _cards("B2"), _sign("="), assist_card(2)],
        ),
        (
            "damage",
            3,
            [badge("wolf"), _sign("→"), icon("health-normal"), _sign("→"), icon("tombstone")],
        ),
        ("masterminds", 1, [_cards("G6"), icon("run"), _sign("→"), assist_card(2)]),
        ("style", 3, [icon("shield"), _cards("R3"), icon("shaking-hands"), _cards("Y2 Y3 Y4")]),
        ("score", 2, [_cards("B3 B4"), assist_card(2), _sign("= 9 + 3")]),
    ]


def rulebook(t: Translator) -> Html:
    chapters = (
        h(
            "section",
            h("h3", t(f"terror.rules.{name}")),
            h(".t-figure.role-scotch", figure, aria_hidden=True),
            (h("p", t(f"terror.rules.{name}_{number}")) for number in range(1, paragraphs + 1)),
        )
        for name, paragraphs, figure in _chapters()
    )
    skills = (
        h(
            ".t-skill",
            badge(role),
            h(
                "p",
                h("b", f"{number}. ", t(detective_name(role))),
                h("br"),
                t(f"terror.names.skill_{role}"),
            ),
        )
        for number, role in enumerate(DETECTIVES, 1)
    )
    last = h(
        "section", h("h3", t("terror.rules.skills")), h("p", t("terror.rules.skills_1")), skills
    )
    return h(".t-rulebook", chapters, last)
