"""A scribe who enters a finished game of 24 as a real table would see it, with the fewest taps."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pygames.core.record import Record
from pygames.match.headless import replay
from pygames.terror.companion import choices
from pygames.terror.companion.choices import OPENED, PASS, ROWS
from pygames.terror.companion.entered_game import COMPANION, EnteredGame, new_game
from pygames.terror.companion.follower import Follower
from pygames.terror.game import GAME
from pygames.terror.rules import events, score_sheet
from pygames.terror.rules.cards import TOP, action_name
from pygames.terror.rules.entries import Spot, entry_text
from pygames.terror.rules.moves import Challenge, Deal, Discard, Move, Placement, Roll, Stand, Take
from pygames.terror.rules.score_sheet import ASSIST, Death
from pygames.terror.rules.state import State

COUNT_THE_SCORES = "confirm end"


def on_the_table(record: Record) -> dict[Spot, str]:
    """Return the true answer at every spot of a game, read from its moves."""
    state = GAME.start(record)
    truth: dict[Spot, str] = {}
    for text in record.moves:
        move = GAME.parse(state, text)
        truth |= _answers_of(state, move)
        state.apply(move)
    return truth


def _answers_of(state: State, move: Move) -> dict[Spot, str]:
    if isinstance(move, Deal):
        return {
            Spot(state.next_season, number, row): card
            for row, cards in zip(ROWS, (move.top, move.bottom), strict=True)
            for number, card in enumerate(cards, 1)
        }
    detective = state.detectives[state.waiting[0] if isinstance(move, Roll) else move.seat]

    def here(kind: str) -> Spot:
        return Spot(state.season, state.incident, kind, detective.role)

    match move:
        case Placement():
            spot = here(state.phase.value)
            names = enumerate(map(action_name, move.cards), 1)
            return {spot._replace(incident=number): name for number, name in names}
        case Challenge():
            return {here("throw"): move.dice}
        case Roll():
            return {here("throw"): choices.throw_answer(state.declared, move.faces)}
        case Take():
            return {here("take"): ROWS[move.row]}
        case Discard():
            return {here("discard"): move.card}
        case Stand():
            return {here("stand"): choices.stand_answer(detective.unset, move.cards)}


def taps_for(spot: Spot, answer: str) -> list[str]:
    """Return the taps that give this answer to the question on the screen."""
    if spot.kind == "throw":
        dice, faces = choices.read_throw(answer)
        return [f"confirm dice {dice}", *(f"confirm face {face}" for face in faces)]
    if spot.kind == "stand":
        stand, coop = choices.read_stand(answer)
        unset: list[str | None] = [*sorted(stand + coop)]
        taps = []
        for card in stand:
            taps.append(f"confirm stand {unset.index(card)}")
            unset[unset.index(card)] = None
        return [*taps, "confirm set_cards"]
    return [f"confirm card {answer}"]


def next_entry(follower: Follower, truth: Mapping[Spot, str]) -> tuple[list[str], dict[Spot, str]]:
    """Return the taps of the next entry, and what they answer."""
    assert follower.question
    spot = follower.question.spot
    if spot.kind == "throw":
        roles = (follower.state.detectives[seat].role for seat in follower.state.waiting)
        rest = {each: truth[each] for each in (spot._replace(role=role) for role in roles)}
        if len(rest) > 1 and set(rest.values()) == {PASS}:
            return ["confirm nobody"], rest
    answer = OPENED if spot.kind == "open" else truth[spot]
    return taps_for(spot, answer), {spot: answer}


def blank(game: Record, tool: str = COMPANION) -> Record:
    """Return the record with which a table begins to enter this game."""
    return replace(new_game(game, tool), id="real1", bot_seed=game.bot_seed)


def entered_until(game: Record, spot: str | None) -> Record:
    """Return the record in which a game is entered up to a spot, or with None to its end."""
    truth = on_the_table(game)
    record = blank(game)
    while (follower := EnteredGame(record).follower).question:
        if str(follower.question.spot) == spot:
            break
        entry = entry_text(next_entry(follower, truth)[1])
        record = replace(record, entries=(*record.entries, entry))
    else:
        if spot:
            raise LookupError(f"The game never asks for {spot}.")
    return follower.record()


def companion_taps(record: Record) -> list[str]:
    """Return every tap that follows a game, from its first card to the final count."""
    truth = on_the_table(record)
    start = replace(record, moves=())
    answers: dict[str, str] = {}
    taps = []
    while (follower := Follower(start, answers)).question:
        tapped, answered = next_entry(follower, truth)
        taps += tapped
        answers |= {str(spot): answer for spot, answer in answered.items()}
    return [*taps, COUNT_THE_SCORES]


def deaths(record: Record) -> dict[int, Death]:
    """Return where each martyr died, by seat."""
    state = GAME.start(record)
    found = {}

    def hear(event: object) -> None:
        if isinstance(event, events.Martyred):
            found[event.seat] = Death(state.incident, state.prizes()[TOP], state.season)

    for text in record.moves:
        state.apply(GAME.parse(state, text), hear)
    return found


def sheet_taps(record: Record) -> list[str]:
    """Return every tap that puts a game's last position on the score sheet, and counts it."""
    state = replay(record)
    died = deaths(record)
    piles = score_sheet.piles_of(state.rules)
    taps = []
    for seat, detective in enumerate(state.detectives):
        if detective.dummy:
            continue
        if seat:
            taps.append(f"detective {seat}")
        held = {
            "stand": detective.stand,
            "coop": (*detective.coop, *ASSIST * detective.coop_assists),
            "unset": (*detective.unset, *ASSIST * detective.unset_assists),
        }
        is_last = seat == len(record.people) - 1
        for pile in piles:
            leads_to_the_count = is_last and pile == piles[-1]
            if (held[pile] or leads_to_the_count) and pile != piles[0]:
                taps.append(f"pile {pile}")
            taps += (f"confirm card {card}" for card in held[pile])
        if death := died.get(seat):
            if not score_sheet.does_season_matter(state, detective, death):
                death = death._replace(season=None)
            taps += ["martyr", *(f"confirm card {part}" for part in str(death).split())]
    return [*taps, COUNT_THE_SCORES]
