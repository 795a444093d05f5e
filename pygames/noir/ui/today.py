"""This game's tiles on the home page. They are drawn at every start, so this imports little."""

from __future__ import annotations

from pygames.core.messages import Message, Translator
from pygames.kit.screen import Shell, Tile
from pygames.noir.casebook.progress import EPISODES, STARS, Progress
from pygames.noir.decks.daily import days
from pygames.noir.options import ID
from pygames.noir.puzzles.progress import how_solved, of_the_day


def home_tiles(t: Translator, shell: Shell | None) -> list[Tile]:
    case = Tile(f"/{ID}/daily", t("noir.today.case"))
    puzzle = Tile(f"/{ID}/puzzle", t("noir.today.puzzle"))
    book = Tile(f"/{ID}/casebook", t("noir.today.casebook"))
    if shell is None:
        return [case, puzzle, book]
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
        _in_the_book(t, book, Progress(lists)),
    ]


def _in_the_book(t: Translator, book: Tile, progress: Progress) -> Tile:
    if number := progress.next_episode:
        return Tile(f"{book.route}/{number}", book.title, t(episode_name(number)))
    return book._replace(detail=t(star_count(progress)), done=True)


def episode_name(number: int) -> Message:
    return Message("noir.today.episode_name", number=number, title=episode_title(number))


def episode_title(number: int) -> Message:
    return Message(f"noir.episode_titles.episode_{number}")


def star_count(progress: Progress) -> Message:
    return Message("noir.today.stars", count=progress.total, most=len(EPISODES) * len(STARS))
