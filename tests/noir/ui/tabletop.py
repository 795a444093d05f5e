"""Decks, games and taps for the tests of the interface, here and in the browser."""

import csv
import io
from dataclasses import replace

from pygames import registry
from pygames.core.record import Record
from pygames.match.play import play_out, replay
from pygames.noir.game import GAME
from pygames.noir.options import COLUMNS
from pygames.noir.rules.cards import TYPES
from pygames.noir.rules.moves import Choose, Close, Play, Swap
from pygames.noir.ui.selection import Selection
from pygames.records import record_from_json, record_json
from tests.fakes import FakeStorage, Player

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
    return registry.manifest("noir").read_deck(data)[0].rows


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
    return record_from_json(player.host.storage.data["pygames:noir"])


def game_ending_in(result, level, **rules):
    """The first deal that a bot of this level finishes so."""
    for deal in range(200):
        record, state = play_out(Record("noir", rules, deal=deal, bot_seed=1), [level])
        if state.result == result:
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


def taps_through(record):
    """For each decision that the page asks for, the taps that make it."""
    state = replay(replace(record, moves=()))
    for text in record.moves:
        move = GAME.parse(state, text)
        forced = state.step.startswith("discard") and len(GAME.view(state, 0).choices) == 1
        if state.deciders() and not forced:
            yield [*_taps(state, move), "confirm"]
        state.apply(move)


def _taps(state, move):
    match move:
        case Play(victim, held):
            return [*([f"pick {held.id}"] if held else []), f"aim {victim.id}"]
        case Close(victim, puzzles):
            closable = [case for case in state.cases if case.closable]
            case = next(case for case in closable if case.victim == victim)
            changes = sorted(set(case.best_puzzles(state.big_picture)) ^ set(puzzles))
            which = [f"close {victim.id}"] if len(closable) > 1 else []
            return ["close", *which, *(f"keep {card.id}" for card in changes)]
        case Swap(held, other):
            return ["swap", f"pick {held.id}", f"choose {other.id}"]
        case Choose(card):
            return [f"choose {card.id}"]
    return [f"just {Selection.of(move).intent}"]
