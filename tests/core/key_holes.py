"""What can stand in each hole that ``key_finder`` leaves: where there is one, the code's list."""

import re
from random import Random
from types import SimpleNamespace
from typing import get_args

from pygames.core.bots import BOT_LEVELS
from pygames.core.options import format_value
from pygames.kit.answers import Verdict
from pygames.kit.optional_parts import CostlyAct
from pygames.lab.play_games import SEAT_WINS
from pygames.match.analysis import ERROR_THRESHOLDS
from pygames.match.practice import Grade
from pygames.noir.bots import contrast
from pygames.noir.casebook import goals
from pygames.noir.casebook.progress import CHAPTERS as CHAPTERS_OF_CASEBOOK
from pygames.noir.casebook.progress import EPISODES
from pygames.noir.casebook.twists import TWISTS
from pygames.noir.decks import story
from pygames.noir.decks.daily import DAILY_LISTS
from pygames.noir.decks.rows import RULE_COLUMNS
from pygames.noir.decks.table import Doubt
from pygames.noir.puzzles import ideas, listing
from pygames.noir.puzzles.progress import HowSolved
from pygames.noir.rules import cards as clues
from pygames.noir.rules import steps
from pygames.noir.rules.case import Obstacle
from pygames.noir.studio import card_editor, deck_report
from pygames.noir.study import metrics as noir_metrics
from pygames.noir.ui import ending, explain, lesson, tips
from pygames.party.protocol import Refusal
from pygames.playtests.feedback import RATINGS
from pygames.playtests.measured_game import Trait
from pygames.printing.files import PLANS
from pygames.printing.paper import BACKS, PAPERS
from pygames.registry import GAMES
from pygames.shell.screens.history_rows import _ORIGINS
from pygames.shell.screens.practice_progress import Outcome
from pygames.shell.storage.settings import SPEEDS
from pygames.terror.options import INCIDENTS, OPTIONS, SEASONS, TRY_KINDS, Rules
from pygames.terror.printing import booklet
from pygames.terror.printing.box import BoxChoices
from pygames.terror.rules import entries
from pygames.terror.rules.cards import SUITS
from pygames.terror.rules.dice import CHALLENGES
from pygames.terror.rules.ineffective import ineffective_options
from pygames.terror.rules.names import skill_sentences
from pygames.terror.rules.position import Phase
from pygames.terror.rules.scoring import Score
from pygames.terror.rules.skills import DETECTIVES, SKILL_OPTIONS
from pygames.terror.study import metrics as terror_metrics
from pygames.terror.study.habits import HABITS
from pygames.terror.ui import best_moment, near_miss, primer, rulebook
from pygames.terror.ui import tips as terror_tips
from pygames.terror.ui.draft_names import NAMED_PRESETS
from pygames.terror.ui.history import AWARDS
from pygames.terror.ui.lobby import REACTIONS
from pygames.terror.ui.rival_styles import STYLES
from pygames.terror.ui.voices import LINES, STYLE_LINES
from tests.any_rules import any_rules
from tests.fakes import Player

ENDINGS, CAUSES = get_args(steps.Ending), get_args(steps.Cause)
#: How a game can be lost: for want of a victim, it is told by what called for one.
LOSSES = {*ENDINGS, *CAUSES} - {"won", "victims", "setup"}
EDGE_WORDS = (*clues.TECHNIQUES, clues.ANY)
NUMBERS_OF_EPISODES = ("EPISODES", "next_episode", "notes", "number")
TINY_GAMES = [game.name for game in lesson._GAMES]
_ASKED_OF_A_PRINT_KIT = ("credit", "since", "since_note", "title", "version")
_GENERAL_OPTIONS = [option for option in OPTIONS.all if option.name not in SKILL_OPTIONS]
SIDES = ("left", "right")
ASKED = [phase.value for phase in (Phase.FIRST, Phase.SECOND, Phase.TAKE, Phase.STYLE)]
PLACES = range(1, GAMES["terror"].game().seat_counts[-1] + 1)
_rng = Random(0)
DRAFTS = [Rules.of(any_rules(GAMES["terror"].game(), 5, _rng)) for _ in range(400)]
#: Chance seldom draws a draft in which no die does damage.
DRAFTS.append(Rules.of({"green_damage": 0, "red_damage": 0}))
CHAPTERS = [chapter for rules in DRAFTS for chapter in rulebook.chapters(rules)]
PRIMERS = [primer.sentences(rules) for rules in DRAFTS]
#: Each decision that a tip can be asked about, as far as its words depend on it.
_TIPPED = [
    (SimpleNamespace(rules=rules, season=season), topic)
    for rules in (*DRAFTS, Rules.of({"green_damage": 0, "red_damage": 0, "finale": "coop_only"}))
    for season in rules.seasons
    for topic in (*ASKED, "challenge", "discard", "last_fall", "lead", terror_tips.DOSSIER)
]


def _tested_measures(game):
    return [each.name for each in GAMES[game].metrics().measures if each.shape != "histogram"]


HOLES = {
    "core.errors.kind_{__name__}": ("str", "int", "bool", "list", "dict"),
    "kit.common.level_{bot}": BOT_LEVELS,
    "kit.common.level_{level_of}": BOT_LEVELS,
    "lab.answers.games_of_{len}": range(2, 7),
    "lab.answers.{verdict}": get_args(Verdict),
    "lab.words.head_{name}": ("what", "figure", "games", "change"),
    "lab.words.{name}": [SEAT_WINS.name],
    "lab.words.{name}_note": [SEAT_WINS.name],
    "printing.files.note_{kind}": PLANS,
    "printing.files.save_{kind}": PLANS,
    "shell.history.origin_{key}": _ORIGINS,
    "shell.history.{_status}": (
        "won",
        "lost",
        "resigned",
        "stopped",
        "ended",
        "parked",
        "on_table",
    ),
    "shell.party.ask_{Dialog}": ("one_phone", "end_game", "close"),
    "shell.party.status_{_status}": (
        "no_answer",
        "host_silent",
        "host_away",
        "foreign",
        *get_args(Refusal),
    ),
    "shell.relay.field_{t}": ("address", "user", "password"),
    "shell.relay.trouble_{trouble}": ("login", "subscription", "no_messages"),
    "shell.party.{Dialog}": ("one_phone", "end_game", "close"),
    "shell.play.ask_{action}": ("restart", "resign"),
    "shell.play.{action}": ("restart", "resign"),
    "shell.practice.grade_{grade}": get_args(Grade),
    "shell.practice.{outcome}": get_args(Outcome),
    "shell.review.one_of_{severity}": ERROR_THRESHOLDS,
    "shell.review.{kind}": ERROR_THRESHOLDS,
    "shell.settings.{value}": (*SPEEDS, "true", "false"),
    **{f"noir.episode_stories.{part}_{{number}}": EPISODES for part in ("sequel", "story", "tip")},
    **{f"noir.episode_titles.episode_{{{n}}}": EPISODES for n in NUMBERS_OF_EPISODES},
    "terror.daily.was_{kind}": set(TRY_KINDS) - {"kept"},
    "noir.answers.lost_to_{row}": set(ENDINGS) - {"won"},
    "noir.answers.row_{row}": (*ENDINGS, *noir_metrics._EXPERT_USES),
    "noir.answers.subject_{name}": _tested_measures("noir"),
    "noir.casebook.chapter_{chapter}": CHAPTERS_OF_CASEBOOK,
    "noir.casebook.twist_{option}": {option for twist in TWISTS for option in twist.rules},
    "noir.casebook.goal_{kind}": get_args(goals.Kind),
    "noir.ending.merit_{merit}": ("turns", "madness", "victims", "expert"),
    "noir.log.{step}": steps.CHECKS,
    **{f"noir.print.sign_{{{name}}}": (*clues.MARKS, *clues.EFFECTS) for name in ("value", "word")},
    "noir.puzzles.grade_{difficulty}": [level.difficulty for level in listing.LEVELS],
    "noir.puzzles.grade_{difficulty}_note": [level.difficulty for level in listing.LEVELS],
    "noir.puzzle_ideas.as_{role}": get_args(ideas.Role),
    "noir.puzzle_ideas.{kind}": (*get_args(ideas.Means), *get_args(ideas.Closing)),
    "noir.today.case_{days}": (*DAILY_LISTS, "open"),
    **{f"noir.today.puzzle_{{{name}}}": get_args(HowSolved) for name in ("how", "solved")},
    "noir.deck_file.cell_{doubts}": get_args(Doubt),
    "noir.cover.deck_{deck}": GAMES["noir"].decks.built_in,
    "noir.contrast.{name}": [measure.name for measure in contrast._MEASURES],
    "noir.costs.by_{risk_of}": LOSSES,
    "noir.ending.star_{state}": get_args(ending.StarState),
    "noir.ending.title_{result}": ENDINGS,
    "noir.ending.why_{last_cause}": LOSSES,
    "noir.ending.why_{result}": ["won"],
    "noir.ending.{key}": ("cases", "turns", "madness"),
    "noir.explain.mark_{word}": clues.MARKS,
    "noir.explain.mark_{word}_spent": ("key", "lock"),
    "noir.explain.pile_{value}": explain._PILES,
    "noir.explain.{ANY}": [clues.ANY],
    "noir.explain.{side}": SIDES,
    "noir.explain.{word}": clues.EFFECTS,
    "noir.log.drawn_{to}": ("leads", "hand"),
    "noir.log.victim_{cause}": CAUSES,
    "noir.metrics.row_{row}": (*ENDINGS, *noir_metrics._EXPERT_USES),
    "noir.names.area_{area}": {*steps.TAKE_FROM.values(), *steps.SWAP_AREAS} - {"leads"},
    "noir.names.area_{value}": explain._PILES,
    "noir.names.{ANY}": [clues.ANY],
    "noir.names.{VICTIM}": [clues.VICTIM],
    "noir.names.{effect}": clues.EFFECTS,
    "noir.names.{kind}": clues.TYPES,
    "noir.names.{role}": GAMES["noir"].game().roles,
    "noir.names.{side}_edge": SIDES,
    "noir.names.{type}": (*clues.TYPES, clues.VICTIM),
    "noir.names.{value}": clues.EFFECTS,
    "noir.names.{word}": (*EDGE_WORDS, *clues.MARKS, *clues.EFFECTS),
    "noir.reasons.eases_{asked_area}": ("madness", "time"),
    "noir.refusals.area_{QUESTIONS}": steps.QUESTIONS.values(),
    "noir.refusals.area_{SHUFFLE_FROM}": steps.SHUFFLE_FROM.values(),
    "noir.refusals.area_{source}": get_args(steps.Area),
    "noir.refusals.{technique}": clues.TECHNIQUES,
    "noir.setup.daily_stake_{act}": get_args(CostlyAct),
    "noir.setup.daily_{outcomes}": (*DAILY_LISTS, "open"),
    "noir.setup.day_{outcomes}": DAILY_LISTS,
    "noir.setup.deal_{_deal_kind}_note": ("any", "winnable", "numbered"),
    "noir.names.{row}": (*clues.TYPES, clues.VICTIM),
    "noir.story.ending_{result}": ENDINGS,
    "noir.story.{t}": story.TOLD,
    "noir.studio.lacks_{column}": ("name", "left", "right"),
    "noir.studio.part_{each}": card_editor.PARTS,
    "noir.studio.story_{t}": story.TOLD,
    **{f"noir.studio.{{{name}}}": RULE_COLUMNS for name in ("_filter", "column")},
    "noir.testing.is_{difficulty}": get_args(deck_report.Difficulty),
    "noir.testing.loss_{each}": deck_report.LOSSES,
    "noir.testing.mostly_{main_loss}": deck_report.LOSSES,
    "noir.testing.to_be_{direction}": ("easier", "harder"),
    "noir.testing.{change}_{change}": [
        ("set", "left"),
        *((verb, column) for verb in ("add", "remove") for column in ("marks", "effects")),
    ],
    "noir.table.ask_{intent}": ("swap", "close"),
    "noir.table.ask_{step}": steps.QUESTIONS,
    "noir.table.refuses_{obstacle}": get_args(Obstacle),
    **{f"noir.lesson.{{name}}_{part}": TINY_GAMES for part in ("title", "summary")},
    "noir.lesson.{key}": [key for game in lesson._GAMES for key in game.steps],
    "noir.table.{_fit_key}": (
        *("fits", "stuck", "close_to_win", "piece_stuck", "lead_stuck", "lead_stuck_but_hand"),
        *("lead_fits", "lead_needs_expert", "hand_fits", "hand_needs_expert"),
    ),
    "noir.tips.{tip}": tips.TIPS,
    "kit.common.link_only_{reach_of}": ("computer", "network"),
    "playtests.results.rating_{name}": RATINGS,
    "playtests.results.trait_{trait}": get_args(Trait),
    "playtests.results.trait_{why}": (*get_args(Trait), "left_out"),
    "terror.habits.{habit}": HABITS,
    "terror.playtest.new_{name}": [o.name for o in _GENERAL_OPTIONS if not o.has_value_labels],
    "terror.playtest.rule_{name}_{format_value}": [
        (option.name, format_value(value))
        for option in _GENERAL_OPTIONS
        if option.has_value_labels
        for value in option.choices
        if value != option.default
    ],
    "terror.names.die_{value}": CHALLENGES["both"],
    "terror.names.{piles}": entries.PILES,
    "terror.names.{pile}": entries.PILES,
    "terror.spots.ask_{kind}": (*entries.KINDS_OF_TABLE, *entries.KINDS_OF_DETECTIVE),
    "terror.spots.{kind}": (*entries.KINDS_OF_TABLE, *entries.KINDS_OF_DETECTIVE),
    "terror.cover.draft_{preset_of}": NAMED_PRESETS,
    "terror.answers.box_{outcome}": ("within", "above", "open"),
    "terror.answers.fate_{row}": terror_metrics._FATES,
    "terror.answers.row_{row}": (*Score._fields, *terror_metrics._UPSETS),
    "terror.answers.score_{outcome}": ("within", "above", "below", "open"),
    "terror.answers.subject_{name}": _tested_measures("terror"),
    "terror.editor.ask_{Dialog}": ("discard", "replace", "delete"),
    "terror.editor.{Dialog}": ("discard", "replace", "delete"),
    "terror.editor.{_ineffective}": {
        why for rules in DRAFTS for why in ineffective_options(rules).values()
    },
    "terror.ending.{kind}": AWARDS,
    "terror.ending.{kind}_fact": AWARDS,
    "terror.ending.{value}": ("resigned", "wins", "draw"),
    "terror.log.challenges_{dice}": [name for name, dice in CHALLENGES.items() if dice],
    "terror.metrics.row_{row}": (*terror_metrics._FATES, *terror_metrics._UPSETS),
    "terror.metrics.source_{row}": Score._fields,
    "terror.names.attack_{int}": range(1, INCIDENTS + 1),
    "terror.names.attack_{incident}": range(1, INCIDENTS + 1),
    "terror.names.site_{incident}": range(1, INCIDENTS + 1),
    "terror.names.site_{target}": range(1, INCIDENTS + 1),
    "terror.names.die_{name}": CHALLENGES["both"],
    "terror.names.place_{place}": PLACES,
    "terror.names.place_{place_of}": PLACES,
    "terror.names.place_{row}": (1, 2),
    "terror.names.suit_{suit_of}": SUITS,
    "terror.names.{role}": DETECTIVES,
    "terror.comparison.at_{phase}": (*ASKED, "challenge", "discard"),
    "terror.comparison.do_{dice}": CHALLENGES,
    "terror.primer.{title}": PRIMERS[0],
    "terror.primer.{key}": {key for cards in PRIMERS for keys in cards.values() for key in keys},
    "terror.tips.{key}": {key for each in _TIPPED for key in terror_tips.sentences(*each)},
    "terror.prompts.{phase}": ASKED,
    "terror.refusals.due_{phase}": [phase.value for phase in Phase if phase is not Phase.OVER],
    "terror.options.{name}": OPTIONS.defaults,
    "terror.options.{name}_note": OPTIONS.defaults,
    "terror.rulebook.{k}": {
        *(k for each in CHAPTERS for k in " ".join(each.paragraphs).split()),
        *(k for rules in DRAFTS for k in rulebook._skill_details(rules).split()),
        "skills_true",
        "skills_false",
    },
    "terror.booklet.{key}": {key for keys in booklet.HANDLING.values() for key in keys},
    "terror.printed_cards.step_{key}": (
        "power",
        "challenge",
        "challenge_hero",
        "prizes",
        "fall",
        "fall_tough",
    ),
    "terror.box.{name}": BoxChoices._fields,
    "terror.box.{t}": BoxChoices._fields,
    "terror.names.dice_{name}": CHALLENGES["both"],
    "terror.options.preset_{preset_of}": OPTIONS.offered_presets,
    "printing.screen.backs_{backs}_note": BACKS,
    "printing.screen.sheet_{sheet}": PAPERS,
    "terror.rulebook.{title}": {chapter.title for chapter in CHAPTERS},
    "terror.skills.{line}": {
        sentence.key.rpartition(".")[2]
        for rules in DRAFTS
        for role in DETECTIVES
        for sentence in skill_sentences(rules, role)
    },
    "terror.show.{status}": ("barred", "passed"),
    "terror.story.if_{kind}": get_args(near_miss.Kind),
    "terror.story.prize_{fate}": ("escaped", "discarded"),
    "terror.story.{kind}": set(get_args(best_moment.Kind)) - {"lost_prize"},
    "terror.dossier.{revealed_style}": STYLES,
    "terror.reactions.{role}_{reaction}": [(r, each) for r in DETECTIVES for each in REACTIONS],
    "terror.styles.{revealed_style}": STYLES,
    "terror.table.episode_{season}": range(1, SEASONS + 1),
    "terror.table.score_{name}": Score._fields,
    "terror.voices.{role}_{cue}_{season}": [
        (role, occasion, n + 1)
        for role in DETECTIVES
        for occasion in LINES
        for n in range(LINES[occasion])
    ],
    "terror.voices.{style}_{occasion}_{season}": [
        (style, occasion, n + 1)
        for style, lines in STYLE_LINES.items()
        for occasion in lines
        for n in range(lines[occasion])
    ],
}


def holes_of(manifest):
    """For the keys that shared code asks of every game, after the game's id."""
    game, metrics = manifest.game(), manifest.metrics()
    questions = [question.name for question in metrics.questions]
    measures = [measure.name for measure in metrics.measures]
    topics = {measure.topic for measure in (*metrics.measures, SEAT_WINS)}
    kit = manifest.print_kit(Player().app, [])
    worded = [option for option in game.options.all if option.has_value_labels]
    return {
        **{f"cover.{name}": [()] for name in ("blurb", "credit", "short", "subtitle", "title")},
        "metrics.ask_{answered_question}": questions,
        "metrics.ask_{name}": questions,
        "metrics.ask_{name}_note": questions,
        "metrics.outlier_{name}": [outlier.name for outlier in metrics.outliers],
        "styles.{_seating}": manifest.styles.all,
        "styles.{style_of}": manifest.styles.all,
        "styles.{style}": manifest.styles.all,
        "metrics.topic_{name}": topics,
        "metrics.topic_{topic}": topics,
        "metrics.{name}": measures,
        "metrics.{name}_note": measures,
        "names.{role}": game.roles,
        **{f"print.{name}": [()] if kit else [] for name in _ASKED_OF_A_PRINT_KIT},
        **{
            f"playtest.{name}": [()] if manifest.playtesting else []
            for name in ("changes", "no_changes")
        },
        "print.part_{part}": kit.parts if kit else [],
        "options.preset_{name}": game.options.presets,
        "options.preset_{preset_of}": game.options.presets,
        "options.{changed}": game.options.defaults,
        "options.{name}": game.options.defaults,
        "options.{name}_note": game.options.defaults,
        "options.{sweep}": game.options.defaults,
        "options.{value}": game.options.defaults,
        **{
            f"options.{{{name}}}_{{format_value}}": [
                (o.name, format_value(v)) for o in worded for v in o.choices
            ]
            for name in ("changed", "name", "sweep", "value")
        },
    }


def filled_keys(values_by_form):
    """Return every key that these forms give, with their holes filled by each of their values."""
    return {
        re.sub(r"\{\w+\}", "{}", form).format(*value if isinstance(value, tuple) else [value])
        for form, values in values_by_form.items()
        for value in values
    }
