"""A detective's score laid out pile by pile, so that it can be added up by eye."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.messages import Message
from pygames.kit.html import Html, h
from pygames.kit.table import Scene
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import VALUE, Card, without
from pygames.terror.rules.position import Phase
from pygames.terror.ui import pieces
from pygames.terror.ui.detective_row import status_key
from pygames.terror.ui.pieces import shown_name
from pygames.terror.view import View


class ScoreLine(NamedTuple):
    name: Message
    cards: tuple[Card, ...] = ()
    assists: int = 0
    #: What the cards and assists show, and what comes on top.
    face_value: int = 0
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.face_value + self.bonus


def score_lines(view: View, seat: int) -> list[ScoreLine]:
    detective = view.detectives[seat]
    score = scoring.score(view.rules, detective)
    sets = scoring.sets(view.rules, detective.coop, detective.coop_assists) if score.sets else []
    loose = without(detective.coop, tuple(card for each in sets for card in each.cards))

    def pile(name: str, cards: tuple[Card, ...], assists: int = 0, bonus: int = 0) -> ScoreLine:
        face_value = sum(VALUE[card] for card in cards) + assists * view.rules.assist_value
        return ScoreLine(Message(name), cards, assists, face_value, bonus)

    lines = (
        pile("terror.names.stand", detective.stand),
        pile("terror.names.unset", detective.unset, detective.unset_assists),
        pile("terror.names.coop", loose, 0 if sets else detective.coop_assists),
        *(pile("terror.ending.set", *each, each.bonus(view.rules)) for each in sets),
        pile("terror.table.score_martyr", (), bonus=score.martyr),
        pile("terror.table.score_wolf", (), bonus=score.wolf),
    )
    return [line for line in lines if line.cards or line.assists or line.bonus]


def counting_order(view: View) -> list[int]:
    """The seats from last place to first."""
    scores = view.scores()
    return sorted(range(len(scores)), key=lambda seat: (scores[seat], -seat))


def place_of(view: View, seat: int) -> int:
    scores = view.scores()
    return 1 + sum(score > scores[seat] for score in scores)


def score_panel(scene: Scene[View], seat: int, total: Html) -> Html:
    t, view = scene.t, scene.view
    detective = view.detectives[seat]
    lines = score_lines(view, seat)
    won = view.phase is Phase.OVER and place_of(view, seat) == 1
    status = status_key(detective)
    return h(
        ".t-score-panel",
        pieces.badge(detective.role),
        h(
            "h3",
            shown_name(scene, seat),
            won and h("span.t-stamp.won", t("terror.ending.winner")),
            status and h("span.t-stamp", t(status)),
        ),
        total,
        (_score_line(scene, line, nth) for nth, line in enumerate(lines, 1)),
        cls={"won": won},
        style=f"--entries:{len(lines)}",
    )


def _score_line(scene: Scene[View], line: ScoreLine, nth: int) -> Html:
    t = scene.t
    has_cards = bool(line.cards or line.assists)
    return h(
        ".t-score-line",
        h("span", t(line.name)),
        has_cards and pieces.card_row(t, scene.view.rules, line.cards, line.assists),
        h("b", has_cards and line.face_value, line.bonus > 0 and h("em", f" +{line.bonus}")),
        style=f"--nth:{nth}",
    )
