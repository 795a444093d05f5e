from tests.every_game import with_dicey  # noqa: F401 - a fixture
