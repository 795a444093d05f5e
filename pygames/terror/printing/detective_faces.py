"""The printed cards of one detective: his own card, and his action cards."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, radians, sin

from pygames.core.messages import Message, Translator
from pygames.kit.html import Child, h
from pygames.kit.lettering import CONDENSED, CONDENSED_BOLD, Box, Pen
from pygames.kit.printed_cards import WHITE, CardFormat, Face, placed, rectangle
from pygames.terror.options import HERO, SEASONS, Rules
from pygames.terror.printing import card_parts as parts
from pygames.terror.printing.colours import GOLD, RED, ROLE_COLOURS, Inks, blend, sky_of
from pygames.terror.rules.cards import action_name
from pygames.terror.rules.names import detective_name
from pygames.terror.rules.skills import DETECTIVES, skill_of
from pygames.terror.ui.city import DAWN, NIGHT, Palette
from pygames.terror.ui.detective_cards import skill_text
from pygames.terror.ui.rulebook import bonus_keys, paragraph

_HOURS_ON_A_DIAL = 12
_NAME_HEIGHT = 10
#: The heights of the parts of a detective's card. The summary takes the rest.
_PORTRAIT_HEIGHT = 23
_BAND_HEIGHT = 9
_SKILL_HEIGHT = 18
_HEADING_HEIGHT = 4.8


def action_face(t: Translator, card: CardFormat, role: str, action: int) -> Face:
    inks = Inks(card.saves_ink)
    box = parts.window(card)
    foot = box.top + box.height
    colour = ROLE_COLOURS[role]
    name = Pen(CONDENSED_BOLD, 6, NIGHT, "start").line(
        t(detective_name(role)).upper(), box.left + 2.5, foot - 2.7, room=box.width - 16
    )
    scene = box._replace(height=box.height - _NAME_HEIGHT)
    x, y = parts.INDEX_SIGN
    badge = (
        rectangle(x - 4, y - 4, 8, 8, rx=1.2, **inks.fill(colour)),
        parts.bust(role, x, y + 4, 7.6, NIGHT),
    )
    return parts.front(
        f"action {role} {action_name(action)}",
        card,
        _hero_time(t, scene, role, inks)
        if action == HERO
        else _hours(t, scene, action, colour, inks),
        rectangle(box.left, foot - _NAME_HEIGHT, box.width, _NAME_HEIGHT, **inks.fill(colour)),
        name,
        parts.indexes(card, action_name(action), badge),
    )


def detective_back(t: Translator, card: CardFormat, role: str, kind: str) -> Face:
    """Draw the back of a detective's cards. It says whose they are, and nothing more."""
    inks = Inks(card.saves_ink)
    foot = (card.height - 2 * parts.FRAME) * (1 - parts.SUN_HEIGHT)
    man = parts.bust(role, 0, foot, card.width - 2 * parts.FRAME - 6, inks.silhouette)
    sky = sky_of(ROLE_COLOURS[role])
    return parts.back(f"{kind} {role}", card, sky, t(detective_name(role)), man)


def _hours(t: Translator, scene: Box, hours: int, colour: str, inks: Inks) -> Child:
    """Draw a stopwatch on which the card's hours have passed."""
    radius = scene.width / 2 - 7.5
    passed = blend(colour, WHITE, 0.75) if inks.saves_ink else colour
    turn = 360 / _HOURS_ON_A_DIAL
    ticks = "".join(
        f"M{_point(angle, radius - 2.4)}L{_point(angle, radius)}" for angle in range(0, 360, 30)
    )
    is_over_half = int(hours * turn > 180)
    sector = f"M0 0V{-radius}A{radius} {radius} 0 {is_over_half} 1 {_point(hours * turn, radius)}z"
    watch = placed(
        scene.left + scene.width / 2,
        39,
        rectangle(-1.5, -radius - 4, 3, 4, fill=NIGHT),
        rectangle(-3.5, -radius - 6, 7, 2.6, fill=NIGHT, rx=0.8),
        h("circle", r=radius, fill=WHITE),
        h("path", d=sector, fill=passed),
        h("path", d=ticks, stroke=NIGHT, stroke_width=0.7),
        h(
            "circle",
            r=radius,
            fill="none",
            stroke=NIGHT,
            stroke_width=0.6 if inks.saves_ink else 1.6,
        ),
        Pen(CONDENSED_BOLD, radius * 1.25, NIGHT).line(hours, 0, radius * 0.5),
    )
    words = t("terror.printed_cards.hours", count=hours).upper()
    return watch, Pen(CONDENSED, 4.6, NIGHT).line(words, scene.left + scene.width / 2, 67.6)


def _hero_time(t: Translator, scene: Box, role: str, inks: Inks) -> Child:
    rays = "".join(
        f"M0 0L{_point(angle, 80)} {_point(angle + 10, 80)}z" for angle in range(0, 360, 20)
    )
    view = f"{-scene.width / 2} -36 {scene.width} {scene.height}"
    burst = parts.picture(
        scene, view, h("circle", r=80, fill=RED), h("path", d=rays, fill="#d9542b")
    )
    middle = scene.left + scene.width / 2
    foot = scene.top + scene.height
    room = scene.width - parts.INDEX_WIDTH - 3
    title = Pen(CONDENSED_BOLD, 8, RED if inks.saves_ink else GOLD).line(
        t("terror.names.hero").upper(), middle + parts.INDEX_WIDTH / 2, 13, room=room
    )
    note = Box(scene.left + 2, foot - 10.5, room - 1, 10)
    return (
        not inks.saves_ink and burst,
        placed(middle, 39, h("path", d=_star(scene.width / 2 - 2), **inks.fill(GOLD))),
        parts.bust(role, middle, foot - 10.9, 32, inks.silhouette),
        rectangle(scene.left, foot - 11, scene.width, 11, fill=inks.frame),
        title,
        Pen(CONDENSED, 2.9, inks.on_frame, "start").paragraph(
            t("terror.printed_cards.hero_note"), note
        ),
    )


def _star(radius: float) -> str:
    corners = (_point(36 * at, radius * (0.5 if at % 2 else 0.93)) for at in range(10))
    return f"M{' '.join(corners)}z"


def _point(degrees: float, radius: float) -> str:
    """Write the point at this angle from twelve o'clock, for a path."""
    return f"{radius * sin(radians(degrees)):.2f} {-radius * cos(radians(degrees)):.2f}"


def incident_steps(t: Translator, rules: Rules, *, is_tough: bool = False) -> list[str]:
    """Sum up an incident in a few words for each step."""
    is_hero_barred = rules.hero_leads and HERO in rules.action_cards
    keys = ["power", "challenge_hero" if is_hero_barred else "challenge", "prizes"]
    if rules.has_damage:
        keys.append("fall_tough" if is_tough else "fall")
    return [t(f"terror.printed_cards.step_{key}", limit=rules.damage_limit) for key in keys]


def detective_face(t: Translator, rules: Rules, card: CardFormat, role: str) -> Face:
    steps = incident_steps(t, rules, is_tough=skill_of(rules, role, SEASONS).toughness > 0)
    numbered = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
    summary = _summary(card, t("terror.printed_cards.each_incident"), numbered)
    top = _portrait_and_skill(t, rules, card, role, sky_of(ROLE_COLOURS[role]))
    return parts.front(f"detective {role}", card, top, summary)


def casualty_face(t: Translator, rules: Rules, card: CardFormat, role: str) -> Face:
    sentences = [Message("terror.printed_cards.out_for_season")]
    if rules.has_martyrs:
        bonus = paragraph(t, rules, bonus_keys(rules))
        sentences.append(Message("terror.printed_cards.fall_again", bonus=bonus))
    return parts.front(
        f"casualty {role}",
        card,
        _portrait_and_skill(t, rules, card, role, DAWN),
        parts.stamp(t("terror.names.casualty"), card.width / 2, 19.5, Inks(card.saves_ink).paper),
        _summary(card, t("terror.names.casualty"), [t.sentences(sentences)]),
    )


def _portrait_and_skill(
    t: Translator, rules: Rules, card: CardFormat, role: str, palette: Palette
) -> Child:
    inks = Inks(card.saves_ink)
    box = parts.window(card)
    foot = box.top + _PORTRAIT_HEIGHT
    number = t("terror.printed_cards.number", number=DETECTIVES.index(role) + 1)
    name = t(detective_name(role)).upper()
    skill = skill_text(t, rules, role)
    heading = t("terror.printed_cards.skill")
    if rules.skills_start_late:
        heading = t("terror.printed_cards.skill_from", season=rules.first_skill_season)
    return (
        parts.skyline(box._replace(height=_PORTRAIT_HEIGHT), inks.sky(palette), top=70),
        parts.bust(role, card.width / 2, foot, 21.5, inks.silhouette),
        rectangle(box.left, foot, box.width, _BAND_HEIGHT, **inks.fill(ROLE_COLOURS[role])),
        Pen(CONDENSED_BOLD, 6.4, NIGHT, "start").line(name, box.left + 2.5, foot + 7, room=34),
        Pen(CONDENSED_BOLD, 4.2, NIGHT, "end").line(number, box.left + box.width - 2.5, foot + 6.3),
        _section(card, foot + _BAND_HEIGHT, _SKILL_HEIGHT, heading, [skill], 3.2),
    )


def _summary(card: CardFormat, heading: str, paragraphs: Sequence[str]) -> Child:
    box = parts.window(card)
    top = box.top + _PORTRAIT_HEIGHT + _BAND_HEIGHT + _SKILL_HEIGHT
    return _section(card, top, box.top + box.height - top - 1, heading, paragraphs, 2.8)


def _section(
    card: CardFormat,
    top: float,
    height: float,
    heading: str,
    paragraphs: Sequence[str],
    size: float,
) -> Child:
    """Write a ruled heading, and paragraphs under it."""
    left = parts.FRAME + 2.5
    width = card.width - 2 * left
    below = Box(left, top + _HEADING_HEIGHT, width, height - _HEADING_HEIGHT)
    return (
        Pen(CONDENSED_BOLD, 2.7, RED, "start").line(heading.upper(), left, top + 3.4, room=width),
        rectangle(left, top + 4.2, width, 0.2, fill=RED),
        Pen(CONDENSED, size, NIGHT, "start").paragraph("\n".join(paragraphs), below),
    )
