"""A sample is all the received games that have the same rules and the same number of seats."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple
from zlib import crc32

from pygames import registry
from pygames.core.messages import Translator
from pygames.core.options import Value
from pygames.lab.labels import variant_names
from pygames.lab.lineups import usual_bot
from pygames.lab.study import Study, Variant
from pygames.playtests.measured_game import MeasuredGame, Trait
from pygames.playtests.request import draft_name_in
from pygames.playtests.same_games import distinct_games

#: The traits whose games a designer may choose to count. A game without people never counts.
CHOICES: tuple[Trait, ...] = ("bots", "dummies", "assisted", "resigned", "unfinished")


class Counting(NamedTuple):
    """Which games count."""

    #: A game counts if all of its traits are among these. Dummies are a part of the rules.
    allowed: frozenset[str] = frozenset({"dummies"})
    #: The keys of single games that are left out whatever their traits.
    left_out: frozenset[str] = frozenset()

    def is_left_out(self, game: MeasuredGame) -> bool:
        return not self.left_out.isdisjoint(game.keys)

    def objections(self, game: MeasuredGame) -> list[Trait]:
        return [trait for trait in game.traits if trait not in self.allowed]

    def counts(self, game: MeasuredGame) -> bool:
        return not (self.objections(game) or self.is_left_out(game))


class Sample(NamedTuple):
    game: str
    #: Only the options that differ from their defaults.
    rules: Mapping[str, Value]
    seats: int
    games: tuple[MeasuredGame, ...]

    @property
    def key(self) -> str:
        """A word for its address, which stays the same as more games arrive."""
        text = json.dumps([self.game, dict(self.rules), self.seats], sort_keys=True)
        return f"{crc32(text.encode()):08x}"

    @property
    def study(self) -> Study:
        """The study of the usual bots under these rules, at a table of this size."""
        lineup = (usual_bot(self.game),) * self.seats
        return Study(self.game, (Variant(self.rules),), (lineup,), deals=1)

    def draft_name(self, t: Translator) -> str:
        """Return the name that most of its games give their draft, or else describe the rules."""
        presets = registry.game(self.game).options.presets
        names = Counter(draft_name_in(game.record.rules_name) for game in self.games)
        given = [name for name in sorted(names) if name and name not in presets]
        return max(given, key=names.__getitem__) if given else variant_names(self.study, t)[0]

    def title(self, t: Translator) -> str:
        return t("playtests.results.title", draft=self.draft_name(t), seats=self.seats)


def samples_of(positions: Iterable[MeasuredGame]) -> list[Sample]:
    """Sort games into samples, the largest first. The order of the games makes no difference."""
    empty: dict[str, Sample] = {}
    games: dict[str, list[MeasuredGame]] = {}
    for game in sorted(distinct_games(positions), key=lambda game: game.keys):
        record = game.record
        rules = dict(sorted(registry.game(record.game).options.changed(record.rules).items()))
        sample = Sample(record.game, rules, len(record.seats), ())
        empty[sample.key] = sample
        games.setdefault(sample.key, []).append(game)
    found = (sample._replace(games=tuple(games[key])) for key, sample in empty.items())
    return sorted(found, key=lambda sample: (-len(sample.games), sample.seats, sample.key))
