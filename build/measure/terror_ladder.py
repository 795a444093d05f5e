"""Measure how often one bot of 24 wins against a table of bots of another kind."""

from __future__ import annotations

import argparse
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from build.measure._arguments import add_parts, at_least
from build.measure._cores import on_all_cores
from build.measure._earlier_bots import earlier_bot
from build.measure._figures import Block, Figures, Row, check_target, paragraph
from build.measure._matches import FIRST_DEAL, share_of_win
from build.measure._strangers import STRANGERS
from build.measure._wins import win_rate
from build.train._drafts import any_draft, odd_hand
from pygames.core.bots import Bot
from pygames.core.luck import Rng
from pygames.core.options import Value, format_value

DRAFT_COUNT = 40
#: How many of those drafts have a flat or odd hand.
ODD_HANDS = 10
#: Drafts in which dead heats are so common that openings learnt from usual hands may fail.
TIED_DRAFTS: dict[str, dict[str, Value]] = {
    "nine 9s": {
        "assist_value": 6,
        "action_cards": "9 9 9 9 9 9 9 9 9 H",
        "skills": False,
        "die_faces": 6,
        "red_power": 5,
        "critical_bonus": 0,
    },
    "five 5s": {"action_cards": "0 1 2 5 5 5 5 5 7 9"},
}
#: The share of wins that is even among four players.
EVEN = 0.25
EARLIER_HARD = "hard of version 2"
HEAD = ("Match", "Table", "Games", "Wins", "95% interval")
TABLES = {
    "levels": Figures(
        name="terror_levels",
        title="Level against level",
        command="measure terror_ladder levels",
        method="""One bot plays against a table of bots of another level. It takes every detective
            and every seat in turn, on deals that were not used in training or tuning. A shared win
            counts in part. With four seats, an even share is 25%.""",
        head=HEAD,
    ),
    "earlier": Figures(
        name="terror_earlier",
        title="Against the hard bot of version 2",
        command="measure terror_ladder earlier",
        method="""Each of the two hard bots plays in the same way against a table of the other.""",
        head=HEAD,
    ),
    "strangers": Figures(
        name="terror_strangers",
        title="Against ways of playing that training never met",
        command="measure terror_ladder strangers",
        method="""The hard bot plays in the same way against normal bots that have one habit
            replaced. The cautious one never risks a fall, and the reckless one throws both dice
            whenever it is behind. The all-in one piles its cards on the best incidents, and the
            best-reply one answers the open cards as well as it can.""",
        head=HEAD,
    ),
    "seats": Figures(
        name="terror_seats",
        title="With three and five seats",
        command="measure terror_ladder seats",
        method="""The hard bot plays in the same way at other sizes of table. An even share is 33%
            with three seats, and 20% with five.""",
        head=HEAD,
    ),
    "drafts": Figures(
        name="terror_drafts",
        title="Under drafts that training never met",
        command="measure terror_ladder drafts",
        method=f"""One bot plays against three others under each of {DRAFT_COUNT} drafts, in which
            half of all options are drawn at random. In {ODD_HANDS} of them, one or two numbers fill
            at least half of the hand. A dummy takes a fifth seat, so an even share stays 25%. The
            table shows the drafts in which the bot did worst, middling and best.""",
        head=HEAD,
    ),
    "ties": Figures(
        name="terror_ties",
        title="Under drafts that are full of dead heats",
        command="measure terror_ladder ties",
        method="""The first hand is nine 9s and Hero Time, with `assist_value=6`, `skills=false`,
            `die_faces=6`, `red_power=5` and `critical_bonus=0`. The second is
            `0 1 2 5 5 5 5 5 7 9`. Both were used in tuning the hard bot.""",
        head=HEAD,
    ),
}
HEADLINE = Block("README.md", "terror_wins")


class Matchup(NamedTuple):
    """One bot against a table of rivals of one kind."""

    bot: str
    rivals: str
    games: int
    #: The least share of wins that the bot should have, if there is a target.
    target: float | None = None
    seats: int = 4
    rules: Mapping[str, Value] = {}
    #: What to call the table, if not by its number of seats.
    table: str = ""

    @property
    def name(self) -> str:
        return f"{self.bot} against {self.rivals}"


class Result(NamedTuple):
    """How often the bot of a matchup won, with the ends of the 95% interval."""

    matchup: Matchup
    games: int
    rate: float
    low: float
    high: float

    def row(self, table: str = "") -> Row:
        table = table or self.matchup.table or f"{self.matchup.seats} seats"
        interval = f"{self.low:.1%} to {self.high:.1%}"
        return self.matchup.name, table, f"{self.games:,}", f"{self.rate:.1%}", interval


def unseen_draft(number: int) -> dict[str, Value]:
    """Return a draft with half of all options drawn at random, and at most one dummy."""
    rng = Rng(FIRST_DEAL + number)
    rules = any_draft(rng, 5, 2)
    if number >= DRAFT_COUNT - ODD_HANDS:
        rules["action_cards"] = odd_hand(rng)
    return rules | {"dummies": 1} if "dummies" in rules else rules


MATCHUPS = {
    "levels": [
        Matchup("easy", "random", 5000, target=0.45),
        Matchup("normal", "easy", 1000, target=0.45),
        Matchup("normal", "random", 1000, target=0.75),
        Matchup("hard", "normal", 1000, target=0.35),
        Matchup("hard", "random", 1000, target=0.85),
    ],
    "earlier": [Matchup("hard", EARLIER_HARD, 1000), Matchup(EARLIER_HARD, "hard", 1000)],
    "strangers": [Matchup("hard", name, 200, target=0.35) for name in STRANGERS],
    "seats": [Matchup("hard", "normal", 100, seats=seats) for seats in (3, 5)],
    "drafts": [
        Matchup(bot, rivals, 300, seats=5 if "dummies" in rules else 4, rules=rules)
        for bot, rivals in (("hard", "normal"), ("normal", "random"))
        for rules in map(unseen_draft, range(DRAFT_COUNT))
    ],
    "ties": [
        Matchup("hard", "normal", 300, rules=rules, table=name)
        for name, rules in TIED_DRAFTS.items()
    ],
}


def player(name: str) -> str | Bot:
    return earlier_bot("hard") if name == EARLIER_HARD else STRANGERS.get(name, name)


def play(matchup: Matchup, games: int, first_deal: int) -> Result:
    one = partial(
        share_of_win, player(matchup.bot), player(matchup.rivals), matchup.seats, matchup.rules
    )
    shares = on_all_cores(one, range(first_deal, first_deal + games), chunk=10)
    result = Result(matchup, games, *win_rate(shares))
    if matchup.target:
        check_target(f"{matchup.name} wins {matchup.target:.0%}", met=result.rate >= matchup.target)
    return result


def drafts_sentence(bot: str, above_even: int, below_even: int) -> str:
    return f"""The {bot} bot's whole interval is above 25% in {above_even} of the {DRAFT_COUNT}
        drafts, and below it in {below_even or "none"}."""


def report_drafts(results: list[Result], *, write: bool) -> None:
    """Print every draft, and publish each bot's worst, middle and best one."""
    rows = []
    sentences = []
    for bot in dict.fromkeys(result.matchup.bot for result in results):
        own = sorted((r for r in results if r.matchup.bot == bot), key=lambda r: r.rate)
        for result in own:
            rules = (
                f"{name}={format_value(value)}" for name, value in result.matchup.rules.items()
            )
            print(*result.row(), *rules, sep=" | ")
        for name, index in (("worst", 0), ("median", len(own) // 2), ("best", -1)):
            rows.append(own[index].row(f"{name} draft"))
        above_even = [result for result in own if result.low > EVEN]
        below_even = [result for result in own if result.high < EVEN]
        sentences.append(drafts_sentence(bot, len(above_even), len(below_even)))
        check_target(f"no interval of {bot} lies below an even share", met=not below_even)
    TABLES["drafts"].publish(rows, write=write, note=" ".join(sentences))


def headline(against_normal: float, against_random: float) -> str:
    return paragraph(
        f"""The hard bot of 24 wins {against_normal:.0%} of its games against three normal bots, and
        {against_random:.0%} against three random ones. An even share is 25%."""
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_parts(parser, MATCHUPS)
    parser.add_argument("--games", type=at_least(1), help="for each row, in a trial")
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    flags = parser.parse_args()
    write = flags.games is None and flags.first_deal == FIRST_DEAL
    for part in flags.parts:
        results = [play(m, flags.games or m.games, flags.first_deal) for m in MATCHUPS[part]]
        if part == "drafts":
            report_drafts(results, write=write)
        else:
            TABLES[part].publish([result.row() for result in results], write=write)
        if part == "earlier":
            ours, theirs = results
            check_target("the earlier hard bot does not win more", met=theirs.rate <= ours.rate)
        if part == "levels":
            hard = {r.matchup.rivals: r.rate for r in results if r.matchup.bot == "hard"}
            HEADLINE.publish(headline(hard["normal"], hard["random"]), write=write)


if __name__ == "__main__":
    main()
