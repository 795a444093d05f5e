"""The whole rules in force, illustrated with the real pieces."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pygames.core.messages import Message, Translator
from pygames.core.options import spell
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import icon
from pygames.terror.options import HERO, SEASONS, Rules
from pygames.terror.rules import scoring
from pygames.terror.rules.detective import DUMMY
from pygames.terror.rules.dice import dice_of, throw
from pygames.terror.rules.names import detective_name, skill_sentences
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.ui.pieces import action_card, assist_card, badge, die, incident_card


class Chapter(NamedTuple):
    title: str
    picture: Child
    #: Each the keys of its sentences, with spaces between. An empty one is left out.
    paragraphs: tuple[str, ...]


def chapters(rules: Rules) -> Iterator[Chapter]:
    def cards(suits: str, *ranks: int) -> list[Html]:
        """Rank 0 is a suit's lowest card, and 4 its mastermind."""
        pairs = zip(suits, ranks, strict=True)
        return [incident_card(rules, f"{suit}{rules.suit_values[rank]}") for suit, rank in pairs]

    def clause(option: str) -> str:
        return f"{option}_{spell(getattr(rules, option))}"

    has_hero, assist = HERO in rules.action_cards, assist_card(rules)
    has_stand, checked = rules.first_season < SEASONS, rules.checks_masterminds(SEASONS)
    yield Chapter(
        "goal", cards("RBGYPW", 0, 1, 2, 3, 4, 4), ("points", f"deal {clause('first_season')}")
    )
    yield Chapter(
        "placing",
        map(action_card, rules.action_cards),
        ("hand_with_hero" if has_hero else "hand", "first_cards", "second_cards"),
    )
    yield Chapter("power", _power_picture(rules), ("sum", "hero" * has_hero))
    yield Chapter(
        "challenge",
        _dice_picture(rules),
        (
            f"{clause('hero_leads') if has_hero else 'hero_leads_false'} turns",
            "success" + " critical" * bool(rules.critical_bonus),
            "failure",
        ),
    )
    yield Chapter(
        "prizes",
        [_sign("1"), cards("P", 3), _sign("2"), cards("B", 0), _sign("="), assist],
        ("hero_first " * has_hero + "ranks", f"heat {clause('dead_heat')}", "unset"),
    )
    bonus = clause("martyr_bonus")
    if not rules.last_death_bonus and rules.martyr_bonus != "none":
        bonus += " no_last_bonus"
    yield Chapter(
        "damage",
        [badge("wolf"), _sign("→"), icon("health-normal"), _sign("→"), icon("tombstone")],
        ("fall", "casualty", f"martyr {bonus} estate" * has_stand),
    )
    escapes = " all_escape" * rules.checks_masterminds(rules.first_season)
    last_season = " last_season_checked" * has_stand if checked else " last_season_unchecked"
    yield Chapter(
        "masterminds",
        [cards("G", 4), icon("run"), _sign("→"), assist],
        (f"arrest{escapes}{last_season}",),
    )
    yield Chapter(
        "style",
        [icon("shield"), cards("R", 1), icon("shaking-hands"), cards("YYY", 0, 1, 3)],
        (
            "setting" if has_stand else "no_setting",
            f"{clause('stand_cover')} cover" * has_stand,
            "sets" if rules.set_points else "no_sets",
        ),
    )
    yield Chapter("score", _score_picture(rules), (clause("finale"), "total"))
    if rules.dummies:
        yield Chapter("dummies", [badge(DUMMY)] * rules.dummies, ("dummy_seats dummy",))


def _sign(text: str) -> Html:
    return h("b", text)


def _power_picture(rules: Rules) -> Child:
    numbers = [card for card in rules.action_cards if card != HERO]
    high, middle = numbers[-2], numbers[4]
    hero = HERO in rules.action_cards and (_sign("<"), action_card(HERO))
    return action_card(high), _sign("+"), action_card(middle), _sign(f"= {high + middle}"), hero


def _dice_picture(rules: Rules) -> Child:
    green, red = dice_of(rules, "both")
    shown = ((green, green.faces - 2), (red, red.faces - 2), (red, red.faces))
    return [(die(kind, face), _sign(f"+{throw(kind, face, 1, 0).power}")) for kind, face in shown]


def _score_picture(rules: Rules) -> Child:
    """The smallest set that has an assist in it."""
    values = rules.suit_values[-rules.set_size : -1]
    coop = [f"B{value}" for value in values]
    points = f"= {sum(values) + rules.assist_value} + {scoring.set_bonus(rules, coop, 1)}"
    return [incident_card(rules, card) for card in coop], assist_card(rules), _sign(points)


def rulebook(t: Translator, rules: Rules) -> Html:
    numbers = rules._asdict() | {
        "mastermind": rules.mastermind,
        "seasons": len(rules.seasons),
        "hours": rules.hours,
        "skills_from": max(rules.skills_from, rules.first_season),
    }

    def paragraph(keys: str) -> Html:
        return h("p", t.sentences(Message(f"terror.rulebook.{k}", **numbers) for k in keys.split()))

    sections = (
        h(
            "section",
            h("h3", t(f"terror.rulebook.{chapter.title}")),
            h(".t-figure.role-scotch", chapter.picture, aria_hidden=True),
            map(paragraph, filter(None, chapter.paragraphs)),
        )
        for chapter in chapters(rules)
    )
    skills = (
        h(
            ".t-skill",
            badge(role),
            h(
                "p",
                h("b", f"{number}. ", t(detective_name(role))),
                rules.skills and [h("br"), t.sentences(skill_sentences(rules, role))],
            ),
        )
        for number, role in enumerate(DETECTIVES, 1)
    )
    timing = h(
        "p",
        t(
            "terror.rulebook.skills_true" if rules.skills else "terror.rulebook.skills_false",
            **numbers,
        ),
    )
    last = h("section", h("h3", t("terror.rulebook.skills")), timing, skills)
    return h(".t-rulebook", sections, last)
