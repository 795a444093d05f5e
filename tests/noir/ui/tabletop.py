"""Decks, games and taps for the tests of the interface, here and in the browser."""

import csv
import io
from dataclasses import replace

from harness.gestures import decisions, taps_for
from pygames import registry
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.game import GAME
from pygames.noir.options import COLUMNS
from pygames.noir.rules.cards import TYPES
from pygames.noir.rules.moves import Choose, Play
from pygames.records import record_from_json, record_json
from tests.fakes import Dom, FakeStorage, Player

HOSTILE = '<img src=x onerror="document.title=1">{count}&amp;'


def deck(count=20, changes=None, **printed):
    """Clues c1, c2... that join anything, their types in rotation, but for ``changes`` by id."""
    blank = dict.fromkeys(COLUMNS, "")
    victims = [{"id": f"v{n}", "type": "victim", "right": "research"} for n in range(1, 7)]
    clues = [
        {"id": f"c{n}", "type": TYPES[(n - 1) % 6], "left": "any", "right": "any", **printed}
        for n in range(1, count + 1)
    ]
    return tuple(
        blank | {"name": f"Card {row['id']}"} | row | (changes or {}).get(row["id"], {})
        for row in victims + clues
    )


def as_file(rows, encoding="utf-8", separator=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode(encoding)


def read_deck(data):
    return registry.decks("noir").read_file(data)[0].rows


def dealt(rows, *moves, **rules):
    """Cases v1 and v2, leads c1 to c5 and hand c6 to c8, and then these moves."""
    opening = ("victim v1", "victim v2", *(f"draw c{n}" for n in range(1, 9)))
    return Record("noir", rules, deck=rows, deal=1, id="a1", moves=(*opening, *moves))


def lead_plays(turns):
    """The moves of playing the lead on v1 turn after turn, with the cards drawn in order."""
    return [move for turn in range(turns) for move in ("play v1", f"draw c{9 + turn}")]


def seated(record, language="en"):
    storage = FakeStorage({"pygames:noir": record_json(record)})
    return Player("/noir", storage=storage, languages=[language])


def saved(player):
    return record_from_json(player.device.storage.data["pygames:noir"])


def game_ending_in(result, level, **rules):
    """The first deal that a bot of this level finishes with this result."""
    for deal in range(200):
        record, state = play_out(Record("noir", rules, deal=deal, bot_seed=1), [level])
        # After a winning close the page declines a shuffle unasked, where a bot may accept it.
        if state.result == result and record.moves[-1] != "accept":
            return record
    raise AssertionError(f"no game ended in {result}")


def game_without_leads():
    """Each clue that is played throws another lead away, until none is left."""
    record = Record("noir", {"time_limit": 10}, deck=deck(marks="clock", effects="discard_lead"))
    state, moves = GAME.start(record), []
    while not state.over:
        if not state.deciders():
            move = GAME.chance(state, 1)
        else:
            move = Play(state.cases[0].victim) if state.step == "turn" else Choose(state.leads[0])
        moves.append(GAME.notation(state, move))
        state.apply(move)
    return replace(record, deal=1, moves=tuple(moves))


def taps_through(record, made=0):
    """For each decision that the page asks for after so many moves, the taps that make it."""
    return (taps_for(view, move) for view, move in decisions(record, made))


def element(player, attribute, value):
    return next(e for e in Dom(player.html).elements if e.get(attribute) == value)


def grab(player, card_id):
    """Lift a card as scripts/drag.js does. Return the action of a drop, without its place."""
    piece = element(player, "data-grab", f"grab {card_id}")
    player.app.tap(piece["data-grab"], player.device.page.version)
    return piece["data-drag"]


def drag(player, card_id, place, wait=True):
    action = grab(player, card_id)
    assert element(player, "data-drop", place)
    player.app.tap(f"{action} {place}", player.device.page.version)
    if wait:
        player.wait()
