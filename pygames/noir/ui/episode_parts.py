"""The parts that the casebook's pages, an episode's menu and its ending share."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.messages import Translator
from pygames.core.record import Record
from pygames.kit.html import Html, h
from pygames.kit.learning import is_newcomer
from pygames.kit.screen import Shell, Tile
from pygames.kit.widgets import link_button
from pygames.noir.casebook.book import Episode, episode_of
from pygames.noir.casebook.progress import EPISODES, Progress
from pygames.noir.options import ID
from pygames.noir.ui.glyphs import glyph
from pygames.noir.ui.today import episode_name

BOOK = f"/{ID}/casebook"
#: The kind of button for a link that must not compete with the main button.
SMALL_LINK = "quiet small n-small-link"


def progress_of(shell: Shell) -> Progress:
    return Progress(shell.storage(ID).lists())


def chapter_name(t: Translator, chapter: int) -> str:
    return t("noir.casebook.chapter", number=chapter, title=t(f"noir.casebook.chapter_{chapter}"))


def tutorial_link(shell: Shell) -> Html | None:
    """The offer of the tutorial, which only a newcomer gets."""
    if not is_newcomer(shell, ID):
        return None
    label = shell.t("noir.casebook.tutorial")
    return link_button(label, f"/{ID}/tutorial", kind=SMALL_LINK)


def star(is_earned: bool) -> Html:
    return h("span.n-star", glyph("star" if is_earned else "no_star"), cls={"is-earned": is_earned})


def goal_texts(t: Translator, episode: Episode) -> list[str]:
    """What each of the episode's stars asks for."""
    texts = [t(goal.words) for goal in episode.goals]
    return [t("noir.casebook.goal_solve"), *texts]


def goals(t: Translator, episode: Episode, earned: Sequence[bool]) -> Html:
    lines = zip(goal_texts(t, episode), earned, strict=True)
    return h("ul.n-goals", [h("li", star(has), text, spoken_mark(t, has)) for text, has in lines])


def spoken_mark(t: Translator, is_earned: bool) -> Html:
    return h(
        "span.sr-only", " ", t("noir.casebook.earned" if is_earned else "noir.casebook.not_earned")
    )


def briefing(record: Record, shell: Shell) -> Html | None:
    if not (episode := episode_of(record)):
        return None
    earned = progress_of(shell).stars(episode.number)
    return h(
        "section.n-briefing",
        h("h3", shell.t(episode_name(episode.number))),
        goals(shell.t, episode, earned),
    )


def next_link(finished: Record, shell: Shell) -> Tile | None:
    if not (episode := episode_of(finished)):
        return None
    if progress_of(shell).is_won(episode.number) and episode.number + 1 in EPISODES:
        number = episode.number + 1
        title = shell.t(episode_name(number))
        return Tile(f"{BOOK}/{number}", shell.t("noir.casebook.next"), title)
    return Tile(BOOK, shell.t("noir.casebook.title"))
