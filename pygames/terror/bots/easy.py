"""The easy bot: a beginner who knows the rules, and makes a beginner's mistakes.

It reads cards at face value, so it chases masterminds that will escape. It shows most of its big
numbers at once, places without a look at the others' cards, throws dice only when it is just short
of a prize, forgets its cover, and never thinks of dying for the bonus.
"""

from __future__ import annotations

from pygames.core.bots import Advice, Thinking
from pygames.core.luck import Rng
from pygames.terror.bots import likings, placements, reasons
from pygames.terror.bots.characters import PLAIN, Character
from pygames.terror.bots.odds import DICE, WAYS, ways_to_fall
from pygames.terror.bots.reasons import say
from pygames.terror.options import INCIDENTS, SEASONS
from pygames.terror.rules.cards import BOTTOM, TOP, VALUE, suit_of
from pygames.terror.rules.detective import endurance
from pygames.terror.rules.dice import dice_of
from pygames.terror.rules.moves import Challenge, Discard, Placement, Stand, Take
from pygames.terror.rules.names import card_name
from pygames.terror.rules.position import Phase
from pygames.terror.view import View

#: How much it wants to show each card first, from the lowest of the hand up, and Hero Time.
_URGES = (0, 0, 15, 30, 55, 55, 75, 85, 95, 100)
_HERO_URGE = 25
#: It sticks to its own choice of dice unless its character likes another this much more.
_HABIT = 50
#: It wants a throw this much more if no fall can cost it a later incident.
_HABIT_WHEN_SAFE = 100


def think(view: View, rng: Rng, character: Character = PLAIN) -> Thinking[Advice]:
    yield
    me = view.me
    match view.phase:
        case Phase.FIRST | Phase.SECOND:
            return _place(view, character, rng)
        case Phase.CHALLENGE:
            return _challenge(view, character)
        case Phase.TAKE:
            cards = view.prizes(view.incident)
            row = TOP if VALUE[cards[TOP]] >= VALUE[cards[BOTTOM]] else BOTTOM
            return Advice(Take(view.seat, row), say("take_bigger", card=card_name(cards[row])))
        case Phase.DISCARD:
            card = min(me.unset, key=VALUE.__getitem__)
            return Advice(Discard(view.seat, card), reasons.for_discard(view, card))
    suits = [suit_of(card) for card in me.unset + me.coop]
    loners = tuple(sorted(card for card in me.unset if suits.count(suit_of(card)) == 1))
    return Advice(Stand(view.seat, loners), reasons.for_stand(view, loners))


def _place(view: View, character: Character, rng: Rng) -> Advice:
    """Put the better cards on the bigger top cards."""
    if view.phase is Phase.FIRST:
        held = placements.cards_to_show(view, _URGES, _HERO_URGE, character, rng)
        liked = likings.for_first_cards(character, view)
    else:
        held = view.unseen_actions(view.seat)
        liked = likings.for_second_cards(character)
    values = [VALUE[card] if card else view.rules.suit_values[2] for card in view.top]
    appeal = [
        40 * value + rng.below(100) + 3 * liking
        for value, liking in zip(values, liked, strict=True)
    ]
    cards = placements.by_appeal(held, appeal)
    tops = [value for _, value in sorted(zip(cards, values, strict=True))]
    reason = say("biggest_first" if tops == sorted(tops) else "by_feel")
    return Advice(Placement(view.seat, cards), reason)


def _challenge(view: View, character: Character) -> Advice:
    advice = _usual_challenge(view)
    values = dict(zip(DICE, likings.for_dice(character, view), strict=True))
    values[advice.move.dice] += _HABIT
    if advice.move.dice != "pass":
        is_last = view.incident == INCIDENTS
        risk = 0 if is_last else ways_to_fall(view, view.seat, advice.move.dice)
        values[advice.move.dice] += _HABIT_WHEN_SAFE * (WAYS - risk) // WAYS
    dice = max(values, key=values.__getitem__)
    return (
        advice if dice == advice.move.dice else Advice(Challenge(view.seat, dice), say("scripted"))
    )


def _usual_challenge(view: View) -> Advice:
    me = view.me
    standings = view.standings()
    ahead = sorted(other for other in standings.values() if other > standings[view.seat])
    if len(ahead) < 2:
        return Advice(Challenge(view.seat, "pass"), say("pass_content"))
    gap = ahead[-2][1] - me.powers[-1]
    if gap >= view.rules.green_power + view.rules.red_power:
        return Advice(Challenge(view.seat, "pass"), say("pass_no_gain"))
    dice = "green" if gap < view.rules.green_power else "both"
    could_die = me.flipped and sum(die.damage for die in dice_of(view.rules, dice)) >= endurance(me)
    if could_die and view.season < SEASONS:
        return Advice(Challenge(view.seat, "pass"), say("pass_afraid"))
    return Advice(Challenge(view.seat, dice), say("dice_close"))
