"""The lab's first page: a game's saved studies and its ready-made questions."""

from __future__ import annotations

from collections.abc import Mapping

from pygames import registry
from pygames.core.messages import Translator
from pygames.kit.html import Child, h
from pygames.kit.screen import Shell
from pygames.kit.widgets import button, choices, glyph, glyph_button, link_button
from pygames.lab.saved_studies import RunSummary
from pygames.lab.study import USUAL_DEALS, new_study
from pygames.lab.ui.device_speed import time_to_ask
from pygames.registry import GAMES


def menu(shell: Shell, game: str, saved: Mapping[str, RunSummary]) -> Child:
    t = shell.t
    listed = [each for each in registry.manifest(game).metrics().questions if each.is_listed]
    questions = (
        h(
            "li",
            h(
                "button.lab-question",
                h("span.lab-question-number", number, aria_hidden=True),
                h("strong", t(f"{game}.metrics.ask_{question.name}")),
                h("span.note", t(f"{game}.metrics.ask_{question.name}_note")),
                h(
                    "span.lab-time",
                    t(time_to_ask(shell, new_study(game, USUAL_DEALS, question.name))),
                ),
                glyph("next"),
                type="button",
                data_act=f"run {question.name}",
            ),
        )
        for number, question in enumerate(listed, 1)
    )
    editor = GAMES[game].editor_route
    has_skills = GAMES[game].metrics().skills is not None
    games = [(other, t(f"{other}.cover.short")) for other in GAMES]
    return [
        h(
            ".lab-intro",
            h("h2.page-title", t("lab.page.headline")),
            h("p.note", t("lab.page.intro")),
        ),
        choices(t("lab.page.game"), "game", games, game),
        h(
            ".actions",
            button(t("lab.page.own"), "design", kind="primary"),
            bool(editor) and link_button(t("lab.page.editor"), editor),
            bool(GAMES[game].playtesting)
            and link_button(t("lab.page.playtests"), "/lab/playtests"),
            has_skills and link_button(t("lab.tuning.title"), f"/lab/tune/{game}"),
        ),
        bool(saved) and h("h2.lab-heading", t("lab.page.kept")),
        bool(saved) and h("ul.lab-menu-list", (_saved_study(t, *each) for each in saved.items())),
        h("h2.lab-heading", t("lab.page.questions")),
        h("ul.lab-menu-list", questions),
    ]


def _saved_study(t: Translator, name: str, saved: RunSummary) -> Child:
    key = "finished" if saved.finished else "stopped"
    facts = [t(f"lab.page.{key}", done=f"{saved.games_done:,}", all=f"{saved.games_wanted:,}")]
    if saved.study.other_bots_version:
        facts.append(t("lab.page.bots_version", version=saved.study.bots_version))
    hex_name = name.encode().hex()
    return h(
        "li.lab-saved-study",
        h(
            "button",
            h("strong", name),
            h("span.note", " · ".join(facts)),
            type="button",
            data_act=f"open {hex_name}",
        ),
        glyph_button("close", t("lab.page.delete_named", name=name), f"delete {hex_name}"),
    )
