"""A detective's dossier: a manila file of what the table has seen him do."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import icon
from pygames.terror.options import HERO, Rules
from pygames.terror.rules import contest
from pygames.terror.rules.dice import dice_of
from pygames.terror.ui import pieces
from pygames.terror.ui.habits import Habits, habits_of, is_high, is_low
from pygames.terror.ui.pieces import name_of
from pygames.terror.ui.rival_styles import STYLES, has_styles, revealed_style, style_name
from pygames.terror.view import View

#: Draws one entry of a dossier, or nothing if the rules leave no room for that habit.
_Entry = Callable[[Translator, Rules, Habits], Html | None]


def dossier(scene: Scene[View], seat: int, about: Child) -> Html:
    """Draw the file from ``scene.past``, with ``about`` beside the detective's picture."""
    t = scene.t
    role = scene.view.detectives[seat].role
    style = revealed_style(scene, seat)
    return h(
        ".t-dossier",
        h("b.t-dossier-tab", t("terror.dossier.title")),
        h(
            ".t-dossier-folder",
            h("header", h("span.t-dossier-photo", pieces.bust(role)), h("div", about)),
            style
            and h(".t-dossier-style", style_stamp(t, style), h("p", style_in_words(t, style))),
            not scene.view.is_score_sheet and _page(scene, seat),
            has_styles(scene.seats) and _guide(t),
        ),
        cls=f"role-{role}",
    )


def evidence(scene: Scene[View], habits: Habits, style: str) -> Html | None:
    """Draw the entries of a dossier in which a playing style shows."""
    return _entries(scene, habits, _EVIDENCE[style]) if habits.first_cards else None


def style_stamp(t: Translator, style: str) -> Html:
    return h("b.t-stamp", t(style_name(style)))


def style_in_words(t: Translator, style: str) -> str:
    return t(f"terror.dossier.{style}")


def _page(scene: Scene[View], seat: int) -> Html:
    heading = h("h3", scene.t("terror.dossier.seen"))
    return h("section.t-dossier-page", heading, _record(scene, seat))


def _record(scene: Scene[View], seat: int) -> Html:
    t = scene.t
    if scene.past is None:
        return h("p.t-dossier-empty", icon("files"), t("terror.dossier.fetching"))
    habits = habits_of(seat, scene.past)
    if habits.first_cards:
        return _entries(scene, habits, _ALL_ENTRIES)
    stamp = h("b.t-stamp", t("terror.dossier.empty_stamp"))
    return h("p.t-dossier-empty", stamp, " ", t("terror.dossier.empty", who=name_of(scene, seat)))


def _guide(t: Translator) -> Html:
    """Draw the folded list of styles. It is the same for every rival, and so gives none away."""
    styles = (
        h(
            "li",
            h("h4", t(style_name(style))),
            h("p", style_in_words(t, style)),
            h("p", h("b", t("terror.dossier.beat")), " ", t(f"terror.dossier.{style}_beat")),
        )
        for style in STYLES
    )
    return h(
        "details.t-dossier-guide",
        h("summary", t("terror.dossier.guide")),
        h("p", t("terror.dossier.guide_secret")),
        h("ul", styles),
    )


def _entries(scene: Scene[View], habits: Habits, entries: Iterable[_Entry]) -> Html:
    return h("dl.t-habits", (entry(scene.t, scene.view.rules, habits) for entry in entries))


def _low_first_cards(t: Translator, rules: Rules, habits: Habits) -> Html | None:
    low = _cards(t, rules, is_low)
    return low and _tally(t, "low", low, habits.low_first_cards, habits.first_cards)


def _high_cards_behind(t: Translator, rules: Rules, habits: Habits) -> Html | None:
    high = _cards(t, rules, is_high)
    if high is None or _cards(t, rules, is_low) is None:
        return None
    return _tally(t, "behind", high, habits.high_cards_behind, habits.low_cards_opened)


def _cards(t: Translator, rules: Rules, test: Callable[[Rules, int], bool]) -> Html | None:
    """Draw the action cards that count as low or as high, which depends on the hand."""
    cards = sorted({card for card in rules.action_cards if test(rules, card)})
    if not cards:
        return None
    names = ", ".join(pieces.action_label(t, card) for card in cards)
    return h("span.t-habit-key", map(pieces.action_card, cards), role="img", aria_label=names)


def _throws(t: Translator, rules: Rules, habits: Habits) -> Html:
    dice = h("span.t-habit-key", map(pieces.die, dice_of(rules, "both")))
    return _tally(t, "throws", dice, habits.throws, habits.chances_to_throw)


def _tally(t: Translator, name: str, key: Html, count: int, total: int) -> Html:
    """Draw how often something happened, with a box for each time that it could have."""
    boxes = (h("i", cls={"filled": nth < count}) for nth in range(total))
    figure = h("b", t("terror.dossier.out_of", count=count, total=total))
    return h(
        ".t-habit.tally",
        h("dt", h("span", t(f"terror.dossier.{name}")), " ", key),
        h(
            "dd",
            h("span.t-habit-boxes", boxes, aria_hidden=True),
            figure
            if total
            else t(
                "terror.dossier.none_throws" if name == "throws" else "terror.dossier.none_behind"
            ),
        ),
    )


def _hero_times(t: Translator, rules: Rules, habits: Habits) -> Html | None:
    if HERO not in rules.action_cards:
        return None
    lines = [
        t(
            "terror.dossier.hero_first" if was_shown_first else "terror.dossier.hero_hidden",
            season=season,
            number=incident,
        )
        for season, incident, was_shown_first in habits.hero_times
    ]
    return _listed(t("terror.names.hero"), lines or [t("terror.dossier.no_hero")])


def _falls(t: Translator, rules: Rules, habits: Habits) -> Html | None:
    if not rules.has_damage:
        return None
    lines = [
        t(
            "terror.dossier.fatal_fall" if is_fatal else "terror.dossier.fall",
            season=season,
            number=incident,
        )
        for season, incident, is_fatal in habits.falls
    ]
    return _listed(t("terror.dossier.falls"), lines or [t("terror.dossier.no_falls")])


def _listed(title: str, lines: Iterable[str]) -> Html:
    return h(".t-habit.listed", h("dt", title), (h("dd", line) for line in lines))


def _bids(t: Translator, rules: Rules, habits: Habits) -> Html:
    """Draw a bar for each incident. A full bar is the highest bid that the hand allows."""
    highest = max(sum(sorted(map(contest.number, rules.action_cards))[-2:]), 1)
    bars = []
    words = []
    for number, bids in enumerate(habits.bids, 1):
        average = sum(bids) / len(bids) if bids else 0
        figure = f"{round(average, 1):g}" if bids else "–"
        bar = h("i", style=f"--share:{average / highest:.2f}")
        # Hero Time adds nothing to a bid, so a star tells it from a weak one.
        has_hero = bool(bids) and any(hero.incident == number for hero in habits.hero_times)
        bars.append(
            h("span", h("b", figure, has_hero and icon("round-star")), bar, h("small", number))
        )
        spoken = figure if bids else t("terror.dossier.not_seen")
        words.append(t("terror.dossier.bid", number=number, average=spoken))
    picture = h(".t-habit-bars", bars, role="img", aria_label=", ".join(words))
    return h(".t-habit.bids", h("dt", t("terror.dossier.bids")), h("dd", picture))


_ALL_ENTRIES = (_low_first_cards, _high_cards_behind, _throws, _bids, _hero_times, _falls)
_EVIDENCE: dict[str, tuple[_Entry, ...]] = {
    "bluffer": (_low_first_cards, _high_cards_behind),
    "show_off": (_low_first_cards, _hero_times),
    "gambler": (_throws, _falls),
    "worrier": (_throws, _falls),
    "glory_seeker": (_bids, _falls),
}
