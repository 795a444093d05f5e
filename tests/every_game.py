"""The real games and the template, for the tests that every game must pass."""

import pytest

from pygames import registry
from pygames.core import messages
from tests.dicey.manifest import MANIFEST as DICEY

GAME_IDS = (*registry.GAMES, DICEY.id)
EVERY_GAME = pytest.mark.parametrize("game", GAME_IDS)


@pytest.fixture(scope="module", autouse=True)
def with_dicey():
    """Importing this fixture into a test module registers Dicey for that module's tests."""
    registry.register(DICEY)
    yield
    del registry.GAMES[DICEY.id], messages.GAME_PACKAGES[DICEY.id]
