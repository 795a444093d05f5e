"""A study: which bots play which rules, and how often. It fixes every move of every game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from pygames import registry
from pygames.core.bots import level_of, style_of
from pygames.core.errors import RecordError, quote
from pygames.core.luck import mix
from pygames.core.messages import Message
from pygames.core.options import Option, Value
from pygames.core.reading import (
    check_format,
    check_range,
    clean_text,
    json_object,
    normalise,
    optional,
    required,
)
from pygames.core.record import MAX_NUMBER, DeckChoice, Record
from pygames.kit.measures import Metrics, Question
from pygames.kit.screen import NamedRules
from pygames.lab.lineups import Lineup, check_bot, usual_bot, with_characters
from pygames.records import record_from_data

FORMAT = 1
LETTERS = "ABCDEFGHIJ"
_MAX_TABLES = 12
MAX_DEALS = 10**8
USUAL_DEALS = 200
_USUAL_SEATS = 4


class Variant(NamedTuple):
    """One of the rule sets that a study compares, with its deck."""

    rules: Mapping[str, Value] = {}
    deck: DeckChoice = None
    #: The deck's name, if it is a player's own.
    deck_name: str = ""
    #: The name of the saved rule set that it was made from, if any.
    name: str = ""


@dataclass(frozen=True)
class Study:
    game: str
    #: The others are compared with the first.
    variants: tuple[Variant, ...]
    #: Each table plays every deal under every variant.
    tables: tuple[Lineup, ...]
    deals: int
    seed: int = 0
    #: The ready-made study that this one comes from, if any.
    question: str = ""
    #: The option in which the variants differ, if the study is a sweep of it.
    sweep: str = ""
    #: Adding deals to a finished study starts another round, whose tests are stricter.
    analysis_round: int = 1
    #: The version of the bots that played it, if that is not the current one.
    other_bots_version: int | None = None
    #: If this is not 0, the deal numbers count up from it, so that people can play them too.
    first_deal: int = 0

    @property
    def bots_version(self) -> int:
        return self.other_bots_version or registry.manifest(self.game).bots_version

    def can_pool_with(self, other: Study) -> bool:
        """Whether the two studies differ only in length, so that their games can be pooled."""
        return replace(self, deals=other.deals, analysis_round=other.analysis_round) == other

    def contenders(self, table: int, variant: int) -> int:
        rules = self.variants[variant].rules
        return registry.game(self.game).contenders(rules, len(self.tables[table]))

    @property
    def metrics(self) -> Metrics:
        return registry.manifest(self.game).metrics()

    @property
    def styles(self) -> tuple[str, ...]:
        return registry.manifest(self.game).styles.all

    @property
    def focus(self) -> tuple[str, ...]:
        """The measures that answer the study's question. They are fixed before any game."""
        return question_of(self.game, self.question).focus if self.question else ()

    @property
    def answered_question(self) -> str:
        """The study's question, or nothing if its variants or first bot no longer fit it."""
        if not self.question:
            return ""
        asked = question_of(self.game, self.question)
        made = new_study(self.game, 1, self.question)
        first_bots = {style_of(first) or first for first, *_ in self.tables}
        has_first_bot = not asked.first_bot or first_bots <= {asked.first_bot}
        # A question that compares nothing can be asked of any one rule set.
        fits = self.variants == made.variants or len(self.variants) == len(made.variants) == 1
        return self.question if fits and has_first_bot else ""

    @property
    def has_first_bot(self) -> bool:
        """Whether some table seats bots of more than one kind. Mixed bots are all of one kind."""
        return any(len(set(lineup)) > 1 for lineup in self.tables)

    @cached_property
    def copies_of_first(self) -> frozenset[int]:
        """The other variants that come to the same rules as the first."""
        first, *others = (self.metrics.effective_rules(v.rules, v.deck) for v in self.variants)
        return frozenset(number for number, other in enumerate(others, 1) if other == first)

    @property
    def compares_nothing(self) -> bool:
        """Whether there are several variants, which all come to the same rules."""
        return len(self.copies_of_first) == len(self.variants) - 1 > 0

    def changed_options(self, variant: int) -> list[str]:
        """Return the options in which a variant differs from the first."""
        options = registry.game(self.game).options
        first, other = (options.complete(self.variants[each].rules) for each in (0, variant))
        return [name for name in first if first[name] != other[name]]

    def checked(self) -> Study:
        """Return this study if it can be played, or raise a RecordError that names the choices."""
        game = registry.game(self.game)
        check_range("games", self.deals, 1, MAX_DEALS)
        check_range("seed", self.seed, 0, MAX_NUMBER)
        check_range("first_deal", self.first_deal, 0, MAX_NUMBER - self.deals)
        check_range(Message("lab.errors.variants"), len(self.variants), 1, len(LETTERS))
        check_range(Message("lab.errors.tables"), len(self.tables), 1, _MAX_TABLES)
        check_range("look", self.analysis_round, 1, MAX_DEALS)
        check_range("bots", self.bots_version, 1, MAX_DEALS)
        if self.sweep:
            game.options.named(self.sweep)
        if self.question:
            question_of(self.game, self.question)
        for lineup in self.tables:
            _check_seats(self.game, len(lineup))
            for bot in lineup:
                check_bot(self.game, bot)
        smallest = self.tables.index(min(self.tables, key=len))
        for variant in range(len(self.variants)):
            game.start(self.record(smallest, variant, 0))
        return self

    def bots(self, table: int, number: int) -> Lineup:
        """Return the bots that play deal ``number`` at a table, each with its real style."""
        return with_characters(self.game, self.tables[table], self.seed, number)

    def record(self, table: int, variant: int, number: int) -> Record:
        """Return deal ``number`` before its first move. All variants share luck and seating."""
        lineup = self.bots(table, number)
        rules, deck, *_ = self.variants[variant]
        seats = zip(registry.game(self.game).seats(len(lineup), number), lineup, strict=False)
        deal, bot_seed = (mix(self.seed, number, use) % (MAX_NUMBER + 1) for use in range(2))
        record = Record(
            self.game,
            dict(rules),
            tuple(seat._replace(bot=level_of(bot), style=style_of(bot)) for seat, bot in seats),
            deck,
            deal=self.first_deal + number if self.first_deal else deal,
            bot_seed=bot_seed,
        )
        return registry.game(self.game).seated(record)

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "game": self.game,
            "question": self.question,
            "variants": [_variant_data(variant) for variant in self.variants],
            "tables": [",".join(lineup) for lineup in self.tables],
            "games": self.deals,
            "seed": self.seed,
            "sweep": self.sweep,
            "look": self.analysis_round,
            "bots": self.bots_version,
            **({"first_deal": self.first_deal} if self.first_deal else {}),
        }

    @classmethod
    def from_data(cls, source: object) -> Study:
        data = json_object(source, "study")
        check_format(data, FORMAT)
        game = required(data, "game", str)
        bots = optional(data, "bots", int) or 1
        return cls(
            game,
            tuple(_read_variant(game, variant) for variant in required(data, "variants", list)),
            tuple(tuple(str(lineup).split(",")) for lineup in required(data, "tables", list)),
            required(data, "games", int),
            required(data, "seed", int),
            optional(data, "question", str) or "",
            normalise(optional(data, "sweep", str) or ""),
            optional(data, "look", int) or 1,
            None if bots == registry.manifest(game).bots_version else bots,
            optional(data, "first_deal", int) or 0,
        ).checked()

    def with_sweep(self, name: str, values: Sequence[Value] = ()) -> Study:
        """Vary one option of the first variant: over ``values``, or else over its usual ones."""
        game = registry.game(self.game)
        base = self.variants[0]._replace(name="")
        option = game.options.named(name)

        def having(values: Iterable[Value]) -> Study:
            rules = (game.options.changed({**base.rules, option.name: value}) for value in values)
            variants = tuple(base._replace(rules=each) for each in rules)
            return replace(self, variants=variants, sweep=option.name)

        usual = dict.fromkeys(
            [game.options.complete(base.rules)[option.name], *_sweep_values(option)]
        )
        return having(values or [v for v in usual if having([v])._is_playable()][: len(LETTERS)])

    def _is_playable(self) -> bool:
        try:
            self.checked()
        except RecordError:
            return False
        return True

    def swept_values(self) -> list[Value]:
        options = registry.game(self.game).options
        return [options.complete(variant.rules)[self.sweep] for variant in self.variants]

    def with_tables(self, seats: Sequence[int], bots: Sequence[str], first_bot: str = "") -> Study:
        """Seat a table of each size for each bot. ``first_bot`` is a level or style for seat 1."""
        for count in seats:
            _check_seats(self.game, count)
        tables = [
            (f"{first_bot}:{level_of(bot)}" if first_bot in self.styles else first_bot or bot,)
            + (bot,) * (count - 1)
            for count in seats
            for bot in bots
        ]
        return replace(self, tables=tuple(tables))


def new_study(game: str, deals: int, question: str = "") -> Study:
    """Make a ready-made study among the usual bots, or with no question one of the usual rules."""
    rules = registry.game(game)
    plain = Question("", (), (min(_USUAL_SEATS, rules.seat_counts[-1]),))
    asked = question_of(game, question) if question else plain
    variants = tuple(Variant(rules.options.changed(options)) for options in asked.variants)
    study = Study(game, variants, (), deals, question=question)
    return study.with_tables(asked.seats, [usual_bot(game)], asked.first_bot)


def comparison(game: str, rule_sets: Sequence[NamedRules]) -> Study:
    variants = tuple(Variant(each.rules, name=each.name) for each in rule_sets)
    return replace(new_study(game, USUAL_DEALS), variants=variants).checked()


def _sweep_values(option: Option) -> Sequence[Value]:
    """Return an option's values, thinned out evenly if there are too many for one study."""
    return option.choices[:: ceil(len(option.choices) / len(LETTERS))]


def question_of(game: str, name: str) -> Question:
    questions = {
        question.name: question for question in registry.manifest(game).metrics().questions
    }
    if name not in questions:
        raise RecordError("lab.errors.question", name=quote(name), choices=list(questions))
    return questions[name]


def _check_seats(game: str, count: int) -> None:
    counts = list(registry.game(game).seat_counts)
    if count not in counts:
        raise RecordError("lab.errors.seats", game=game, count=count, choices=counts)


def _variant_data(variant: Variant) -> dict[str, Any]:
    deck = {} if variant.deck is None else {"deck": variant.deck, "deck_name": variant.deck_name}
    name = {"name": variant.name} if variant.name else {}
    return {"rules": dict(variant.rules), **deck, **name}


def _read_variant(game: str, source: object) -> Variant:
    data = json_object(source, "variants")
    setup = {"rules": data.get("rules"), "deck": data.get("deck")}
    record = record_from_data({"format": 1, "game": game, "moves": [], **setup})
    names = (clean_text(optional(data, field, str) or "") for field in ("deck_name", "name"))
    return Variant(record.rules, record.deck, *names)
