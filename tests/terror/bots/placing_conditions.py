"""What must hold in the engine for each reason that compares two placements."""

from pygames.terror.bots.odds import most_power
from pygames.terror.options import HERO
from pygames.terror.rules import contest
from pygames.terror.rules.cards import still_held
from pygames.terror.rules.dice import cover
from pygames.terror.rules.names import card_name
from tests.terror.reveals import reveals, season_end


def named(card):
    return "Hero Time" if card == HERO else str(card)


def cards(said, name="incident"):
    """The better and the played card on the incident that the reason names."""
    column = said.values[name] - 1
    return said.move.cards[column], said.played.cards[column]


def names_the_cards(said):
    better, played = cards(said)
    quoted = (str(said.values["better"]), str(said.values["played"]))
    return better != played and quoted == (named(better), named(played))


def raised(said):
    return names_the_cards(said) and cards(said)[0] > cards(said)[1]


def lowered(said):
    return names_the_cards(said) and cards(said)[0] < cards(said)[1]


def opened(said, card):
    return reveals(said.state, said.values["incident"], said.move.seat, card)


def with_better(said):
    return opened(said, cards(said)[0])


def with_played(said):
    return opened(said, cards(said)[1])


def standings(state):
    return contest.standings(state.detectives, state.incident, state.heroes)


def rivals_powers(state, seat):
    return [power for other, (_, power, _) in standings(state).items() if other != seat]


def prizes(said, name="incident"):
    column = said.values[name] - 1
    return said.state.top[column], said.state.bottom[column]


def named_prize(said):
    return next(card for card in prizes(said) if card_name(card) == said.values["card"])


def gain(said, card):
    return [
        after - before
        for after, before in zip(
            season_end(said.state, said.move.seat, card)[0],
            season_end(said.state, said.move.seat)[0],
            strict=True,
        )
    ]


def is_arrested(said, card):
    return season_end(said.state, said.move.seat, card)[1].get(card)


def is_always_lone(said):
    return all(state.heroes == (said.move.seat,) for state in with_better(said))


def leads(said):
    seat = said.move.seat
    return all(max(rivals_powers(s, seat)) < standings(s)[seat][1] for s in with_better(said))


def trails_two(said):
    seat = said.move.seat
    return all(
        sorted(rivals_powers(s, seat))[-2] > standings(s)[seat][1] for s in with_played(said)
    )


def loses_a_tie(said):
    seat, power = said.move.seat, said.values["power"]
    return any(
        standings(state)[seat][1] == power == state.detectives[rival].powers[-1]
        and state.detectives[rival].opening > state.detectives[seat].opening
        and standings(state)[rival] > standings(state)[seat]
        for state in with_played(said)
        for rival in standings(state)
    )


def ranks_higher_at_times(said, places):
    """Whether the better card at times ranks higher where the played one can miss the places."""
    seat = said.move.seat

    def may_miss(state):
        luck = most_power(state.rules)
        lucky = {s: (hero, power + luck, tie) for s, (hero, power, tie) in standings(state).items()}
        own = standings(state)[seat]
        return len([other for other in lucky if other != seat and lucky[other] >= own]) >= places

    def is_higher(better, played):
        spoils_a_hero = contest.is_clash(better.heroes) and not contest.is_clash(played.heroes)
        return spoils_a_hero or standings(better)[seat] > standings(played)[seat]

    pairs = zip(with_better(said), with_played(said), strict=True)
    return said.values["then"] > said.values["now"] and any(
        is_higher(better, played) and may_miss(played) for better, played in pairs
    )


def first_prize(said, name):
    choices = prizes(said, name)[: 2 if said.me.skill.chooses_prize else 1]
    return max(sum(gain(said, card)) for card in choices)


def is_richer(said):
    quoted = (said.values["points"], said.values["fewer"])
    found = (first_prize(said, "incident"), first_prize(said, "other"))
    return found == quoted and found[0] > found[1] and cards(said, "other")[1] > cards(said)[1]


def hours(move):
    return sum(card for card in move.cards if card != HERO)


def keeps_more(said):
    kept = [named(card) for card in still_held(said.rules, said.move.cards)]
    return hours(said.move) < hours(said.played) and kept == list(map(str, said.values["kept"]))


def has_cover(said):
    return cover(said.rules, said.me.stand, prizes(said)) > 0


CONDITIONS = {
    "hero_clashes": lambda s: (
        lowered(s) and all(s.move.seat in o.heroes and o.heroes[1:] for o in with_played(s))
    ),
    "chased_escaper": lambda s: lowered(s) and is_arrested(s, prizes(s)[0]) is False,
    "wasted_on_hero": lambda s: lowered(s) and is_always_lone(s),
    "wasted_ahead": lambda s: lowered(s) and leads(s),
    "wasted_behind": lambda s: lowered(s) and trails_two(s),
    "goes_for_set": lambda s: (
        raised(s)
        and gain(s, named_prize(s))[2]
        == s.values["points"]
        >= s.rules.set_size * s.rules.set_points
    ),
    "goes_for_arrest": lambda s: raised(s) and is_arrested(s, named_prize(s)),
    "hero_is_alone": lambda s: raised(s) and is_always_lone(s),
    "loses_tie": lambda s: raised(s) and loses_a_tie(s),
    "places_more": lambda s: raised(s) and ranks_higher_at_times(s, 2),
    "wins_more": lambda s: raised(s) and ranks_higher_at_times(s, 1),
    "richer": lambda s: raised(s) and is_richer(s),
    "hero_shown_early": lambda s: HERO in s.played.cards and HERO not in s.move.cards,
    "show_more": lambda s: (
        hours(s.move) == s.values["shown"] > s.values["played"] == hours(s.played)
    ),
    "keep_more": keeps_more,
    "dice_have_cover": lambda s: lowered(s) and has_cover(s),
    "low_on_last": lambda s: lowered(s) and s.values["incident"] == 5,
    "dice_fail_later": lambda s: raised(s) and s.values["other"] < s.values["incident"],
    "on_balance": names_the_cards,
}
