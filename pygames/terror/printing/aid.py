"""The page with the player's aid on its upper half, and the score sheet on its lower half."""

from __future__ import annotations

from pygames.core.messages import Message, Translator, percent
from pygames.kit.html import Child, Html, h
from pygames.terror.options import HERO, INCIDENTS, SEASONS, Rules
from pygames.terror.printing.detective_faces import incident_steps
from pygames.terror.rules.dice import Die, dice_of, succeeds
from pygames.terror.rules.skills import DETECTIVES, skill_of
from pygames.terror.ui import pieces
from pygames.terror.ui.rulebook import bonus_keys, finale_key, paragraph

_GAMES_ON_A_SHEET = 2


def aid_page(t: Translator, rules: Rules) -> Html:
    return h(".t-paper", _aid(t, rules), _score_sheet(t, rules))


def _aid(t: Translator, rules: Rules) -> Html:
    season = [t("terror.aid.deal"), t("terror.aid.first"), t("terror.aid.second")]
    season += [t("terror.aid.incidents"), *_season_end(t, rules)]
    ranks = "hero_first ranks" if HERO in rules.action_cards else "ranks"
    falling = t("terror.aid.falling") if rules.has_damage else ""
    sections = (
        _steps(t("terror.booklet.season"), season, paragraph(t, rules, finale_key(rules))),
        _steps(t("terror.printed_cards.each_incident"), incident_steps(t, rules), falling),
        h(
            "section",
            h("h3", t("terror.rulebook.prizes")),
            h("p", paragraph(t, rules, f"{ranks} heat")),
        ),
        h(
            "section",
            h("h3", t("terror.rulebook.challenge")),
            _odds(t, rules),
            (
                h("p.t-aid-die", pieces.die(die), _die_sentences(t, die))
                for die in dice_of(rules, "both")
            ),
            rules.has_cover
            and h("p", paragraph(t, rules, f"stand_cover_{rules.stand_cover} cover")),
        ),
    )
    title = h("h2", t("terror.aid.title"))
    return h(".t-aid", title, h(".t-columns", sections), data_page="aid")


def _season_end(t: Translator, rules: Rules) -> list[str]:
    if not rules.has_stand:
        return []
    return [t("terror.aid.masterminds", mastermind=rules.mastermind), t("terror.aid.style")]


def _steps(title: str, steps: list[str], note: str = "") -> Html:
    listed = h("ol", (h("li", step) for step in steps))
    return h("section", h("h3", title), listed, note and h("p", note))


def _odds(t: Translator, rules: Rules) -> Html:
    incidents = range(1, INCIDENTS + 1)
    faces = range(1, rules.die_faces + 1)
    good = [[face for face in faces if succeeds(face, incident)] for incident in incidents]
    rows = (
        (t("terror.booklet.plan_incident"), map(str, incidents)),
        (t("terror.aid.needs"), (t("terror.aid.or_more", face=each[0]) for each in good)),
        (t("terror.aid.chance"), (percent(len(each) / len(faces)) for each in good)),
    )
    return h("table", (h("tr", h("th", name), (h("td", c) for c in cells)) for name, cells in rows))


def _die_sentences(t: Translator, die: Die) -> Child:
    sentences = [Message("terror.aid.adds", power=die.power)]
    if die.critical:
        sentences.append(
            Message("terror.aid.critical", face=die.faces, power=die.power + die.critical)
        )
    if die.damage:
        sentences.append(Message("terror.aid.deals", damage=die.damage))
    return h("span", h("b", t(f"terror.names.dice_{die.name}")), h("br"), t.sentences(sentences))


def score_rows(rules: Rules) -> list[Message]:
    """Name the kinds of points that can be scored under a draft."""
    has_stand_points = skill_of(rules, "wolf", SEASONS).points_per_stand_card > 0
    rows = (
        (Message("terror.metrics.source_cards"), True),
        (Message("terror.aid.assists", value=rules.assist_value), rules.assist_value > 0),
        (Message("terror.metrics.source_sets"), rules.has_sets),
        (Message("terror.metrics.source_martyr"), rules.has_martyr_bonus),
        (Message("terror.metrics.source_wolf"), rules.has_martyrs and has_stand_points),
    )
    return [name for name, is_scored in rows if is_scored]


def _score_sheet(t: Translator, rules: Rules) -> Html:
    names = [t("terror.aid.player"), *map(t, score_rows(rules)), t("terror.box.total")]
    cells = [h("td")] * (len(DETECTIVES) - rules.dummies)
    table = h("table", (h("tr", h("th", name), cells) for name in names))
    bonus = rules.has_martyr_bonus and t(
        "kit.common.label_value",
        label=t("terror.metrics.source_martyr"),
        value=paragraph(t, rules, bonus_keys(rules)),
    )
    return h(
        ".t-score-sheet",
        h("h2", t("terror.aid.score_sheet")),
        h(".t-score-tables", [table] * _GAMES_ON_A_SHEET),
        rules.has_sets and h("p", paragraph(t, rules, "sets")),
        bonus and h("p", bonus),
        data_page="score sheet",
    )
