"""``#/noir/casebook/N``: an episode's story, its twist and its goals."""

from __future__ import annotations

from pygames.core.errors import RecordError, quote
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, link_button, page
from pygames.noir.casebook.book import book
from pygames.noir.casebook.progress import EPISODES, Progress
from pygames.noir.decks.built_in import deck_of
from pygames.noir.options import ID, OPTIONS
from pygames.noir.ui.art import cover
from pygames.noir.ui.episode_parts import BOOK, chapter_name, goals, progress_of, tutorial_link
from pygames.noir.ui.today import episode_name, episode_title


class EpisodeScreen(Screen):
    theme = "noir"

    def __init__(self, shell: Shell, number: str) -> None:
        super().__init__(shell)
        if number not in book():
            raise RecordError("noir.casebook.unknown", number=quote(number), count=len(EPISODES))
        self._episode = book()[number]

    def title(self) -> str:
        return self._say("episode", number=self._episode.number)

    def draw(self) -> Html:
        t = self.t
        episode = self._episode
        progress = progress_of(self.shell)
        is_open = progress.is_open(episode.number)
        lettering = (
            h("h2.n-title.is-long", t(episode_title(episode.number)) if is_open else self.title()),
            h("p.n-subtitle", chapter_name(t, episode.chapter)),
        )
        art = cover(*lettering, deck=deck_of(episode.record.deck))
        body = h("div.n-page-body", self._briefing(progress) if is_open else self._locked(progress))
        return page(t, self.title(), h("div.n-set-up.is-brief", art, body), back=BOOK)

    def _locked(self, progress: Progress) -> Child:
        due = progress.next_episode or EPISODES[0]
        label = [self._say("go_on"), h("small", self.t(episode_name(due)))]
        return (
            h("p.n-why", self._say("locked_note", number=self._episode.number - 1)),
            link_button(label, f"{BOOK}/{due}", kind="primary n-start"),
        )

    def _briefing(self, progress: Progress) -> Child:
        episode = self._episode
        is_won = progress.is_won(episode.number)
        start = button(
            self._start_label(is_won), "start", kind="primary n-start", data_play="start"
        )
        return (
            h("p.n-flavour", self._story("story")),
            is_won and h("p.n-epilogue", self._story("sequel")),
            h(
                "section.n-briefing",
                h("h3", self._say("twist")),
                h("ul.n-twist", [h("li", sentence) for sentence in self._twist()]),
                h("p", h("b", self._say("tip")), " ", self._story("tip")),
            ),
            h(
                "section.n-briefing",
                h("h3", self._say("goals")),
                goals(self.t, episode, progress.stars(episode.number)),
            ),
            h("div.n-start-bar", start, tutorial_link(self.shell)),
        )

    def _twist(self) -> list[str]:
        """A sentence for each way in which the episode differs from a game at Normal."""
        record = self._episode.record
        sentences = [
            self._say(f"twist_{option}", count=value, usual=OPTIONS.defaults[option])
            for option, value in record.rules.items()
        ]
        if isinstance(record.deck, str):
            deck = self.t(f"noir.cover.deck_{record.deck}")
            sentences.append(self._say("new_deck", name=deck))
        return sentences

    def _start_label(self, is_won: bool) -> str:
        games = self.shell.storage(ID).in_progress()
        if any(game.notes == self._episode.record.notes for game in games):
            return self._say("resume")
        return self._say("again" if is_won else "start")

    def actions(self) -> Actions:
        return {"start": self.on_start}

    def on_start(self) -> None:
        self.shell.start(self._episode.record)

    def _story(self, part: str) -> str:
        return self.t(f"noir.episode_stories.{part}_{self._episode.number}")

    def _say(self, key: str, /, **values: object) -> str:
        return self.t(f"noir.casebook.{key}", **values)
