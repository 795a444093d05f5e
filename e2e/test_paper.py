"""The rules, a sheet and the lab's results print whole."""

from pathlib import Path

import pypdfium2
import pytest

from e2e.pdf_pages import squeezed
from harness.driver import act
from pygames.kit.rule_sets import RuleSet
from pygames.lab.link import route_of
from pygames.lab.study import Study, Variant
from pygames.lab.tuning import link as tuning_link
from pygames.lab.tuning.goal import Goal

STUDY = Study("terror", (Variant(), Variant({"assist_value": 1})), (("random",) * 3,), 10)
SEARCH = Goal.of(Study("terror", (Variant(),), (("easy",) * 3,), 10), ["wolf"], 100)
CONTROLS = ".button, [aria-pressed=false], .panel:has(input, .lab-play-buttons)"
TEXT_TO_PRINT = """(root, controls) => {
    const copy = root.cloneNode(true);
    copy.querySelectorAll(controls).forEach(control => control.remove());
    return copy.textContent;
}"""
PAPERS = pytest.mark.parametrize(("language", "paper"), [("en", "A4"), ("ja", "Letter")])


def texts(page, root, tags):
    found = page.locator(f"{root} :is({tags}):not(:is({CONTROLS}) *)")
    return list(map(squeezed, found.all_text_contents()))


def check_prints_whole(page, root, paper):
    """Print the page, and compare the PDF with what is in ``root``. Returns the printed text."""
    document = pypdfium2.PdfDocument(page.pdf(format=paper))
    sheets = [sheet.get_textpage().get_text_bounded().splitlines() for sheet in document]
    sheets = [[squeezed(line) for line in sheet if line.strip()] for sheet in sheets]
    assert all(sheets), "A page is blank."
    printed = "".join(line for sheet in sheets for line in sheet)

    # A heading's words may also be in a sentence, so each is counted on both sides.
    shown = squeezed(page.locator(root).evaluate(TEXT_TO_PRINT, CONTROLS))
    first, *_, last = texts(page, root, "p")
    headings = texts(page, root, "h1, h2, h3")
    for text in (first, last, *headings):
        assert printed.count(text) == shown.count(text), text
    assert {sheet[-1] for sheet in sheets}.isdisjoint(headings), "A heading ends a page."

    ink = document[0].render(scale=0.3, grayscale=True).to_numpy()
    assert ink.mean() > 215, "The page is not white."
    assert ink.min() < 100, "The text is not dark."
    return printed


@PAPERS
@pytest.mark.parametrize("game", ["terror", "noir"])
def test_the_rules_page_prints_whole_without_its_buttons(warm, game, language, paper):
    page = warm(f"/{game}/rules", language=language).page
    printed = check_prints_whole(page, "main", paper)
    assert squeezed(page.text_content(".actions")) not in printed


@PAPERS
def test_a_sheet_prints_whole_and_alone_even_in_a_frame(warm, language, paper):
    draft = RuleSet("Draft 15", {"dummies": 1})
    page = warm(f"/terror/draft/{draft.packed()}", language=language).tap(act("rules")).page
    page.evaluate("app.classList.add('framed')")
    printed = check_prints_whole(page, ".sheet", paper)
    page.evaluate("app.classList.remove('framed')")
    assert printed.startswith(squeezed(page.text_content("#sheet-title")))


@PAPERS
def test_a_study_and_its_report_print_with_their_details_open(warm, language, paper):
    tab = warm(route_of(STUDY), language=language).tap(act("run"))
    printed = check_prints_whole(tab.page, "main", paper)
    assert squeezed(tab.page.locator(".lab-panel h3").last.text_content()) in printed

    with tab.page.expect_download() as started:
        tab.tap(act("report"))
    with tab.page.context.new_page() as report:
        report.emulate_media(color_scheme="dark")
        report.set_content(Path(started.value.path()).read_text("utf-8"))
        printed = check_prints_whole(report, "main", paper)
        assert printed.endswith(squeezed(report.locator("tr").last.text_content()))


def test_a_search_prints_whole_without_its_buttons(warm):
    tab = warm(tuning_link.route_of(SEARCH)).tap(act("run"))
    printed = check_prints_whole(tab.page, "main", "A4")
    assert squeezed(tab.page.text_content(".tune-next")) not in printed
