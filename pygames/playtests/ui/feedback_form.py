"""The fields for a game's answers and flags, which are saved as they are entered."""

from __future__ import annotations

from pygames.kit.html import Html, h
from pygames.kit.rule_sets import clean_note
from pygames.kit.screen import Actions, Sheet, Shell
from pygames.kit.widgets import button, choices, field, text_area
from pygames.playtests import FEEDBACK
from pygames.playtests.feedback import LONGEST_COMMENT, RATINGS, SCALE, Feedback, Flag
from pygames.playtests.request import JoinedPlaytest


class FeedbackForm:
    """Edits the feedback on any of a playtest's games. Each action names its game."""

    def __init__(self, shell: Shell, joined: JoinedPlaytest) -> None:
        self._shell = shell
        self._joined = joined
        self._storage = shell.storage(joined.request.game)
        #: Each game's flags in the order in which they were first shown, with None for a removed
        #: one. Stored flags are sorted by their notes, so they would change places during typing.
        self._flags: dict[str, list[Flag | None]] = {}

    def feedback(self, game_id: str) -> Feedback:
        sender = self._joined.sender
        stored = self._storage.item(FEEDBACK, game_id)
        return Feedback.from_data(stored)._replace(sender=sender) if stored else Feedback(sender)

    def add_time(self, game_id: str, seconds: int) -> None:
        feedback = self.feedback(game_id)
        self._merge(game_id, feedback._replace(seconds=feedback.seconds + seconds))

    def _merge(self, game_id: str, feedback: Feedback) -> None:
        self._storage.merge(FEEDBACK, game_id, feedback.to_data())

    def actions(self) -> Actions:
        return {
            "playtest_rate": self.on_rate,
            "playtest_answer": self.on_answer,
            "playtest_clear": self.on_clear,
            "playtest_note": self.on_note,
            "playtest_unflag": self.on_unflag,
        }

    # The questions

    def sheet(self, game_id: str, send: Html | None = None) -> Sheet:
        """Draw the questions. ``send`` is the way on, if there is one."""
        t = self._shell.t
        feedback = self.feedback(game_id)
        fields = [self._rating(game_id, name, feedback.ratings.get(name)) for name in RATINGS]
        answers = dict(feedback.answers)
        for number, question in enumerate(self._joined.request.questions):
            action = f"playtest_answer {game_id} {number}"
            fields.append(_comment_field(question, action, answers.get(question, "")))
        done = button(t("playtests.feedback.done"), "close_sheet", kind="" if send else "primary")
        skip = h("p.note", t("playtests.feedback.optional"))
        body = h(".stack.playtest-form", skip, fields, h(".actions", done, send))
        return Sheet(t("playtests.feedback.title"), body)

    def _rating(self, game_id: str, name: str, chosen: int | None) -> Html:
        t = self._shell.t
        question = t(f"playtests.feedback.ask_{name}")
        low = t(f"playtests.feedback.low_{name}")
        high = t(f"playtests.feedback.high_{name}")
        label = t("playtests.feedback.scale", question=question, low=low, high=high)
        options = [(str(rating), rating) for rating in SCALE]
        scale = choices(label, f"playtest_rate {game_id} {name}", options, str(chosen))
        ends = h("p.note", h("span", low), " ", h("span", high), aria_hidden=True)
        return field(question, h(".playtest-scale", scale, ends))

    def on_rate(self, game_id: str, name: str, rating: str) -> None:
        """Choose a rating, or take it back if it was chosen already."""
        feedback = self.feedback(game_id)
        ratings = dict(feedback.ratings)
        if ratings.pop(name, None) != int(rating):
            ratings[name] = int(rating)
        self._keep_answers(game_id, feedback._replace(ratings=ratings))

    def on_answer(self, game_id: str, number: str, text: str) -> None:
        feedback = self.feedback(game_id)
        questions = self._joined.request.questions
        said = dict(feedback.answers) | {questions[int(number)]: _comment(text)}
        answers = tuple((asked, said[asked]) for asked in questions if said.get(asked))
        self._keep_answers(game_id, feedback._replace(answers=answers))

    def on_clear(self, game_id: str) -> None:
        self._keep_answers(game_id, self.feedback(game_id)._replace(ratings={}, answers=()))

    def _keep_answers(self, game_id: str, feedback: Feedback) -> None:
        # A merge keeps the later answers, so each change is later than the last.
        answered = max(int(self._shell.device.clock()), feedback.answered + 1)
        self._merge(game_id, feedback._replace(answered=answered))

    # Flags

    def flags(self, game_id: str) -> dict[int, Flag]:
        """Return a game's flags, by numbers that stay the same while this form is in use."""
        stored = self.feedback(game_id).flags
        shown = self._flags.setdefault(game_id, [])
        shown += [flag for flag in stored if flag not in shown]
        return {number: flag for number, flag in enumerate(shown) if flag and flag in stored}

    def add_flag(self, game_id: str, move: int) -> int:
        """Flag a moment, as yet without a note, and return the flag's number."""
        added = Flag(move, "")
        self._merge(game_id, self.feedback(game_id)._replace(flags=(added,)))
        return next(number for number, flag in self.flags(game_id).items() if flag == added)

    def note_field(self, label: str, game_id: str, number: int) -> Html:
        flag = self.flags(game_id).get(number)
        return _comment_field(label, f"playtest_note {game_id} {number}", flag.note if flag else "")

    def remove_button(self, game_id: str, number: int, kind: str = "") -> Html:
        label = self._shell.t("playtests.feedback.unflag")
        return button(label, f"playtest_unflag {game_id} {number}", kind=kind)

    def on_note(self, game_id: str, number: str, text: str) -> None:
        if flag := self.flags(game_id).get(int(number)):
            self._replace_flag(game_id, int(number), flag._replace(note=_comment(text)))

    def on_unflag(self, game_id: str, number: str) -> None:
        if int(number) in self.flags(game_id):
            self._replace_flag(game_id, int(number), None)
        self._shell.close_sheet()

    def _replace_flag(self, game_id: str, number: int, new: Flag | None) -> None:
        flags = self.flags(game_id) | {number: new}
        self._flags[game_id][number] = new
        kept = tuple(sorted({flag for flag in flags.values() if flag}))
        self._storage.keep(FEEDBACK, game_id, self.feedback(game_id)._replace(flags=kept).to_data())


def _comment(typed: str) -> str:
    return clean_note(typed)[:LONGEST_COMMENT].rstrip()


def _comment_field(label: str, action: str, text: str) -> Html:
    box = text_area(
        label,
        action,
        text,
        id=action.replace(" ", "-"),
        rows=2,
        maxlength=LONGEST_COMMENT,
        dir="auto",
        data_live=True,
    )
    return field(label, box)
