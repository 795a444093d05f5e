"""The choice of dice: what each adds and risks, in words, and a sheet with all the figures."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.core.messages import Message, percent
from pygames.kit.html import Html, fragment, h
from pygames.kit.screen import Sheet
from pygames.kit.table import Scene
from pygames.kit.widgets import button
from pygames.terror.bots.idle_dice import may_be_caught
from pygames.terror.bots.odds import Odds, Rank, odds, outcomes, ranks_with, useful_cover
from pygames.terror.options import INCIDENTS
from pygames.terror.rules.dice import CHALLENGES, dice_of
from pygames.terror.ui import pieces
from pygames.terror.ui.choices import choice
from pygames.terror.ui.pieces import name_of, place_name
from pygames.terror.ui.selection import Selection
from pygames.terror.view import View

#: The ranks that win something.
_PLACED = (Rank(1, False), Rank(1, True), Rank(2, False), Rank(2, True))
#: A choice has room for this many of the places that it may reach. The sheet has them all.
_MOST_PLACES = 2


def challenge_panel(scene: Scene[View], selection: Selection, seat: int) -> Html:
    t = scene.t
    choices = (_dice_choice(scene, selection, seat, dice) for dice in CHALLENGES)
    details = button(t("terror.challenge.details"), f"explain odds {seat}", kind="quiet small")
    return fragment(h(".t-choices", choices, cls={"passing": scene.is_offer}), details)


def _dice_choice(scene: Scene[View], selection: Selection, seat: int, dice: str) -> Html:
    t, view = scene.t, scene.view
    thrown = dice_of(view.rules, dice)
    chances = odds(view, seat, dice)
    name = t(f"terror.names.dice_{dice}")
    gain = _hopes(view, seat, chances) if thrown else [_standing(view, seat)]
    return choice(
        selection,
        dice,
        bool(thrown) and h("span.t-choice-dice", map(pieces.die, thrown), data_carried=True),
        h("span.sr-only" if thrown else "b.t-choice-pass", name),
        " ",
        h(
            "span.t-choice-words",
            bool(thrown) and h("b", t(_adds(view, dice))),
            " ",
            h("span", t("kit.common.text", text=gain)),
            " ",
            h(
                "span.t-risk",
                t(_risk(view, seat, dice, chances)),
                cls={"none": not chances.damage, "pays": _may_die_for_points(view, seat, chances)},
            ),
        ),
        data_flick=bool(thrown) or None,
    )


def _adds(view: View, dice: str) -> Message:
    gains = [gain for _, gain, _ in outcomes(view.rules, dice, view.incident, 0) if gain]
    if min(gains) == max(gains):
        return Message("terror.challenge.adds", power=gains[0])
    return Message("terror.challenge.adds_between", least=min(gains), most=max(gains))


def _standing(view: View, seat: int) -> Message:
    """Say where passing leaves a seat. Others who are still to throw may change that."""
    (rank,) = ranks_with(view, seat, [0])
    key = "so_far" if len(view.waiting) > 1 else "final"
    if rank not in _PLACED:
        return Message(f"terror.challenge.no_prize_{key}")
    return Message(f"terror.challenge.placed_{key}", place=_outcome_name(rank))


def _hopes(view: View, seat: int, chances: Odds) -> list[Message]:
    """Say which better places a throw may reach, or what else it is good for."""
    (now,) = ranks_with(view, seat, [0])
    better = _PLACED[: _PLACED.index(now)] if now in _PLACED else _PLACED
    hopes = []
    for rank in [rank for rank in better if rank in chances.ranks][:_MOST_PLACES]:
        follows_its_place = rank.dead_heat and Rank(rank.place, False) in chances.ranks
        key = "terror.challenge.hope_to_tie" if follows_its_place else "terror.challenge.hope"
        hopes.append(Message(key, chance=percent(chances.ranks[rank]), place=_outcome_name(rank)))
    if hopes:
        return hopes
    if now not in _PLACED:
        return [Message("terror.challenge.out_of_reach")]
    holds = may_be_caught(view, seat)
    return [Message("terror.challenge.holds" if holds else "terror.challenge.no_better")]


def _may_die_for_points(view: View, seat: int, chances: Odds) -> bool:
    may_die = view.detectives[seat].flipped and chances.fall > 0
    return may_die and view.martyr_gain(seat, view.incident) > 0


def _risk(view: View, seat: int, dice: str, chances: Odds) -> Message:
    if not chances.damage:
        return Message("terror.challenge.safe")
    if not chances.fall:
        results = outcomes(view.rules, dice, view.incident, useful_cover(view, seat, view.incident))
        damages = {damage for _, _, damage in results if damage}
        amount = "risk_damage" if len(damages) == 1 else "risk_damage_up_to"
        chance = percent(chances.damage)
        return Message(f"terror.challenge.{amount}", chance=chance, damage=max(damages))
    chance = percent(chances.fall)
    if not view.detectives[seat].flipped:
        key = "risk_absence" if view.incident < INCIDENTS else "risk_casualty"
        return Message(f"terror.challenge.{key}", chance=chance)
    bonus = view.martyr_gain(seat, view.incident)
    return Message("terror.challenge.risk_death", chance=chance, bonus=bonus)


def _outcomes(chances: Odds) -> dict[Rank | None, float]:
    """The chance of each rank that wins something, and under None that of winning nothing."""
    found: dict[Rank | None, float] = {rank: chances.ranks.get(rank, 0) for rank in _PLACED}
    return found | {None: 1 - sum(found.values())}


def _outcome_name(rank: Rank | None) -> Message:
    if rank is None:
        return Message("terror.challenge.nothing")
    place = place_name(rank.place)
    return Message("terror.challenge.tied", place=place) if rank.dead_heat else place


def _fall_name(view: View, seat: int) -> Message:
    if view.detectives[seat].flipped:
        return Message("terror.challenge.death", bonus=view.martyr_gain(seat, view.incident))
    return Message("terror.names.casualty")


def odds_sheet(scene: Scene[View], seat: int) -> Sheet:
    t, view = scene.t, scene.view
    chances = [odds(view, seat, dice) for dice in CHALLENGES]

    def row(label: str | Message, shares: Iterable[float]) -> Html:
        cells = (h("td", percent(share)) for share in shares)
        return h("tr", h("th", t(label), scope="row"), cells)

    by_dice = [_outcomes(each) for each in chances]
    rows = (
        [
            row(_outcome_name(rank), (shares[rank] for shares in by_dice))
            for rank in by_dice[0]
            if any(shares[rank] for shares in by_dice)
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
