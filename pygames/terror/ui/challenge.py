"""The choice of dice: a bar of chances for each option, and a sheet with all the figures."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.core.messages import Message, Translator, percent
from pygames.kit.html import Html, fragment, h
from pygames.kit.screen import Sheet
from pygames.kit.table import Scene
from pygames.kit.widgets import button
from pygames.terror.bots.odds import Odds, Rank, odds
from pygames.terror.rules.dice import CHALLENGES, dice_of
from pygames.terror.ui import pieces
from pygames.terror.ui.choices import choice
from pygames.terror.ui.pieces import name_of, place_name
from pygames.terror.ui.selection import Selection
from pygames.terror.view import View

#: The ranks that win something.
_PLACED = (Rank(1, False), Rank(1, True), Rank(2, False), Rank(2, True))
#: A narrower part of a bar has no room for its figure.
_LEAST_LABELLED = 0.12


def challenge_panel(scene: Scene[View], selection: Selection, seat: int) -> Html:
    t = scene.t
    chances = _chances(scene.view, seat)
    choices = (_choice(scene, selection, seat, dice, chances[dice]) for dice in CHALLENGES)
    details = button(t("terror.challenge.details"), f"explain odds {seat}", kind="quiet small")
    return fragment(h(".t-choices", choices), h(".t-odds-summary", _summary(t, chances), details))


def _chances(view: View, seat: int) -> dict[str, Odds]:
    return {dice: odds(view, seat, dice) for dice in CHALLENGES}


def _summary(t: Translator, chances: dict[str, Odds]) -> Html:
    """The legend of the bars, or a note if the dice can change nothing."""
    ranks = {rank for each in chances.values() for rank in each.ranks}
    if len(ranks) == 1:
        return h("p.t-no-effect", t("terror.challenge.no_change"))
    if ranks.isdisjoint(_PLACED):
        return h("p.t-no-effect", t("terror.challenge.out_of_reach"))
    shown: list[Rank | None] = [rank for rank in _PLACED if rank in ranks]
    if not ranks.issubset(_PLACED):
        shown.append(None)
    keys = (h("span", _part(rank, 1), t(_outcome_name(rank))) for rank in shown)
    return h("p.t-key", keys, aria_hidden=True)


def _outcomes(chances: Odds) -> dict[Rank | None, float]:
    """The chance of each rank that wins something, and under None that of winning nothing."""
    found: dict[Rank | None, float] = {rank: chances.ranks.get(rank, 0) for rank in _PLACED}
    return found | {None: 1 - sum(found.values())}


def _outcome_name(rank: Rank | None) -> Message:
    if rank is None:
        return Message("terror.challenge.nothing")
    place = place_name(rank.place)
    return Message("terror.challenge.tied", place=place) if rank.dead_heat else place


def _part(rank: Rank | None, share: float) -> Html:
    if rank is None:
        return h("i.t-share", style=f"flex-grow:{share:g}")
    return h(
        "i.t-share",
        share >= _LEAST_LABELLED and ("=" if rank.dead_heat else rank.place),
        cls={f"place-{rank.place}": True, "tied": rank.dead_heat},
        style=f"flex-grow:{share:g}",
    )


def _fall_name(view: View, seat: int) -> Message:
    if view.detectives[seat].flipped:
        return Message("terror.challenge.death", bonus=view.martyr_gain(seat, view.incident))
    return Message("terror.names.casualty")


def _choice(scene: Scene[View], selection: Selection, seat: int, dice: str, chances: Odds) -> Html:
    t = scene.t
    thrown = dice_of(scene.view.rules, dice)
    shares = {rank: share for rank, share in _outcomes(chances).items() if share}
    spoken = [f"{t(_outcome_name(rank))} {percent(share)}" for rank, share in shares.items()]
    risk = (t(_fall_name(scene.view, seat)), " ", h("b", percent(chances.fall)))
    name = t(f"terror.names.dice_{dice}")
    return choice(
        selection,
        dice,
        h(
            "span.t-choice-dice",
            map(pieces.die, thrown),
            h("span.sr-only" if thrown else "b", name),
            data_carried=True,
        ),
        " ",
        h("span.t-bar", (_part(*share) for share in shares.items()), aria_hidden=True),
        h("span.sr-only", t("kit.common.text", text=spoken)),
        " ",
        h(
            "span.t-risk",
            risk if thrown else t("terror.challenge.safe"),
            cls={"none": not chances.fall},
        ),
        data_flick=bool(thrown) or None,
    )


def odds_sheet(scene: Scene[View], seat: int) -> Sheet:
    t, view = scene.t, scene.view
    chances = _chances(view, seat).values()

    def row(label: str | Message, shares: Iterable[float]) -> Html:
        cells = (h("td", percent(share)) for share in shares)
        return h("tr", h("th", t(label), scope="row"), cells)

    outcomes = [_outcomes(each) for each in chances]
    rows = (
        [
            row(_outcome_name(rank), (shares[rank] for shares in outcomes))
            for rank in outcomes[0]
            if any(shares[rank] for shares in outcomes)
        ],
        row("terror.challenge.success", (each.success for each in chances)),
        row("terror.challenge.damage", (each.damage for each in chances)),
        row(_fall_name(view, seat), (each.fall for each in chances)),
    )
    head = (h("th", t(f"terror.names.dice_{dice}"), scope="col") for dice in CHALLENGES)
    corner = h("th", t("terror.challenge.chance_of"), scope="col")
    later = [name_of(scene, other) for other in view.waiting[1:]]
    body = h(
        ".stack",
        h("table.stats-table.t-odds", h("thead", h("tr", corner, head)), h("tbody", rows)),
        h("p", t("terror.challenge.dice", need=view.incident + 1, **view.rules._asdict())),
        bool(view.rules.critical_bonus)
        and h("p", t("terror.rulebook.critical", **view.rules._asdict())),
        h("p", t("terror.explain.cover", cover=view.cover(seat, view.incident))),
        bool(later) and h("p", t("terror.challenge.later", who=later)),
    )
    return Sheet(t("terror.challenge.title", who=name_of(scene, seat)), body)
