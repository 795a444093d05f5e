"""A won episode and a solved puzzle, in a real browser."""

from harness.driver import act
from pygames.noir.casebook.book import book
from pygames.noir.puzzles.listing import puzzles
from tests.noir.ui.tabletop import taps_through


def make(tab, decisions):
    for taps in decisions:
        for action in taps:
            tab.tap(act(action))


def test_the_first_episode_and_the_days_puzzle_are_solved_and_remembered(warm):
    tab = warm("/noir/casebook/1", hurry=True)
    tab.tap(act("start"))
    make(tab, taps_through(book()["1"].solution()))
    assert tab.page.locator(".n-big-stars .is-now").count() == 3
    tab.tap("a[href='#/noir/casebook/2']")
    tab.page.wait_for_selector("text=The Locksmith")

    tab.go("/").tap(".home-tiles a[href='#/noir/puzzle']")
    link = tab.page.get_attribute(".n-daily-puzzle a", "href")
    puzzle = puzzles()[int(link.rpartition("/")[2])]
    first, *rest = taps_through(puzzle.solution(), len(puzzle.position().moves))
    make(tab.go(link[1:]), [first])
    make(tab.reload(), rest)
    assert tab.state == "over"
    assert "Flawless" in tab.go("/").page.inner_text(".home-tiles")
    assert tab.page.inner_text(".box-noir .cover-go") == "Episode 2"


def test_the_first_episodes_stars_and_start_button_fit_a_phone(warm):
    tab = warm("/noir/casebook")
    tab.tap("a.n-episode-photo[aria-current]")
    start = tab.page.locator(act("start")).bounding_box()
    goals = tab.page.locator(".n-goals").bounding_box()
    assert start["y"] + start["height"] <= tab.page.viewport_size["height"]
    assert goals["y"] + goals["height"] <= start["y"]
