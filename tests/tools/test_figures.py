"""The figures in the docs, and the tools that write them."""

import re
from importlib import import_module

import pytest

from build import run
from build.measure import _figures
from build.measure._figures import FIGURES_PAGE, ROOT, Block, Figures

MARKED = re.compile(r"<!-- figures: (.*?) -->\n(.*?)<!-- end -->", re.DOTALL)
FIRST = "<!-- figures: a -->\nold\n<!-- end -->\n"
SECOND = "間\n<!-- figures: ab -->\nother\n<!-- end -->\n"
EXAMPLE = Figures("a", "Title", "measure a", "It counts\n    things.", ("x", "y"))


def declared(kind):
    """Yield each value of this type at a tool's top level, with the tool's command."""
    for folder in run.FOLDERS:
        for name in run.tools(folder):
            for value in vars(import_module(f"build.{folder}.{name}")).values():
                for item in value.values() if isinstance(value, dict) else [value]:
                    if isinstance(item, kind):
                        yield item, f"{folder} {name}"


def pages():
    paths = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}


def test_every_mark_has_exactly_one_tool():
    marked = []
    for page, text in pages().items():
        names = re.findall(r"<!-- figures: (.*?) -->", text)
        assert len(names) == len(set(names)), page
        assert len(names) == text.count("<!-- end -->"), page
        marked += [Block(page, name) for name in names]
    tables = [figures.block for figures, _ in declared(Figures)]
    others = [block for block, _ in declared(Block)]
    assert sorted(tables + others) == sorted(marked)


def test_only_the_figures_page_the_readme_and_the_balance_report_have_marks():
    marked = {page for page, text in pages().items() if "<!-- figures:" in text}
    assert marked == {FIGURES_PAGE, "README.md", "docs/balance.md", "docs/balance.ja.md"}


def test_every_table_stands_under_the_method_and_the_command_of_its_tool():
    blocks = dict(MARKED.findall(pages()[FIGURES_PAGE]))
    for figures, tool in declared(Figures):
        assert figures.command.split()[:2] == tool.split()
        assert blocks[figures.name].startswith(f"{figures.introduction()}\n| "), f"Run {tool}."


def test_below_its_introduction_the_figures_page_has_only_headings_outside_the_marks():
    _, _, sections = MARKED.sub("", pages()[FIGURES_PAGE]).partition("\n## ")
    assert re.split(r"\n+## ", sections.strip()) == [
        "Bots of 24",
        "Bots of Noir",
        "The casebook",
        "The review",
        "Taps and gestures",
        "Speed and size",
    ]


@pytest.fixture
def page(monkeypatch, tmp_path):
    monkeypatch.setattr(_figures, "ROOT", tmp_path)
    (tmp_path / "docs").mkdir()
    return tmp_path / FIGURES_PAGE


def test_a_table_is_printed_with_its_method_and_replaces_only_its_block(page, capsys):
    page.write_text(f"Before\n{FIRST}{SECOND}", "utf-8")
    EXAMPLE.publish([(r"\1", 2)], write=True, note="A note.")
    text = (
        "### Title\n\n    python3 build/run.py measure a\n\nIt counts things.\n\n"
        "| x | y |\n|---|---|\n| \\1 | 2 |\n\nA note."
    )
    assert text in capsys.readouterr().out
    assert page.read_text("utf-8") == f"Before\n{FIRST.replace('old', text)}{SECOND}"


def test_a_trial_is_printed_and_leaves_the_page_alone(page, capsys):
    page.write_text(FIRST, "utf-8")
    EXAMPLE.publish([(1, 2)], write=False)
    assert capsys.readouterr().out.strip() == "Title\n\n| x | y |\n|---|---|\n| 1 | 2 |"
    assert page.read_text("utf-8") == FIRST


@pytest.mark.parametrize("text", [SECOND, FIRST * 2, "<!-- figures: a -->\n" + SECOND])
def test_a_missing_doubled_or_unended_mark_is_refused(page, text):
    page.write_text(text, "utf-8")
    with pytest.raises(SystemExit, match=r"docs/figures\.md needs exactly one <!-- figures: a -->"):
        EXAMPLE.block.replace("new")
    assert page.read_text("utf-8") == text
