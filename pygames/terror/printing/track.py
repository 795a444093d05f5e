"""The power track: a lane for each detective, as long as the draft's highest power."""

from __future__ import annotations

from collections.abc import Iterator

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.kit.lettering import CONDENSED_BOLD, Pen
from pygames.kit.printed_cards import WHITE, rectangle
from pygames.terror.options import INCIDENTS, SEASONS, Rules
from pygames.terror.printing.card_parts import bust
from pygames.terror.printing.colours import ROLE_COLOURS, Inks, blend
from pygames.terror.rules import contest
from pygames.terror.rules.dice import dice_of
from pygames.terror.rules.names import detective_name
from pygames.terror.rules.skills import DETECTIVES, skill_of
from pygames.terror.ui.city import NIGHT

_WIDTH = 186
_GAP = 3
_LANE_HEIGHT = 200
_FOOT_HEIGHT = 24
#: Every fifth space is darker, so that the lanes can be compared at a glance.
_MARKED = 5


def highest_power(rules: Rules) -> int:
    """Return the most power that any detective can have: two cards, a skill and both dice."""
    powers = []
    for role in DETECTIVES:
        skill = skill_of(rules, role, SEASONS)
        numbers = sorted(contest.number(card, skill, clash=True) for card in rules.action_cards)
        powers.append(sum(numbers[-2:]) + contest.insight(skill, INCIDENTS))
    return max(powers) + sum(die.power + die.critical for die in dice_of(rules, "both"))


def track_page(t: Translator, rules: Rules, inks: Inks) -> Html:
    spaces = highest_power(rules) + 1
    lanes = (_lane(t, role, spaces, inks) for role in DETECTIVES)
    return h(
        ".t-paper",
        h("h2", t("terror.print.part_track")),
        h("p", t("terror.booklet.use_track")),
        h("svg", lanes, viewBox=f"0 -1 {_WIDTH} {_LANE_HEIGHT + _FOOT_HEIGHT + 2}"),
        data_page="track",
    )


def _lane(t: Translator, role: str, spaces: int, inks: Inks) -> Iterator[Child]:
    colour = ROLE_COLOURS[role]
    step = _WIDTH / len(DETECTIVES)
    left, width = DETECTIVES.index(role) * step + _GAP / 2, step - _GAP
    middle = left + width / 2
    height = _LANE_HEIGHT / spaces
    numbers = Pen(CONDENSED_BOLD, min(height * 0.7, 7), NIGHT)
    for power in range(spaces):
        top = _LANE_HEIGHT - (power + 1) * height
        tint = 0.2 if power % _MARKED else 0.55
        fill = WHITE if inks.saves_ink else blend(WHITE, colour, tint)
        yield rectangle(left, top, width, height, fill=fill, stroke=NIGHT, stroke_width=0.25)
        yield numbers.line(power, middle, top + height / 2 + numbers.size * 0.4)
    foot = _LANE_HEIGHT + _FOOT_HEIGHT
    yield rectangle(left, _LANE_HEIGHT, width, _FOOT_HEIGHT, **inks.fill(colour))
    yield bust(role, middle, foot - 7, 16, inks.silhouette)
    name = t(detective_name(role)).upper()
    yield Pen(CONDENSED_BOLD, 4.6, NIGHT).line(name, middle, foot - 1.6, room=width - 2)
