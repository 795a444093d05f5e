"""Small made-up positions: ``table(leads="a b", a="person any any key")``."""

from dataclasses import replace

from pygames.noir.decks.rows import deck_from_rows
from pygames.noir.game import GAME
from pygames.noir.options import Rules
from pygames.noir.rules.cards import EFFECTS, MARKS, TYPES
from pygames.noir.rules.case import Case
from pygames.noir.rules.state import State
from pygames.noir.rules.steps import Step

PLACES = ("deck", "leads", "hand", "discard", "time", "madness", "closed", "big_picture")
#: One plain clue of each type but the monster.
FIVE_TYPES = "person threat artifact evidence location"


def row(name, words):
    kind, left, right, *rest = words.split()
    return {
        "id": name,
        "name": name,
        "type": kind,
        "left": left.replace("+", " "),
        "right": right.replace("+", " "),
        "marks": " ".join(word for word in rest if word in MARKS),
        "effects": " ".join(word for word in rest if word in EFFECTS),
    }


def rows(**cards):
    """A deck of victims v1 to v6, these cards, a clue named after each type, and f1 to f14."""
    victims = [row(f"v{n}", "victim + interview") for n in range(1, 7)]
    filling = {kind: f"{kind} any any" for kind in TYPES}
    filling |= {f"f{n}": "monster any any" for n in range(1, 15)}
    return (*victims, *(row(name, words) for name, words in (filling | cards).items()))


def table(rules=None, cases=("",), victims_left=3, **spec):
    """The start of a turn. Places list ids, other names define cards; the rest is the deck."""
    areas = {area: spec.pop(area) for area in PLACES if area in spec}
    cards = deck_from_rows(rows(**spec))
    state = State.new(Rules.of(rules or {}), cards)

    def pile(names):
        return tuple(cards.by_id[name] for name in names.split())

    for victim, names in zip(cards.victims, cases, strict=False):
        case = Case(victim)
        for clue in pile(names):
            case = case.extended(clue, state.rules)
        state.cases += (case,)
    piles = {area: pile(names) for area, names in ({"leads": "f1 f2 f3 f4 f5"} | areas).items()}
    used = [*sum(piles.values(), ()), *pile(" ".join(cases))]
    piles.setdefault("deck", tuple(clue for clue in cards.clues if clue not in used))
    return replace(
        state,
        unseen_victims=cards.victims[len(cases) :],
        victims_left=victims_left,
        agenda=(Step.ACTION, Step.END_TURN),
        turn=1,
        **piles,
    )


def do(state, *moves):
    events = []
    for text in moves:
        state.apply(GAME.parse(state, text), events.append)
    return events


def legal(state):
    return GAME.summary(state)["legal"]


def ids(pile):
    return " ".join(card.id for card in pile)


def all_puzzles(effects=""):
    """The worst legal deck: 200 clues, each a puzzle and a key with ``any`` on both edges."""
    clues = [row(f"c{n}", f"{TYPES[n % 6]} any any puzzle key {effects}") for n in range(200)]
    return (*rows()[:6], *clues)


def dealt_fairly(record):
    """The last state of a record, all of whose draws are those of its deal."""
    state = GAME.start(record)
    for text in record.moves:
        move = GAME.parse(state, text)
        assert state.deciders() or move == GAME.chance(state, record.deal)
        state.apply(move)
    return state
