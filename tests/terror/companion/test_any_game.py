"""Random games under random drafts, entered on the page with slips, score as the engine does."""

from random import Random

import pytest

from harness.scribe import COUNT_THE_SCORES, blank, next_entry, on_the_table, sheet_taps, taps_for
from pygames.core.game import FACE_UP
from pygames.match.headless import replay
from pygames.match.match import frames_of
from pygames.terror.companion.choices import OPENED, PASS
from pygames.terror.game import GAME
from pygames.terror.rules import events, scoring
from pygames.terror.rules.entries import Spot
from tests.any_rules import any_rules
from tests.shell.games import open_table, saved
from tests.terror.companion.real_table import follower_of, random_game, tap_all

SEEDS = range(16)
MOST_ENTRIES_BETWEEN_SLIPS = 25
RELOAD_CHANCE = 0.02


def any_game(seed):
    rng = Random(seed)
    seats = rng.choice(GAME.seat_counts)
    return random_game(seed, any_rules(GAME, seats, rng) if seed % 4 else {}, seats)


def second_cards_turned_over(game):
    return {
        Spot(view.season, event.incident, "second", detective.role)
        for event, view in frames_of(game, FACE_UP)
        if isinstance(event, events.IncidentOpened)
        for detective in view.detectives
        if detective.present
    }


class CarelessScribe:
    """Enters what the table turns over. Now and then it slips, and notices some entries later."""

    def __init__(self, game, rng):
        self.truth = on_the_table(game)
        self.face_up = second_cards_turned_over(game)
        self.rng = rng
        self.player = open_table(blank(game))
        self.entered = set()
        self.slip = None
        self.entries_until_slip = rng.randrange(MOST_ENTRIES_BETWEEN_SLIPS)
        self.entries_until_noticed = 0
        self.slips = 0

    def tap(self, taps):
        for tap in taps:
            self.player.tap(tap)
            if self.rng.random() < RELOAD_CHANCE and not self.player.device.page.has_sheet:
                self.player = self.player.reloaded()

    def enter_the_game(self):
        while (follower := follower_of(self.player)).question or self.slip:
            if self.slip and not (self.entries_until_noticed and self.can_go_on(follower)):
                self.correct(follower)
            elif not self.slip and self.entries_until_slip <= 0:
                self.entries_until_slip = self.rng.randrange(1, MOST_ENTRIES_BETWEEN_SLIPS)
                self.make_a_slip(follower.question)
            else:
                self.entries_until_slip -= 1
                self.enter(follower)
        self.tap([COUNT_THE_SCORES])

    def true_answer(self, spot):
        """After a slip the phone may ask whether somebody throws who was really barred."""
        if self.slip and spot.kind == "throw":
            return self.truth.get(spot, PASS)
        return OPENED if spot.kind == "open" else self.truth.get(spot)

    def can_go_on(self, follower):
        if follower.question is None:
            return False
        spot, choices, _ = follower.question
        is_face_down = spot.kind == "second" and spot not in self.face_up
        return not is_face_down and self.true_answer(spot) in choices

    def enter(self, follower):
        spot = follower.question.spot
        assert spot not in self.entered, "a correction has lost an entry that was right"
        assert spot.kind != "second" or spot in self.face_up, "it asks for a hidden card"
        if self.slip:
            self.entries_until_noticed -= 1
            taps, answered = taps_for(spot, self.true_answer(spot)), [spot]
        else:
            taps, answered = next_entry(follower, self.truth)
        self.entered.update(answered)
        self.tap(taps)

    def make_a_slip(self, question):
        spot, choices, _ = question
        if wrong := [choice for choice in choices if choice != self.true_answer(spot)]:
            self.tap(taps_for(spot, self.rng.choice(wrong)))
            self.slip = spot
            self.slips += 1
            self.entries_until_noticed = self.rng.choice((0, 2, 10, 60))
            if not self.entries_until_noticed:
                self.tap(["confirm undo"])
                self.slip = None

    def correct(self, follower):
        spot = self.slip
        card = follower.question and self.true_answer(follower.question.spot)
        if f"explain ruled_out {card}" in self.player.actions():
            self.player.tap(f"explain ruled_out {card}")
            assert any(action.startswith("correct ") for action in self.player.actions())
            self.player.back()
        self.player.tap("explain entries")
        if f"correct {spot}" not in self.player.actions():
            self.player.tap(f"explain entries {spot.season}")
        self.tap([f"correct {spot}", *taps_for(spot, self.truth[spot])])
        self.entered.add(spot)
        self.slip = None


def without_unknown_cards(moves, unknown):
    words = [move.split() for move in moves]
    for move, cards in unknown:
        for card in cards:
            words[move - 1][1 + card] = "?"
    return words


def itemised_scores(record):
    state = replay(record)
    assert state.over
    return [scoring.score(state.rules, detective) for detective in state.detectives]


def shown_scores(player, game):
    roles = [seat.role for seat in game.seats if not seat.bot]
    return [int(player.html.split(f'data-score="{role}">')[1].split("<")[0]) for role in roles]


def engines_scores(game):
    state = replay(game)
    return scoring.totals(state.rules, state.detectives)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_followed_game_has_the_real_games_moves_and_scores(seed):
    game = any_game(seed)
    scribe = CarelessScribe(game, Random(seed))
    scribe.enter_the_game()
    record = saved(scribe.player)
    assert scribe.slips
    assert shown_scores(scribe.player, game) == engines_scores(game)
    assert itemised_scores(record) == itemised_scores(game)
    entered = without_unknown_cards(record.moves, record.unknown)
    assert entered == without_unknown_cards(game.moves, record.unknown)
    for move, cards in record.unknown:
        season = sum(text.startswith("deal") for text in record.moves[:move])
        season += game.rules.get("first_season", 1) - 1
        role = record.moves[move - 1].split()[0]
        assert not {Spot(season, card, "second", role) for card in cards} & scribe.face_up


@pytest.mark.parametrize("seed", SEEDS)
def test_a_score_sheet_has_the_real_games_scores(seed):
    game = any_game(seed)
    rng = Random(seed)
    player = open_table(blank(game, "score"))
    for tap in sheet_taps(game):
        is_at_rest = "Take out" in player.text
        if is_at_rest and rng.random() < 0.2:
            wrong = rng.choice([a for a in player.actions() if a.startswith("confirm card ")])
            player.tap(wrong)
            if rng.random() < 0.5:
                player.tap("confirm undo")
            else:
                pile = saved(player).entries[-1].split()[1].rstrip(":")
                card = wrong.split()[-1]
                tap_all(player, ["explain take_out", f"confirm take_out {pile} {card}"])
        if rng.random() < 0.1:
            player = player.reloaded()
        player.tap(tap)
    assert shown_scores(player, game) == engines_scores(game)
    assert itemised_scores(saved(player)) == itemised_scores(game)
