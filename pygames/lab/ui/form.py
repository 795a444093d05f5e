"""The form that sets up a study: its rule sets, its tables and its size."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from pygames import registry
from pygames.core.bots import BOT_LEVELS, level_of, style_of
from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.core.reading import normalise
from pygames.core.record import MAX_NUMBER, DeckChoice
from pygames.kit import house_rules, widgets
from pygames.kit.decks import NamedDeck
from pygames.kit.html import Child, Html, h
from pygames.kit.rule_sets import RuleSet, offered_rule_sets
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.lab.html_parts import letter
from pygames.lab.labels import bot_name, style_name, variant_names
from pygames.lab.lineups import styled, usual_style
from pygames.lab.study import LETTERS, Study, Variant
from pygames.lab.ui.style_field import style_field

T = TypeVar("T")

_SIZES = (50, 200, 1000, 5000)


class StudyForm:
    """The form for a study. Each handler changes ``study``, or raises and leaves it as it was."""

    def __init__(self, shell: Shell, study: Study) -> None:
        self.shell = shell
        self.study = study
        self._game = registry.game(study.game)
        self._bad_seed: str | None = None
        styles = (style_of(lineup[-1]) for lineup in study.tables if lineup[-1] != "random")
        #: The style of the tables' bots. It is kept here because random bots cannot hold it.
        self._style = next(styles, usual_style(study.game))

    def draw(self) -> Child:
        t, study = self.shell.t, self.study
        sizes = [(str(size), f"{size:,}") for size in sorted({*_SIZES, study.deals})]
        seed = h(
            "input",
            value=study.seed if self._bad_seed is None else self._bad_seed,
            inputmode="numeric",
            data_input="seed",
            data_enter="run",
            aria_label=t("lab.page.seed"),
            aria_invalid=self._bad_seed is not None,
        )
        can_add = len(study.variants) < len(LETTERS)
        return h(
            ".lab-form",
            widgets.panel(
                t("lab.page.rule_sets"),
                h("ul.lab-variants", map(self._variant, range(len(study.variants)))),
                widgets.button(t("lab.page.add"), "add", disabled=not can_add),
                self._sweep(),
            ),
            widgets.panel(t("lab.page.players"), self._players()),
            widgets.panel(
                t("lab.page.size"),
                widgets.field(
                    t("lab.page.deals"),
                    widgets.choices(t("lab.page.deals"), "games", sizes, str(study.deals)),
                    t("lab.page.deals_note"),
                ),
                widgets.field(t("lab.page.seed"), seed, t("lab.page.seed_note")),
            ),
        )

    def _variant(self, index: int) -> Html:
        t = self.shell.t
        name = LETTERS[index]
        return h(
            "li",
            letter(index),
            h("span", variant_names(self.study, t)[index]),
            widgets.button(
                t("lab.page.edit"), f"edit {index}", kind="small",
                aria_label=t("lab.page.edit_set", letter=name),
            ),
            len(self.study.variants) > 1
            and widgets.glyph_button("close", t("lab.page.remove", letter=name), f"remove {index}"),
        )  # fmt: skip

    def _sweep(self) -> Html:
        t, swept = self.shell.t, self.study.sweep
        chosen = t(f"{self._game.id}.options.{self.study.sweep}") if swept else ""
        buttons = h(
            ".actions",
            widgets.button(chosen or t("lab.page.choose_sweep"), "choose_sweep"),
            bool(swept) and widgets.button(t("lab.page.no_sweep"), "sweep"),
        )
        notes = [Message("lab.page.sweep_note")]
        if swept and len(self._before_the_sweep()) > 1:
            notes.append(Message("lab.page.sets_put_aside"))
        return widgets.field(t("lab.page.sweep"), buttons, t.sentences(notes))

    def _sweep_sheet(self) -> Sheet:
        t, game = self.shell.t, self._game
        names = [(name, t(f"{game.id}.options.{name}")) for name in game.options.defaults]
        title = t("lab.page.choose_sweep")
        return Sheet(title, widgets.chips(title, "sweep", names, [self.study.sweep]))

    def _players(self) -> Child:
        t, game = self.shell.t, self._game
        seats, levels, first_bot = self._seating()
        names = self._level_names().items()
        fields = [
            _toggles(t("lab.page.levels"), "level", names, levels, t("lab.page.levels_note")),
            style_field(t, game.id, self._style, levels),
        ]
        if game.seat_counts[-1] > 1:
            counts = [(str(count), str(count)) for count in game.seat_counts]
            choose = widgets.button(self._first_bot_name(first_bot), "choose_guest")
            fields.insert(0, _toggles(t("lab.page.seats"), "seats", counts, list(map(str, seats))))
            fields.append(widgets.field(t("lab.page.guest"), h(".actions", choose)))
        return fields

    def _level_names(self) -> dict[str, str]:
        return {level: self.shell.t(f"kit.common.level_{level}") for level in BOT_LEVELS}

    def _first_bot_name(self, first_bot: str) -> str:
        t, game = self.shell.t, self._game
        if not first_bot:
            return t("lab.page.no_guest")
        if first_bot in self.study.styles:
            return style_name(game.id, first_bot, t).capitalize()
        return bot_name(game.id, first_bot, t).capitalize()

    def _first_bot_sheet(self) -> Sheet:
        t = self.shell.t
        title = t("lab.page.guest")
        *_, chosen = self._seating()
        styles = [(style, self._first_bot_name(style)) for style in self.study.styles]
        body = h(
            ".stack",
            widgets.chips(title, "guest", [("", t("lab.page.no_guest"))], [chosen]),
            bool(styles) and _toggles(t("lab.page.guest_style"), "guest", styles, [chosen]),
            _toggles(t("lab.page.guest_level"), "guest", self._level_names().items(), [chosen]),
        )
        return Sheet(title, body)

    def _offered(self) -> dict[str, RuleSet]:
        return offered_rule_sets(self.shell.t, self._game, self.shell.storage(self._game.id))

    def _sheet(self, index: int) -> Sheet:
        t, game = self.shell.t, self._game
        variant = self.study.variants[index]
        offered = self._offered()
        same = [key for key, each in offered.items() if each.rules == variant.rules]
        preset = max(same, key=lambda key: offered[key].name == variant.name, default="")
        presets = [(key, each.name) for key, each in offered.items()]
        decks = self._decks()
        pickers = [(t("lab.page.preset"), "preset", presets, preset)]
        if decks:
            names = [(key, name) for key, (name, _) in decks.items()]
            chosen = next(key for key, (_, deck) in decks.items() if deck == variant.deck)
            pickers.append((t("lab.page.deck"), "deck", names, chosen))
        body = h(
            ".stack",
            (
                _toggles(label, f"{action} {index}", options, [value])
                for label, action, options, value in pickers
            ),
            house_rules.house_rules(t, game, variant.rules, f"rule {index}"),
            widgets.button(t("lab.page.done"), "close_sheet", kind="primary"),
        )
        return Sheet(t("lab.page.rule_set", letter=LETTERS[index]), body)

    def _decks(self) -> dict[str, tuple[str, DeckChoice]]:
        """Return the built-in, saved and linked decks on offer, by key and with their names."""
        shipped = registry.manifest(self.study.game).decks
        decks = shipped.saved(self.shell) if shipped else []
        for _, rows, name, _ in self.study.variants:
            if isinstance(rows, tuple) and all(deck.rows != rows for deck in decks):
                decks.append(NamedDeck(name, rows))
        offered: dict[str, tuple[str, DeckChoice]] = {}
        if shipped:
            for key, title in shipped.built_in.items():
                offered[key] = (self.shell.t(title), shipped.named(key))
        return offered | {str(number): deck for number, deck in enumerate(decks)}

    def _seating(self) -> tuple[list[int], list[str], str]:
        """Return the table sizes, the levels and the first bot that the study's tables have."""
        tables = self.study.tables
        first = next((first for first, *rest in tables if rest and first != rest[0]), "")
        return (
            sorted({len(lineup) for lineup in tables}),
            [level for level in BOT_LEVELS if any(level_of(t[-1]) == level for t in tables)],
            style_of(first) if style_of(first) in self.study.styles else first,
        )

    def _seat(self, seats: Sequence[int], levels: Sequence[str], first_bot: str) -> None:
        bots = [styled(self._style, level) for level in levels]
        self.study = self.study.with_tables(seats, bots, first_bot).checked()

    def actions(self) -> Actions:
        return {
            "seats": self.on_seats,
            "level": self.on_level,
            "style": self.on_style,
            "choose_guest": self.on_choose_first_bot,
            "guest": self.on_first_bot,
            "games": self.on_deals,
            "seed": self.on_seed,
            "add": self.on_add,
            "choose_sweep": self.on_choose_sweep,
            "sweep": self.on_sweep,
            "remove": self.on_remove,
            "edit": self.on_edit,
            "rule": self.on_rule,
            "preset": self.on_preset,
            "deck": self.on_deck,
        }

    def on_seats(self, count: str) -> None:
        seats, levels, first_bot = self._seating()
        self._seat(_toggled(seats, int(count), self._game.seat_counts), levels, first_bot)

    def on_level(self, level: str) -> None:
        seats, levels, first_bot = self._seating()
        self._seat(seats, _toggled(levels, level, BOT_LEVELS), first_bot)

    def on_style(self, style: str = "") -> None:
        self._style = style
        self._seat(*self._seating())

    def on_choose_first_bot(self) -> None:
        self.shell.open_sheet(self._first_bot_sheet)

    def on_first_bot(self, first_bot: str = "") -> None:
        seats, levels, _ = self._seating()
        self.shell.close_sheet()
        self._seat(seats, levels, first_bot)

    def on_deals(self, count: str) -> None:
        self.study = replace(self.study, deals=int(count))

    def on_seed(self, text: str) -> None:
        digits = normalise(text)
        is_seed = digits.isdecimal() and len(digits) <= len(str(MAX_NUMBER))
        self._bad_seed = None if is_seed else text
        self.check()
        self.study = replace(self.study, seed=int(digits))

    def check(self) -> None:
        """Raise an error if the seed field holds something that is no seed."""
        if self._bad_seed is not None:
            choices = Message("core.errors.range", low=0, high=MAX_NUMBER)
            name = Message("lab.page.seed")
            value = f"“{quote(self._bad_seed)}”"
            raise RecordError("core.errors.option_value", name=name, value=value, choices=choices)

    def on_add(self) -> None:
        variants = self.study.variants
        self.study = replace(self.study, variants=(*variants, variants[0]), sweep="").checked()
        self.on_edit(str(len(variants)))

    def on_choose_sweep(self) -> None:
        self.shell.open_sheet(self._sweep_sheet)

    def on_sweep(self, name: str = "") -> None:
        """Sweep an option, or stop sweeping and bring back the rule sets that it replaced."""
        if not self.study.sweep:
            self.shell.autosave(self._sweep_autosave, self.study.to_data())
        study = replace(self.study, variants=self._before_the_sweep(), sweep="")
        self.study = (study.with_sweep(name) if name else study).checked()
        self.shell.close_sheet()

    @property
    def _sweep_autosave(self) -> str:
        return f"lab:before_sweep:{self.study.game}"

    def _before_the_sweep(self) -> tuple[Variant, ...]:
        """Return the variants that the sweep replaced. From a link, only the first is known."""
        saved = self.shell.autosaved(self._sweep_autosave)
        first = self.study.variants[0]
        before = Study.from_data(saved).variants if saved else (first,)
        return (
            before if (before[0].rules, before[0].deck) == (first.rules, first.deck) else (first,)
        )

    def on_remove(self, index: str) -> None:
        variants = (v for number, v in enumerate(self.study.variants) if str(number) != index)
        self.study = replace(self.study, variants=tuple(variants)).checked()

    def on_edit(self, index: str) -> None:
        self.shell.open_sheet(lambda: self._sheet(int(index)))

    def on_rule(self, index: str, name: str, value: str) -> None:
        variant = self.study.variants[int(index)]
        rules = house_rules.with_rule(self._game, variant.rules, name, value)
        self._set_variant(int(index), variant._replace(rules=rules, name=""))

    def on_preset(self, index: str, key: str) -> None:
        if chosen := self._offered().get(key):
            name = "" if key in self._game.options.presets else chosen.name
            variant = self.study.variants[int(index)]
            self._set_variant(int(index), variant._replace(rules=chosen.rules, name=name))

    def on_deck(self, index: str, key: str) -> None:
        name, deck = self._decks()[key]
        name = name if isinstance(deck, tuple) else ""
        variant = self.study.variants[int(index)]
        self._set_variant(int(index), variant._replace(deck=deck, deck_name=name))

    def _set_variant(self, index: int, variant: Variant) -> None:
        variants = list(self.study.variants)
        variants[index] = variant
        self.study = replace(self.study, variants=tuple(variants), sweep="").checked()


def _toggles(
    label: str, action: str, options: Iterable[tuple[str, str]], on: Sequence[str], note: str = ""
) -> Html:
    return widgets.field(label, widgets.chips(label, action, options, on), note)


def _toggled(chosen: list[T], item: T, order: Iterable[T]) -> list[T]:
    """Switch an item on or off, unless it is the only one that is on."""
    return [other for other in order if (other in chosen) != (other == item)] or chosen
