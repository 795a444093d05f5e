"""Scripted ways to play, for balance studies."""

from __future__ import annotations

from pygames.core.bots import Advice, Bot, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import levels
from pygames.terror.bots.odds import chance_to_fall
from pygames.terror.bots.reasons import say
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules.cards import suit_of
from pygames.terror.rules.moves import Challenge, Placement, Stand
from pygames.terror.rules.position import Phase
from pygames.terror.view import View


def last_minute_martyr(level: str) -> Bot:
    """A bot of this level that aims to be a casualty on an incident 5 and to die on the last.

    In a season in which it means to fall, it puts its lowest cards on incident 5, so as not to be
    barred, and throws both dice there. Elsewhere it throws no dice that could bring it down. Its
    Stand is at most two cards of different suits, since more cover would keep it alive.
    """

    def think(view: View, rng: Rng) -> Thinking[Advice]:
        advice: Advice = yield from levels.bot(level)(view, rng)
        me = view.me
        falls_this_season = view.season == SEASONS or not me.flipped
        if isinstance(advice.move, Placement) and falls_this_season:
            cards = list(advice.move.cards)
            lowest = cards.index(min(cards))
            cards[lowest], cards[-1] = cards[-1], cards[lowest]
            return Advice(Placement(view.seat, tuple(cards)), say("low_to_fall"))
        if view.phase is Phase.STYLE:
            held = {suit_of(card) for card in me.stand}
            by_suit = {
                suit_of(card): card for card in advice.move.cards if suit_of(card) not in held
            }
            stand = tuple(by_suit.values())[: max(2 - len(me.stand), 0)]
            return Advice(Stand(view.seat, stand), say("scripted"))
        if view.phase is Phase.CHALLENGE:
            if view.incident == INCIDENTS and falls_this_season:
                return Advice(Challenge(view.seat, "both"), say("dice_to_fall"))
            if chance_to_fall(view, view.seat, advice.move.dice):
                return Advice(Challenge(view.seat, "pass"), say("pass_to_last"))
        return advice

    return think
