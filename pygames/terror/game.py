"""24 behind the ``Game`` interface that the rest of the project uses."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from pygames.core.days import DAILY
from pygames.core.errors import RecordError, quote
from pygames.core.game import TABLE, Game, Outcome
from pygames.core.luck import Rng
from pygames.core.messages import Message
from pygames.core.options import Value
from pygames.core.reading import check_range
from pygames.core.record import Record
from pygames.terror.options import ID, INCIDENTS, OPTIONS, SEASONS, Rules
from pygames.terror.rules import dealer, events, legal, notation, scoring
from pygames.terror.rules.cards import incident_cards
from pygames.terror.rules.detective import Detective
from pygames.terror.rules.moves import Decision, Discard, Move, Placement
from pygames.terror.rules.position import SECRET_PHASES, Phase
from pygames.terror.rules.skills import DETECTIVES
from pygames.terror.rules.state import State
from pygames.terror.view import View, sample, view_of, with_second_cards_down

LEAST_CONTENDERS = 2


class Terror(Game[State, Move, View]):
    id = ID
    options = OPTIONS
    view_type, event_type, move_type = View, events.Event, Move
    seat_counts = range(3, 6)
    roles = DETECTIVES

    def start(self, record: Record) -> State:
        roles = [seat.role for seat in record.seats]
        if len(roles) not in self.seat_counts:
            raise RecordError("terror.refusals.seat_count", count=len(roles))
        for role in roles:
            if role not in DETECTIVES:
                raise RecordError(
                    "terror.refusals.unknown_detective", word=quote(role), choices=DETECTIVES
                )
            if roles.count(role) > 1:
                raise RecordError("terror.refusals.repeated_detective", word=role)
        rules = Rules.of(record.rules)
        count = self.contenders(record.rules, len(roles))
        if count < LEAST_CONTENDERS:
            key = "terror.refusals.too_many_dummies"
            raise RecordError(key, count=rules.dummies, seats=len(roles))
        detectives = [
            Detective(role, DETECTIVES.index(role) + 1, rules.damage_limit, dummy=seat >= count)
            for seat, role in enumerate(roles)
        ]
        state = State(rules, detectives, undealt=incident_cards(rules))
        if record.entries:
            _read_entries(state, record)
        for _, cards in record.unknown:
            for card in cards:
                check_range("cards", card, 1, INCIDENTS)
        return state

    def contenders(self, rules: Mapping[str, Value], seats: int) -> int:
        return seats - int(rules.get("dummies", 0))

    def contender_counts(self, rules: Mapping[str, Value]) -> range:
        fewest, *_, most = (self.contenders(rules, seats) for seats in self.seat_counts)
        return range(max(fewest, LEAST_CONTENDERS), most + 1)

    def parse(self, state: State, text: str) -> Move:
        return notation.parse(state, text)

    def notation(self, state: State, move: Move) -> str:
        return notation.write(state, move)

    def seat_of(self, move: Move) -> int:
        return move.seat

    def chance(self, state: State, deal: int) -> Move:
        return dealer.chance(state, deal)

    def random_move(self, state: State, seat: int, rng: Rng) -> Move:
        return legal.random_move(state, seat, rng)

    def forced(self, view: View) -> Decision | None:
        cards = view.detectives[view.seat].unset
        if view.phase is Phase.DISCARD and len(set(cards)) == 1:
            return Discard(view.seat, cards[0])
        return None

    def view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def known_view(self, state: State, seat: int, record: Record, made: int) -> View:
        view = view_of(state, seat)
        for number, incidents in record.unknown:
            # The next deal takes the cards off the table.
            if number <= made and not _count_deals(record.moves[number:made]):
                move = self.parse(state, record.moves[number - 1])
                if isinstance(move, Placement):
                    view = with_second_cards_down(view, move.seat, incidents)
        return view

    def rests_on_unknown_cards(self, view: View) -> bool:
        """The risk of a throw, and the worth of a prize, depend on one's own cards to come."""
        return view.phase in (Phase.CHALLENGE, Phase.TAKE) and None in view.me.second

    def sample(self, view: View, rng: Rng) -> State:
        return sample(view, rng)

    def outcome(self, state: State) -> Outcome:
        totals = scoring.totals(state.rules, state.detectives)
        winners = scoring.winners(totals)
        seats = range(len(state.detectives))
        shares = tuple(1 / len(winners) if seat in winners else 0.0 for seat in seats)
        return Outcome(shares, (*totals, *[0] * state.rules.dummies))

    def summary(self, state: State) -> dict[str, object]:
        if not state.over:
            return {"over": False}
        roles = [detective.role for detective in state.detectives]
        totals = scoring.totals(state.rules, state.detectives)
        return {
            "over": True,
            "scores": dict(sorted(zip(roles, totals, strict=False))),
            "winners": sorted(roles[seat] for seat in scoring.winners(totals)),
        }

    def has_begun(self, record: Record) -> bool:
        return len(record.moves) > 1 or bool(record.entries)

    def caption(self, record: Record) -> list[Message]:
        dealt = _count_deals(record.moves)
        season = int(record.rules.get("first_season", 1)) + max(dealt - 1, 0)
        facts = [Message("terror.cover.season", season=season, seasons=SEASONS)]
        if record.real_cards:
            from pygames.terror.rules.entries import SHEET, answers_in

            if SHEET in answers_in(record.entries):
                facts = [Message("terror.cover.score_sheet")]
            return [Message("terror.cover.real_cards"), *facts]
        if day := record.notes.get(DAILY):
            return [Message("terror.daily.of_day", day=day), *facts]
        return facts

    def is_secret(self, state: State) -> bool:
        return state.phase in SECRET_PHASES

    def is_private(self, state: State, seat: int) -> bool:
        return view_of(state, seat)._replace(seat=TABLE) != view_of(state, TABLE)

    def reveals(self, event: object) -> bool:
        return isinstance(event, (events.FirstCardsShown, events.IncidentOpened, events.StyleShown))


def _count_deals(moves: Iterable[str]) -> int:
    return sum(move.startswith("deal ") for move in moves)


def _read_entries(state: State, record: Record) -> None:
    """Check the entries of a game with real cards. A score sheet has no moves, so lay it out."""
    from pygames.terror.rules import entries, score_sheet

    entries.check_entries(record.entries, (seat.role for seat in record.seats))
    if entries.SHEET in (answers := entries.answers_in(record.entries)):
        if record.moves:
            raise RecordError("terror.refusals.sheet_with_moves")
        score_sheet.lay_out(state, answers)


GAME = Terror()
