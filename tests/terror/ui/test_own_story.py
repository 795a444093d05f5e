"""A loser's own story: who is shown it, and that the engine bears out each of its sentences."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from harness.positions import squad
from pygames.core.game import FACE_UP
from pygames.core.messages import Message, Translator, percent
from pygames.core.record import Record
from pygames.kit.table import Scene
from pygames.match.headless import play_out
from pygames.match.match import frames_of
from pygames.terror.game import GAME
from pygames.terror.options import HERO
from pygames.terror.rules import events, scoring
from pygames.terror.rules.cards import VALUE, incident_cards, suit_of, suits_of, without
from pygames.terror.rules.dice import throw
from pygames.terror.rules.names import card_name
from pygames.terror.text.story import MESSAGES
from pygames.terror.ui.attacks import attack_name, place_of
from pygames.terror.ui.best_moment import best_moment
from pygames.terror.ui.history import GameHistory
from pygames.terror.ui.near_miss import is_near, near_miss
from pygames.terror.ui.own_story import own_story
from pygames.terror.ui.pieces import name_of, place_name
from tests.any_rules import any_rules
from tests.party.phones import Evening
from tests.party.test_whose_game import hand, play_most_of_it
from tests.shell.games import open_table, resign, saved

#: The last has the rarest sentence: a swap of prizes after a loss by 1 power.
SEEDS = (*range(500), 5205)


class Listener(Translator):
    """Keeps the values of each of the story's messages that a page shows."""

    def __init__(self):
        super().__init__("en")
        self.said = {}

    def __call__(self, message, /, **values):
        if isinstance(message, str) and message.startswith("terror.story."):
            self.said[message.rpartition(".")[2]] = values
        return super().__call__(message, **values)


class Story:
    """What one loser is told, beside what the engine told of the game."""

    def __init__(self, record, history, frames, seat):
        self.frames = frames
        self.seat = seat
        self.end = frames[-1].view
        self.rules = self.end.rules
        self.me = self.end.detectives[seat]
        self.scores = self.end.scores()
        self.behind = max(self.scores) - self.scores[seat]
        self.moment = best_moment(history, seat)
        self.miss = near_miss(history, seat)
        listener = Listener()
        self.scene = Scene(self.end._replace(seat=seat), listener, record.seats)
        own_story(self.scene, history)
        own_story(replace(self.scene, t=Translator("ja")), history)
        self.said = listener.said

    def own(self, kind, season=None, number=None):
        """The player's events of a kind with their views, in one season or incident if given."""
        return [
            (event, view)
            for event, view in self.frames
            if isinstance(event, kind)
            and self.seat in getattr(event, "seats", [getattr(event, "seat", None)])
            and season in (None, view.season)
            and number in (None, view.incident)
        ]

    def there(self, kind):
        """The player's one event of a kind on the incident that the moment names."""
        (found,) = self.own(kind, *self.moment.when)
        return found

    def won(self, card, place):
        event, view = self.there(events.Won)
        assert card_name(event.card) == card
        assert place_name(event.place) == place
        assert self.moment.bid.prize == event.card
        shown = view.detectives[self.seat]
        assert list(self.moment.bid.cards) == shown.cards_on(view.incident)
        assert self.moment.bid.throws == shown.throws
        return event, view

    def lead_in_power(self, view):
        powers = {seat: power for seat, (_, power, _) in view.standings().items()}
        return powers.pop(self.seat) - max(powers.values())

    def scores_after_each_incident(self):
        opened = [view for event, view in self.frames if isinstance(event, events.IncidentOpened)]
        later = [*opened[1:], self.end]
        return {(v.season, v.incident): after for v, after in zip(opened, later, strict=True)}

    def outcome_with(self, changed):
        """What the rules make of the game with these detectives in place of the real ones."""
        detectives = [changed.get(seat, d) for seat, d in enumerate(self.end.detectives)]
        winners = scoring.winners(scoring.totals(self.rules, detectives))
        assert self.seat in winners
        return Message("terror.story.win" if len(winners) == 1 else "terror.story.draw")


def held(detective):
    return detective.stand + detective.coop + detective.unset


def traded(story, detective, season, old, new):
    """The detective with a new card for an old one, or for an assist, from this season."""
    is_unset = story.rules.finale == "as_written" and season == 3 and not detective.martyr
    pile = "unset" if is_unset else "coop"
    cards = getattr(detective, pile)
    if old:
        return detective._replace(**{pile: (*without(cards, (old,)), new)})
    assists = getattr(detective, f"{pile}_assists")
    assert assists > 0
    return detective._replace(**{pile: (*cards, new), f"{pile}_assists": assists - 1})


def result(story, place, points):
    assert points == story.scores[story.seat]
    assert place == place_name(sorted(story.scores, reverse=True).index(points) + 1)


def points(story, points):
    assert points == max(story.scores)


def where(story, attack, season):
    (view,) = (
        view
        for event, view in story.frames
        if isinstance(event, events.IncidentOpened)
        and (view.season, view.incident) == story.moment.when
    )
    assert season == view.season
    assert attack == attack_name(view.incident, view.top[view.incident - 1])


def best_moment_title(story):
    assert "no_prize" not in story.said


def best_bid(story):
    assert "no_prize" in story.said


def arrest(story, card, place, **_):
    event, view = story.won(card, place)
    checks = dict(story.own(events.MastermindChecked, view.season))
    seen = checks[events.MastermindChecked(story.seat, event.card, True)]
    (shown,) = story.moment.cards
    assert shown in seen.detectives[story.seat].stand
    assert suit_of(shown) == suit_of(event.card)


def long_shot(story, card, place, gain, figure, **_):
    story.won(card, place)
    rolled, view = story.there(events.Rolled)
    faces = range(1, story.rules.die_faces + 1)
    powers = [[throw(t.die, face, view.incident, 0).power for face in faces] for t in rolled.throws]
    gains = [sum(roll) for roll in product(*powers)]
    chance = len([other for other in gains if other >= gain]) / len(gains)
    assert gain == sum(each.power for each in rolled.throws)
    assert figure == percent(chance)
    assert chance < 0.5


def lone_hero(story, card, **_):
    _, view = story.won(card, place_name(1))
    present = view.standings()
    heroes = [seat for seat in present if HERO in view.detectives[seat].cards_on(view.incident)]
    assert heroes == [story.seat]


def scene_stealer(story, card, figure, **_):
    lone_hero(story, card)
    assert -story.lead_in_power(story.there(events.Won)[1]) == figure > 0


def photo_finish(story, card, figure, **_):
    _, view = story.won(card, place_name(1))
    assert story.lead_in_power(view) == figure == 1


def tiebreak(story, card, **_):
    _, view = story.won(card, place_name(1))
    assert story.lead_in_power(view) == 0
    assert view.heroes != (story.seat,)


def prize(story, card, place, power, **_):
    event, view = story.won(card, place)
    assert power == view.detectives[story.seat].powers[-1]
    assert event.card in held(story.me)
    assert VALUE[event.card] == max(VALUE[each] for each in held(story.me))


def martyr(story, figure, **_):
    story.there(events.Martyred)
    alive = story.me._replace(martyr=False, martyr_bonus=0)
    assert story.scores[story.seat] - scoring.score(story.rules, alive).total == figure > 0


def a_set(story, count, figure):
    shown = scoring.Set(story.moment.cards, story.moment.assists)
    assert shown in scoring.sets(story.rules, story.me.coop, story.me.coop_assists)
    assert count == len(shown.cards) + shown.assists
    assert scoring.set_bonus(story.rules, *shown) == figure > 0


def lead(story, count, figure):
    after = story.scores_after_each_incident()
    led = [when for when, view in after.items() if scoring.winners(view.scores()) == [story.seat]]
    assert (figure, count) == (len(led), len(after))
    assert led[-1] == story.moment.when
    assert sorted(story.moment.cards) == sorted(held(after[led[-1]].detectives[story.seat]))


def has_escaped(story, card, season):
    checks = [event for event, _ in story.own(events.MastermindChecked, season)]
    return events.MastermindChecked(story.seat, card, False) in checks


def was_given_up(story, card, season):
    return card in [event.card for event, _ in story.own(events.Discarded, season)]


def prize_escaped(story, card, place, **_):
    event, view = story.won(card, place)
    assert has_escaped(story, event.card, view.season)


def prize_discarded(story, card, place, **_):
    event, view = story.won(card, place)
    assert was_given_up(story, event.card, view.season)


def dead_heat(story, place, **_):
    assert not story.own(events.Won)
    assert place_name(story.there(events.DeadHeat)[0].place) == place


def no_prize(story, power, **_):
    assert not story.own(events.Won)
    powers = {
        (view.season, number): each
        for _, view in story.frames
        for number, each in enumerate(view.detectives[story.seat].powers, 1)
    }
    assert power == powers[story.moment.when] == max(powers.values())


def near(story, points):
    assert points == story.behind
    assert points <= 2 or points <= min(5, max(story.scores) / 10)


def gap(story, points):
    assert points == story.behind > 2


def scores(story, own, best):
    assert (own, best) == (story.scores[story.seat], max(story.scores))


def worst_season(story, season, who, points):
    (winner,) = scoring.winners(story.scores)
    starts = [view for event, view in story.frames if isinstance(event, events.Dealt)]
    lost = {}
    for start, end in zip(starts, [*starts[1:], story.end], strict=True):
        gains = [after - first for first, after in zip(start.scores(), end.scores(), strict=True)]
        lost[start.season] = gains[winner] - gains[story.seat]
    assert who == name_of(story.scene, winner)
    assert lost.pop(season) == points > 0
    assert points > max(lost.values())


def kept_after_all(story, card, season, outcome):
    assert card == card_name(story.miss.card)
    changed = traded(story, story.me, season, None, story.miss.card)
    assert not Counter(held(changed)) - Counter(incident_cards(story.rules))
    assert outcome == story.outcome_with({story.seat: changed})


def if_escaped(story, card, season, outcome, **_):
    assert has_escaped(story, story.miss.card, season)
    kept_after_all(story, card, season, outcome)


def if_discarded(story, card, season, outcome, **_):
    assert was_given_up(story, story.miss.card, season)
    kept_after_all(story, card, season, outcome)


def if_swap(story, who, place, margin, outcome, **_):
    number = story.miss.bid.incident
    assert place == place_of(number)
    ((second, view),) = story.own(events.Won, 3, number)
    (first,) = (
        event
        for event, seen in story.frames
        if isinstance(event, events.Won)
        and (seen.season, seen.incident, event.place) == (3, number, 1)
    )
    assert second.place == 2
    assert who == name_of(story.scene, first.seat)
    assert view.heroes != (first.seat,)
    assert margin == -story.lead_in_power(view)
    assert (margin == 0) == ("if_swap_level" in story.said)
    rival = story.end.detectives[first.seat]
    changed = {
        story.seat: traded(story, story.me, 3, second.card, first.card),
        first.seat: traded(story, rival, 3, first.card, second.card),
    }
    assert outcome == story.outcome_with(changed)


def if_short_set(story, card, outcome, **_):
    missing = story.miss.card
    cards, assists = story.miss.short_set
    assert card == card_name(missing)
    assert missing in without(incident_cards(story.rules), held(story.me))
    assert set(suits_of(cards)) == {suit_of(missing)}
    assert not Counter(cards) - Counter(story.me.coop)
    assert assists <= story.me.coop_assists
    assert scoring.set_bonus(story.rules, cards, assists) == 0
    assert scoring.set_bonus(story.rules, (*cards, missing), assists) > 0
    changed = story.me._replace(coop=(*story.me.coop, missing))
    assert outcome == story.outcome_with({story.seat: changed})


def if_one_card(story, value, outcome, **_):
    assert value == min(VALUE[card] for card in incident_cards(story.rules))
    assert value >= story.behind
    assert outcome == Message("terror.story.win" if value > story.behind else "terror.story.draw")


def is_an_outcome(story):
    assert story.miss


#: The condition of each message. It is the function of the same name, unless it is listed here.
CONDITIONS = {name: globals().get(name) for name in MESSAGES} | {
    "best_moment": best_moment_title,
    "set": a_set,
    "if_swap_level": if_swap,
    "win": is_an_outcome,
    "draw": is_an_outcome,
}


def finished(seed, rules=None, people=1):
    size = 3 + seed % 3
    start = Record("terror", rules or {}, squad(size, people), deal=seed, bot_seed=seed, id="a1")
    return play_out(GAME.seated(start), ["random"] * size)[0]


@cache
def stories():
    """The story of each loser in many games, of which most have random rules."""
    found = []
    for seed in SEEDS:
        rules = any_rules(GAME, 3 + seed % 3, Random(seed)) if seed % 5 else {}
        record = finished(seed, rules)
        history = GameHistory(record)
        frames = frames_of(record, FACE_UP)
        totals = frames[-1].view.scores()
        losers = [seat for seat, total in enumerate(totals) if total < max(totals)]
        found += [Story(record, history, frames, seat) for seat in losers]
    return found


@pytest.mark.parametrize("name", MESSAGES)
def test_each_sentence_is_said_and_is_true(name):
    told = [story for story in stories() if name in story.said]
    assert told
    for story in told:
        CONDITIONS[name](story, **story.said[name])


def test_the_games_have_the_drafts_that_change_a_story():
    drafts = [story.rules for story in stories()]
    assert any(rules.dummies for rules in drafts)
    assert any(not rules.skills for rules in drafts)
    assert any(not rules.set_points for rules in drafts)
    assert {rules.first_season for rules in drafts} == {1, 2, 3}


def test_a_loss_by_no_more_than_the_lowest_prize_always_says_what_would_have_closed_it():
    narrow = [story for story in stories() if story.behind <= story.rules.suit_values[0]]
    assert narrow
    assert all(story.miss for story in narrow)


@pytest.mark.parametrize(
    ("best", "own", "is_close"),
    [(9, 7, True), (9, 6, False), (40, 36, True), (39, 35, False), (90, 85, True), (90, 84, False)],
)
def test_a_near_loss_is_within_two_points_or_a_tenth_of_the_best_score(best, own, is_close):
    assert is_near([best, own], 1) == is_close


def first_game(*, won, people=1):
    games = (finished(seed, people=people) for seed in range(50))
    return next(game for game in games if (0 in GameHistory(game).winners) == won)


def test_a_lone_loser_sees_the_story_and_the_winner_before_the_newspaper():
    record = first_game(won=False)
    (winner,) = GameHistory(record).winners
    story, paper, _ = open_table(record).html.partition("t-front-page")
    assert paper
    assert "Your best moment" in story
    assert f"{record.seats[winner].role.title()} wins" in story
    assert "data-focus" in story.partition("t-story")[2]


@pytest.mark.parametrize(("won", "people"), [(True, 1), (False, 2), (False, 0)])
def test_a_winner_a_shared_phone_and_a_game_of_bots_begin_with_the_newspaper(won, people):
    html = open_table(first_game(won=won, people=people)).html
    assert "t-front-page" in html
    assert "t-story" not in html


def test_a_resigned_game_has_no_story():
    record = first_game(won=False)
    player = open_table(replace(record, moves=record.moves[:20]))
    resign(player)
    assert "t-report" in player.html
    assert "t-story" not in player.html


def test_with_a_phone_each_every_loser_sees_their_own_story_and_a_watcher_none():
    evening = Evening("Ann", "Bob").start()
    watcher = evening.arrive()
    evening.play()
    evening.network.until(lambda: watcher.state == "over")
    winners = GameHistory(saved(evening.host)).winners
    for seat, name in enumerate(("Scotch", "Ann", "Bob")):
        story = evening.players[seat].html.partition("t-story")[2].partition("</h2>")[0]
        assert (f"<b>{name}</b>" in story) == (seat not in winners)
    assert "t-story" not in watcher.html


def test_whoever_only_finished_a_game_is_not_told_that_its_moments_were_theirs():
    evening = Evening("Ann", "Bob").start()
    late = [evening.arrive() for _ in evening.guests]
    visitors = list(evening.host.app._screen._hosting.party.visitors)[-2:]
    play_most_of_it(evening)
    for seat, visitor in enumerate(visitors, 1):
        hand(evening, seat, visitor)
        evening.host.tap("answer 1")
        evening.host.open()
    evening.play([*evening.players, *late])
    assert not {1, 2} <= set(GameHistory(saved(evening.host)).winners)
    for phone in late:
        assert "made most of your seat" in phone.text
        assert "t-story" not in phone.html
