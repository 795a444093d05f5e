"""This game's tiles on the home page. They are drawn at every start, so this imports little."""

from __future__ import annotations

from pygames.core.days import streak
from pygames.core.messages import Message
from pygames.kit.learning import is_newcomer
from pygames.kit.screen import Shell, Tile
from pygames.noir.casebook.progress import EPISODES, STARS, Progress
from pygames.noir.decks.daily import days
from pygames.noir.options import ID, SOLVED
from pygames.noir.puzzles.progress import LIST_ROUTE, SolvedDays, of_the_day, puzzle_route


def home_tiles(shell: Shell) -> list[Tile]:
    if not _has_played(shell):
        return []
    t = shell.t
    case = Tile(f"/{ID}/daily", t("noir.today.case"))
    storage = shell.storage(ID)
    today = shell.device.today()
    lists = storage.lists()
    outcome = days(lists).get(today, "open")
    return [
        case._replace(detail=t(f"noir.today.case_{outcome}"), done=outcome in ("won", "helped")),
        _puzzle_tile(shell),
        _casebook_tile(shell, Progress(lists)),
    ]


def _has_played(shell: Shell) -> bool:
    """Whether the player knows the game, perhaps only from a restored backup or a puzzle's link."""
    if not is_newcomer(shell, ID):
        return True
    storage = shell.storage(ID)
    lists = storage.lists()
    has_won_an_episode = Progress(lists).next_episode != EPISODES[0]
    return has_won_an_episode or bool(days(lists)) or storage.has_any(SOLVED)


def _puzzle_tile(shell: Shell) -> Tile:
    """Lead to today's puzzle. Before any is solved, and after today's, lead to the list."""
    t = shell.t
    title = t("noir.today.puzzle")
    if not shell.storage(ID).has_any(SOLVED):
        return Tile(LIST_ROUTE, t("noir.today.puzzles"), t("noir.today.puzzles_start"))
    today = shell.device.today()
    solved_days = SolvedDays(shell.storage(ID))
    if not (how := solved_days.how(today)):
        number = of_the_day(today)
        return Tile(puzzle_route(number), title, t("noir.today.puzzle_number", number=number))
    count = streak(solved_days, today)
    detail = (
        t("noir.today.puzzle_streak", count=count) if count > 1 else t(f"noir.today.puzzle_{how}")
    )
    return Tile(LIST_ROUTE, title, detail, done=True)


def _casebook_tile(shell: Shell, progress: Progress) -> Tile:
    t = shell.t
    is_done = progress.next_episode is None
    return Tile(f"/{ID}/casebook", t("noir.today.casebook"), t(star_count(progress)), is_done)


def next_episode_tile(shell: Shell) -> Tile | None:
    if number := Progress(shell.storage(ID).lists()).next_episode:
        return Tile(f"/{ID}/casebook/{number}", shell.t("noir.today.episode", number=number))
    return None


def episode_name(number: int) -> Message:
    return Message("noir.today.episode_name", number=number, title=episode_title(number))


def episode_title(number: int) -> Message:
    return Message(f"noir.episode_titles.episode_{number}")


def star_count(progress: Progress) -> Message:
    return Message("noir.today.stars", count=progress.total, most=len(EPISODES) * len(STARS))
