"""Draws the report of a deck's test: the answers in words, with their bars and cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygames.core.messages import Message, Translator
from pygames.kit.charts import Group, Mark, bars
from pygames.kit.html import Child, Html, h
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.story import told
from pygames.noir.rules.cards import Card
from pygames.noir.studio.bot_games import Wins, built_in_wins
from pygames.noir.studio.deck_report import Report, difficulty, main_loss
from pygames.noir.ui import card_faces as faces

_MOST_FACES = 8


def in_100(count: int, games: int) -> str:
    """Give a share in 100. Only none is 0, and only all is 100."""
    share = 100 * count / games
    return f"{share:.1f}" if 0 < share < 1 or 99 < share < 100 else f"{share:.0f}"


def named_cards(report: Report) -> list[str]:
    return list(dict.fromkeys([*report.rare, *(card.card_id for card in report.decisive)]))


def card_to_edit(t: Translator, card: Card) -> Html:
    return faces.card_button(card, t, data_act=f"tested_card {card.id}", data_hold=None)


def verdict(t: Translator, report: Report) -> Child:
    wins = report.wins
    ours = [(told(DECKS[deck].story, "title", t), each) for deck, each in built_in_wins().items()]
    said = [Message("noir.testing.wins", wins=in_100(*wins), games=f"{wins.games:,}")]
    if hard := report.hard_wins:
        said.append(Message("noir.testing.hard_wins", won=hard.won, games=hard.games))
    return h(
        "section.n-answer.is-verdict",
        h("h2", t(f"noir.testing.is_{difficulty(wins)}")),
        h("p", t.sentences(said)),
        _bars(t, [(t("noir.studio.this_deck"), wins), *ours]),
    )


def _bars(t: Translator, shares: Sequence[tuple[str, Wins]]) -> Html:
    groups = []
    spoken = []
    for label, each in shares:
        text = t("noir.testing.in_100", count=in_100(*each))
        groups.append(Group(label, [Mark(each.share, None, text)]))
        spoken.append(t("kit.common.label_value", label=label, value=text))
    return bars(groups, up_to=1).svg(", ".join(spoken))


def details(t: Translator, report: Report, cards: Mapping[str, Card]) -> Child:
    """Draw the other answers. A card that has been deleted since the test is left out."""
    return [_losses(t, report), _rare(t, report, cards), _decisive(t, report, cards)]


def _losses(t: Translator, report: Report) -> Child:
    lost = sum(report.losses.values())
    if not lost:
        return None
    loss = main_loss(report.losses)
    shares = [
        (t(f"noir.testing.loss_{each}"), Wins(count, lost))
        for each, count in report.losses.items()
        if count
    ]
    return h(
        "section.n-answer",
        h("h2", t("noir.testing.losses")),
        h("p", t(f"noir.testing.mostly_{loss}" if loss else "noir.testing.no_main_loss")),
        _bars(t, shares),
    )


def _rare(t: Translator, report: Report, cards: Mapping[str, Card]) -> Html:
    games = report.wins.games
    listed = [
        h("li", card_to_edit(t, cards[card_id]), f"{in_100(n, games)}%")
        for card_id, n in report.rare.items()
        if card_id in cards
    ]
    count = len(report.rare)
    more = len(listed) - _MOST_FACES
    return h(
        "section.n-answer",
        h("h2", t("noir.testing.rare")),
        h("p", t("noir.testing.rare_cards", count=count) if count else t("noir.testing.no_rare")),
        bool(listed) and h("ul.n-rare-cards", listed[:_MOST_FACES]),
        more > 0 and h("p.note", t("noir.testing.more_cards", count=more)),
    )


def _decisive(t: Translator, report: Report, cards: Mapping[str, Card]) -> Html:
    lines = []
    for card_id, won_with, won_without, games in report.decisive:
        if card := cards.get(card_id):
            text = t(
                "noir.testing.helps" if won_with > won_without else "noir.testing.hurts",
                name=faces.name(card, t),
                old=in_100(won_with, games),
                new=in_100(won_without, games),
            )
            lines.append(h(".n-decisive", card_to_edit(t, card), h("p", text)))
    return h(
        "section.n-answer",
        h("h2", t("noir.testing.decisive")),
        lines if report.decisive else h("p", t("noir.testing.no_decisive")),
    )
