"""The form of a search: the starting draft, the skills that may change, and the table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames import registry
from pygames.core.bots import LEVELS, level_of, style_of
from pygames.kit import widgets
from pygames.kit.html import Child, h
from pygames.kit.rule_sets import offered_rule_sets
from pygames.kit.screen import Actions, Shell
from pygames.lab.lineups import styled
from pygames.lab.study import Study, Variant
from pygames.lab.tuning import words
from pygames.lab.tuning.goal import Goal
from pygames.lab.ui.style_field import style_field

#: The key of the draft that the form was opened with, when it is none of those on offer.
_GIVEN = "given"


class TuneForm:
    def __init__(self, shell: Shell, goal: Goal) -> None:
        self._shell = shell
        self.goal = goal
        self._given = goal
        self._game = registry.game(goal.study.game)

    def actions(self) -> Actions:
        return {
            "draft": self.on_draft,
            "skill": self.on_skill,
            "seats": lambda count: self._seat(self.goal.study, int(count), self._bot),
            "level": self.on_level,
            "style": self.on_style,
        }

    @property
    def _seats(self) -> int:
        return len(self.goal.study.tables[0])

    @property
    def _bot(self) -> str:
        return self.goal.study.tables[0][-1]

    def _drafts(self) -> dict[str, tuple[str, Variant]]:
        """Return the drafts to start from, each with its label, by keys that fit in an action."""
        t, game = self._shell.t, self._game
        offered = offered_rule_sets(t, game, self._shell.storage(game.id))
        drafts = {
            key: (
                each.name,
                Variant(each.rules, name="" if key in game.options.presets else each.name),
            )
            for key, each in offered.items()
        }
        if all(variant != self._given.start for _, variant in drafts.values()):
            drafts[_GIVEN] = words.start_name(self._given, t), self._given.start
        return drafts

    def _seat_counts(self, variant: Variant) -> list[int]:
        """Return the sizes of table that leave enough players beside the draft's dummies."""
        game = self._game
        allowed = game.contender_counts(variant.rules)
        return [n for n in game.seat_counts if game.contenders(variant.rules, n) in allowed]

    def on_draft(self, key: str) -> None:
        if found := self._drafts().get(key):
            _, variant = found
            seats = max(self._seats, self._seat_counts(variant)[0])
            self._seat(replace(self.goal.study, variants=(variant,)), seats, self._bot)

    def on_level(self, level: str) -> None:
        self._seat(self.goal.study, self._seats, styled(style_of(self._bot), level))

    def on_style(self, style: str = "") -> None:
        self._seat(self.goal.study, self._seats, styled(style, level_of(self._bot)))

    def on_skill(self, role: str) -> None:
        self._set(self.goal.study, list({role}.symmetric_difference(self.goal.roles)))

    def _seat(self, study: Study, seats: int, bot: str) -> None:
        self._set(study.with_tables([seats], [bot]), self.goal.roles)

    def _set(self, study: Study, roles: Sequence[str]) -> None:
        self.goal = Goal.of(replace(study, other_bots_version=None), roles)

    def draw(self) -> Child:
        t, goal = self._shell.t, self.goal
        drafts = self._drafts()
        labels = ((key, label) for key, (label, _) in drafts.items())
        chosen = [key for key, (_, variant) in drafts.items() if variant == goal.start]
        seats = ((str(count), str(count)) for count in self._seat_counts(goal.start))
        levels = [(level, t(f"kit.common.level_{level}")) for level in LEVELS]
        level = level_of(self._bot)
        start, skills = t("lab.tuning.start"), t("lab.tuning.skills")
        seats_label, level_label = t("lab.tuning.seats"), t("lab.tuning.level")
        return h(
            ".tune-form",
            widgets.panel(start, widgets.chips(start, "draft", labels, chosen)),
            widgets.panel(
                skills,
                h(
                    ".tune-skills",
                    map(self._skill, goal.skills.scales),
                    role="group",
                    aria_label=skills,
                )
                if goal.skills.are_on(goal.rules)
                else h("p.lab-notice", t("lab.tuning.skills_off"), role="note"),
            ),
            widgets.panel(
                t("lab.page.players"),
                widgets.field(
                    seats_label, widgets.choices(seats_label, "seats", seats, str(self._seats))
                ),
                widgets.field(level_label, widgets.choices(level_label, "level", levels, level)),
                style_field(t, self._game.id, style_of(self._bot), [level]),
            ),
        )

    def _skill(self, role: str) -> Child:
        t, goal = self._shell.t, self.goal
        lobby = registry.manifest(self._game.id).lobby()
        may_change = role in goal.roles
        return h(
            "button.tune-skill",
            lobby.portrait(role) if lobby else h("span"),
            h("strong", t(words.role_name(goal, role))),
            h(
                "span.tune-skill-state",
                may_change and widgets.glyph("check"),
                t("lab.tuning.may_change" if may_change else "lab.tuning.stays"),
            ),
            lobby is not None and h("span.tune-skill-text", lobby.about(t, goal.rules, role)),
            type="button",
            data_act=f"skill {role}",
            aria_pressed=may_change,
        )
