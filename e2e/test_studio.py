"""The deck studio, with a finger and with a keyboard, and a friend who gets its link."""

import json

from harness.driver import DESKTOP, DOUBLE_TAP_MS, act

TITLE = "<b>江戸</b> Ghosts"
IS_STORED = "text => Object.values(localStorage).join().includes(text)"
EMBLEM_WIDTH = "() => document.querySelector('.n-cover use').getBBox().width"


def tap(tab, *actions):
    for action in actions:
        tab.tap(f"{act(action)}:not([inert] *)").page.wait_for_timeout(DOUBLE_TAP_MS)
    return tab


def stored_cards(tab):
    key = "pygames:deck:noir:arkham-noir-deck"
    return {card["id"]: card for card in json.loads(tab.stored(key))["deck"]["cards"]}


def test_a_deck_is_made_on_a_phone_and_played_by_a_friend(visit, warm):
    author = tap(visit("/noir/studio"), "fresh", "card v1")
    for field, text in (("name", "Okiku"), ("flavour", "Nine plates")):
        author.tap(f"#card_text-v1-{field}").page.keyboard.type(text)
    author.page.go_back()
    author.page.wait_for_selector(".sheet", state="detached")
    tap(author, "tab story", "choose_emblem").page.fill("#cover_emblem_search", "おに")
    tap(author, "cover_emblem oni").page.fill('[data-input="story_text title"]', TITLE)
    link = tap(author.reload(), "tab share").page.get_attribute("[data-link]", "data-link")

    friend = warm(link.partition("#")[2])
    assert friend.page.text_content(".n-cover h2") == TITLE
    assert "Okiku" in friend.page.inner_text(".n-victims")
    friend.page.wait_for_function(EMBLEM_WIDTH)
    assert tap(friend, "play").move("noir")
    assert friend.save("noir")["story"]["title"] == TITLE
    assert friend.save("noir")["deck"][0]["flavour"] == "Nine plates"


def test_the_grid_is_filled_in_with_the_keyboard_alone(warm):
    tab = tap(warm("/noir/studio", size=DESKTOP), "copy bell", "view grid")
    tab.page.focus("#cell-c06-name")
    keys = tab.page.keyboard
    for key, text in (("ArrowDown", "Kappa"), ("Tab", "mon"), ("Enter", "loc"), ("Tab", "any")):
        keys.press(key)
        keys.type(text)
    keys.press("ArrowUp")
    tab.page.wait_for_function(IS_STORED, arg='"location","left":"any"')
    cards = stored_cards(tab)
    assert (cards["c07"]["name"], cards["c07"]["type"]) == ("Kappa", "monster")
    assert (cards["c08"]["type"], cards["c08"]["left"]) == ("location", "any")
    assert tab.evaluate("() => document.activeElement.id") == "cell-c07-left"
    assert tab.axe() == []
