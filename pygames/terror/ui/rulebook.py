"""The whole rules in force, illustrated with the real pieces."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygames.core.messages import Message, Translator
from pygames.core.options import format_value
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
    #: Each paragraph is the keys of its sentences, separated by spaces. An empty one is left out.
    paragraphs: tuple[str, ...]


def chapters(rules: Rules) -> Iterator[Chapter]:
    """The chapters of the rulebook, without what cannot happen under these rules."""
    cards = partial(_cards, rules)
    option_key = partial(_option_key, rules)
    has_hero = HERO in rules.action_cards
    assist = assist_card(rules)
    cover = "cover_later" if rules.has_cover else ""
    yield Chapter(
        "goal", cards("RBGYPW", 0, 1, 2, 3, 4, 4), ("points", f"deal {option_key('first_season')}")
    )
    yield Chapter(
        "placing",
        map(action_card, rules.action_cards),
        ("hand_with_hero" if has_hero else "hand", "first_cards", "second_cards"),
    )
    yield Chapter("power", _power_picture(rules), ("sum", "hero" if has_hero else ""))
    yield Chapter(
        "challenge",
        _dice_picture(rules),
        (
            f"{_barring_keys(rules)} turns order_fixed",
            "success critical" if rules.critical_bonus else "success",
            f"{'failure' if rules.has_damage else 'no_failure'} {cover}",
        ),
    )
    yield Chapter(
        "prizes",
        [_sign("1"), cards("P", 3), _sign("2"), cards("B", 0), _sign("="), assist],
        (
            "hero_first ranks" if has_hero else "ranks",
            f"heat {option_key('dead_heat')}",
            "unclaimed unset",
        ),
    )
    if rules.has_damage:
        yield _damage_chapter(rules)
    yield from _season_end_chapters(rules)
    if rules.dummies:
        yield Chapter("dummies", [badge(DUMMY)] * rules.dummies, ("dummy_seats dummy",))


def _barring_keys(rules: Rules) -> str:
    if HERO not in rules.action_cards:
        return "hero_leads_false"
    return "hero_leads_true" if rules.hero_leads else "hero_leads_false hero_by_numbers"


def _damage_chapter(rules: Rules) -> Chapter:
    """The chapter on falling. A game of one season has no martyrs, so it leaves them out."""
    picture = [badge("wolf"), _sign("→"), icon("health-normal")]
    if not rules.has_martyrs:
        return Chapter("casualties", picture, ("fall", "casualty"))
    picture += [_sign("→"), icon("tombstone")]
    whose = "whoever_took_it" if rules.has_martyr_bonus else ""
    martyr = f"martyr {_option_key(rules, 'martyr_bonus')} {whose} {_last_death_key(rules)} estate"
    return Chapter("damage", picture, ("fall", "casualty", martyr))


def bonus_keys(rules: Rules) -> str:
    """The keys of the sentences on a martyr's bonus."""
    return f"{_option_key(rules, 'martyr_bonus')} {_last_death_key(rules)}"


def _last_death_key(rules: Rules) -> str:
    return "no_last_bonus" if rules.has_martyr_bonus and not rules.last_death_bonus else ""


def _season_end_chapters(rules: Rules) -> Iterator[Chapter]:
    has_stand = rules.has_stand
    is_checked = rules.checks_masterminds(SEASONS)
    has_sets = rules.has_sets
    if has_stand:
        masterminds = "arrest all_escape " + (
            "last_season_checked" if is_checked else "last_season_unchecked"
        )
    else:
        masterminds = "none_arrested" if is_checked else "none_escapes"
    escape = [icon("run"), _sign("→"), assist_card(rules)] if has_stand or is_checked else []
    yield Chapter("masterminds", [_cards(rules, "G", 4), escape], (masterminds,))
    if rules.has_coop:
        healing = "healing" if rules.has_damage else ""
        stand = [icon("shield"), _cards(rules, "R", 1)] if has_stand else []
        yield Chapter(
            "style",
            [stand, icon("shaking-hands"), _cards(rules, "YYY", 0, 1, 3)],
            (
                f"setting {healing}" if has_stand else "no_setting",
                f"{_option_key(rules, 'stand_cover')} cover" if rules.has_cover else "",
                "sets" if has_sets else "no_sets",
            ),
        )
    bonus = "total_bonus" if rules.has_martyr_bonus else ""
    total = ["total", "total_sets" if has_sets else "", bonus, "draw"]
    picture = _score_picture(rules) if has_sets else _cards(rules, "BRG", 1, 2, 3)
    yield Chapter("score", picture, (finale_key(rules), " ".join(total)))


def finale_key(rules: Rules) -> str:
    """The key of the sentence on what follows the last season."""
    return _option_key(rules, "finale") if rules.has_coop else "finale_face_value"


def _cards(rules: Rules, suits: str, *ranks: int) -> list[Html]:
    """Draw a card of each suit. Rank 0 is a suit's lowest card, and 4 its mastermind."""
    pairs = zip(suits, ranks, strict=True)
    return [incident_card(rules, f"{suit}{rules.suit_values[rank]}") for suit, rank in pairs]


def _option_key(rules: Rules, option: str) -> str:
    """The key of the sentence for an option's value."""
    return f"{option}_{format_value(getattr(rules, option))}"


def _sign(text: str) -> Html:
    return h("b", text)


def _power_picture(rules: Rules) -> Child:
    high, middle = rules.numbers[-2], rules.numbers[4]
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
    sections = (section(t, rules, chapter) for chapter in chapters(rules))
    return h(".t-rulebook", sections, skills_section(t, rules))


def section(t: Translator, rules: Rules, chapter: Chapter, *more: Child) -> Html:
    return h(
        "section",
        h("h3", t(f"terror.rulebook.{chapter.title}")),
        h(".t-figure.role-scotch", chapter.picture, aria_hidden=True),
        (h("p", paragraph(t, rules, keys)) for keys in chapter.paragraphs if keys),
        more,
    )


def paragraph(t: Translator, rules: Rules, keys: str) -> str:
    """Join the rulebook's sentences that have these keys, filled in with the draft's numbers."""
    numbers = rules._asdict() | {
        "mastermind": rules.mastermind,
        "seasons": len(rules.seasons),
        "hours": sum(rules.numbers),
        "skills_from": rules.first_skill_season,
    }
    return t.sentences(Message(f"terror.rulebook.{k}", **numbers) for k in keys.split())


def skills_section(t: Translator, rules: Rules) -> Html:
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
    timing = paragraph(t, rules, "skills_true" if rules.skills else "skills_false")
    details = rules.skills and paragraph(t, rules, _skill_details(rules))
    title = h("h3", t("terror.rulebook.skills"))
    return h("section", title, h("p", timing), skills, details and h("p", details))


def _skill_details(rules: Rules) -> str:
    """The keys of the sentences that settle what a skill's few words leave open."""
    applies = {
        "scotch_detail": rules.scotch_clash and HERO in rules.action_cards,
        "hibachi_detail": rules.hibachi_picks,
        "lloyd_looks": rules.lloyd_peeks,
        "lloyd_detail": rules.lloyd_insight,
    }
    return " ".join(key for key, is_needed in applies.items() if is_needed)
