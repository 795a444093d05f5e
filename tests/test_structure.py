"""The shape of the code, where import-linter's contracts cannot hold it."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from pygames.kit.widgets import button
from pygames.registry import GAMES
from pygames.shell.screens.about import AboutScreen
from tests.fakes import Player

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "pygames"


def mentions(pattern, paths):
    return [str(path) for path in paths if re.search(pattern, path.read_text("utf-8"))]


def test_no_modules_import_each_other_in_a_circle_even_late_or_for_types():
    graph = grimp.build_graph("pygames", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


def test_shared_code_names_no_game_and_none_of_its_notions():
    python = [
        path
        for path in PACKAGE.glob("*/**/*.py")
        if path.relative_to(PACKAGE).parts[0] not in GAMES
    ]
    web = [*ROOT.glob("web/styles/*.css"), *ROOT.glob("web/**/*.js")]
    words = r"(?i)\bterror|noir|detective|veteran|mastermind"
    # The one is the site's own description, for search engines.
    assert mentions(words, [*python, PACKAGE / "records.py", *web]) == [
        str(PACKAGE / "site/text/page.py")
    ]


def test_only_catalogues_and_what_an_import_statement_asked_for_are_imported_by_string():
    assert sorted(mentions("import_module|__import__", PACKAGE.rglob("*.py"))) == [
        str(PACKAGE / "core/messages.py"),
        str(PACKAGE / "match/importing.py"),
    ]


def test_no_tool_patches_the_path_or_imports_the_tests():
    tools = [*ROOT.glob("build/**/*.py"), *ROOT.glob("harness/*.py")]
    assert len(tools) > 20
    assert not mentions(r"sys\.path|(from|import) (e2e|tests)\b", tools)


@pytest.mark.parametrize("action", ["nothing", "close_sheet 1", "answer"])
def test_a_button_that_no_handler_would_take_fails_any_test_that_shows_it(action, monkeypatch):
    monkeypatch.setattr(AboutScreen, "draw", lambda self: button("?", action))
    with pytest.raises(AssertionError, match="no handler"):
        Player("/about")
