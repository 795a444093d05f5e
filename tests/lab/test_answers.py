"""The plain answer that a study opens with: for yes, for no, and when the games cannot tell."""

# ruff: noqa: E501 - each case reads best on one line

import re
from dataclasses import replace
from random import Random

import pytest

from pygames import registry
from pygames.core.messages import LANGUAGES, Translator
from pygames.kit.measures import Measurements
from pygames.lab import export, report
from pygames.lab.answer import answer_of, findings
from pygames.lab.differences import differences
from pygames.lab.figures import StudyFigures
from pygames.lab.labels import Labels
from pygames.lab.plain_words import PlainWords
from pygames.lab.play_games import play_game
from pygames.lab.study import Variant, new_study
from pygames.lab.totals import PlayedGame, Totals
from pygames.noir.decks.built_in import FIRST_DECK
from pygames.terror.rules.skills import DETECTIVES
from tests.fakes import Dom
from tests.lab.test_figures import figures_of

STATISTICS = re.compile(r"\bpp\b|interval|Holm|\(\S+ to \S+\)|ポイント|信頼区間")
QUESTIONS = [
    (game, question.name)
    for game in registry.GAMES
    for question in registry.manifest(game).metrics().questions
]


def made_up(study, values, seed=None):
    """Figures in which ``values(seats, variant)`` gives each ``measure/row`` its true value.

    Without a seed, each figure is as near to its value as the number of deals allows.
    """
    units = {measure.name: measure.unit for measure in study.metrics.measures}
    tables = []
    for lineup in study.tables:
        games = [[{} for _ in study.variants] for _ in range(study.deals)]
        for variant in range(len(study.variants)):
            for name, value in values(len(lineup), variant).items():
                measure, _, row = name.partition("/")
                rng = Random(f"{seed} {name} {variant} {len(lineup)}")
                luck = [
                    (n + 0.5) / study.deals if seed is None else rng.random()
                    for n in range(study.deals)
                ]
                rng.shuffle(luck)
                for deal, roll in zip(games, luck, strict=True):
                    is_mean = units.get(measure) == "mean"
                    count = round(value * (0.7 + 0.6 * roll)) if is_mean else int(roll < value)
                    deal[variant].setdefault(measure, {})[row] = (count, 1)
        tables.append(Totals())
        for number, deal in enumerate(games):
            tables[-1].add(number, [PlayedGame(Measurements(each, {}), ()) for each in deal], ())
    return StudyFigures(study, tables)


def told(figures, language="en"):
    labels = Labels(figures, Translator(language))
    answer = answer_of(labels)
    return findings(labels, answer)[0], answer


def wins(seats, **gaps):
    return {f"detective_wins/{role}": 1 / seats + gaps.get(role, 0) for role in DETECTIVES}


def each(name, *by_variant):
    return lambda seats, variant: {name: by_variant[min(variant, len(by_variant) - 1)]}


def boxes(*shares):
    sizes = (9, 10, 14, 20, 24, 28)
    return lambda *_: {f"assist_shortage/{n}": s for n, s in zip(sizes, shares, strict=True)}


def table_of_four(score):
    usual = {"winning_score": 45, "margin": 7, "assists": 16, "fates/martyr": 0.6}
    return lambda seats, variant: usual | ({"winning_score": score} if variant else {})


def clues(*shares):
    cards = zip(FIRST_DECK.cards.clues, shares, strict=False)
    played = {f"card_played/{card.id}": share for card, share in cards}
    return lambda *_: played


CANNOT = "The games cannot tell yet"
# A level is a rule set, in the order Normal, Easy, Veteran, Nightmare.
CASES = [
    ("detectives", 200, lambda n, _: wins(n, wolf=0.207 if n == 3 else 0), "No. Wolf is too strong: he wins 54% of three-player games, where 33% would be fair."),
    ("detectives", 400, lambda n, _: wins(n, lloyd=-0.15 if n == 5 else 0), "No. Lloyd is too weak: he wins 5% of five-player games, where 20% would be fair."),
    ("detectives", 4000, lambda n, _: wins(n, wolf=0.03), "Not quite. Wolf is a little strong"),
    ("detectives", 1000, lambda n, _: wins(n), "Yes. Every detective wins close to a fair share."),
    ("detectives", 100, lambda n, _: wins(n), CANNOT),
    ("detectives", 50, lambda n, _: wins(n, wolf=0.12), CANNOT),
    ("detectives", 20, lambda n, _: wins(n, wolf=0.6), f"{CANNOT}: 20 deals are too few."),
    ("even", 1000, lambda n, v: wins(n, wolf=0 if v else 0.2), "Yes. Every detective .* Wolf’s win rate .* falls"),
    ("even", 200, lambda n, v: wins(n, wolf=0.2), "No. Wolf is too strong"),
    ("even", 200, lambda n, v: wins(n, wolf=0 if v else 0.2), f"{CANNOT} .* Wolf’s win rate .* falls"),
    ("assist", 200, each("swap_free", 0.7, 0.3), "Yes. In four-player games, 70% .* falls to 30%"),
    ("assist", 200, each("swap_free", 0.3), "No. .* only 30%"),
    ("assist", 200, each("swap_free", 0.55), f"{CANNOT} .* 55%"),
    ("martyr", 200, each("bonus_decides", 0.4, 0.15, 0.4, 0.4, 0), "Yes. .* 40% .* less the number of seats”, that falls to 15%"),
    ("martyr", 200, each("bonus_decides", 0.1), "No. .* 10%"),
    ("martyr", 200, each("bonus_decides", 0.24), CANNOT),
    ("timing", 200, each("last_deaths", 0.7), "Yes. .* 70%"),
    ("timing", 200, each("last_deaths", 0.3), "No. .* 30%"),
    ("timing", 200, each("last_deaths", 0.48), CANNOT),
    ("score", 200, each("winning_score", 25), "Yes. .* about 25"),
    ("score", 200, lambda n, _: {"winning_score": 45 if n == 4 else 25}, "No. It is higher: .* 45 in four-player"),
    ("score", 200, each("winning_score", 12), "No. It is lower: .* 12"),
    ("score", 200, each("winning_score", 30.2), CANNOT),
    ("markers", 200, each("marker_shortage", 0), "Yes. .* 0%"),
    ("markers", 200, lambda n, _: {"marker_shortage": 0.7 if n == 5 else 0}, "No. .* 70% of five-player"),
    ("markers", 30, each("marker_shortage", 0), CANNOT),
    ("box", 200, boxes(0.9, 0.8, 0.5, 0, 0, 0), "20 cards are enough.* 14 cards are too few"),
    ("box", 200, boxes(0, 0, 0, 0, 0, 0), r"9 cards are enough[^.]*\.$"),
    ("box", 200, boxes(1, 1, 1, 1, 1, 0.5), "It must hold more than 28. .* 50%"),
    ("box", 200, boxes(1, 1, 1, 0.5, 0.05, 0), f"28 cards are enough.* {CANNOT} whether 24"),
    ("box", 200, boxes(1, 1, 1, 0.5, 0.06, 0.04), f"20 cards are too few.* {CANNOT} whether 28"),
    ("last_minute", 200, each("seat_wins/1", 0.45), "Yes. .* 45% of four-player games, where 25%"),
    ("last_minute", 200, each("seat_wins/1", 0.1), "No. The plan loses"),
    ("last_minute", 1000, each("seat_wins/1", 0.25), "No. The plan makes little difference"),
    ("last_minute", 200, each("seat_wins/1", 0.29), CANNOT),
    ("last_bonus", 200, each("last_deaths", 0.3, 0.1), "With .* last incident falls from 30% to 10%"),
    ("last_bonus", 2000, each("last_deaths", 0.3), "With .* stays close to 30%. No other figure"),
    ("last_bonus", 200, each("last_deaths", 0.3, 0.25), CANNOT),
    ("presets", 200, each("bonus_decides", 0.1, 0.4), "With .* rises from 10% to 40%"),
    ("dummy", 2000, table_of_four(45), "Yes. With a dummy"),
    ("dummy", 200, table_of_four(55), "No. .* the winning score rises from 45.0 to 55.0"),
    ("dummy", 50, table_of_four(45), CANNOT),
    ("levels", 400, each("results/won", 0.5, 0.8, 0.3, 0.1), ".* 80% at “Easy”, 50% at “Normal”, 30% at “Veteran” and 10% at “Nightmare”. Each level is harder"),
    ("levels", 400, each("results/won", 0.5, 0.8, 0.1, 0.3), ".* “Nightmare” turns out to be easier than “Veteran”"),
    ("levels", 400, each("results/won", 0.5, 0.8, 0, 0), ".* about equally hard"),
    ("levels", 400, each("results/won", 0.5, 0.8, 0.47, 0.1), f".* {CANNOT} whether “Veteran” is harder than “Normal”"),
    ("cards", 200, clues(0.5, 0.9, 0.2), ".* The Spring Tide .* most often, in 90% .* in 20%"),
    ("cards", 2000, clues(0.5, 0.5, 0.5), "No clue stands out"),
    ("cards", 200, clues(0.5, 0.55, 0.47), CANNOT),
]  # fmt: skip


@pytest.mark.parametrize(("question", "deals", "values", "wanted"), CASES)
def test_an_answer_is_as_sure_as_the_games_allow(question, deals, values, wanted):
    (game,) = (game for game, name in QUESTIONS if name == question)
    figures = made_up(new_study(game, deals, question), values)
    text, answer = told(figures)
    assert re.match(wanted, text), text
    assert bool(answer.more_deals) == (CANNOT in text)
    assert len(answer.sentences) in (1, 2)
    assert len({bar.measure for bar in answer.bars}) == 1
    japanese, _ = told(figures, "ja")
    assert sorted(re.findall(r"\d+%", japanese)) == sorted(re.findall(r"\d+%", text))
    assert bool(answer.more_deals) == ("まだ判断できません" in japanese)


def test_every_ready_made_study_is_among_those_cases():
    assert {question for question, *_ in CASES} == {name for _, name in QUESTIONS}


@pytest.mark.parametrize(
    ("question", "values"),
    [("detectives", lambda seats, _: wins(seats)), ("markers", each("marker_shortage", 0.05))],
)
def test_luck_alone_seldom_gives_a_no(question, values):
    study = new_study("terror", 100, question)
    verdicts = [told(made_up(study, values, seed))[1].verdict for seed in range(100)]
    assert verdicts.count("no") <= 7


def test_a_plan_that_loses_at_one_table_is_no_loser_while_another_is_open():
    study = new_study("terror", 200, "last_minute").with_tables(
        [3, 4], ["normal"], "last_minute_martyr"
    )
    text, _ = told(made_up(study, lambda seats, _: {"seat_wins/1": 0.1 if seats == 3 else 0.29}))
    assert text.startswith(CANNOT)


def test_a_question_that_compares_nothing_can_be_asked_of_other_rules():
    study = replace(new_study("terror", 200, "detectives"), variants=(Variant({"skills": False}),))
    text, answer = told(made_up(study, lambda seats, _: wins(seats, wolf=0.2)))
    assert text.startswith("No. Wolf")
    assert answer.options == ("skills",)


PLAIN = new_study("terror", 400)


@pytest.mark.parametrize(
    ("study", "values", "wanted", "options"),
    [
        (PLAIN, lambda n, _: wins(n, wolf=0.2), "Wolf is too strong: he wins 45% of four-player games", ["wolf_leads", "wolf_stand_points"]),
        (PLAIN.with_tables([4], ["easy", "hard"]), lambda n, _: wins(n, wolf=0.2), ".* four-player games among easy bots", ["wolf_leads", "wolf_stand_points"]),
        (PLAIN.with_tables([4], ["easy"], "hard"), lambda n, _: wins(n) | {"seat_wins/1": 0.5}, "The win rate of the hard bot in seat 1 is 50%, where 25% would be fair.", []),
        (PLAIN.with_sweep("wolf_leads", [5, 2, 0]), lambda n, v: wins(n, wolf=(0.2, 0.1, 0)[v]), "With “Wolf’s throws from the lead: 0”, Wolf’s win rate falls from 45% to 25%.", ["wolf_leads"]),
        (PLAIN.with_sweep("set_size", [3, 2, 4]), lambda n, v: wins(n), f"{CANNOT} whether “Cards in a set” changes who wins.", ["set_size"]),
        (replace(PLAIN, deals=2000, variants=(Variant(), Variant({"set_size": 2}, name="Mine"))), lambda n, v: wins(n) | {"winning_score": (40, 50)[v]}, "With “Mine”, the winning score rises from 40.0 to 50.0. Who wins hardly changes", ["set_size"]),
        (new_study("noir", 200), lambda *_: {"results/won": 0.3, "results/madness": 0.2, "results/victims": 0.5}, "In these games, the normal bot won 30% of the time. .* running out of victims, in 50%", ["victims", "time_limit"]),
    ],
    ids=["rules", "levels", "first seat", "sweep", "open sweep", "comparison", "noir"],
)  # fmt: skip
def test_a_study_of_ones_own_has_an_answer_too(study, values, wanted, options):
    text, answer = told(made_up(study, values))
    assert re.match(wanted, text), text
    assert list(answer.options) == options


def test_a_clear_change_never_reads_as_the_same_number_twice():
    study = replace(PLAIN, deals=40, variants=(Variant(), Variant({"set_size": 2})))
    words = PlainWords(Labels(made_up(study, each("margin", 7)), Translator("en")))
    margin, share = (study.metrics.measures[number] for number in (2, 1))
    assert words._apart(margin, 7.01, 7.04) == ("7.01", "7.04")
    assert words._apart(share, 0.251, 0.254) == ("25.1%", "25.4%")


@pytest.mark.parametrize(
    ("game", "variants"),
    [
        ("terror", (Variant(), Variant(name="Copy"))),
        ("terror", (Variant({"skills": False}), Variant({"skills": False, "wolf_leads": 0}))),
        ("noir", (Variant(), Variant({}, FIRST_DECK.rows, "Copy"))),
    ],
)
def test_identical_rule_sets_are_never_offered_more_deals(game, variants):
    study = replace(new_study(game, 35), variants=variants)
    study = study.with_tables([len(study.tables[0])], ["easy"])
    assert play_game(study, 0, 0, 0).moves == play_game(study, 0, 1, 0).moves
    figures = figures_of(study.with_tables([len(study.tables[0])], ["random"]))
    text, answer = told(figures)
    assert "nothing to compare" in text
    assert not answer.more_deals
    assert not any(each.more_deals for each in differences(figures, figures.by_cell))


def test_a_copy_among_other_rule_sets_is_left_out_of_the_answer():
    variants = (Variant(), Variant(), Variant({"wolf_leads": 0}))
    figures = made_up(
        replace(PLAIN, variants=variants), lambda n, v: wins(n, wolf=(0.2, 0.2, 0)[v])
    )
    assert told(figures)[1].variant == 2


@pytest.mark.parametrize(("game", "question"), QUESTIONS)
def test_real_games_give_the_same_plain_sentences_in_every_output(game, question):
    study = new_study(game, 30, question)
    first_bot = "last_minute_martyr" if question == "last_minute" else ""
    level = "easy" if first_bot else "random"
    figures = figures_of(study.with_tables([len(study.tables[0])], [level], first_bot))
    for language in LANGUAGES:
        labels = Labels(figures, Translator(language))
        sentences = findings(labels, answer_of(labels))
        opening = "".join(Dom(report.to_html(labels).partition("<details>")[0]).words)
        assert all(each.replace(" ", "") in opening.replace(" ", "") for each in sentences)
        assert not STATISTICS.search(opening)
    assert export.to_data(figures, 1)["findings"][0] == told(figures)[0]


@pytest.mark.parametrize("game", registry.GAMES)
def test_every_figure_has_words_for_a_sentence(game):
    study = new_study(game, 30)
    figures = figures_of(study.with_tables([len(study.tables[0])], ["random"]))
    words = PlainWords(Labels(figures, Translator("en")))
    cells = [
        cell for cell in figures.by_cell if figures.measures[cell.measure].shape != "histogram"
    ]
    assert len({words.subject(cell) for cell in cells}) == len(cells)


def test_a_run_that_was_stopped_before_any_game_says_so():
    study = new_study("terror", 200, "martyr")
    labels = Labels(StudyFigures(study, [Totals(), Totals()]), Translator("en"))
    page = report.to_html(labels)
    assert "0 deals are too few" in page
    assert "stopped after 0 of 2,000 games" in page
