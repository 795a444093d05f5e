"""A game on its way to a table, from a set-up, a link, a file or the list of parked games."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.screen import Answer, Dialog, Shell
from pygames.match.match import Match
from pygames.match.play import numbered
from pygames.shell.assistance import before_help
from pygames.shell.routes import path_of
from pygames.shell.storage.library import Library
from pygames.shell.storage.same_game import Meeting, identified


class Arrivals:
    """Acts on what ``Library.meet`` finds, and asks before anything that costs the player."""

    def __init__(self, shell: Shell, library: Library) -> None:
        self._shell = shell
        self._library = library

    def start(self, source: Record) -> None:
        kinship, known, record, seen = meeting = self._library.meet(source)
        if _is_fresh_try(source) and (not known or known.finished):
            self._seat(replace(source, id=""))
        elif known and known.finished:
            look = Answer(Message("shell.assist.look"), lambda: self._look_at(known.record))
            self._ask(self._help("finished", _anew(source), look), source, meeting)
        elif known and record.assisted and not known.record.assisted:
            keep = Answer(Message("shell.assist.keep_mine"), lambda: self._seat(known.record))
            self._ask(self._help("helped_elsewhere", record, keep), source, meeting)
        elif known and known.record.assisted and record.notes != known.record.notes:
            # Its help was agreed to before there was a star or a streak to lose by it.
            afresh = Answer(
                Message("shell.assist.afresh"), partial(self._seat, replace(source, id=""))
            )
            others = [afresh] if _is_fresh_try(source) else []
            self._ask(self._help("begun_with_help", record, *others), source, meeting)
        elif seen and not record.assisted:
            self._ask(self._help("seen", replace(record, assisted=True)), source, meeting)
        else:
            if kinship == "earlier" and source.moves:
                self._shell.notify(Message("shell.app.played_on"))
            self._seat(record)

    def start_again(self, record: Record) -> None:
        attempt = Record(record.game, record.rules, record.seats, record.deck, deal=record.deal)
        attempt = replace(attempt, notes=record.notes)
        if record.moves or not _is_fresh_try(attempt):
            self._shell.ask(self._help("again", _anew(record)))
            return
        given_up = self._library.in_progress(record.game)
        if given_up and given_up.id == record.id:
            self._library.save(numbered(attempt, self._shell.device.random_number))
            self._go_to_table(record.game)
        else:
            self._seat(attempt)

    def resume(self, game_id: str) -> None:
        if parked := self._library.parking.get(game_id):
            self._tell_of_parking(parked.record)
        self._shell.go(f"/{self._library.resume(game_id).game}")

    def open_imported(self, source: Record, *, keep: bool) -> None:
        match = Match(source)
        if match.over:
            self._show_finished(match.record, match.state, keep=keep)
        else:
            self.start(match.record)

    def _show_finished(self, source: Record, state: Any, *, keep: bool) -> None:
        """Review a game that others may have played. It counts only if the player claims it."""
        library = self._library
        kinship, known, record, _ = meeting = library.meet(source)

        def look() -> None:
            if keep:
                library.history.add_uncounted(identified(source), state, library.now())
            self._shell.review(source)

        def claim() -> None:
            library.finish(record, state)
            self._shell.review(record)

        if kinship == "later":
            answers = [
                Answer(Message("shell.sharing.only_look"), look),
                Answer(Message("shell.sharing.claim"), claim),
            ]
            paragraphs = [Message("shell.sharing.ended_elsewhere")]
            if record.assisted:
                paragraphs.append(Message("shell.play.was_assisted"))
            dialog = Dialog(Message("shell.sharing.whose"), paragraphs, answers)
            self._ask(dialog, source, meeting, keep=keep)
        elif known:
            self._shell.review(known.record)
        else:
            look()

    def _help(self, why: str, record: Record, *others: Answer) -> Dialog:
        return before_help(why, record, lambda: self._seat(record), *others)

    def _ask(self, dialog: Dialog, source: Record, meeting: Meeting, *, keep: bool = False) -> None:
        """Another tab may move before the answer comes. Then the game arrives afresh."""

        def answered(answer: Answer) -> None:
            if self._library.meet(source) == meeting:
                answer.then()
            else:
                self.open_imported(source, keep=keep)

        answers = [answer._replace(then=partial(answered, answer)) for answer in dialog.answers]
        self._shell.ask(dialog._replace(answers=answers))

    def _look_at(self, finished: Record) -> None:
        if self._library.current(finished.game) == finished:
            self._go_to_table(finished.game)
        else:
            self._shell.review(finished)

    def _seat(self, record: Record) -> None:
        record = numbered(record, self._shell.device.random_number)
        self._tell_of_parking(record)
        self._library.start(record)
        self._go_to_table(record.game)

    def _tell_of_parking(self, arriving: Record) -> None:
        """Called before storage is touched, so that any trouble with it has the last word."""
        leaving = self._library.in_progress(arriving.game)
        if leaving and leaving.id != arriving.id:
            self._shell.notify(Message("shell.app.parked"))

    def _go_to_table(self, game: str) -> None:
        # Back must not lead to a link or a set-up that would start the game again.
        self._shell.go(
            f"/{game}", replace=path_of(self._shell.device.route())[:1] in ([game], ["import"])
        )


def _anew(record: Record) -> Record:
    return replace(record, id="", assisted=True, resigned=False)


def _is_fresh_try(record: Record) -> bool:
    return not record.moves and registry.manifest(record.game).is_repeatable(record)
