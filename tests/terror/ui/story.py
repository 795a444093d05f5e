"""Two scripted seasons of 24, and a player who finds their moves on the page."""

import re

from pygames.core.record import Record, Seat
from tests.fakes import Dom
from tests.shell.games import open_table

SEATS = (Seat("scotch"), Seat("hibachi"), Seat("dokaben"))


SUITS = {
    "R": "Bombing",
    "B": "Hijacking",
    "G": "Bioterror",
    "Y": "Gunfight",
    "P": "Siege",
    "W": "Assassination",
}


#: Two seasons in steps, "1.3" being season 1's incident 3.
#: In season 2 Scotch has a bombing and a hijacking in Stand.
STORY = {
    "1 deal": "deal R4 B4 W3 Y4 P4 / R2 B2 G6 Y2 P2",
    "1 first": "scotch place H 6 3 1 2, hibachi place 6 H 3 0 1, dokaben place 0 H 1 6 3",
    "1 second": "scotch place 0 5 3 0 4, hibachi place 5 0 3 4 2",
    "1 second dokaben": "dokaben place 0 2 3 5 4",
    "1.1": "scotch pass, dokaben pass",
    "1.2": "hibachi pass, dokaben pass",
    "1.3": "dokaben pass",
    "1.4": "scotch pass, hibachi challenge red, roll 1",
    "1.4 fall": "hibachi discard Y2",
    "1.5": "scotch pass",
    "1 style": "hibachi stand, dokaben stand",
    "1 style scotch": "scotch stand B4 R4",
    "2 deal": "deal R6 R3 G4 Y3 W6 / G3 B3 W2 P3 W4",
    "2 first": "scotch place H 0 1 2 3, hibachi place 1 6 0 0 H, dokaben place 6 0 2 3 H",
    "2 second": "scotch place 0 3 4 5 6, hibachi place 2 5 3 3 4, dokaben place 5 0 1 3 4",
    "2.1": "scotch pass, hibachi pass",
    "2.2": "dokaben pass",
    "2.2 scotch": "scotch pass",
    "2.2 take": "hibachi take bottom",
    "2.3": "hibachi challenge red, roll 1",
    "2.3 dokaben": "dokaben pass",
    "2.3 fall": "hibachi discard B3",
    "2.4": "dokaben challenge green, roll 1",
    "2.5": "dokaben pass",
}


def before(step, seats=SEATS, language="en"):
    """The table just before a step of the story, with any curtain lifted."""
    steps = list(STORY.values())[: list(STORY).index(step)]
    record = Record("terror", seats=seats, moves=tuple(", ".join(steps).split(", ")), deal=1)
    return lifted(open_table(record, languages=[language]))


def lifted(player):
    for next_link in ("put_down", "lift"):
        if next_link in player.actions():
            player.tap(next_link)
    return player


def tap(player, *actions):
    for action in actions:
        player.tap(action)
    return words(player)


def words(player):
    return " ".join(player.text.split())


def buttons(player, verb):
    """The words on each button of one kind, by its action."""
    found = re.findall(rf'data-act="({verb} [^"]+)"[^>]*>(.*?)</button>', player.html)
    return {action: " ".join(" ".join(Dom(inside).words).split()) for action, inside in found}


def make(player, move):
    """Tap a move in notation, finding its cards on the page."""
    match move.split()[1:]:
        case ["place", *cards]:
            for card in cards:
                hand = buttons(player, "card")
                if hand:
                    player.tap(next(a for a in hand if hand[a].startswith(card)))
        case ["pass" as dice] | ["challenge", dice]:
            return player.tap(f"confirm option {dice}")
        case ["take", row]:
            return player.tap(f"confirm option {('top', 'bottom').index(row)}")
        case ["discard", card]:
            offered = buttons(player, "confirm option")
            return player.tap(
                next(a for a in offered if f"{SUITS[card[0]]} {card[1]}" in offered[a])
            )
        case ["stand", *cards]:
            for row, card in enumerate(re.findall(r'"explain card (\w+)"', player.html)):
                player.tap(f"style {row} {'stand' if card in cards else 'coop'}")
                if card in cards:
                    cards.remove(card)
    return player.tap("confirm")


def drag(player, action):
    source, _, place = action.rpartition(" ")
    assert f'data-drag="{source}"' in player.html
    assert f'data-drop="{place}"' in player.html
    player.app.tap(action, player.device.page.version)
