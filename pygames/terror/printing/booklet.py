"""The printed rulebook: the rules page's chapters, with what only a real table needs added."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Message, Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.printed_cards import PrintedCard
from pygames.kit.qr_code import qr_code
from pygames.kit.rule_sets import RuleSet
from pygames.terror.game import GAME
from pygames.terror.options import Rules
from pygames.terror.printing.box import counts_by_kind
from pygames.terror.printing.draft_changes import changes_between
from pygames.terror.printing.example import example_section
from pygames.terror.printing.table_plan import table_plan
from pygames.terror.ui import cover, rulebook

#: The page on which each chapter stands, if not on the second.
_PAGE_OF = {"goal": 1, "masterminds": 3, "style": 3, "score": 3, "dummies": 4}
#: For each chapter, the sentences on what is done with the pieces. On a screen the app does that.
HANDLING = {
    "placing": ("place_cards",),
    "power": ("use_track",),
    "challenge": ("take_marker", "take_damage"),
    "prizes": ("keep_prizes",),
    "damage": ("turn_over", "write_bonus"),
    "casualties": ("turn_over",),
    "style": ("set_cards", "return_damage", "next_season"),
    "dummies": ("play_dummy",),
}

_MOST_NOTE_LINES = 12


def booklet(t: Translator, draft: RuleSet, cards: Sequence[PrintedCard], link: str) -> list[Html]:
    """Draw the four pages. ``draft`` is named as on the cards, and ``link`` is its playtest's."""
    rules = Rules.of(draft.rules)
    chapters: dict[int, list[Html]] = {1: [], 2: [], 3: [], 4: []}
    for chapter in rulebook.chapters(rules):
        overview = chapter.title == "goal" and h("p", t("terror.booklet.overview"))
        section = rulebook.section(t, rules, chapter, overview, _handling(t, rules, chapter.title))
        chapters[_PAGE_OF.get(chapter.title, 2)].append(section)
    pages: tuple[Child, ...] = (
        [
            _title(t, draft),
            _columns(chapters[1], _components(t, rules, cards)),
            _set_up(t, rules),
        ],
        [h("h2", t("terror.booklet.season")), _columns(chapters[2])],
        [example_section(t, draft.rules), h("h2", t("terror.booklet.end")), _columns(chapters[3])],
        [
            _columns(rulebook.skills_section(t, rules), chapters[4]),
            bool(draft.rules or draft.note) and _this_draft(t, draft),
            h(
                ".t-booklet-foot",
                h("div", _credits(t), _playtest_caption(t)),
                qr_code(link, t("terror.playtest.scan")),
            ),
        ],
    )
    return [
        h(".t-paper.t-booklet", content, data_page=f"rulebook {number}")
        for number, content in enumerate(pages, 1)
    ]


def _columns(*sections: Child) -> Html:
    return h(".t-columns", sections)


def _handling(t: Translator, rules: Rules, chapter: str) -> Child:
    keys = [key for key in HANDLING.get(chapter, ()) if key not in _needless(rules)]
    sentences = (Message(f"terror.booklet.{key}") for key in keys)
    return bool(keys) and h("p.t-handling", t.sentences(sentences))


def _needless(rules: Rules) -> list[str]:
    """List the sentences of ``HANDLING`` on what cannot happen under these rules."""
    needless = [] if rules.has_damage else ["take_damage", "return_damage"]
    if not rules.has_stand:
        needless += HANDLING["style"]
    return needless


def _title(t: Translator, draft: RuleSet) -> Html:
    counts = GAME.contender_counts(draft.rules)
    return h(
        "header.t-booklet-title",
        cover.art(),
        h("h2", h("b", t("terror.cover.short")), " ", h("span", t("terror.cover.subtitle"))),
        h(
            "p",
            h("b", draft.name),
            h("br"),
            t("terror.booklet.players", low=counts[0], high=counts[-1]),
        ),
    )


def _components(t: Translator, rules: Rules, cards: Sequence[PrintedCard]) -> Html:
    kinds = (
        h("li", t("kit.common.label_value", label=kind, value=count))
        for kind, count in counts_by_kind(cards).items()
    )
    sides = [Message("terror.booklet.two_sides")]
    if rules.has_damage:
        sides.append(Message("terror.booklet.hurt_sides"))
    return h(
        "section",
        h("h3", t("terror.booklet.components")),
        h("ul", kinds, h("li", t("terror.booklet.sheets"))),
        h("p", t("terror.booklet.bring", faces=rules.die_faces)),
        any(card.is_two_sided for card in cards) and h("p.t-handling", t.sentences(sides)),
    )


def _set_up(t: Translator, rules: Rules) -> Html:
    steps = (
        t("terror.booklet.choose"),
        t("terror.booklet.supply"),
        t("terror.booklet.deal", season=rules.first_season),
    )
    return h(
        "section",
        h("h3", t("terror.booklet.set_up")),
        h("ol", (h("li", step) for step in steps)),
        table_plan(t, rules),
    )


def _this_draft(t: Translator, draft: RuleSet) -> Html:
    changes = changes_between(t, {}, draft.rules)
    listed = h("ul.t-columns.t-draft-changes", (h("li", change) for change in changes))
    return h(
        "section",
        h("h3", t("terror.booklet.changes")),
        h("p", h("b", draft.name)),
        draft.note and h(".t-columns.t-draft-note", _in_few_lines(draft.note)),
        listed if changes else h("p", t("terror.booklet.no_changes")),
    )


def _in_few_lines(note: str) -> str:
    """Run a note's lines together if it has so many that they would overflow the page."""
    lines = note.splitlines()
    return note if len(lines) <= _MOST_NOTE_LINES else " / ".join(filter(None, lines))


def _playtest_caption(t: Translator) -> Html:
    heading = h("h3", t("terror.playtest.scan"))
    return h("section", heading, h("p", t("terror.playtest.scan_note")))


def _credits(t: Translator) -> Html:
    return h(
        "section",
        h("h3", t("terror.booklet.credits")),
        h("p", t("terror.booklet.credit")),
        h("p", t("shell.about.art")),
    )
