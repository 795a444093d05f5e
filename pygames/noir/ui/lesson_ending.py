"""The last page of one of the tutorial's games: the case that was closed, and no grade."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.noir.ui.art import cover
from pygames.noir.ui.card_faces import card_image, name
from pygames.noir.view import View


def lesson_ending(scene: Scene[View]) -> Html:
    t = scene.t
    case = scene.view.closed_cases[-1]
    title = h("h2.n-title", t("noir.lesson.won"), data_focus=True, tabindex=-1)
    if case.kept:
        caption = t("noir.lesson.kept", name=name(case.kept[0], t))
    else:
        caption = t("noir.lesson.closed", name=name(case.victim, t))
    cards = [card_image(card, t) for card in case.kept or (case.victim, *case.clues)]
    shown = h("div.n-won-cards", cards, cls={"has-piece": bool(case.kept)})
    return h(
        "article.n-lesson-won",
        cover(title, mood="won"),
        h("div.n-page-body", h("p.n-flavour", caption), shown),
    )
