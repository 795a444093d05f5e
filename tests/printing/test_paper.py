from itertools import combinations, product

import pytest

from pygames.printing.paper import BACKS, CARD_SIZES, PAPERS, Paper, grid_for

EVERY_PAPER = [Paper(*each) for each in product(PAPERS, CARD_SIZES, BACKS, (False, True))]


@pytest.mark.parametrize(
    ("paper", "count"),
    [
        (Paper(), 9),
        (Paper("letter"), 9),
        (Paper("letter", "bridge"), 9),
        (Paper(card="business"), 10),
        (Paper("letter", "business"), 8),
        (Paper(has_bleed=True), 8),
        (Paper(backs="fold"), 4),
    ],
)
def test_a_sheet_holds_as_many_cards_as_fit(paper, count):
    assert len(grid_for(paper).fronts()) == count


def test_business_cards_lie_on_the_perforations():
    corners = [(at.x - 91 / 2, at.y - 55 / 2) for at in grid_for(Paper(card="business")).fronts()]
    assert corners == [(14 + 91 * column, 11 + 55 * row) for row in range(5) for column in (0, 1)]


@pytest.mark.parametrize("paper", EVERY_PAPER, ids=str)
def test_no_card_overlaps_another_or_a_printers_blank_edge(paper):
    grid = grid_for(paper)
    places = grid.fronts()
    if paper.backs == "fold":
        places += [grid.behind(place) for place in places]
    across, down = (extent + 2 * paper.bleed for extent in grid.cut_size)
    width, height = paper.size
    assert min(min(at.x, width - at.x) for at in places) - across / 2 >= 6
    assert min(min(at.y, height - at.y) for at in places) - down / 2 >= 6
    for one, other in combinations(places, 2):
        assert abs(one.x - other.x) > across - 0.01 or abs(one.y - other.y) > down - 0.01
