"""``#/noir/casebook``: an evidence board, to which each episode is pinned once it is won."""

from __future__ import annotations

from itertools import pairwise

from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Screen
from pygames.kit.widgets import icon, link_button, page
from pygames.noir.casebook.progress import CHAPTERS, EPISODES, STARS, Progress
from pygames.noir.ui.chapter_art import chapter_picture, street_map
from pygames.noir.ui.episode_parts import BOOK, chapter_name, progress_of, star, tutorial_link
from pygames.noir.ui.today import episode_name, episode_title, star_count

#: The emblem on each episode's photograph.
EMBLEMS = (
    "drowning", "skeleton-key", "pocket-watch", "window-bars", "archive-register",
    "coffin", "police-officer-head", "star-key", "3d-stairs", "ringing-bell",
    "fog", "sound-waves", "smoking-pipe", "city-car", "spooky-house",
    "nun-face", "musical-score", "footsteps", "candle-holder", "big-wave",
    "film-projector", "ticket", "light-projector", "director-chair", "steam-locomotive",
    "steel-door", "clapperboard", "lips", "film-strip", "scissors",
)  # fmt: skip
#: The column and the row of each of a chapter's episodes, in the order of the thread.
_PLACES = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2), (1, 3))


class CasebookScreen(Screen):
    theme = "noir"

    def title(self) -> str:
        return self._say("title")

    def draw(self) -> Html:
        t = self.t
        progress = progress_of(self.shell)
        heading = h(
            "div.n-page-body",
            h("div.n-board-title", h("h2", self.title()), h("p", t(star_count(progress)))),
            self._way_on(progress),
        )
        chapters = [self._chapter(number, progress) for number in CHAPTERS]
        return page(t, t("noir.cover.short"), h("div.n-board", heading, chapters))

    def _way_on(self, progress: Progress) -> Child:
        if not (number := progress.next_episode):
            is_perfect = all(all(progress.stars(number)) for number in EPISODES)
            return h("p", self._say("perfect" if is_perfect else "finished"))
        is_first = number == EPISODES[0]
        name = h("small", self.t(episode_name(number)))
        label = [self._say("begin" if is_first else "go_on"), name]
        return (
            is_first and h("p", self._say("note")),
            link_button(label, f"{BOOK}/{number}", kind="primary n-start"),
            tutorial_link(self.shell),
        )

    def _chapter(self, chapter: int, progress: Progress) -> Html:
        episodes = CHAPTERS[chapter]
        is_open = any(map(progress.is_open, episodes))
        if is_open:
            earned = sum(progress.stars(number).count(True) for number in episodes)
            note = self.t("noir.today.stars", count=earned, most=len(episodes) * len(STARS))
        else:
            note = self._say("chapter_closed", number=episodes[0] - 1)
        photograph = h(
            "header.n-chapter-photo",
            chapter_picture(chapter),
            h("h3", chapter_name(self.t, chapter)),
            h("p", note),
        )
        places = [
            h("li", self._pinned(number, progress), style=f"grid-area:{row + 1}/{column + 1}")
            for number, (column, row) in zip(episodes, _PLACES, strict=True)
        ]
        sheet = h(
            "div.n-map-sheet",
            street_map(chapter),
            h("div.n-pins", _thread(episodes, progress), h("ol", places, start=episodes[0])),
            aria_hidden=not is_open or None,
        )
        return h("section.n-chapter", photograph, sheet, cls={"is-closed": not is_open})

    def _pinned(self, number: int, progress: Progress) -> Html:
        """An episode's photograph, or the pencilled ring where it will be pinned."""
        if not progress.is_open(number):
            return h("span.n-pin-place", number, h("span.sr-only", " ", self._say("locked")))
        is_next = number == progress.next_episode
        earned = progress.stars(number)
        stars = (
            h("span.n-stars", map(star, earned)),
            h("span.sr-only", self._say("stars", count=earned.count(True))),
        )
        return h(
            "a.n-episode-photo",
            h("span.n-snapshot", icon(EMBLEMS[number - 1]), h("b", number)),
            " ",
            h("span.n-caption", self.t(episode_title(number))),
            " ",
            h("span.n-next-tag", self._say("up_next")) if is_next else stars,
            cls={"is-next": is_next},
            href=f"#{BOOK}/{number}",
            aria_current="step" if is_next else None,
        )

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.casebook.{key}", **values)


def _thread(episodes: range, progress: Progress) -> Child:
    """The red thread from each won episode to the next, and a pencil line where it is to go.

    Along a row it hangs over the photographs. Between rows it runs behind them, clear of the text.
    """
    over, behind, pencilled = [], [], []
    for number, (start, end) in zip(episodes, pairwise(_PLACES), strict=False):
        is_level = start[1] == end[1]
        sag = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 0.12
        line = "M{} {}Q{} {} {} {}".format(*start, *sag, *end)
        if not progress.is_won(number):
            pencilled.append(line)
        elif is_level:
            over.append(line)
        else:
            behind.append(line)
    layers = {"is-pencilled": pencilled, "is-behind": behind, "is-over": over}
    return [
        h(
            "svg.n-thread",
            h("path", d="".join(lines)),
            cls=layer,
            viewBox="-0.5 0 3 4",
            preserveAspectRatio="none",
            aria_hidden=True,
        )
        for layer, lines in layers.items()
        if lines
    ]
