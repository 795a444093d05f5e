"""The trials of "Test it", and the statistics that make a report of them.

A card that is played in won games need not have won them: long games play more cards, and pieces
must be played. So ``card_wins`` only picks suspects. Each is then swapped for an ordinary card on
fresh deals, and only that difference is reported.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from statistics import median
from typing import Literal, NamedTuple

from pygames.core.record import DeckRows
from pygames.kit.decks import WonDeal
from pygames.kit.trials import Trial, TrialResult, Trials
from pygames.noir.decks.checks import why_unwinnable
from pygames.noir.decks.letters import packed
from pygames.noir.decks.own_deck import MOST_WON_DEALS, OwnDeck
from pygames.noir.options import Rules
from pygames.noir.rules.cards import ANY, TECHNIQUES, Card
from pygames.noir.studio.bot_games import (
    ALPHA,
    BOT,
    Wins,
    bare_deck,
    built_in_wins,
    fresh_deals,
    varied,
    wins_in,
)
from pygames.noir.studio.edits import Row

DEALS = 1000
SUSPECTS = 4
SUSPECT_DEALS = 250
CONFIRMING_DEALS = 1000
HARD_DEALS = 24
LOSSES = ("madness", "victims", "leads")
#: A card decides too much if it moves the share of wins this far. The strongest built-in card
#: moves it by about 0.08.
TOO_MUCH = 0.12
#: A suspect that moves it less than this in a few deals is not looked at again.
_WORTH_CONFIRMING = 0.07
#: A card is hardly ever played below this part of the median card's share, or below the floor.
_RARE = 0.25
_RARE_FLOOR = 0.02
#: A gap of so many standard errors is clear.
_CLEAR = 3
_ORDINARY_MARKS = ("puzzle", "key", "clock", "madness")
_WON_GAME = "fastest_win"

Difficulty = Literal["never", "much_harder", "harder", "alike", "easier", "much_easier", "always"]


class DecisiveCard(NamedTuple):
    card_id: str
    #: The games won with it, and with an ordinary card in its place, on the same deals.
    won_with: int
    won_without: int
    games: int


class Report(NamedTuple):
    wins: Wins
    #: The number of games with each of LOSSES.
    losses: Mapping[str, int]
    #: The cards that are hardly ever played, each with the number of games in which it was.
    rare: Mapping[str, int]
    decisive: Sequence[DecisiveCard]
    #: How the hard bot did, if it was needed to find winnable deals.
    hard_wins: Wins | None = None


def report_trials(
    deck: OwnDeck, first_deal: int, keep: Callable[[Report, Sequence[WonDeal]], None]
) -> Trials:
    """Test a deck. ``keep`` gets the report and the won deals, and again if more are found."""
    counts = DEALS, SUSPECT_DEALS, CONFIRMING_DEALS, HARD_DEALS
    deals, suspect_deals, confirming_deals, hard_deals = fresh_deals(first_deal, *counts)
    rows = bare_deck(deck.rows)
    cards = deck.cards
    swaps = ordinary_cells(cards.clues)
    confirming = 2 * CONFIRMING_DEALS
    later = (SUSPECTS + 1) * SUSPECT_DEALS + confirming
    survey = yield Trial([rows], BOT, deals, later, _WON_GAME)

    def decks_without(card_ids: Sequence[str]) -> list[DeckRows]:
        return [rows, *(varied(rows, card_id, swaps[card_id]) for card_id in card_ids)]

    decisive: list[DecisiveCard] = []
    if suspects := _suspects(survey, cards.clues, swaps):
        result = yield Trial(decks_without(suspects), BOT, suspect_deals, confirming)
        suspects = [s for at, s in enumerate(suspects, 1) if _gap(result, at) >= _WORTH_CONFIRMING]
    if suspects:
        result = yield Trial(decks_without(suspects), BOT, confirming_deals)
        decisive = _decisive(result, suspects)
    losses = {loss: survey.count("results", loss)[0] for loss in LOSSES}
    report = Report(wins_in(survey), losses, _rare(survey, cards.clues), decisive)
    won = [*deck.winnable, *_won_deals(survey)]
    keep(report, won)

    lacking = MOST_WON_DEALS - len(won)
    if lacking > 0 and not why_unwinnable(cards, Rules.of({})):
        hard = yield Trial([rows], "hard", hard_deals, outlier=_WON_GAME, enough_examples=lacking)
        keep(report._replace(hard_wins=wins_in(hard)), [*won, *_won_deals(hard)])


def _won_deals(result: TrialResult) -> list[WonDeal]:
    return [WonDeal(game.deal or 0, packed(game)) for game in result.examples[:MOST_WON_DEALS]]


def difficulty(wins: Wins) -> Difficulty:
    """Compare a deck with the hardest and the easiest of the built-in decks."""
    if wins.won in (0, wins.games):
        return "always" if wins.won else "never"
    ours = [each.share for each in built_in_wins().values()]
    hardest, easiest = min(ours), max(ours)
    if wins.share < hardest - _margin(hardest, wins.games):
        return "much_harder" if wins.share < hardest / 2 else "harder"
    if wins.share > easiest + _margin(easiest, wins.games):
        return "much_easier" if wins.share > (1 + easiest) / 2 else "easier"
    return "alike"


def _margin(share: float, games: int) -> float:
    return _CLEAR * sqrt(share * (1 - share) / games)


def main_loss(losses: Mapping[str, int]) -> str | None:
    """Return the way of losing that is clearly the most common, if one is."""
    (loss, most), (_, next_most) = Counter(losses).most_common(2)
    return loss if most - next_most > _CLEAR * sqrt(most + next_most) else None


def _rare(survey: TrialResult, clues: Sequence[Card]) -> dict[str, int]:
    games = wins_in(survey).games
    played = {clue.id: survey.count("card_played", clue.id)[0] for clue in clues}
    limit = max(_RARE * median(played.values()) / games, _RARE_FLOOR)
    return {
        card_id: played[card_id]
        for card_id in sorted(played, key=played.__getitem__)
        if played[card_id] < limit * games
        and survey.p_of_share("card_played", card_id, limit) < ALPHA / len(clues)
    }


def ordinary_cells(clues: Sequence[Card]) -> dict[str, Row]:
    """Return the cells that would make each unusual clue an ordinary one of this deck.

    That has one technique on each edge, no rare mark, and the effects that are most common among
    the deck's pieces, or among its other clues.
    """
    swaps: dict[str, Row] = {}
    for peers in _peer_groups(clues):
        ((effects, _),) = Counter(clue.effects for clue in peers).most_common(1)
        for clue in peers:
            left, right = (_one_technique(edge, clue) for edge in (clue.left, clue.right))
            marks = tuple(mark for mark in clue.marks if mark in _ORDINARY_MARKS)
            cells = {"left": left, "right": right, "marks": marks, "effects": effects}
            if any(words != getattr(clue, column) for column, words in cells.items()):
                swaps[clue.id] = {column: " ".join(words) for column, words in cells.items()}
    return swaps


def _peer_groups(clues: Sequence[Card]) -> list[list[Card]]:
    groups = ([clue for clue in clues if clue.puzzle == is_piece] for is_piece in (True, False))
    return [group for group in groups if group]


def _one_technique(edge: tuple[str, ...], clue: Card) -> tuple[str, ...]:
    return (TECHNIQUES[clue.number % len(TECHNIQUES)],) if ANY in edge else edge[:1]


def _suspects(survey: TrialResult, clues: Sequence[Card], swaps: Mapping[str, Row]) -> list[str]:
    """Pick the unusual clues whose games go most unlike those of their peers."""
    wins = wins_in(survey)
    scores = {}
    for peers in _peer_groups(clues):
        links = {clue.id: _link_with_winning(survey, clue, wins) for clue in peers}
        usual = median(links.values())
        for clue in (clue for clue in peers if clue.id in swaps):
            # Where every game ends alike, only the number of effects is left to go by.
            more_effects = abs(len(clue.effects) - len(swaps[clue.id]["effects"].split()))
            scores[clue.id] = abs(links[clue.id] - usual) + more_effects
    return sorted(scores, key=scores.__getitem__, reverse=True)[:SUSPECTS]


def _link_with_winning(survey: TrialResult, clue: Card, wins: Wins) -> float:
    """Return by how many standard errors the games with this clue were won more than the rest."""
    won, played = survey.count("card_wins", clue.id)
    variance = wins.share * (1 - wins.share) * played * (1 - played / wins.games)
    return (won - wins.share * played) / sqrt(variance) if variance else 0


def _gap(result: TrialResult, deck: int) -> float:
    won, games = wins_in(result)
    return abs(wins_in(result, deck).won - won) / games


def _decisive(result: TrialResult, suspects: Sequence[str]) -> list[DecisiveCard]:
    wins = wins_in(result)
    found = []
    for number, card_id in enumerate(suspects, 1):
        without = wins_in(result, number)
        is_clear = result.p_of_change("results", "won", number) < ALPHA / len(suspects)
        if is_clear and _gap(result, number) >= TOO_MUCH:
            found.append(DecisiveCard(card_id, wins.won, without.won, wins.games))
    return found
