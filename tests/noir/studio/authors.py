"""An author at work in the studio."""

import re
from dataclasses import replace
from functools import cache
from html import unescape
from itertools import count, islice

from pygames.kit.decks import WonDeal
from pygames.match.headless import play_out
from pygames.noir.decks import saved
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.noir.decks.letters import packed
from pygames.noir.decks.own_deck import MOST_WON_DEALS, OwnDeck
from pygames.noir.decks.rows import clean_rows
from pygames.noir.ui.deck_routes import studio_route
from tests.fakes import Player

STORY = {
    "title": "Edo <b>Ghosts</b>",
    "author": "お菊",
    "introduction": "A plate is missing.",
    "ending_resigned": "Nine, and no more.",
    "tint": "green",
    "emblem": "spectre",
}
EDO = OwnDeck(clean_rows(FIRST_DECK.rows), STORY)


@cache
def won_deals():
    """Deals of ``EDO`` that the normal bot has won, with numbers as long as a test's."""
    starts = (replace(EDO.record(deal), bot_seed=1) for deal in count(123_456_789, 987_643))
    games = (play_out(start, ["normal"]) for start in starts)
    won = (WonDeal(game.deal, packed(game)) for game, end in games if end.result == "won")
    return tuple(islice(won, MOST_WON_DEALS))


def author(deck=EDO, **options):
    player = Player(**options)
    player.go(studio_route(saved.keep_as_new(player.app.storage("noir"), deck)))
    return player


def stored(player):
    """Return the decks that a new tab finds, once the studio's timers have run."""
    while player.device.timers:
        player.device.tick()
    app = player.reloaded("/").app
    return [each.deck for each in saved.saved_decks(app.storage("noir"), app.t)]


def card(player, card_id):
    (deck,) = stored(player)
    return next((row for row in deck.rows if row["id"] == card_id), None)


def listed(player):
    return [action.split()[1] for action in player.actions() if action.startswith("card ")]


def link_of(player):
    player.tap("tab share")
    return unescape(re.search(r'data-link="([^"]*)"', player.html)[1])


def follow_link(player, start):
    """Open the first link on the page whose route begins like this."""
    player.go(re.search(rf'href="#({start}[^"]*)"', player.html)[1])
