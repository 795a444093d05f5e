"""The morning paper's front page about a game: an SVG that stands on its own."""

from __future__ import annotations

from pygames.core.messages import ISOLATES, Message, Translator
from pygames.kit.html import Html, fragment, h
from pygames.kit.table import Scene
from pygames.terror.ui.city import DUSK, GROUND, city, figure
from pygames.terror.ui.history import GameHistory
from pygames.terror.ui.pieces import name_of, place_name, shown_name
from pygames.terror.ui.portraits import silhouette
from pygames.terror.ui.score_lines import counting_order, place_of
from pygames.terror.view import View

WIDTH, HEIGHT = 600, 800
_MARGIN = 24
_PAPER, _INK, _RED = "#f6ecd4", "#17130c", "#a81d14"
_FONT = "Oswald, 'Hiragino Sans', 'Noto Sans CJK JP', 'Yu Gothic UI', sans-serif"
#: On the narrowest phone that we design for, this is 12 px.
_LEAST_SIZE = 24
#: A winner's lead that makes the game a close one, or a rout.
_NARROW, _ROUT = 2, 10
_PHOTO_TOP = 300
_ROW = 44


def front_page(scene: Scene[View], history: GameHistory, date: str) -> Html:
    t, view = scene.t, scene.view
    order = counting_order(view)[::-1]
    name, story = map(t, _headline(scene, history))
    table_top = HEIGHT - 52 - _ROW * len(order)
    inner = WIDTH - 2 * _MARGIN
    foot = t("terror.paper.foot")
    places = [
        Message(
            "terror.paper.place",
            place=place_name(place_of(view, seat)),
            who=name_of(scene, seat),
            points=view.scores()[seat],
        )
        for seat in order
    ]
    return h(
        "svg.t-front-page",
        h("rect", width=WIDTH, height=HEIGHT, fill=_PAPER),
        _masthead(t, date),
        _text(name, WIDTH // 2, 222, 92, inner, anchor="middle"),
        _text(story, WIDTH // 2, 280, 44, inner, anchor="middle", colour=_RED),
        _photograph(scene, history, table_top - _PHOTO_TOP - 8),
        (_standing(scene, seat, table_top + _ROW * nth) for nth, seat in enumerate(order)),
        _text(foot, WIDTH // 2, HEIGHT - 18, _LEAST_SIZE, inner, anchor="middle", weight=500),
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=t("terror.paper.label", name=name, story=story, places=places),
    )


def _headline(scene: Scene[View], history: GameHistory) -> tuple[Message, Message]:
    view = scene.view
    if len(history.winners) > 1:
        story = Message("terror.paper.draw", count=len(history.winners), points=max(view.scores()))
        return Message("terror.paper.no_winner"), story
    (seat,) = history.winners
    runner_up, best = sorted(view.scores())[-2:]
    margin = best - runner_up
    if view.detectives[seat].martyr:
        story = Message("terror.paper.posthumous")
    elif margin <= _NARROW:
        story = Message("terror.paper.narrow", points=margin)
    elif history.is_comeback(seat):
        story = Message("terror.paper.comeback", points=history.deficit(seat))
    else:
        story = Message(
            "terror.paper.rout" if margin >= _ROUT else "terror.paper.plain", points=margin
        )
    return Message("kit.common.text", text=name_of(scene, seat)), story


def _masthead(t: Translator, date: str) -> Html:
    right = WIDTH - _MARGIN
    return fragment(
        _text(t("terror.paper.title"), _MARGIN, 72, 54, 410),
        h("rect", x=right - 116, y=24, width=116, height=54, fill=_RED),
        _text(t("terror.paper.extra"), right - 58, 64, 34, 104, anchor="middle", colour=_PAPER),
        _rule(88, 5),
        _text(t("terror.paper.strap"), _MARGIN, 117, _LEAST_SIZE, 400, weight=500),
        date and _text(date, right, 117, _LEAST_SIZE, 140, anchor="end", weight=500),
        _rule(127, 2),
    )


def _photograph(scene: Scene[View], history: GameHistory, height: int) -> Html:
    """The winners in front of the sun. A sole winner has the others on either side."""
    roles = [detective.role for detective in scene.view.detectives if not detective.dummy]
    width = WIDTH - 2 * _MARGIN
    visible = 400 * height / width
    winners = [roles[seat] for seat in history.winners]
    size = min(visible * 0.92, 300 / len(winners)) / 64
    first = 200 - 32 * size * len(winners)
    rest = [role for role in roles if role not in winners] if len(winners) == 1 else []
    others = zip(rest, (58, 282, 2, 338), strict=False)
    return h(
        "svg",
        city(DUSK),
        (figure(role, left, 0.95) for role, left in others),
        (figure(role, first + 64 * size * nth, size) for nth, role in enumerate(winners)),
        x=_MARGIN,
        y=_PHOTO_TOP,
        width=width,
        height=height,
        viewBox=f"0 {GROUND - visible:.1f} 400 {visible:.1f}",
    )


def _standing(scene: Scene[View], seat: int, top: int) -> Html:
    t, view = scene.t, scene.view
    place = place_of(view, seat)
    base = top + 32
    right = WIDTH - _MARGIN
    colour = _RED if place == 1 else _INK
    detective = view.detectives[seat]
    return fragment(
        _text(t(place_name(place)), _MARGIN, base, 26, 60, colour=colour),
        h("g", silhouette(detective.role), transform=f"translate(84 {top + 3}) scale(0.6)"),
        _text(shown_name(scene, seat), 136, base, 28, 280, colour=colour),
        detective.martyr
        and _text(
            t("terror.names.martyr"), right - 62, base, _LEAST_SIZE, 90, anchor="end", weight=500
        ),
        _text(str(view.scores()[seat]), right, base, 32, 56, anchor="end", colour=colour),
        _rule(top + _ROW - 2, 1),
    )


def _rule(y: int, thickness: int) -> Html:
    return h("rect", x=_MARGIN, y=y, width=WIDTH - 2 * _MARGIN, height=thickness, fill=_INK)


def _text(
    words: str,
    x: int,
    y: int,
    size: int,
    room: int,
    *,
    anchor: str = "start",
    colour: str = _INK,
    weight: int = 700,
) -> Html:
    """One line of text. If it is too long for its room it gets smaller, and then narrower."""
    ems = sum(_width(character) for character in words if character not in ISOLATES)
    size = max(min(size, int(room / ems)), _LEAST_SIZE)
    squeezed = ems * size > room
    return h(
        "text",
        words,
        x=x,
        y=y,
        fill=colour,
        font_family=_FONT,
        font_size=size,
        font_weight=weight,
        text_anchor=anchor,
        textLength=room if squeezed else None,
        lengthAdjust="spacingAndGlyphs" if squeezed else None,
    )


def _width(character: str) -> float:
    """A character's greatest width in ems. Only Latin letters come from our narrow font."""
    if not character.isascii():
        return 1.25 if ord(character) > 0xFFFF else 1.0
    return 0.75 if character in "MWmw@%&" else 0.58 if character.isupper() else 0.5
