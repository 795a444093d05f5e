"""The drafts that a search has found, each as a card with its changes and a small chart."""

from __future__ import annotations

from pygames import registry
from pygames.core.messages import Message, Translator, percent
from pygames.kit import widgets
from pygames.kit.html import Child, h
from pygames.kit.rule_sets import RuleSet
from pygames.lab.study import Study
from pygames.lab.tuning import words
from pygames.lab.tuning.goal import TOLERANCE
from pygames.lab.tuning.search import Search
from pygames.lab.tuning.trial import Trial

#: The end of a chart's scale, in even shares, unless some role wins more than that.
_SCALE = 1.5


def editor_route(study: Study) -> str:
    """Return the address that opens a study's first draft in the editor."""
    start = study.variants[0]
    return (
        f"{registry.manifest(study.game).editor_route}/{RuleSet(start.name, start.rules).packed()}"
    )


def draft_cards(t: Translator, search: Search, *, is_running: bool) -> Child:
    shown = words.titled_trials(search)
    cards = [
        _card(t, title, trial, search.trials.index(trial), is_first=number == 0)
        for number, (title, trial) in enumerate(shown)
    ]
    if is_running:
        cards.append(_card_in_play(t, search.trials[-1]))
    return bool(cards) and h(".tune-drafts", cards)


def _card_in_play(t: Translator, trial: Trial) -> Child:
    deals = trial.totals.deals
    return h(
        "article.tune-draft.is-in-play",
        h("h3", t("lab.tuning.confirming" if trial.is_confirmation else "lab.tuning.trying")),
        _changes(t, trial),
        _chart(t, trial),
        h("p.tune-evidence", t("lab.tuning.so_far", deals=f"{deals:,}")),
    )


def _changes(t: Translator, trial: Trial) -> Child:
    return h("ul.tune-changes", (h("li", t(change)) for change in words.changes(trial)))


def _card(t: Translator, title: Message, trial: Trial, index: int, *, is_first: bool) -> Child:
    stamp = t("lab.tuning.stamp_level" if trial.is_level else "lab.tuning.stamp_unconfirmed")
    editor = editor_route(trial.run.study)
    return h(
        "article.tune-draft",
        h(
            "header",
            h("h3", t(title)),
            h("span.tune-stamp", stamp, cls=trial.is_level and "is-level"),
        ),
        _changes(t, trial),
        _chart(t, trial),
        h("p.tune-evidence", t.sentences(words.evidence(trial))),
        h(
            ".actions",
            widgets.link_button(t("lab.tuning.edit"), editor),
            widgets.button(
                t("lab.tuning.play"),
                f"play {index}",
                kind="primary" if is_first and trial.is_level else "",
                data_play="start",
            ),
        ),
    )


def _chart(t: Translator, trial: Trial) -> Child:
    """Draw each role's share of wins as a bar, over the band that counts as level."""
    goal, wins = trial.goal, trial.wins()
    even = goal.even_share
    end = max(_SCALE * even, *(estimate.value for estimate in wins.values()))
    lobby = registry.manifest(goal.study.game).lobby()

    def width(share: float) -> str:
        return f"{100 * share / end:.1f}%"

    def row(role: str) -> Child:
        share = wins[role].value if wins[role].games else 0
        bar = h(
            "svg",
            h("rect.tune-band", x=width(even - TOLERANCE), width=width(2 * TOLERANCE), height=28),
            h("rect.tune-bar", y=8, width=width(share), height=12, rx=2),
            h("line", x1=width(even), x2=width(even), y2=28),
            aria_hidden=True,
        )
        name = h("span", t(words.role_name(goal, role)))
        return h(
            "li",
            h("span", lobby.portrait(role) if lobby else None),
            name,
            bar,
            h("b", percent(share)),
        )

    band = {"low": percent(even - TOLERANCE), "high": percent(even + TOLERANCE)}
    return h(
        "figure.tune-chart",
        h("ul", map(row, wins)),
        h("figcaption", t("lab.tuning.chart", **band)),
    )
