"""What the studio concludes from its trials. Their games are made up here, and counted for real."""

from random import Random

import pytest

from build.measure.built_in_decks import DEALS, sample
from pygames.core.luck import Rng
from pygames.kit.measures import Measurements, one_row, row_shares
from pygames.kit.trials import Trial
from pygames.lab.play_games import DealBatch
from pygames.lab.study import Study
from pygames.lab.totals import PlayedGame, Totals
from pygames.lab.ui.trials import TrialRun, study_of
from pygames.noir.decks.built_in import DECKS, FIRST_DECK
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.studio import deck_report, edits
from pygames.noir.studio.bot_games import Wins, built_in_wins, shipped
from pygames.noir.studio.card_changes import DIRECTIONS, candidates
from pygames.noir.studio.deck_report import difficulty, main_loss, report_trials
from pygames.noir.studio.proposals import CANDIDATES, advice_trials
from pygames.noir.studio.report_view import in_100
from pygames.registry import manifest

BELL = OwnDeck(FIRST_DECK.rows)


def run(trials, game):
    """Answer trials with ``game(rows by id, rng)``, which returns a win and the cards played."""
    asked = [next(trials)]
    while True:
        trial = asked[-1]
        totals = Totals()
        decks = [{row["id"]: row for row in rows} for rows in trial.decks]
        for deal in trial.deals:
            totals.add(deal, [measured(*game(deck, Random(deal))) for deck in decks], ())
        result = TrialRun("noir", trial)
        result.add_result(DealBatch(0, 0, len(trial.deals)), totals)
        try:
            asked.append(trials.send(result))
        except StopIteration:
            return asked


def measured(won, played):
    counts = {
        "results": row_shares(["won", "madness"], ["won" if won else "madness"]),
        "puzzles": one_row(5 * won),
        "card_played": {card: (int(is_played), 1) for card, is_played in played.items()},
        "card_wins": {card: (int(won), 1) for card, is_played in played.items() if is_played},
    }
    return PlayedGame(Measurements(counts, {}), ())


def report_of(deck, monkeypatch, *, dead="", power=0):
    """Long games play more cards and win more. ``power`` is what playing a search adds."""
    monkeypatch.setattr(deck_report, "DEALS", 400)
    monkeypatch.setattr(deck_report, "SUSPECT_DEALS", 100)
    monkeypatch.setattr(deck_report, "CONFIRMING_DEALS", 200)

    def game(rows, rng):
        length = rng.random()
        played = {card: rng.random() < length and card != dead for card in rows if "c" in card}
        bonus = power if played["c28"] and rows["c28"]["effects"] == "search" else 0
        return rng.random() < length / 2 + bonus, played

    reports = []
    run(report_trials(deck, 100_000, lambda report, won: reports.append(report)), game)
    return reports[-1]


def test_no_card_is_named_because_long_games_are_won(monkeypatch):
    report = report_of(BELL, monkeypatch)
    assert not report.rare
    assert not report.decisive


def test_a_dead_card_and_an_overpowering_one_are_named(monkeypatch):
    deck = edits.with_cells(BELL, "c28", {"effects": "search"})
    report = report_of(deck, monkeypatch, dead="c40", power=0.6)
    assert report.rare == {"c40": 0}
    assert [card.card_id for card in report.decisive] == ["c28"]


@pytest.mark.parametrize(("direction", "checks"), [("easier", 1), ("harder", 3)])
def test_only_the_change_that_works_is_clear_and_it_is_measured_afresh(direction, checks):
    def game(rows, rng):
        counts = [
            row["effects"].count("check") for row in rows.values() if "puzzle" in row["marks"]
        ]
        chance = 0.4 - 0.2 * (sum(counts[:6]) - 12)
        return rng.random() < chance, {}

    kept = []
    screening, measuring = run(advice_trials(BELL, direction, 100_000, kept.append), game)
    assert {each.after["effects"].count("check") for each in kept[0].proposals} == {checks}
    assert all(each.is_clear for each in kept[0].proposals)
    assert not set(screening.deals) & set(measuring.deals)
    assert {each.wins.games for each in kept[0].proposals} == {len(measuring.deals)}


def test_changes_that_only_stir_the_luck_are_not_clear():
    def game(rows, rng):
        rules = "".join(row["left"] + row["marks"] + row["effects"] for row in rows.values())
        return Random(f"{rng.random()} {rules}").random() < 0.3, {}

    kept = []
    run(advice_trials(BELL, "easier", 100_000, kept.append), game)
    assert kept[0].proposals
    assert not any(each.is_clear for each in kept[0].proposals)


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("deck_id", DECKS)
def test_each_candidate_changes_one_cell_and_leaves_the_deck_playable(deck_id, direction):
    deck = OwnDeck(DECKS[deck_id].rows)
    changes = dict(candidates(direction, deck.cards.clues, Rng(1)))
    assert len(changes) >= CANDIDATES
    for card_id, change in changes.items():
        cells = change.cells(deck.rows[edits.place_of(deck, card_id)])
        changed = edits.with_cells(deck, card_id, cells)
        assert changed.rules_checksum != deck.rules_checksum
        assert changed.is_playable


@pytest.mark.parametrize(
    ("won", "expected"),
    [
        (0, "never"),
        (50, "much_harder"),
        (150, "harder"),
        (205, "alike"),
        (405, "alike"),
        (500, "easier"),
        (900, "much_easier"),
        (1000, "always"),
    ],
)
def test_a_deck_is_harder_or_easier_only_when_that_is_clear(won, expected):
    assert difficulty(Wins(won, 1000)) == expected


def test_the_main_loss_must_be_clearly_ahead():
    assert main_loss({"madness": 300, "victims": 450, "leads": 0}) == "victims"
    assert main_loss({"madness": 360, "victims": 390, "leads": 0}) is None


def test_a_share_is_not_rounded_to_none_or_all():
    assert [in_100(count, 1000) for count in (0, 2, 224, 998)] == ["0", "0.2", "22", "99.8"]


def test_the_built_in_decks_figures_are_current():
    """If this fails, run ``measure built_in_decks``."""
    assert shipped()["bots"] == manifest("noir").bots_version
    assert shipped()["sample"] == sample()
    assert {deck: wins.games for deck, wins in built_in_wins().items()} == dict.fromkeys(
        DECKS, DEALS
    )


def test_a_worker_plays_the_deal_numbers_of_the_trial():
    sent = study_of("noir", Trial([None], "normal", range(123_456, 123_460))).to_data()
    assert Study.from_data(sent).record(0, 0, 3).deal == 123_459
