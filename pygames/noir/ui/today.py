"""This game's tiles on the home page. They are drawn at every start, so this imports little."""

from __future__ import annotations

from pygames.core.messages import Message
from pygames.kit.learning import is_newcomer
from pygames.kit.screen import Shell, Tile
from pygames.noir.casebook.progress import EPISODES, STARS, Progress
from pygames.noir.decks.daily import days
from pygames.noir.options import ID, SOLVED
from pygames.noir.puzzles.progress import how_solved, of_the_day


def home_tiles(shell: Shell) -> list[Tile]:
    if not _has_played(shell):
        return []
    t = shell.t
    case = Tile(f"/{ID}/daily", t("noir.today.case"))
    puzzle = Tile(f"/{ID}/puzzle", t("noir.today.puzzle"))
    storage = shell.storage(ID)
    today = shell.device.today()
    lists = storage.lists()
    number = of_the_day(today)
    outcome = days(lists).get(today, "open")
    how = how_solved(storage, number)
    if how:
        puzzle = puzzle._replace(detail=t(f"noir.today.puzzle_{how}"), done=True)
    else:
        detail = t("noir.today.puzzle_number", number=number)
        puzzle = puzzle._replace(route=f"{puzzle.route}/{number}", detail=detail)
    return [
        case._replace(detail=t(f"noir.today.case_{outcome}"), done=outcome in ("won", "helped")),
        puzzle,
        _casebook_tile(shell, Progress(lists)),
    ]


def _has_played(shell: Shell) -> bool:
    """Whether the player knows the game, perhaps only from a restored backup or a puzzle's link."""
    if not is_newcomer(shell, ID):
        return True
    storage = shell.storage(ID)
    lists = storage.lists()
    has_won_an_episode = Progress(lists).next_episode != EPISODES[0]
    return has_won_an_episode or bool(days(lists) or storage.items(SOLVED))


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
