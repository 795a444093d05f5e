"""Makes a new deck that can be played at once, for an author to give names and a story."""

from __future__ import annotations

from collections import Counter

from pygames.core.luck import Rng
from pygames.core.messages import Translator
from pygames.noir.decks.built_in import DECKS
from pygames.noir.decks.own_deck import OwnDeck
from pygames.noir.decks.rows import clean_rows
from pygames.noir.decks.story import TINTS
from pygames.noir.rules.cards import VICTIM
from pygames.noir.ui.card_faces import term


def fresh_deck(seed: int, t: Translator) -> OwnDeck:
    """Deal out a built-in deck's types, edges and rules afresh, so that its proportions stay.

    The pieces keep their types, so that there is still one of each.
    """
    rng = Rng(seed)
    model = rng.choice(list(DECKS.values())).rows
    victims = [row for row in model if row["type"] == VICTIM]
    pieces = [row for row in model if "puzzle" in row["marks"]]
    others = [row for row in model if row not in victims + pieces]
    clues = pieces + others
    types = [row["type"] for row in (*pieces, *rng.shuffled(others))]
    edges = rng.shuffled(clues)
    rows = [
        {"id": f"v{at}", "type": VICTIM, "right": row["right"]} for at, row in enumerate(victims, 1)
    ]
    for at, (rules, kind, joints) in enumerate(zip(clues, types, edges, strict=True), 1):
        rows.append(
            {"id": f"c{at:02}", "type": kind, "left": joints["left"], "right": joints["right"]}
            | {"marks": rules["marks"], "effects": rules["effects"]}
        )
    counts: Counter[str] = Counter()
    for row in rows:
        kind = row["type"]
        counts[kind] += 1
        row["name"] = f"{t(term(kind))} {counts[kind]}"
        row["name_ja"] = row["name"] if t.language == "ja" else ""
    return OwnDeck(clean_rows(rows), {"tint": rng.choice(TINTS)})
