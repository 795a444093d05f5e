"""Small tables for rule tests, driven in the record's own notation."""

from pygames.core.game import TABLE
from pygames.core.record import Record, Seat
from pygames.terror.game import GAME
from pygames.terror.rules import scoring
from pygames.terror.rules.cards import action_name
from pygames.terror.rules.position import Phase

DEAL = "R4 B4 G4 Y4 P4 / B2 R2 G2 Y2 P2"


class Table:
    """Starts just before a season's deal. ``table["wolf"]`` may be given cards beforehand."""

    def __init__(self, roles="scotch wolf lloyd", season=1, **rules):
        self.roles = roles.split()
        self.state = GAME.start(Record("terror", rules, tuple(map(Seat, self.roles))))
        self.state.season = season - 1
        self.events = []

    def __getitem__(self, role):
        return self.state.detectives[self.roles.index(role)]

    def play(self, *moves):
        for text in moves:
            self.state.apply(GAME.parse(self.state, text), self.events.append)
        return self

    def bid(self, deal=DEAL, on=1, **bids):
        """Deal and place, with each detective's two cards on one incident, and pass up to it.

        What the earlier incidents gave is put aside, so that the test sees only its own.
        """
        self.play(f"deal {deal}")
        rounds = {}
        for role, bid in bids.items():
            rest = [action_name(card) for card in self.state.rules.action_cards]
            for card in bid.split():
                rest.remove(card)
            rounds[role] = [rest[:4], rest[4:]]
            for cards, card in zip(rounds[role], bid.split(), strict=True):
                cards.insert(on - 1, card)
        for nth in (0, 1):
            self.play(*(f"{role} place {' '.join(rounds[role][nth])}" for role in bids))
        while self.state.incident < on:
            self._do_nothing()
        if on > 1:
            for detective in self.state.detectives:
                detective.unset, detective.unset_assists = (), 0
        return self

    def _do_nothing(self):
        self.play(f"{self.deciders[0]} {'take top' if self.state.phase is Phase.TAKE else 'pass'}")

    def pass_incident(self):
        incident = self.state.incident
        while self.state.phase is Phase.CHALLENGE and self.state.incident == incident:
            self._do_nothing()
        return self

    def pass_season(self):
        while self.state.phase in (Phase.CHALLENGE, Phase.TAKE):
            self._do_nothing()
        return self

    @property
    def deciders(self):
        return [self.roles[seat] for seat in self.state.deciders()]

    @property
    def challengers(self):
        return [self.roles[seat] for seat in self.state.waiting]

    def view(self, role=None):
        return GAME.view(self.state, self.roles.index(role) if role else TABLE)

    def score(self, role):
        return scoring.score(self.state.rules, self[role])
