"""A score sheet: the cards that each detective holds at the end, entered without any moves."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pygames.core.errors import RecordError, quote
from pygames.core.messages import Message
from pygames.terror.options import INCIDENTS, SEASONS, Rules
from pygames.terror.rules.cards import VALUE, Card, incident_cards
from pygames.terror.rules.detective import Detective
from pygames.terror.rules.entries import END, MARTYR, PILES, Answers
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase, Position
from pygames.terror.rules.scoring import martyr_bonus
from pygames.terror.rules.skills import skill_of

#: Stands for an assist among a pile's cards.
ASSIST = "A"


class Death(NamedTuple):
    """Where a martyr died."""

    incident: int
    top: Card
    #: It is asked for, and written, only where it changes the score.
    season: int | None = None

    def __str__(self) -> str:
        return " ".join(str(part) for part in self if part)


def piles_of(rules: Rules) -> list[str]:
    """Return the piles in which a game by these rules can leave a detective's cards."""
    used = {"stand": rules.has_stand, "coop": rules.has_coop}
    used["unset"] = not rules.joins_coop(SEASONS)
    return [pile for pile, is_used in used.items() if is_used]


def pile_of(answers: Answers, role: str, pile: str) -> list[str]:
    return answers.get(f"{role} {pile}", "").split()


def seasons_of_death(rules: Rules) -> range:
    """A detective is first a casualty, which puts him out for the rest of that season."""
    return rules.seasons[1:] if rules.has_martyrs else range(0)


def death_of(rules: Rules, answers: Answers, role: str) -> Death | None:
    if not (answer := answers.get(f"{role} {MARTYR}")):
        return None
    incidents = [str(number) for number in range(1, INCIDENTS + 1)]
    seasons = [str(season) for season in seasons_of_death(rules)]
    match answer.split():
        case [incident, top, *season] if (
            seasons
            and incident in incidents
            and top in incident_cards(rules)
            and (not season or " ".join(season) in seasons)
        ):
            return Death(int(incident), top, *map(int, season))
    raise RecordError("terror.refusals.bad_death", word=quote(answer))


def _die(position: Position, detective: Detective, death: Death) -> None:
    """Make a detective a martyr, with the bonus and the skill that he had where he died."""
    rules = position.rules
    season = death.season or SEASONS
    seats = len(position.detectives)
    detective.martyr = detective.flipped = True
    detective.present = False
    detective.skill = skill_of(rules, detective.role, season)
    detective.martyr_bonus = martyr_bonus(rules, VALUE[death.top], season, death.incident, seats)


def does_season_matter(position: Position, detective: Detective, death: Death) -> bool:
    """Whether the season of a death would change its bonus, or the martyr's points for Stand."""
    worths = set()
    for season in seasons_of_death(position.rules):
        martyr = detective.copy()
        _die(position, martyr, death._replace(season=season))
        worths.add((martyr.martyr_bonus, martyr.skill.points_per_stand_card))
    return len(worths) > 1


def lay_out(position: Position, answers: Answers) -> None:
    """Give a new game's detectives what the sheet says. Raises RecordError if that cannot be."""
    rules = position.rules
    position.season = SEASONS
    position.phase = Phase.OVER if END in answers else Phase.DEAL
    held: Counter[Card] = Counter()
    for detective in position.detectives:
        if detective.dummy:
            continue
        piles = {pile: pile_of(answers, detective.role, pile) for pile in PILES}
        for pile in PILES:
            if piles[pile] and pile not in piles_of(rules):
                name = Message(f"terror.names.{pile}")
                raise RecordError("terror.refusals.no_such_pile", pile=name)
        detective.stand = tuple(piles["stand"])
        detective.coop, detective.coop_assists = _cards_and_assists(piles["coop"])
        detective.unset, detective.unset_assists = _cards_and_assists(piles["unset"])
        held.update(detective.stand + detective.coop + detective.unset)
        if death := death_of(rules, answers, detective.role):
            _die(position, detective, death)
            detective.set_cards(stand=())
    for card, count in held.items():
        if reason := copies_refusal(rules, card, count):
            raise RecordError(reason.key, **reason.values)


def copies_refusal(rules: Rules, card: Card, count: int) -> Message | None:
    """Say why the detectives cannot hold so many copies of a card, or None if they can."""
    copies = incident_cards(rules).count(card)
    if not copies:
        values = sorted(set(rules.suit_values))
        return Message("terror.refusals.unknown_card", word=quote(card), values=values)
    if count > copies:
        return Message("terror.refusals.too_many_copies", card=card_name(card), count=copies)
    return None


def _cards_and_assists(pile: list[str]) -> tuple[tuple[Card, ...], int]:
    return tuple(card for card in pile if card != ASSIST), pile.count(ASSIST)
