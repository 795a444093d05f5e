"""The lab's first page: each game's questions."""

from __future__ import annotations

from pygames import registry
from pygames.core.messages import Translator
from pygames.kit.html import Child, h
from pygames.kit.widgets import button, choices, glyph, link_button
from pygames.lab.link import route_of
from pygames.lab.run import Run
from pygames.lab.wording import study_name
from pygames.registry import GAMES


def menu(t: Translator, game: str, latest: Run | None) -> Child:
    questions = (
        h(
            "li",
            h(
                "button.lab-question",
                h("span.lab-number", number, aria_hidden=True),
                h("strong", t(f"{game}.metrics.ask_{question.name}")),
                h("span.note", t(f"{game}.metrics.ask_{question.name}_note")),
                glyph("next"),
                type="button",
                data_act=f"run {question.name}",
            ),
        )
        for number, question in enumerate(registry.manifest(game).metrics().questions, 1)
    )
    games = [(other, t(f"{other}.cover.short")) for other in GAMES]
    return [
        h(
            ".lab-intro",
            h("h2.page-title", t("lab.page.headline")),
            h("p.note", t("lab.page.intro")),
        ),
        choices(t("lab.page.game"), "game", games, game),
        latest is not None
        and link_button(
            t("lab.page.latest", name=study_name(latest.study, t)),
            f"{route_of(latest.study)}/results",
        ),
        button(t("lab.page.own"), "design", kind="primary"),
        h("h2.lab-heading", t("lab.page.questions")),
        h("ul.lab-questions", questions),
    ]
