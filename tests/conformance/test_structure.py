"""The shape that every game's package must have, whatever its files are called."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import grimp

from pygames import registry
from pygames.core import messages
from pygames.core.bots import LEVELS
from pygames.core.game import Game
from pygames.core.messages import LANGUAGES, Translator
from pygames.kit.measures import Metrics
from pygames.kit.table import Table
from tests.core.key_holes import filled_keys, holes_of
from tests.every_game import EVERY_GAME
from tests.fakes import Player

ROOT = Path(__file__).parents[2]


def layers_inside_a_game():
    """Read the layers that import-linter holds the real games to, and rank each from the top."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    (layers,) = (each["layers"] for each in contracts if each["name"] == "Inside a game, too")
    return {name: rank for rank, layer in enumerate(layers) for name in re.findall(r"\w+", layer)}


@EVERY_GAME
def test_a_manifest_gives_every_part_of_the_core(game):
    manifest = registry.manifest(game)
    assert isinstance(manifest.game(), Game)
    assert manifest.game().id == game
    assert isinstance(manifest.table(), Table)
    assert isinstance(manifest.metrics(), Metrics)
    assert all(callable(manifest.bot(level)) for level in LEVELS)
    assert callable(manifest.coach().judge)
    assert manifest.cover().startswith("<svg")
    assert manifest.level_of(manifest.lessons()[0].record) in manifest.levels


@EVERY_GAME
def test_it_has_a_set_up_a_rules_page_a_tutorial_and_a_lab(game):
    for route in (f"/{game}/new", f"/{game}/rules", f"/{game}/tutorial", f"/lab/{game}"):
        player = Player(route)
        assert player.state == "ready"
        assert player.device.address.startswith(route)


@EVERY_GAME
def test_it_has_every_text_that_shared_code_asks_for_in_both_languages(game):
    keys = filled_keys(holes_of(registry.manifest(game)))
    for language in LANGUAGES:
        assert all(Translator(language)(f"{game}.{key}") for key in keys)


@EVERY_GAME
def test_its_imports_point_one_way(game):
    package = messages.GAME_PACKAGES[game]
    rank = layers_inside_a_game()
    graph = grimp.build_graph(
        "pygames" if package.startswith("pygames.") else package, cache_dir=None
    )

    def layer(module):
        name = module.removeprefix(f"{package}.").partition(".")[0]
        return rank.get(name) if module.startswith(f"{package}.") else None

    steps = [
        (layer(module), layer(imported))
        for module in graph.modules
        for imported in graph.find_modules_directly_imported_by(module)
        if None not in (layer(module), layer(imported))
    ]
    assert len(steps) > 10
    assert all(importer <= imported for importer, imported in steps)


@EVERY_GAME
def test_its_manifest_loads_neither_its_table_nor_its_bots(game):
    package = messages.GAME_PACKAGES[game]
    program = f"import sys, {package}.manifest; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert f"{package}.manifest" in loaded
    assert not {f"{package}.{part}" for part in ("ui", "bots", "study", "game")} & set(loaded)
