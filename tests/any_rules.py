"""Every option drawn at random, for tests that must hold under any rules."""


def any_rules(game, seats, rng):
    """``rng`` is anything with ``choice``. Rules that leave nobody to play are drawn again."""
    while True:
        rules = {option.name: rng.choice(option.choices) for option in game.options.all}
        if game.contenders(rules, seats) >= min(seats, 2):
            return rules
