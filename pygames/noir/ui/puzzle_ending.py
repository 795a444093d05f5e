"""The page after a solved puzzle: its idea, the daily streak, and the way to the next puzzle."""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import Message, Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.widgets import link_button
from pygames.noir.decks.built_in import DECKS
from pygames.noir.puzzles.climb import next_puzzle
from pygames.noir.puzzles.ideas import Idea
from pygames.noir.puzzles.listing import Level, puzzles
from pygames.noir.puzzles.progress import LIST_ROUTE, HowSolved, puzzle_route
from pygames.noir.ui.art import cover
from pygames.noir.ui.card_faces import card_image, name


def ending(
    t: Translator, number: int, idea: Idea, *, flawless: bool, daily: Child, onward: Html
) -> Html:
    title = t("noir.puzzles.won_flawless" if flawless else "noir.puzzles.won")
    lettering = (
        h("h2.n-title", title, data_focus=True, tabindex=-1),
        h("p.n-subtitle", t(level_name(puzzles()[number].level))),
    )
    body = h(
        "div.n-page-body",
        h("div.n-idea-cards", [card_image(card, t) for card in idea.cards]),
        h("p.n-idea", t(idea_sentence(idea, t))),
        daily,
        onward,
    )
    picture = cover(*lettering, mood="won", deck=DECKS[puzzles()[number].deck_id].cards)
    return h("article.n-set-up.n-solved", picture, body)


def idea_sentence(idea: Idea, t: Translator) -> Message:
    names = [name(card, t) for card in idea.cards]
    last: object = names[-1]
    if idea.role:
        last = Message(f"noir.puzzle_ideas.as_{idea.role}", name=last)
    return Message(f"noir.puzzle_ideas.{idea.kind}", first=names[0], last=last, count=len(names))


def level_name(level: Level) -> Message:
    return Message("noir.puzzles.level", grade=difficulty_name(level), turns=level.turns)


def difficulty_name(level: Level) -> Message:
    return Message(f"noir.puzzles.grade_{level.difficulty}")


def next_button(t: Translator, solved: Mapping[int, HowSolved]) -> Html | None:
    """Draw the main button, which leads to the puzzle that suits the player, if any is left."""
    if not (number := next_puzzle(solved)):
        return None
    label = t("noir.puzzles.next" if solved else "noir.puzzles.first")
    detail = h("small", t(level_name(puzzles()[number].level)))
    return link_button([label, detail], puzzle_route(number), kind="primary n-start")


def list_button(t: Translator) -> Html:
    return link_button(t("noir.puzzles.all"), LIST_ROUTE, kind="primary n-start")
