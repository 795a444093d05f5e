"""What a search found, in plain sentences, for the page and the command line."""

from __future__ import annotations

from pygames.core.messages import Message, Translator, percent
from pygames.lab.labels import table_name, variant_names
from pygames.lab.tuning.goal import TOLERANCE, Goal
from pygames.lab.tuning.search import Search
from pygames.lab.tuning.trial import Trial

_POINTS = round(100 * TOLERANCE)


def role_name(goal: Goal, role: str) -> Message:
    return Message(f"{goal.study.game}.names.{role}")


def start_name(goal: Goal, t: Translator) -> str:
    return variant_names(goal.study, t)[0]


def setting(goal: Goal, t: Translator) -> str:
    """Name the table, and the skills that may change."""
    table = table_name(goal.study.game, goal.study.tables[0], t)
    if len(goal.roles) == len(goal.skills.scales):
        return t("lab.tuning.setting_all", table=table)
    return t(
        "lab.tuning.setting", table=table, names=[role_name(goal, role) for role in goal.roles]
    )


def aim(goal: Goal) -> Message:
    """Say what a draft must do to count as level."""
    band = {
        "low": percent(goal.even_share - TOLERANCE),
        "high": percent(goal.even_share + TOLERANCE),
    }
    players = goal.study.contenders(0, 0)
    return Message("lab.tuning.aim", role=goal.skills.role_word, players=players, **band)


def headline(search: Search) -> Message:
    count = len(search.level_drafts())
    match search.outcome:
        case "skills_off":
            return Message("lab.tuning.skills_off")
        case "level_already":
            return Message("lab.tuning.level_already")
        case "none_found":
            return Message("lab.tuning.none_found")
    return Message("lab.tuning.found", count=count) if count else Message("lab.tuning.none_yet")


def explanation(search: Search) -> list[Message]:
    """Return the sentences that follow the headline."""
    goal = search.goal
    if search.outcome == "skills_off":
        return [Message("lab.tuning.turn_skills_on")]
    if search.outcome != "none_found":
        return [aim(goal)]
    if goal.study.deals < goal.usual_games:
        advice = Message("lab.tuning.try_more_games", games=f"{goal.usual_games:,}")
    elif len(goal.roles) < len(goal.skills.scales):
        advice = Message("lab.tuning.try_more_skills")
    else:
        advice = Message("lab.tuning.try_again")
    return [aim(goal), advice]


def titled_trials(search: Search) -> list[tuple[Message, Trial]]:
    """Return the drafts to show, each with its title: the level ones, or else the nearest."""
    if nearest := search.nearest():
        return [(Message("lab.tuning.nearest"), nearest)]
    if search.outcome == "level_already":
        return [(Message("lab.tuning.as_it_is"), search.trials[-1])]
    drafts = enumerate(search.level_drafts(), 1)
    return [(Message("lab.tuning.proposal", number=number), trial) for number, trial in drafts]


def changes(trial: Trial) -> list[Message]:
    goal = trial.goal
    return goal.skills.changes(goal.rules, trial.rules) or [Message("lab.tuning.no_change")]


def evidence(trial: Trial) -> list[Message]:
    """Say how far from even the furthest role was in a draft's confirmation."""
    gap = trial.widest_gap
    names = [role_name(trial.goal, role) for role in trial.wins()]
    furthest = Message(
        "lab.tuning.furthest",
        deals=f"{trial.totals.deals:,}",
        name=names[list(map(abs, trial.gaps())).index(gap)],
        points=f"{100 * gap:.1f}",
    )
    if trial.is_level or gap > TOLERANCE:
        return [furthest]
    return [furthest, Message("lab.tuning.too_close", points=_POINTS)]
