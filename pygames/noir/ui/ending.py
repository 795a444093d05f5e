"""The last page: the stars or the grade, why the game ended, the big picture and the story."""

from __future__ import annotations

from typing import Literal

from pygames.core.days import DAILY
from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.noir.casebook.book import Episode, episode_of
from pygames.noir.casebook.progress import Progress
from pygames.noir.decks.story import told
from pygames.noir.options import LETTER_GRADES
from pygames.noir.rules.cards import Deck
from pygames.noir.rules.grade import came_near, grade, half_way, merits, steady_madness, usual_par
from pygames.noir.ui.art import cover, own_cover
from pygames.noir.ui.episode_parts import goal_texts, spoken_mark
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.jigsaw import jigsaw
from pygames.noir.ui.narration import why_ended
from pygames.noir.ui.today import episode_name
from pygames.noir.ui.turning_point import turning_point
from pygames.noir.view import View

#: When a star was earned: in this game, only in an earlier one, or never.
StarState = Literal["now", "earlier", "left"]


def ending(scene: Scene[View], record: Record) -> Html:
    view, t = scene.view, scene.t
    result = view.result or "resigned"
    episode = episode_of(record)
    verdict, reasons = _stars(scene, record, episode) if episode else _grade(view, t)
    picture = jigsaw(view.big_picture, view.rules.puzzles, t)
    story = h("p.n-story", _story(view, episode, result, t), dir="auto")
    heading = h("h2.n-title", _title(record, result, t), data_focus=True, tabindex=-1)
    lettering = heading, _subtitle(record, episode, t)
    return h(
        "article.n-ending",
        _cover(view.cards, lettering, result, t),
        h(
            "div.n-report",
            h("div.n-verdict", verdict, h("p.n-why", _why(view, t))),
            scene.turning_point and turning_point(scene.turning_point, t),
            reasons,
            # An episode's story leads into the next one, and an own deck's is its author's last
            # word. Both must be in view on a phone.
            (story, picture) if episode or not view.cards.id else (picture, story),
            _figures(view, t),
        ),
    )


def _cover(deck: Deck, lettering: Child, result: str, t: Translator) -> Html:
    if deck.id:
        return cover(lettering, mood=result, deck=deck)
    return own_cover(deck, lettering, told(deck.story, "title", t), mood=result)


def _title(record: Record, result: str, t: Translator) -> str:
    if result == "won" and DAILY in record.notes:
        return _say(t, "title_daily_won")
    return _say(t, f"title_{result}")


def _subtitle(record: Record, episode: Episode | None, t: Translator) -> Child:
    if episode:
        return h("p.n-subtitle", t(episode_name(episode.number)))
    return record.deal is not None and h("p.n-subtitle", _say(t, "deal", number=record.deal))


def _why(view: View, t: Translator) -> str:
    if view.result != "won":
        return t(why_ended(view))
    return _say(t, "won_with_one" if view.pieces == 1 else "won_with_many", count=view.pieces)


def _stars(scene: Scene[View], record: Record, episode: Episode) -> tuple[Html, Child]:
    """Draw an episode's three stars, and the list of what each asks for."""
    t = scene.t
    states = _star_states(scene, record, episode)
    count = len(states) - states.count("left")
    stars = h(
        "div.n-big-stars",
        [h("span", _star(state), cls=f"is-{state}") for state in states],
        role="img",
        aria_label=t("noir.casebook.stars", count=count),
    )
    lines = [
        h("li", _star(state), text, " ", h("small", _say(t, f"star_{state}")), cls=f"is-{state}")
        for text, state in zip(goal_texts(t, episode), states, strict=True)
    ]
    won_with_help = scene.view.result == "won" and record.assisted
    note = won_with_help and h("p.note", t("noir.casebook.no_stars"))
    return stars, (h("ul.n-checklist", lines), note)


def _star_states(scene: Scene[View], record: Record, episode: Episode) -> list[StarState]:
    assert scene.progress is not None
    held = Progress(scene.progress).stars(episode.number)
    states: list[StarState] = []
    for is_held, is_met in zip(held, episode.stars(scene.view), strict=True):
        if not is_held:
            states.append("left")
        else:
            states.append("now" if is_met and not record.assisted else "earlier")
    return states


def _star(state: StarState) -> Html:
    return glyph("no_star" if state == "left" else "star")


def _grade(view: View, t: Translator) -> tuple[Html, Child]:
    """Draw the letter grade, and the reasons for it."""
    par = usual_par(view)
    letter = LETTER_GRADES[grade(view, par)]
    stamp = h("p.n-grade-stamp", h("span", _say(t, "grade")), " ", h("b", letter))
    if view.result != "won":
        key = "came_near" if came_near(view) else "fell_short"
        return stamp, h("p.note", _say(t, key, count=half_way(view)))
    bounds = {"turns": par, "madness": steady_madness(view)}
    lines = [
        h(
            "li",
            glyph("tick" if is_met else "cross"),
            _say(t, f"merit_{merit}", **bounds),
            spoken_mark(t, is_met),
            cls={"is-left": not is_met},
        )
        for merit, is_met in merits(view, par).items()
    ]
    return stamp, h("ul.n-checklist.n-merits", lines)


def _story(view: View, episode: Episode | None, result: str, t: Translator) -> str:
    """Return what is written for this ending, by the episode or else by the deck."""
    if episode and result == "won":
        return t(f"noir.episode_stories.sequel_{episode.number}")
    if episode:
        return t("noir.casebook.unsolved")
    return told(view.cards.story, f"ending_{result}", t)


def _figures(view: View, t: Translator) -> Html:
    figures = {
        "cases": str(len(view.closed_cases)),
        "turns": str(view.turn),
        "madness": f"{len(view.madness)}/{view.rules.madness_limit}",
    }
    rows = (h("div", h("dt", _say(t, key)), h("dd", value)) for key, value in figures.items())
    return h("dl.n-figures", rows)


def _say(t: Translator, key: str, /, **values: object) -> str:
    return t(f"noir.ending.{key}", **values)
