"""Arkham Noir in a real browser, by real taps and keys."""

from dataclasses import replace

import pytest

from build.measure.size import before_ready
from harness.driver import DESKTOP, HURRY, LANDSCAPE, PHONE, PLAYABLE, TABLET, act
from harness.positions import on_table
from pygames.match.headless import replay
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.rules.steps import Step
from pygames.noir.ui.deck_routes import STUDIO
from pygames.noir.ui.links import deal_route
from pygames.records import record_from_data
from tests.faults import FOLDER
from tests.noir.ui.tabletop import (
    HOSTILE,
    as_file,
    dealt,
    deck,
    game_ending_in,
    game_without_leads,
    lead_plays,
    read_deck,
    taps_through,
)

NOTE_FILES_BEFORE_READY = """new MutationObserver(() => {
    if (document.body.dataset.state !== "ready") return;
    window.fetchedBeforeReady ??= performance.getEntriesByType("resource").map(({name}) => name);
}).observe(document, {subtree: true, attributeFilter: ["data-state"]})"""


def tap_through(tab, record, made=0):
    for taps in taps_through(record, made):
        for action in taps:
            tab.tap(act(action))
    assert tab.state == "over"
    assert tuple(tab.save("noir")["moves"]) == record.moves


def test_a_game_is_won(visit):
    record = game_ending_in("won", "normal")
    tab = visit(deal_route(record), script=HURRY)
    tap_through(tab, record)
    assert "You win" in tab.page.inner_text(".n-ending")
    assert tab.axe() == []


def test_a_game_is_lost_each_way(warm):
    for record, why in (
        (game_without_leads(), "no lead left"),
        (game_ending_in("madness", "normal", madness_limit=1), "madness area"),
        (game_ending_in("victims", "random", victims=2, time_limit=2), "time ran out"),
    ):
        late = replace(record, moves=record.moves[:-12])
        tab = warm("/noir", storage=on_table(late), hurry=True)
        tap_through(tab, record, len(late.moves))
        assert why in tab.page.inner_text(".n-why")


def test_a_reload_in_the_middle_of_an_effect_asks_again_and_redraws_nothing(warm):
    rows = deck(changes={"c1": {"effects": "check take_discard"}})
    tab = warm("/noir", storage=on_table(dealt(rows)), motion=True)
    tab.tap(act("aim v1")).tap(act("confirm"))
    before = tab.save("noir")["moves"]
    checked = before[-1].removeprefix("draw ")
    assert "from the discard pile" in tab.reload().page.inner_text(".n-prompt-line")
    assert tab.save("noir")["moves"] == before
    tab.tap(act(f"choose {checked}")).tap(act("confirm"))
    assert tab.page.locator(f'.n-hand [data-act="choose {checked}"]').is_visible()


def test_decks_are_opened_kept_and_played(warm, tmp_path):
    rows = deck(name="深き者の表")
    rows = tuple(row | {"name": HOSTILE} if row["type"] == "victim" else row for row in rows)
    tab = warm("/noir/new", hurry=True).tap("summary:has-text('Your own deck')")

    def load(name, data):
        (tmp_path / name).write_bytes(data)
        tab.pick("load_deck", tmp_path / name)

    for name, data, why in (
        ("typo.csv", as_file(deck(left="reserch")), "Did you mean “research”"),
        ("book.xlsx", b"PK\x03\x04", "is damaged"),
        ("huge.csv", b"x" * 3_000_000, "1 MB"),
    ):
        load(name, data)
        assert why in tab.page.locator(".notice", has_text=name).inner_text()
    load("deep.csv", as_file(rows, "cp932", ";"))
    assert "Shift_JIS" in tab.page.get_by_role("dialog").inner_text()
    tab.tap(".actions " + act("close_sheet")).tap(act("keep"))
    assert "深き者の表" in tab.stored("pygames:deck:noir:deep")

    tab.tap(act("start"))
    assert tuple(tab.save("noir")["deck"]) == rows
    assert tab.page.text_content(".n-case-name") == HOSTILE
    assert not tab.scrolls_sideways()
    assert tab.play().page.locator(".n-jigsaw").is_visible()
    assert tab.page.locator("#app img").count() == 0


def test_a_workbook_is_saved_and_opened_by_a_library_that_the_start_does_without(visit, site):
    tab = visit(STUDIO, script=NOTE_FILES_BEFORE_READY)
    fetched = {url.removeprefix(tab.url) for url in tab.evaluate("fetchedBeforeReady")}
    assert fetched <= before_ready(site).keys()
    saved = tab.tap("summary:has-text('template')").download("template xlsx")
    assert read_deck(saved.read_bytes()) == FIRST_DECK.rows
    tab.pick("load_deck", saved).tap(act("keep"))
    assert FIRST_DECK.story["ending_won"] in tab.stored("pygames:deck:noir:The Thirteenth Bell")


def test_a_western_deck_file_is_asked_about(warm):
    tab = warm("/noir/new").tap("summary:has-text('Your own deck')")
    tab.pick("load_deck", FOLDER / "windows-1252.csv")
    tab.tap(tab.page.get_by_role("button", name="Détective Roux")).tap(act("keep"))
    assert "Détective Roux" in tab.stored("pygames:deck:noir:windows-1252")


def test_200_puzzles_do_not_freeze_the_page(warm):
    record = dealt(deck(200, marks="puzzle key"), "play v1 key", *lead_plays(150)[1:])
    tab = warm("/noir", storage=on_table(record), hurry=True)
    tab.tap(act("aim v1")).tap(act("confirm")).tap(act("hint")).tap(act("answer 0"))
    tab.tap(act("just pass")).tap(act("close")).tap(act("confirm"))
    assert "You win" in tab.page.inner_text(".n-ending")


def test_a_game_is_finished_by_keyboard_alone(warm):
    record = game_ending_in("won", "normal", puzzles=1)
    tab = warm(deal_route(record), size=DESKTOP, hurry=True)
    for taps in taps_through(record):
        assert tab.page.evaluate("document.activeElement !== document.body")
        for action in taps:
            backwards = tab.page.locator(act(action)).first.evaluate(
                "wanted => !!(document.activeElement.compareDocumentPosition(wanted) & 2)"
            )
            for _ in range(60):
                if tab.page.evaluate("document.activeElement.dataset.act") == action:
                    break
                tab.page.keyboard.press("Shift+Tab" if backwards else "Tab")
            tab.page.keyboard.press("Enter")
            tab.wait()
    assert replay(record_from_data(tab.save("noir"))).result == "won"
    assert "the big picture is complete" in tab.page.text_content("#announcer")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_crowded_turn_fits_every_screen_and_passes_axe(warm, language):
    record = game_ending_in("victims", "random", victims=6)
    while (state := replay(record)).step is not Step.ACTION:
        record = replace(record, moves=record.moves[:-1])
    assert len(state.cases) >= 4
    tab = warm("/noir", storage=on_table(record), language=language).tap(act("just pass"))
    for size in (DESKTOP, TABLET, LANDSCAPE, PHONE):
        tab.resize(size)
        assert tab.page.locator(".stage").evaluate("e => e.scrollHeight - e.clientHeight") <= 0
        assert not tab.scrolls_sideways()
    tab.tap(".n-first button")
    sides = tab.page.locator(PLAYABLE).evaluate_all(
        "all => all.flatMap(e => [e.offsetWidth, e.offsetHeight])"
    )
    assert min(sides) >= 44
    assert tab.axe() == []
