"""Each playing style shows at every level. build/measure/terror_styles.py measures how clearly."""

from functools import cache
from statistics import mean

import pytest

from build.measure.terror_styles import dossiers
from pygames.core.bots import LEVELS
from pygames.core.luck import Rng
from pygames.match.headless import play_out
from pygames.terror.bots.characters import CHARACTERS
from pygames.terror.game import GAME
from pygames.terror.manifest import MANIFEST
from tests.any_rules import any_rules
from tests.terror.bots.test_bots import new


@cache
def seen_at(level):
    return [dossier for deal in range(12) for dossier in dossiers(level, deal)]


def test_the_manifest_lists_the_characters():
    assert MANIFEST.styles.characters == tuple(CHARACTERS)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("style", "extreme", "figure"),
    [
        ("bluffer", max, "low_first_cards"),
        ("bluffer", max, "bluffs"),
        ("show_off", max, "hero_shown_first"),
        ("show_off", min, "low_first_cards"),
        ("gambler", max, "throws"),
        ("worrier", min, "throws"),
        ("glory_seeker", max, "early_bids"),
        ("glory_seeker", max, "late_falls"),
    ],
)
def test_a_character_stands_out_in_its_habit(level, style, extreme, figure):
    def usual(character):
        return mean(figures[figure] for name, figures in seen_at(level) if name == character)

    assert extreme(CHARACTERS, key=usual) == style


@pytest.mark.parametrize("level", LEVELS)
def test_characters_play_legally_under_any_draft(level):
    for deal in range(8):
        record = new(deal, 5, any_rules(GAME, 5, Rng(deal)))
        styles = Rng(deal).shuffled(list(CHARACTERS))
        assert play_out(record, [f"{style}:{level}" for style in styles])[1].over
