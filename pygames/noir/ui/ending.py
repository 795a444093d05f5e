"""The last page: why the game ended, and the story that the closed cases tell."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Html, fragment, h
from pygames.kit.table import Scene
from pygames.noir.casebook.book import Episode, episode_of
from pygames.noir.casebook.progress import Progress
from pygames.noir.decks.built_in import built_in
from pygames.noir.options import LETTER_GRADES
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import ClosedCase
from pygames.noir.rules.grade import came_near, grade, half_way, merits, steady_madness, usual_par
from pygames.noir.ui.art import cover
from pygames.noir.ui.card_faces import card_image, flavour, name
from pygames.noir.ui.episode_parts import goals, spoken_mark
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.narration import why_ended
from pygames.noir.ui.today import episode_name
from pygames.noir.view import View

#: The order in which a chapter tells of a episode's clues.
_PLOT = ("evidence", "location", "person", "threat", "artifact", "monster")
#: Each sentence has this many wordings, taken in turn.
_WORDINGS = 3
#: Stands for a name in a sentence. No name holds a control character.
_GAP = "\0"


def ending(scene: Scene[View], record: Record) -> Html:
    view, t = scene.view, scene.t
    result = view.result or "resigned"
    pieces = {card.type: card for card in view.big_picture}
    figures = {
        "pieces": f"{view.pieces}/{view.rules.puzzles}",
        "cases": str(len(view.closed_cases)),
        "turns": str(view.turn),
        "madness": f"{len(view.madness)}/{view.rules.madness_limit}",
    }
    episode = episode_of(record)
    return h(
        "article.n-ending",
        cover(
            h("h2.n-title", _say(t, f"title_{result}"), data_focus=True, tabindex=-1),
            h("p.n-subtitle", _subtitle(record, episode, t)),
            mood=result,
            deck_id=view.cards.id,
        ),
        h(
            "div.n-report",
            not (episode and result == "won") and h("p.n-why", t(why_ended(view))),
            episode and _of_the_episode(scene, record, episode),
            _grade(view, episode.par if episode else usual_par(view), t),
            h(
                "dl.n-figures",
                [h("div", h("dt", _say(t, key)), h("dd", value)) for key, value in figures.items()],
            ),
            bool(pieces) and h("div.n-card-row", [card_image(card, t) for card in pieces.values()]),
            h(
                "div.n-story",
                [_chapter(closed, number, t) for number, closed in enumerate(view.closed_cases)],
                _unsolved(view, t),
                not episode and h("p.n-epilogue", _epilogue(record, result, t)),
            ),
        ),
    )


def _subtitle(record: Record, episode: Episode | None, t: Translator) -> str:
    if episode:
        return t(episode_name(episode.number))
    return t("kit.common.tutorial") if record.deal is None else _say(t, "deal", number=record.deal)


def _epilogue(record: Record, result: str, t: Translator) -> str:
    key = f"epilogue_{result}"
    deck = built_in(record.deck)
    return deck.story(key, t.language) if deck else _say(t, key)


def _of_the_episode(scene: Scene[View], record: Record, episode: Episode) -> Html:
    """The end of a casebook story, with the stars earned in this or any earlier try."""
    view, t = scene.view, scene.t
    won = view.result == "won"
    story = (
        t(f"noir.episode_stories.sequel_{episode.number}") if won else t("noir.casebook.unsolved")
    )
    assert scene.progress is not None
    earned = Progress(scene.progress).stars(episode.number)
    return fragment(
        h("p.n-epilogue" if won else "p.n-flavour", story),
        goals(t, episode, earned),
        won and record.assisted and h("p.note", t("noir.casebook.no_stars")),
    )


def _grade(view: View, par: int, t: Translator) -> Html:
    """The letter grade, with the reasons for it."""
    if view.result == "won":
        bounds = {"turns": par, "madness": steady_madness(view)}
        lines = [
            h(
                "li",
                glyph("tick" if is_met else "cross"),
                _say(t, f"merit_{merit}", **bounds),
                spoken_mark(t, is_met),
                cls={"is-missed": not is_met},
            )
            for merit, is_met in merits(view, par).items()
        ]
        why = h("ul", lines)
    else:
        key = "came_near" if came_near(view) else "fell_short"
        why = h("p", _say(t, key, count=half_way(view)))
    letter = LETTER_GRADES[grade(view, par)]
    stamp = h("p.n-grade-stamp", h("span", _say(t, "grade")), " ", h("b", letter))
    return h("div.n-grade", stamp, why)


def _chapter(case: ClosedCase, number: int, t: Translator) -> Html:
    wording = number % _WORDINGS
    leading = {clue.type: clue for clue in (*case.clues, *case.kept)}
    sentences = [_naming(t, f"victim_{wording}", case.victim)]
    for kind in _PLOT:
        if clue := leading.get(kind):
            sentences.append(_naming(t, f"{kind}_{wording}", clue))
    quoted = flavour((*case.kept, case.victim)[0], t)
    return fragment(h("p", sentences), quoted and h("blockquote.n-flavour", quoted))


def _unsolved(view: View, t: Translator) -> Html | None:
    if not view.cases:
        return None
    return h("p", _say(t, "unsolved", names=[name(case.victim, t) for case in view.cases]))


def _naming(t: Translator, key: str, card: Card) -> Html:
    """A sentence of the story, with the card's name in bold."""
    before, after = _say(t, key, name=_GAP).split(_GAP)
    return fragment(before, h("b", name(card, t)), after, t.language == "en" and " ")


def _say(t: Translator, key: str, /, **values: object) -> str:
    return t(f"noir.ending.{key}", **values)
