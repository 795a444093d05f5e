"""``#/<game>/playtest/<request>/send``: what would go to the designer, and the ways to send it."""

from __future__ import annotations

from functools import partial

from pygames.core.file_names import safe_file_name
from pygames.core.messages import Message
from pygames.kit.device import Signal
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Actions, Screen, Shell
from pygames.kit.widgets import button, choices, field, link_button, page, panel
from pygames.playtests.feedback import RATINGS, SCALE, Feedback
from pygames.playtests.joining import join, joined_here
from pygames.playtests.own_games import OwnGame, is_score_sheet, own_games
from pygames.playtests.received_game import ReceivedGame
from pygames.playtests.reply import reply_json, reply_route
from pygames.playtests.request import Request
from pygames.playtests.stopwatch import in_minutes
from pygames.playtests.ui.feedback_form import FeedbackForm

#: Some chat apps take no longer message than this.
LONGEST_CHAT_LINK = 2000
#: A reply is JSON, but Chrome's share dialog refuses that type.
_TEXT = "text/plain"


class SendScreen(Screen):
    def __init__(self, shell: Shell, request: Request) -> None:
        super().__init__(shell)
        self.theme = request.game
        self._request = request
        self._storage = shell.storage(request.game)
        joined = joined_here(shell, request.game, request.id) or join(shell, request)
        self._sender = joined.sender
        self._form = FeedbackForm(shell, joined)
        self._games = own_games(self._storage, request)
        self._back = shell.previous_route or request.route
        self._with_names = False

    def signal(self, signal: Signal) -> None:
        if signal in ("storage", "shown"):
            self._games = own_games(self._storage, self._request)

    def title(self) -> str:
        return self.t("playtests.send.title")

    def draw(self) -> Html:
        t = self.t
        content: Child
        if self._games:
            games = [self._game(number, game) for number, game in enumerate(self._games, 1)]
            lead = h("p", t("playtests.send.lead", count=len(games)))
            content = [lead, games, self._the_rest(), self._ways()]
        else:
            play = link_button(t("playtests.send.play"), self._request.route, kind="primary")
            content = h(".panel", h("p", t("playtests.send.no_games")), play)
        name = self._request.name and h("h2", self._request.name, dir="auto")
        return page(t, self.title(), h(".stack.playtest-form", name, content), back=self._back)

    def _game(self, number: int, game: OwnGame) -> Html:
        t = self.t
        game_id = game.record.id
        feedback = self._form.feedback(game_id)
        has_answers = bool(feedback.ratings or feedback.answers)
        label = t("playtests.feedback.change" if has_answers else "playtests.feedback.answer")
        clear = button(t("playtests.send.clear"), f"playtest_clear {game_id}", kind="small")
        return panel(
            t("playtests.send.game", number=number),
            h("p.note", " · ".join(self._facts(game, feedback))),
            self._answers(feedback) if has_answers else h("p", t("playtests.send.no_answers")),
            h(
                ".actions",
                button(label, f"questions {game_id}", kind="small"),
                has_answers and clear,
            ),
            self._flags(game),
        )

    def _facts(self, game: OwnGame, feedback: Feedback) -> list[str]:
        t = self.t
        record = game.record
        if record.resigned:
            facts = [t("playtests.send.resigned")]
        else:
            facts = [t("playtests.send.finished" if game.is_over else "playtests.send.unfinished")]
        if record.real_cards:
            is_sheet = is_score_sheet(record)
            facts.append(t("playtests.send.sheet" if is_sheet else "playtests.send.real_cards"))
        people = len(record.people)
        facts.append(t("playtests.send.seats", seats=len(record.seats), people=people))
        if feedback.seconds:
            facts.append(t("playtests.send.minutes", count=in_minutes(feedback.seconds)))
        if self._with_names and game.has_names:
            given = [each.name for each in record.seats] + [each.name for each in record.handovers]
            facts.append(t("kit.common.text", text=list(dict.fromkeys(filter(None, given)))))
        return facts

    def _answers(self, feedback: Feedback) -> Html:
        t = self.t
        ratings = [
            (
                t(f"playtests.feedback.ask_{name}"),
                t("playtests.send.rating", rating=feedback.ratings[name], most=SCALE[-1]),
            )
            for name in RATINGS
            if name in feedback.ratings
        ]
        rows = (
            h("div", h("dt", asked, dir="auto"), h("dd", said, dir="auto"))
            for asked, said in (*ratings, *feedback.answers)
        )
        return h("dl.playtest-answers", rows)

    def _flags(self, game: OwnGame) -> list[Html]:
        record = game.record
        drawn = []
        for number, flag in self._form.flags(record.id).items():
            label = self.t("playtests.send.flag", move=min(flag.move, len(record.moves)))
            note = self._form.note_field(label, record.id, number)
            remove = self._form.remove_button(record.id, number, kind="quiet small")
            drawn.append(h(".playtest-flag", note, remove))
        return drawn

    def _the_rest(self) -> Html:
        t = self.t
        label = t("playtests.send.names")
        options = [("out", t("playtests.send.names_out")), ("in", t("playtests.send.names_in"))]
        switch = choices(label, "names", options, "in" if self._with_names else "out")
        has_names = any(game.has_names for game in self._games)
        has_secrets = any(game.has_secrets for game in self._games)
        return panel(
            t("playtests.send.rest_title"),
            h("p", t("playtests.send.rest")),
            field(label, switch) if has_names else h("p", t("playtests.send.no_names")),
            has_secrets and h("p.caution", t("playtests.send.secrets")),
        )

    def _ways(self) -> Html:
        t = self.t
        device = self.shell.device
        file = "playtests.send.share_file" if device.can_share_files() else "shell.sharing.file"
        link = "playtests.send.share_link" if device.can_share_links() else "shell.sharing.link"
        length = len(self._link())
        return panel(
            t("playtests.send.ways_title"),
            h("p", t("playtests.send.ways")),
            h(".actions", button(t(file), "file", kind="primary"), button(t(link), "link")),
            length > LONGEST_CHAT_LINK and h("p.note", t("playtests.send.too_long", count=length)),
        )

    def _reply(self) -> list[ReceivedGame]:
        return [
            game.to_send(self._form.feedback(game.record.id), with_names=self._with_names)
            for game in self._games
        ]

    def _link(self) -> str:
        return self.shell.device.link(reply_route(self._reply()))

    def actions(self) -> Actions:
        return {
            **self._form.actions(),
            "questions": self.on_questions,
            "names": self.on_names,
            "file": self.on_file,
            "link": self.on_link,
        }

    def on_questions(self, game_id: str) -> None:
        self.shell.open_sheet(partial(self._form.sheet, game_id))

    def on_names(self, choice: str) -> None:
        self._with_names = choice == "in"

    def on_file(self) -> None:
        device = self.shell.device
        # A part of the sender's word keeps two friends' files of one day apart.
        title = safe_file_name(f"playtest {self._request.name}")
        name = f"{title}-{device.today()}-{self._sender[:4]}.txt"
        data = reply_json(self._reply()).encode(errors="replace")

        def download() -> None:
            device.download(name, data, _TEXT)
            self.shell.notify(Message("playtests.send.saved", name=name), stays=True)

        if device.can_share_files():
            device.share_file(name, data, _TEXT, failed=download)
        else:
            download()

    def on_link(self) -> None:
        link = self._link()
        copy = partial(self.shell.share, link)
        if self.shell.device.can_share_links():
            text = self.t("playtests.send.message", count=len(self._games))
            self.shell.device.share_link(link, text, failed=copy)
        else:
            copy()
