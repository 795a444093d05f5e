"""24 in a minute: a few cards that are true under the rules in force, with the real pieces."""

from __future__ import annotations

from collections.abc import Iterator

from pygames.core.messages import Message, Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.lobby import PrimerCard
from pygames.kit.widgets import glyph, icon
from pygames.terror.options import HERO, SEASONS, Rules
from pygames.terror.rules.dice import dice_of
from pygames.terror.ui.pieces import action_card, assist_card, die, incident_card, place_name


def primer_cards(t: Translator, rules: Rules) -> list[PrimerCard]:
    numbers = rules._asdict() | {"mastermind": rules.mastermind, "seasons": len(rules.seasons)}
    pictures = {
        "goal": _prizes(t, rules),
        "bids": _bids(t, rules),
        "dice": _dice(t, rules),
        "piles": _piles(t, rules),
        "masterminds": _mastermind(t, rules),
    }
    return [
        PrimerCard(
            t(f"terror.primer.{title}", **numbers),
            h(".t-figure.t-primer.role-scotch", pictures[title]),
            t.sentences(Message(f"terror.primer.{key}", **numbers) for key in keys),
        )
        for title, keys in sentences(rules).items()
    ]


def sentences(rules: Rules) -> dict[str, list[str]]:
    """Return the keys of each card's sentences, under the key of its title."""
    hero = ["hero"] if HERO in rules.action_cards else []
    sets = ["sets"] if rules.set_points and rules.joins_coop(rules.first_season) else []
    # A game of one season ends before anybody sorts a card.
    piles = {"piles": ["sorting", *sets]} if rules.has_stand else {}
    return {
        "goal": ["prizes", "points"],
        "bids": ["placing", "power", *hero],
        "dice": ["throw", "failure_hurts" if rules.has_damage else "failure_is_harmless"],
        **piles,
        "masterminds": [*_season_end(rules), *([] if piles else sets)],
    }


def _season_end(rules: Rules) -> Iterator[str]:
    first = rules.first_season
    yield "escapes" if rules.checks_masterminds(first) else "none_escapes"
    if first < SEASONS:
        if rules.checks_masterminds(first + 1):
            yield "arrest"
        if not rules.checks_masterminds(SEASONS):
            yield "last_season_unchecked"


def _captioned(caption: str, *pieces: Child) -> Html:
    return h("span.t-captioned", h("span", pieces), h("b", caption))


def _prizes(t: Translator, rules: Rules) -> Child:
    def prize(place: int, suit: str, value: int) -> Html:
        caption = t("terror.primer.prize", place=place_name(place), points=value)
        return _captioned(caption, incident_card(rules, f"{suit}{value}"))

    return prize(1, "R", rules.suit_values[-2]), prize(2, "B", rules.suit_values[0])


def _bids(t: Translator, rules: Rules) -> Child:
    first = rules.numbers[-2]
    second = rules.numbers[4]
    power = t("terror.table.power", power=first + second)
    pair = _captioned(power, action_card(first), h("b", "+"), action_card(second))
    has_hero = HERO in rules.action_cards
    return pair, has_hero and _captioned(t("terror.names.hero"), action_card(HERO))


def _dice(t: Translator, rules: Rules) -> Child:
    # Not the highest face, which may add more.
    return [
        _captioned(t("terror.challenge.adds", power=kind.power), die(kind, kind.faces - 1))
        for kind in dice_of(rules, "both")
    ]


def _piles(t: Translator, rules: Rules) -> Child:
    values = rules.suit_values
    stand = incident_card(rules, f"G{values[0]}")
    coop = (incident_card(rules, f"B{value}") for value in values[: min(rules.set_size, 3)])
    return _captioned(t("terror.names.stand"), stand), _captioned(t("terror.names.coop"), *coop)


def _mastermind(t: Translator, rules: Rules) -> Child:
    card = incident_card(rules, f"G{rules.mastermind}")
    mastermind = _captioned(t("terror.primer.mastermind"), card)
    if not rules.checks_masterminds(rules.first_season):
        return mastermind
    assist = _captioned(t("terror.names.assist"), assist_card(rules))
    return mastermind, icon("run"), glyph("next"), assist
