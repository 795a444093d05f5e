"""The planner's model against the engine, from every decision to the next."""

from collections import Counter

from build.train._noir_decks import invent_deck, invent_rules
from pygames.core.luck import Rng
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.bots import branches
from pygames.noir.bots.card_sets import card_sets
from pygames.noir.bots.model import Model
from pygames.noir.game import GAME
from pygames.noir.rules import events
from pygames.noir.rules.moves import Accept, Decline, Swap
from pygames.noir.rules.steps import QUESTIONS, Step
from tests.noir.positions import FIVE_TYPES, table


def modelled(state):
    return Model.of(GAME.view(state, 0), card_sets(state.cards.clues, state.rules))


def compare(state, move, deal):
    """Check that the model agrees with the engine after the move, and return what came next."""
    view, model, after, told = GAME.view(state, 0), modelled(state), state.copy(), []
    after.apply(move, told.append)
    while not (after.over or after.deciders()):
        after.apply(GAME.chance(after, deal), told.append)
    if isinstance(move, Swap):
        assert branches.after_move(model, view, move) == [modelled(after)]
        return "swap"
    checks = [event for event in told if isinstance(event, events.Checked)]
    checked = model.sets.set_of({event.card for event in checks})
    mad = sum(event.mad for event in checks)
    steps, real = branches.make(model, view, move), modelled(after)
    asked = after.step in QUESTIONS
    if asked and not real.pile(QUESTIONS[after.step]) & ~checked:
        # All the cards that it asks about are unseen, so the model is asked about another.
        steps = (*steps[: len(steps) - len(after.agenda)], Step.HAND_LIMIT)
        assert branches.run_on(model, steps) or not model.hand
    else:
        left = branches.run_on(model, steps)
        assert left == (after.agenda if asked else ()) or not model.odds

    assert (model.hand, model.picture, model.expert) == (real.hand, real.picture, real.expert)
    assert (model.closed, model.madness) == (real.closed, real.madness & ~checked)
    assert model.won == (after.result == "won")
    if after.over:
        assert model.won or not model.odds[mad:]
        return after.result
    assert model.odds[mad] > 0
    assert (model.time, model.victims_left) == (real.time, real.victims_left)
    # A new victim is unseen, and so is his edge.
    assert [case[not case.cards :] for case in model.cases] == [
        c[not c.cards :] for c in real.cases
    ]
    assert model.leads == real.leads[: len(model.leads)]
    assert (model.discard & ~checked, model.coming & ~checked) == (
        real.discard & ~checked,
        real.coming & ~checked,
    )
    # A mad card that was drawn before a shuffle is still counted in the deck.
    shuffled = any(isinstance(event, events.Shuffled) for event in told)
    assert 0 <= model.deck_size - real.deck_size <= mad * shuffled
    return after.step


def test_the_model_follows_the_engine_on_every_decision():
    followed, decisions = Counter(), 0
    for deal in range(60):
        deck = invent_deck(deal) if deal % 2 else None
        record = Record("noir", invent_rules(Rng(deal)), deck=deck, deal=deal, bot_seed=0)

        def note(state, move, deal=deal):
            if state.deciders():
                followed[compare(state, move, deal)] += 1

        moves = play_out(record, [("random", "easy", "normal")[deal % 3]], before_move=note)[
            0
        ].moves
        decisions += sum(not move.startswith(("draw", "victim")) for move in moves)
    assert followed.total() == decisions > 2000
    assert followed.keys() >= {*QUESTIONS, "turn", "swap", "won", "madness", "victims"} - {
        "return_time"
    }


def test_it_follows_the_closing_of_the_last_case():
    state = table(cases=[FIVE_TYPES], time="f6")
    close = GAME.parse(state, "close v1")
    assert compare(state, close, deal=1) == "return_time"
    state.apply(close)
    assert compare(state, Accept(), deal=1) == compare(state, Decline(), deal=1) == "turn"
