"""Count the fewest gestures that a game of Noir needs, with drags and by taps alone."""

from __future__ import annotations

import argparse
from collections import defaultdict
from statistics import mean

from build.measure._arguments import at_least
from build.measure._figures import Figures
from harness.gestures import decisions, gestures_through, taps_for
from pygames.core.record import Record
from pygames.match.headless import play_out
from pygames.noir.rules.moves import Move, Swap
from pygames.noir.rules.steps import Step
from pygames.noir.view import View

GAMES = 100
GESTURES = Figures(
    name="gestures",
    title="Gestures in a game of Noir",
    command="measure gestures",
    method=f"""The hard bot plays {GAMES} games at Normal. The tool counts the fewest gestures that
        make the same moves on the page, and gives their mean. By taps alone, every move is first
        chosen and then confirmed.""",
    head=("Decision", "By taps alone", "With drags", "Made in one gesture"),
)
KINDS = ACTION, ANSWER, SWAP = "A turn’s action", "An answer to a question", "The expert’s swap"


def kind_of(view: View, move: Move) -> str:
    if isinstance(move, Swap):
        return SWAP
    return ACTION if view.step is Step.ACTION else ANSWER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=at_least(1), default=GAMES)
    games = parser.parse_args().games
    taps: dict[str, list[int]] = defaultdict(list)
    gestures: dict[str, list[int]] = defaultdict(list)
    for deal in range(games):
        record, _ = play_out(Record("noir", deal=deal, bot_seed=deal), ["hard"])
        for view, move in decisions(record):
            taps[kind_of(view, move)].append(len(taps_for(view, move)))
        for view, move, made in gestures_through(record):
            gestures[kind_of(view, move)].append(len(made))
    rows: list[tuple[str, ...]] = [
        (
            kind,
            f"{mean(taps[kind]):.2f}",
            f"{mean(gestures[kind]):.2f}",
            f"{gestures[kind].count(1) / len(gestures[kind]):.0%}",
        )
        for kind in KINDS
        if gestures[kind]
    ]
    totals = (sum(map(sum, counts.values())) / games for counts in (taps, gestures))
    rows.append(("A whole game", *(f"{total:.0f}" for total in totals), ""))
    GESTURES.publish(rows, write=games == GAMES)


if __name__ == "__main__":
    main()
