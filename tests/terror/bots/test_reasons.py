"""No reason is given unless what it says holds, as the engine plays it out."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random
from typing import NamedTuple

import pytest

from pygames.core.bots import LEVELS, finish
from pygames.core.luck import Rng
from pygames.core.messages import LANGUAGES, Translator
from pygames.core.record import Record
from pygames.match.analysis import Analysis
from pygames.match.headless import play_out, replay
from pygames.terror.bots import levels
from pygames.terror.bots.coach import COACH
from pygames.terror.bots.placing_reasons import against_placing
from pygames.terror.bots.search import Effort, weigh_moves
from pygames.terror.bots.weights import trained
from pygames.terror.game import GAME
from pygames.terror.options import HERO
from pygames.terror.rules import events, masterminds, scoring
from pygames.terror.rules.cards import VALUE, action_name, still_held, without
from pygames.terror.rules.dice import CHALLENGES, dice_of, throws
from pygames.terror.rules.dice import cover as covering
from pygames.terror.rules.moves import Challenge, Discard, Placement, Roll, Take
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase
from pygames.terror.text.reasons import MESSAGES
from tests.any_rules import any_rules
from tests.faults import faulty_game
from tests.terror.bots import placing_conditions
from tests.terror.reveals import decisions
from tests.terror.tables import DEAL, Table

GAMES = 24


class Said(NamedTuple):
    state: object
    move: object
    #: The move that it is compared with, in a review.
    played: object
    values: dict

    @property
    def me(self):
        return self.state.detectives[self.move.seat]

    @property
    def rules(self):
        return self.state.rules


def richer_take(state):
    seat = state.waiting[0]
    view = GAME.view(state, seat)
    top, bottom = (view.points(seat, card) for card in view.prizes(state.incident))
    return Take(seat, int(bottom > top))


def settled(state, move, faces):
    """The state and the events once the incident is over, if nobody else throws."""
    state, told, incident = state.copy(), [], state.incident

    def hear(event):
        if state.incident == incident:
            told.append(event)

    state.apply(move, hear)
    if faces:
        state.apply(Roll(faces), hear)
    while state.incident == incident and state.phase.value in ("challenge", "take", "discard"):
        seat = state.waiting[0]
        if state.phase is Phase.DISCARD:
            state.apply(Discard(seat, state.detectives[seat].unset[0]), hear)
        else:
            state.apply(
                richer_take(state) if state.phase is Phase.TAKE else Challenge(seat, "pass"), hear
            )
    return state, told


def rolls(said, dice=None):
    move = Challenge(said.move.seat, dice or said.move.dice)
    faces = product(range(1, said.rules.die_faces + 1), repeat=len(CHALLENGES[move.dice]))
    return [settled(said.state, move, roll) for roll in faces]


def percent(said, happens, dice=None):
    ways = [any(happens(event, said.move.seat) for event in told) for _, told in rolls(said, dice)]
    return 100 * sum(ways) / len(ways)


def falls(event, seat):
    return isinstance(event, events.Casualty | events.Martyred) and event.seat == seat


def hurt(event, seat):
    return isinstance(event, events.Rolled) and any(throw.damage for throw in event.throws)


def places(event, seat):
    return (isinstance(event, events.Won) and event.seat == seat) or (
        isinstance(event, events.DeadHeat) and seat in event.seats
    )


def risks(said, name="risk", dice=None):
    return abs(percent(said, falls, dice) - said.values[name]) <= 0.5


def wins(event, seat):
    return places(event, seat) and event.place == 1


def quoted(said, happens, name, dice=None):
    """Whether a figure is the engine's, as long as nobody else throws."""
    return abs(percent(said, happens, dice) - said.values[name]) <= 0.5


def beside_the_played(said, happens, ours="then", theirs="now"):
    """How far the better move's figure is above the played one's. Both must be the engine's."""
    if quoted(said, happens, ours) and quoted(said, happens, theirs, said.played.dice):
        return said.values[ours] - said.values[theirs]
    return 0


def places_more(said, other):
    return percent(said, places) - percent(said, places, other)


def may_gain(said):
    """Whether a success can better the place, or hold it against those who throw later."""
    outcomes = {place_won(told, said.move.seat) for _, told in rolls(said)}
    holds_it = len(said.state.waiting) > 1 and percent(said, places, "pass")
    return len(outcomes) > 1 or holds_it


def place_won(told, seat):
    return next(((type(event), event.place) for event in told if places(event, seat)), None)


def falling_pays(said):
    """On the game's last throw the engine shows it. Before that it is the bot's opinion."""
    state = said.state
    if (state.season, state.incident, len(state.waiting)) != (3, 5, 1):
        return True
    ((_, unhurt),) = final_leads(said, "pass")
    return max(lead for fell, lead in final_leads(said) if fell) > unhurt


def final_leads(said, dice=None):
    """For each roll, whether the detective fell, and his lead once he has made his best discard."""
    move, found = Challenge(said.move.seat, dice or said.move.dice), []
    for faces in product(range(1, said.rules.die_faces + 1), repeat=len(CHALLENGES[move.dice])):
        state = said.state.copy()
        state.apply(move)
        if faces:
            state.apply(Roll(faces))
        fell = any(falls(event, move.seat) for event in settled(said.state, move, faces)[1])
        found.append((fell, best_lead(state, move.seat)))
    return found


def best_lead(state, seat):
    if state.over:
        scores = list(GAME.outcome(state).scores)
        return scores.pop(seat) - max(scores)
    decider = state.waiting[0]
    moves = [Discard(decider, card) for card in state.detectives[decider].unset]
    leads = []
    for move in [richer_take(state)] if state.phase is Phase.TAKE else moves:
        after = state.copy()
        after.apply(move)
        leads.append(best_lead(after, seat))
    return max(leads)


def safe(said):
    return not percent(said, falls)


def paid_for_dying(said):
    dead = (state.detectives[said.move.seat] for state, _ in rolls(said))
    scores = (scoring.score(said.rules, me) for me in dead if me.martyr)
    return {score.martyr + score.wolf for score in scores}


def has_a_bonus(said):
    return scoring.martyr_bonus(said.rules, 9, 2, 5, len(said.state.detectives)) > 0


def may_die_later_for_points(said):
    if not said.me.flipped:
        return said.state.season < 3 and has_a_bonus(said)
    return has_a_bonus(said) or (said.me.skill.points_per_stand_card and said.me.stand)


def trade_pays(said):
    """The open incident's prize is won before the fall, and may be the card to trade."""
    seat, holder = said.move.seat, said.me.copy()
    for event in rolls(said, "pass")[0][1]:
        if isinstance(event, events.Won) and event.seat == seat:
            holder.unset += (event.card,)
        elif isinstance(event, events.DeadHeat) and seat in event.seats:
            holder.unset_assists += 1

    def total(traded):
        me = holder.copy()
        for card in holder.unset:
            if escapes(said, card):
                me.unset, me.unset_assists = without(me.unset, (card,)), me.unset_assists + 1
        if traded in me.unset:
            me.unset, me.unset_assists = without(me.unset, (traded,)), me.unset_assists + 1
        if said.state.season < 3 or said.rules.finale != "as_written" or me.flipped:
            me.set_cards(())
        return scoring.score(said.rules, me).total

    return max(map(total, holder.unset), default=0) > total(None)


def escapes(said, card):
    checked = said.rules.checks_masterminds(said.state.season)
    return checked and masterminds.escapes(said.rules, card, said.me.stand)


def may_be_arrested(said):
    (card,) = (card for card in VALUE if card_name(card) == said.values["mastermind"])
    state = said.state
    seasons = [state.season + 1] * (card in state.dealable()) + [3] * (card in state.discards)
    thanks_to_it = masterminds.escapes(said.rules, card, said.me.stand) and not masterminds.escapes(
        said.rules, card, said.move.cards
    )
    return thanks_to_it and any(map(said.rules.checks_masterminds, seasons))


def adds_cover(said):
    held = Counter(card[0] for card in said.me.stand)
    hurts = said.rules.green_damage or said.rules.red_damage
    return hurts and any(held[card[0]] < 2 for card in said.move.cards)


def keeps(said):
    return said.values["kept"] == list(map(action_name, still_held(said.rules, said.move.cards)))


def prizes(said):
    """The card taken, and the one left."""
    cards = said.state.top[said.state.incident - 1], said.state.bottom[said.state.incident - 1]
    return cards[said.move.row], cards[1 - said.move.row]


def biggest_first(said):
    seen = GAME.view(said.state, said.move.seat).top
    pairs = [(VALUE[top], card) for top, card in zip(seen, said.move.cards, strict=True) if top]
    return all(a <= b for low, a in pairs for high, b in pairs if low < high)


def can_die_there(said):
    column, me, state = said.values["incident"] - 1, said.me, said.state
    cover = covering(said.rules, me.stand, (state.top[column], state.bottom[column]))
    fatal = (
        sum(t.damage for t in throws(dice_of(said.rules, "both"), (1, 1), column + 1, cover))
        >= me.damage_limit
    )
    bonus = scoring.martyr_bonus(
        said.rules, VALUE[state.top[column]], state.season, column + 1, len(state.detectives)
    )
    bonus += len(me.stand) * me.skill.points_per_stand_card
    lowest = said.move.cards[column] == min(said.move.cards)
    differs = said.played is None or said.played.cards[column] != said.move.cards[column]
    return me.flipped and fatal and lowest and differs and said.values["bonus"] == bonus > 0


def catches_up(said):
    power = said.me.powers[-1]
    ahead = GAME.view(said.state, said.move.seat).standings()
    most = sum(t.power for t in throws(dice_of(said.rules, said.move.dice), (5, 5), 1, 0))
    return any(
        rival > ahead[said.move.seat] and rival[1] <= power + most for rival in ahead.values()
    )


def moved(one, other):
    return [card_name(card) for card in (Counter(one.cards) - Counter(other.cards)).elements()]


def set_bonus(said):
    me = said.me.copy()
    me.set_cards(said.move.cards)
    return scoring.score(said.rules, me).sets


def moved_to_stand(said):
    return next(card for card in said.move.cards if card_name(card) == said.values["card"])


def arrests_with_the_played(said):
    mastermind = f"{moved_to_stand(said)[0]}{said.rules.mastermind}"
    return not masterminds.escapes(said.rules, mastermind, said.me.stand + said.played.cards)


def covers_more(said):
    prizes = (moved_to_stand(said), None)
    better, played = (
        covering(said.rules, said.me.stand + move.cards, prizes)
        for move in (said.move, said.played)
    )
    return said.rules.has_damage and played < min(better, 2)


def opinion(said):
    """Says only what the bot thinks best."""
    return True


CONDITIONS = {
    "first_keep": lambda s: keeps(s) and s.played is None,
    "first_hero": lambda s: keeps(s) and s.move.cards[s.values["incident"] - 1] == HERO,
    "biggest_first": biggest_first,
    "by_feel": opinion,
    "second_best": lambda s: s.played is None,
    "second_martyr": can_die_there,
    "pass_risk": lambda s: (
        s.values["risk"] > 0 and risks(s, dice="both") and places_more(s, "both") < 0
    ),
    "pass_placed": lambda s: percent(s, places) == 100,
    "pass_no_gain": opinion,
    "pass_content": lambda s: percent(s, places) == 100,
    "pass_afraid": lambda s: s.me.flipped,
    "dice_close": catches_up,
    "dice_martyr": lambda s: risks(s) and paid_for_dying(s) == {s.values["bonus"]} != {0},
    "dice_casualty": lambda s: risks(s) and not s.me.flipped and may_die_later_for_points(s),
    "dice_trade": lambda s: risks(s) and trade_pays(s),
    "dice_fall": lambda s: risks(s) and s.values["risk"] > 0 and falling_pays(s),
    "dice_place": lambda s: risks(s) and quoted(s, places, "then") and places_more(s, "pass") > 0,
    "dice_place_safe": lambda s: (
        safe(s) and quoted(s, places, "then") and places_more(s, "pass") > 0
    ),
    "dice_improve": lambda s: risks(s) and may_gain(s),
    "dice_on_balance": opinion,
    "others_may_throw": lambda s: (
        len(s.state.waiting) > 1 and holds(s.state, (s.move, s.values["reason"]), s.played)
    ),
    "dice_covered": lambda s: not percent(s, hurt),
    "dice_last": lambda s: safe(s) and s.state.incident == 5,
    "dice_wound": lambda s: (
        safe(s) and percent(s, hurt) and s.state.incident < 5 and may_die_later_for_points(s)
    ),
    "dice_safe": safe,
    "take_better": lambda s: s.values["card"] == card_name(prizes(s)[0]),
    "take_escapes": lambda s: escapes(s, prizes(s)[1]) and not escapes(s, prizes(s)[0]),
    "take_bigger": lambda s: VALUE[prizes(s)[0]] >= VALUE[prizes(s)[1]],
    "discard_only": lambda s: s.me.unset == (s.move.card,),
    "discard_escapes": lambda s: escapes(s, s.move.card),
    "discard_least": opinion,
    "coop_set": lambda s: not s.move.cards and set_bonus(s) == s.values["bonus"] > 0,
    "coop_all": lambda s: (
        s.rules.set_points and (s.state.season == 1 or s.rules.finale != "as_written")
    ),
    "style_plain": opinion,
    "stand_mastermind": may_be_arrested,
    "stand_some": lambda s: adds_cover(s) and len(s.move.cards) < len(s.me.unset),
    "stand_all": lambda s: adds_cover(s) and len(s.move.cards) == len(s.me.unset),
    **placing_conditions.CONDITIONS,
    "fault_and_gain": lambda s: all(
        holds(s.state, (s.move, part), s.played) for part in s.values.values()
    ),
    "dice_safer": lambda s: (
        beside_the_played(s, falls, "risk", "other_risk") < 0 and places_more(s, s.played.dice) < 0
    ),
    "dice_safer_for_nothing": lambda s: (
        beside_the_played(s, falls, "risk", "other_risk") < 0 and places_more(s, s.played.dice) > -1
    ),
    "dice_places_more": lambda s: beside_the_played(s, places) > 0,
    "dice_wins_more": lambda s: beside_the_played(s, wins) > 0,
    "dice_less_damage": lambda s: beside_the_played(s, hurt) < 0 and s.state.incident < 5,
    "coop_scores_more": lambda s: (
        set_bonus(s) - set_bonus(s._replace(move=s.played)) == s.values["points"] > 0
        and s.values["cards"] == moved(s.played, s.move)
    ),
    "stand_arrests": lambda s: may_be_arrested(s) and not arrests_with_the_played(s),
    "stand_covers": covers_more,
    "coop_keeps_chance": lambda s: (
        s.values["cards"] == moved(s.played, s.move) and CONDITIONS["coop_all"](s)
    ),
    "stand_instead": lambda s: s.values["cards"] == moved(s.move, s.played),
    "coop_instead": lambda s: s.values["cards"] == moved(s.played, s.move),
    "style_instead": lambda s: (
        (s.values["to_stand"], s.values["to_coop"])
        == (moved(s.move, s.played), moved(s.played, s.move))
    ),
}
#: What the lab's scripted styles say. No player is shown these.
SCRIPTED = {"dice_to_fall", "pass_to_last", "low_to_fall", "scripted"}


def holds(state, advice, played=None):
    move, reason, *_ = advice
    assert all(Translator(language)(reason) for language in LANGUAGES)
    condition = CONDITIONS[reason.key.rpartition(".")[2]]
    return condition(Said(state, move, played, reason.values))


def reasons_given(seed):
    """At each decision of one seat, in a game of random rules that is partly played at random."""
    rng = Random(seed)
    seats = GAME.seats(rng.randint(3, 5), seed)
    rules = any_rules(GAME, len(seats), rng) | {"first_season": 1 + (seed % 4 == 0)}
    if seed % 2:  # The rarer reasons need the usual dice and cards.
        rules = dict(list(rules.items())[:7])
    given = []

    def ask(state, played):
        if played.seat not in (0, 1) or (state.phase.value == "second" and played.seat):
            return
        view = GAME.view(state, played.seat)
        for level in LEVELS:
            given.append((state.copy(), finish(levels.bot(level)(view, Rng(seed))), None))
        found = finish(
            weigh_moves(view, trained(), Effort(16, 8, first_noise=0, samples=32), Rng(seed))
        )
        if found.against and found.choice != played:
            given.append((state.copy(), (found.choice, found.against(played)), played))

    players = [rng.choice(["random", "normal"]) for _ in seats]
    play_out(Record("terror", rules, seats, deal=seed, bot_seed=seed), players, before_move=ask)
    return given


def test_every_reason_has_a_condition():
    assert CONDITIONS.keys() == MESSAGES.keys() - SCRIPTED


def test_no_reason_appears_without_its_condition():
    given = [said for seed in range(GAMES) for said in reasons_given(seed)]
    assert [
        (str(advice[1]), state)
        for state, advice, played in given
        if not holds(state, advice, played)
    ] == []
    reasons = [advice[1] for _, advice, _ in given]
    reasons += [reason.values["reason"] for reason in reasons if "reason" in reason.values]
    unheard = CONDITIONS.keys() - {reason.key.rpartition(".")[2] for reason in reasons}
    unheard -= placing_conditions.CONDITIONS.keys()
    unheard -= {"stand_instead", "coop_instead", "style_instead"}  # These are the last resort.
    assert len(unheard) <= 2, unheard


def test_every_reason_for_a_placement_is_given_and_only_with_its_condition():
    heard = Counter()
    for seed in range(40):
        rng = Rng(seed)
        asked = decisions(seed, "first", usual=seed % 2) + decisions(seed, "second", usual=seed % 2)
        for state, seat in asked[seed % 3 :: 3]:
            view = GAME.view(state, seat)
            found = finish(
                weigh_moves(view, trained(), Effort(0, 0, first_noise=0, samples=16), rng)
            )
            # Two swapped cards leave the fewest reasons to choose from, and so show the rare ones.
            for one, other in combinations(range(5), 2):
                cards = list(found.choice.cards)
                cards[one], cards[other] = cards[other], cards[one]
                played = Placement(seat, tuple(cards))
                if one == other - 1:
                    played = GAME.random_move(state, seat, rng)
                if played == found.choice:
                    continue
                reason = found.against(played)
                parts = reason.values.values() if "fault" in reason.values else [reason]
                for part in parts:
                    name = part.key.rpartition(".")[2]
                    heard[name] += 1
                    if heard[name] <= 30:
                        assert holds(state, (found.choice, part), played), (seed, str(part))
    assert placing_conditions.CONDITIONS.keys() - heard.keys() <= {
        "wasted_on_hero",
        "hero_is_alone",
    }
    assert heard["on_balance"] < 0.1 * heard.total()


@pytest.mark.parametrize(
    ("first", "better", "played", "told"),
    [
        ("H 0 1 2 3", "0 6 5 4 3", "6 0 5 4 3", "6 is wasted on incident 1, where your Hero Time"),
        ("0 0 1 2 3", "H 6 5 4 3", "6 H 5 4 3", "On incident 1 no rival can play Hero Time"),
    ],
)
def test_a_hero_time_that_no_rival_can_answer_is_named(first, better, played, told):
    table = Table().play(f"deal {DEAL}", f"scotch place {first}")
    table.play("wolf place 6 5 4 3 H", "lloyd place 6 5 4 3 H")
    better, played = (GAME.parse(table.state, f"scotch place {each}") for each in (better, played))
    reason = against_placing(table.view("scotch"), better.cards, played.cards, lambda *_: 0, {})
    assert told in str(reason)
    assert holds(table.state, (better, reason), played)


@pytest.mark.parametrize(
    ("name", "false"), [("last-throw", "martyr’s bonus"), ("no-bonus", "Dying here pays")]
)
@pytest.mark.parametrize("seed", range(4))
def test_a_hint_promises_no_bonus_that_cannot_be_had(name, false, seed):
    state = replay(faulty_game(name))
    advice = finish(levels.bot("hard")(GAME.view(state, 0), Rng(seed)))
    assert false not in str(advice.reason)
    assert holds(state, advice)


def test_a_review_names_an_incident_on_which_the_two_moves_differ():
    record, compared = faulty_game("second-cards"), 0
    for made, text in enumerate(record.moves):
        state = replay(replace(record, moves=record.moves[:made]))
        if state.phase is Phase.SECOND and text.startswith("scotch"):
            played = GAME.parse(state, text)
            best = finish(COACH.judge(GAME.view(state, 0), played, Rng(made))).best
            if best.move != played:
                compared += 1
                assert holds(state, best, played)
    assert compared


def reviewed(record):
    """The state, the move played and the coach's advice at each decision that it faults."""
    analysis = Analysis(record, 0)
    while len(analysis.judged) < len(analysis.decisions):
        finish(analysis.analyse_next())
    for judged in analysis.judged:
        stop = analysis.stops[judged.stop]
        if judged.severity:
            state = replay(replace(record, moves=record.moves[: stop.moves]))
            yield state, stop.move, judged.verdict.best


@pytest.mark.parametrize(
    ("name", "season", "incident", "told"),
    [
        ("only-a-fall-wins", 3, 5, "A fall would trade one of your cards"),
        ("bonus-not-named", 3, 5, "Dying here pays"),
        ("worse-odds-1", 1, 2, "The risk of damage is 25%, not 44%"),
        ("worse-odds-2", 3, 2, "The risk of falling is 0%, not 25%"),
        ("sound-choice", 1, 4, "The risk of falling is 0%, not 50%"),
    ],
)
def test_a_review_gives_the_reason_that_favours_the_better_move(name, season, incident, told):
    reasons = {}
    for state, played, advice in reviewed(faulty_game(f"review-{name}")):
        assert holds(state, advice, played), str(advice.reason)
        if state.phase is Phase.CHALLENGE:
            reasons[state.season, state.incident] = str(advice.reason)
    assert told in reasons[season, incident]


def test_a_hint_quotes_the_figure_of_the_choice_below_it():
    record = faulty_game("review-sound-choice")
    view = GAME.view(replay(replace(record, moves=record.moves[:9])), 0)
    reason = str(finish(levels.bot("hard")(view, Rng(0))).reason)
    assert "first or second place to 89%" in reason
    assert reason.endswith("Later throws may still overtake you.")
