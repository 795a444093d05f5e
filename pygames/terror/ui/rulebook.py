"""The whole rules in force, illustrated with the real pieces."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.core.options import spell
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import icon
from pygames.terror.options import SEASONS, Rules
from pygames.terror.rules.cards import ACTION_CARDS, GREEN, HERO, RED, SUITS
from pygames.terror.rules.names import detective_name
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui.pieces import action_card, assist_card, badge, die, incident_card


def _cards(names: str) -> list[Html]:
    return [incident_card(name) for name in names.split()]


def _sign(text: str) -> Html:
    return h("b", text)


def _chapters(rules: Rules) -> list[tuple[str, int, Child]]:
    """Each chapter's name, its number of paragraphs, and its picture."""
    suits = [incident_card(suit + value) for suit, value in zip(SUITS, "233466", strict=True)]
    assist = assist_card(rules.assist_value)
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
        ("prizes", 3, [_sign("1"), _cards("P4"), _sign("2"), _cards("B2"), _sign("="), assist]),
        (
            "damage",
            3,
            [badge("wolf"), _sign("→"), icon("health-normal"), _sign("→"), icon("tombstone")],
        ),
        ("masterminds", 1, [_cards("G6"), icon("run"), _sign("→"), assist]),
        ("style", 3, [icon("shield"), _cards("R3"), icon("shaking-hands"), _cards("Y2 Y3 Y4")]),
        ("score", 2, [_cards("B3 B4"), assist, _sign(f"= {7 + rules.assist_value} + 3")]),
    ]


def _clauses(rules: Rules) -> dict[str, object]:
    """For each rule option its number, or the sentence for its value: ``<option>_<value>``."""
    options = rules._asdict()
    number = {"assist_value": options.pop("assist_value")}
    checked = "checked" if rules.checks_masterminds(SEASONS) else "unchecked"
    clauses = {name: f"{name}_{spell(value)}" for name, value in options.items()}
    clauses["last_season"] = f"last_season_{checked}"
    return number | {name: Message(f"terror.rulebook.{key}") for name, key in clauses.items()}


def rulebook(t: Translator, rules: Rules) -> Html:
    clauses = _clauses(rules)
    chapters = (
        h(
            "section",
            h("h3", t(f"terror.rulebook.{name}")),
            h(".t-figure.role-scotch", figure, aria_hidden=True),
            (
                h("p", t(f"terror.rulebook.{name}_{number}", **clauses))
                for number in range(1, paragraphs + 1)
            ),
        )
        for name, paragraphs, figure in _chapters(rules)
    )
    skills = (
        h(
            ".t-skill",
            badge(role),
            h(
                "p",
                h("b", f"{number}. ", t(detective_name(role))),
                rules.skills and [h("br"), t(f"terror.names.skill_{role}")],
            ),
        )
        for number, role in enumerate(DETECTIVES, 1)
    )
    last = h(
        "section",
        h("h3", t("terror.rulebook.skills")),
        h("p", t("terror.rulebook.skills_1", **clauses)),
        skills,
    )
    return h(".t-rulebook", chapters, last)
