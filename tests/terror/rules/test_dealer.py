"""Deal numbers are public: the golden values here must never change."""

from collections import Counter

from pygames.terror.game import GAME
from tests.terror.tables import Table


def declared(dice, roles="scotch wolf lloyd"):
    table = Table(roles).bid(scotch="6 5", wolf="0 1", lloyd="3 3")
    return table.play(f"wolf challenge {dice}").state


def test_golden_deals():
    states = [Table(season=season).state for season in (1, 3)]
    assert [GAME.notation(state, GAME.chance(state, 24)) for state in states] == [
        "deal Y2 B4 R2 R3 P6 / G3 G3 G2 B3 P4",
        "deal R3 P2 Y4 P4 W3 / P6 Y6 Y3 R6 G6",
    ]


def test_golden_rolls():
    rolls = [GAME.chance(declared("both"), deal).faces for deal in (1, 2, 3, 24)]
    assert rolls == [(4, 7), (7, 1), (3, 3), (5, 2)]


def test_a_die_shows_the_same_face_whatever_the_seat_or_the_other_die():
    for deal in range(20):
        green, red = GAME.chance(declared("both"), deal).faces
        assert GAME.chance(declared("green", "wolf lloyd scotch"), deal).faces == (green,)
        assert GAME.chance(declared("red"), deal).faces == (red,)


def test_dice_and_deals_are_fair():
    rolling, dealing = declared("both"), Table().state
    rolls = Counter(GAME.chance(rolling, deal).faces for deal in range(6400))
    assert len(rolls) == 64
    assert all(60 < count < 140 for count in rolls.values())
    first_cards = Counter(GAME.chance(dealing, deal).top[0] for deal in range(3000))
    per_copy = [count / (2 if card[1] == "3" else 1) for card, count in first_cards.items()]
    assert len(per_copy) == 24
    assert all(65 < count < 135 for count in per_copy)
