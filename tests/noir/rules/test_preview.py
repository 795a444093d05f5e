"""The preview against the engine, which is run through every order of the deck."""

from copy import copy
from fractions import Fraction

import pytest

from pygames.match.headless import replay
from pygames.noir.game import GAME
from pygames.noir.rules.moves import Choose, Draw, DrawVictim
from pygames.noir.rules.preview import UNSEEN, PreviewState
from pygames.noir.rules.steps import VICTIM_STEPS
from tests.noir.ui.tabletop import dealt, deck


def endings(state, texts, odds=Fraction(1)):
    """Each state that these decisions can lead to, with its probability. Cards alike count once."""
    if state.over or (state.deciders() and not texts):
        yield state, odds
        return
    if state.deciders():
        ways, texts = [(GAME.parse(state, texts[0]), 1)], texts[1:]
    elif state.step in VICTIM_STEPS:
        ways = [(DrawVictim(state.unseen_victims[0]), 1)]
    else:
        kinds = ([card for card in state.deck if card.mad == mad] for mad in (True, False))
        ways = [(Draw(kind[0]), Fraction(len(kind), len(state.deck))) for kind in kinds if kind]
    for move, share in ways:
        following = copy(state)
        following.apply(move)
        yield from endings(following, texts, odds * share)


def previewed(state, *texts):
    table = PreviewState(GAME.view(state, 0))
    for text in texts:
        table = table.after(GAME.parse(state, text))
    return table


@pytest.mark.parametrize("checks", [1, 2, 4], ids=["few", "more", "past the deck's end"])
def test_the_odds_of_madness_are_the_engines(checks):
    changes = {f"c{n}": {"effects": " ".join(["check"] * checks)} for n in (1, 3, 4)}
    changes |= {f"c{n}": {"marks": "madness"} for n in (2, 9, 10, 11)}
    state = replay(dealt(deck(changes=changes), madness_limit=3))
    texts = ("play v1", "pass", "play v1", "play v2")
    table, ends = previewed(state, *texts), list(endings(state, texts))
    assert table.checks == 3 * checks
    assert table.chance_of_madness == pytest.approx(sum(odds for end, odds in ends if end.madness))
    breaking = sum(odds for end, odds in ends if end.result == "madness")
    assert table.chance_of_losing == pytest.approx(breaking)
    assert 0 < breaking < 1


def test_nothing_is_done_with_an_unseen_card():
    state = replay(dealt(deck(changes={"c2": {"effects": "take_lead"}})))
    assert previewed(state, "pass", "play v1").after(Choose(UNSEEN)) is None
    table = previewed(state, *["pass"] * 5)
    assert table.leads == (UNSEEN,) * 5
    assert table.after(GAME.parse(state, "pass")) is None


def test_a_search_finds_any_card_that_may_be_in_the_deck():
    state = replay(dealt(deck(changes={"c1": {"effects": "search"}})))
    table = previewed(state, "play v1", "choose c20", "choose c6")
    assert [card.id for card in table.hand] == ["c7", "c8", "c20"]
    assert len(table.deck) == 10
    assert previewed(state, "play v1", "choose c2") is None
