"""The last page: why the game ended, and the story that the closed cases tell."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Html, fragment, h
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.rules.cards import Card
from pygames.noir.rules.case import ClosedCase
from pygames.noir.ui.art import cover
from pygames.noir.ui.narration import why_ended
from pygames.noir.ui.pieces import flavour, name, picture
from pygames.noir.view import View

#: The order in which a chapter tells of a case's clues.
_PLOT = ("evidence", "location", "person", "threat", "artifact", "monster")
#: Each sentence has this many wordings, taken in turn.
_WORDINGS = 3
#: Stands for a name in a sentence. No name holds a control character.
_GAP = "\0"


def ending(view: View, record: Record, t: Translator) -> Html:
    result = view.result or "resigned"
    pieces = {card.type: card for card in view.big_picture}
    figures = {
        "pieces": f"{view.pieces}/{view.rules.puzzles}",
        "cases": str(len(view.closed_cases)),
        "turns": str(view.turn),
        "madness": f"{len(view.madness)}/{view.rules.madness_limit}",
    }
    key = f"epilogue_{result}"
    epilogue = FIRST_DECK.story(key, t.language) if record.deck is None else _say(t, key)
    is_dealt = record.deal is not None
    subtitle = _say(t, "deal", number=record.deal) if is_dealt else t("kit.common.tutorial")
    return h(
        "article.n-ending",
        cover(
            h("h2.n-title", _say(t, f"title_{result}"), data_focus=True, tabindex=-1),
            h("p.n-subtitle", subtitle),
            mood=result,
        ),
        h(
            "div.n-report",
            h("p.n-why", t(why_ended(view))),
            h(
                "dl.n-figures",
                [h("div", h("dt", _say(t, key)), h("dd", value)) for key, value in figures.items()],
            ),
            bool(pieces) and h("div.n-pieces", [picture(card, t) for card in pieces.values()]),
            h(
                "div.n-story",
                [_chapter(case, number, t) for number, case in enumerate(view.closed_cases)],
                _unsolved(view, t),
                h("p.n-epilogue", epilogue),
            ),
        ),
    )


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
    before, after = _say(t, key, name=_GAP).split(_GAP)
    return fragment(before, h("b", name(card, t)), after, t.language == "en" and " ")


def _say(t: Translator, key: str, /, **values: object) -> str:
    return t(f"noir.ending.{key}", **values)
