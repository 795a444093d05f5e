"""The detectives' skills, as the lab's search may change them and tells of them."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.kit.skills import RuleValues, Skills
from pygames.terror.options import INCIDENTS, OPTIONS, Rules
from pygames.terror.rules.ineffective import ineffective_options
from pygames.terror.rules.skills import SKILL_OPTIONS, SKILLS, switched_off


def _weakest_first(option: str) -> Sequence[Value]:
    # Lloyd's added power covers more incidents the earlier it starts.
    return sorted(OPTIONS.named(option).choices, reverse=option == "lloyd_insight_from")


class _TerrorSkills(Skills):
    role_word = Message("terror.changes.role")
    measure = "detective_wins"
    scales = {role: {option: _weakest_first(option) for option in SKILLS[role]} for role in SKILLS}

    def are_on(self, rules: RuleValues) -> bool:
        return Rules.of(rules).skills

    def ineffective(self, rules: RuleValues) -> Collection[str]:
        return ineffective_options(Rules.of(rules))

    def has_skill(self, rules: RuleValues, role: str) -> bool:
        values = OPTIONS.complete(rules)
        ineffective = self.ineffective(rules)
        return any(
            values[option] != when_off and option not in ineffective
            for option, when_off in switched_off(role).items()
        )

    def changes(self, before: RuleValues, after: RuleValues) -> list[Message]:
        old, new = Rules.of(before), Rules.of(after)
        changed = (name for name in SKILL_OPTIONS if getattr(old, name) != getattr(new, name))
        # One sentence gives both Lloyd's added power and where it starts.
        options = dict.fromkeys(name.removesuffix("_from") for name in changed)
        return [_change(option, old, new) for option in options]


def _change(option: str, old: Rules, new: Rules) -> Message:
    """Say what one option does in the new draft."""
    match option:
        case "scotch_clash":
            return Message("terror.changes.clash", new=new.scotch_clash, old=old.scotch_clash)
        case "wolf_leads" if new.wolf_leads == 0:
            return Message("terror.changes.never_leads")
        case "wolf_leads" if new.wolf_leads == INCIDENTS:
            return Message("terror.changes.always_leads")
        case "wolf_leads":
            return Message("terror.changes.leads", new=new.wolf_leads)
        case "wolf_stand_points" if new.wolf_stand_points == 0:
            return Message("terror.changes.no_stand_points")
        case "wolf_stand_points":
            points = {"new": new.wolf_stand_points, "old": old.wolf_stand_points}
            return Message("terror.changes.stand_points", **points)
        case "hibachi_picks":
            return Message("terror.changes.picks" if new.hibachi_picks else "terror.changes.takes")
        case "hibachi_wins_ties" if new.hibachi_wins_ties:
            return Message("terror.changes.wins_ties")
        case "hibachi_wins_ties":
            return Message("terror.changes.plain_ties")
        case "lloyd_peeks":
            return Message("terror.changes.peeks" if new.lloyd_peeks else "terror.changes.no_peek")
        case "lloyd_insight":
            return _insight(new)
    falls = {"new": _falls_at(new), "old": _falls_at(old)}
    return Message("terror.changes.toughness", **falls)


def _insight(rules: Rules) -> Message:
    power, first = rules.lloyd_insight, rules.lloyd_insight_from
    if not power:
        return Message("terror.changes.no_insight")
    if first == INCIDENTS:
        return Message("terror.changes.last_insight", power=power)
    return Message("terror.changes.insight", power=power, first=first)


def _falls_at(rules: Rules) -> int:
    return rules.damage_limit + rules.dokaben_toughness


TERROR_SKILLS = _TerrorSkills()
