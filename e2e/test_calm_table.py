"""Noir's table is calm: few signs, whole names, everything in view, and a short way by keyboard."""

import pytest

from harness.driver import PHONE
from harness.positions import crowded_table, on_table
from pygames.core.messages import Translator
from pygames.noir.decks.built_in import DECKS
from pygames.noir.ui.card_faces import breakable, name

LOW_PHONE = (375, 548)
#: The table of format 2's release draws 146 signs there that no other part covers.
MOST_SIGNS = int(146 * 0.6)
#: Puts each name in turn into an element, and lists those that it crops or breaks inside a word.
MANGLED = """(element, names) => {
    const box = element.closest(".n-name") ?? element;
    const own = element.innerHTML;
    const breaksAWord = node => [...(node.data ?? "").matchAll(/[^\\s-]+/g)].some(word => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(line => line.top)).size > 1;
    });
    const mangled = names.filter(html => {
        element.innerHTML = html;
        return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 3
            || [...element.childNodes].some(breaksAWord);
    });
    element.innerHTML = own;
    return mangled;
}"""


def test_a_puzzle_draws_few_signs_and_its_first_lead_is_the_largest_card(warm):
    page = warm("/noir/puzzle/138").page
    assert 40 < page.locator(".n-table :is(.n-glyph, .icon):visible").count() <= MOST_SIGNS
    areas = "all => all.map(card => card.offsetWidth * card.offsetHeight)"
    (first,) = page.locator(".n-first .n-card").evaluate_all(areas)
    assert first > 1.3 * max(page.locator(":is(.n-hand, .n-queue) .n-card").evaluate_all(areas))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_name_is_cropped_and_the_hand_and_buttons_are_in_view(warm, language):
    t = Translator(language)
    decks = [deck.cards for deck in DECKS.values()]
    clues = [breakable(name(card, t)) for cards in decks for card in cards.clues]
    victims = [name(card, t) for cards in decks for card in cards.victims]
    places = {".n-first .n-name > *": clues, ".n-hand .n-name > *": clues, ".n-case-name": victims}
    tab = warm("/noir", storage=on_table(crowded_table()), language=language)
    tab.page.evaluate("document.fonts.ready.then(() => {})")
    for route in ("/noir", "/noir/puzzle/138"):
        tab.go(route)
        for size in (PHONE, LOW_PHONE, (320, 568), (1280, 800)):
            tab.resize(size)
            for place, names in places.items():
                assert tab.page.locator(place).first.evaluate(MANGLED, names) == [], (size, place)
            assert tab.page.locator(".stage").evaluate("e => e.scrollHeight <= e.clientHeight"), (
                size
            )


def test_the_first_tab_reaches_a_move(warm):
    tab = warm("/noir", storage=on_table(crowded_table()))
    for route, move in (("/noir/puzzle/138", "aim v2"), ("/noir", "just take")):
        tab.go(route).page.keyboard.press("Tab")
        assert tab.page.evaluate("document.activeElement.dataset.act") == move
