"""Brings a game to its table from a set-up, a link, a file or the list of parked games."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygames import registry
from pygames.core.messages import Message
from pygames.core.record import Record
from pygames.kit.screen import Answer, Dialog, Shell
from pygames.match.entered_match import as_entered
from pygames.match.headless import with_id_and_seeds
from pygames.match.match import Match
from pygames.shell.assistance import assist_dialog
from pygames.shell.routes import path_of
from pygames.shell.storage.library import Library
from pygames.shell.storage.same_game import DuplicateCheck, with_id


class GameStarter:
    """Starts a game, or finds it here already. It asks before anything that costs the player."""

    def __init__(self, shell: Shell, library: Library) -> None:
        self._shell = shell
        self._library = library

    def start(self, source: Record) -> None:
        check = self._library.find_duplicate(source)
        relation, duplicate, record, cards_seen = check
        start_afresh = partial(self._put_on_table, replace(source, id=""))

        def offer(why: str, assisted: Record, *others: Answer) -> None:
            dialog = assist_dialog(why, assisted, partial(self._put_on_table, assisted), *others)
            self._ask(dialog, source, check)

        if source.real_cards:
            self._go_on_with_real_cards(check)
        elif _is_repeatable_start(source) and (not duplicate or duplicate.finished):
            start_afresh()
        elif duplicate and duplicate.finished:
            look = Answer(Message("shell.assist.look"), partial(self._look_at, duplicate.record))
            offer("finished", _as_new_assisted(source), look)
        elif duplicate and record.assisted and not duplicate.record.assisted:
            keep_mine = partial(self._put_on_table, duplicate.record)
            offer("helped_elsewhere", record, Answer(Message("shell.assist.keep_mine"), keep_mine))
        elif duplicate and duplicate.record.assisted and record.notes != duplicate.record.notes:
            # The player agreed to help before the game had a star or a streak at stake.
            afresh = Answer(Message("shell.assist.afresh"), start_afresh)
            others = [afresh] if _is_repeatable_start(source) else []
            offer("begun_with_help", record, *others)
        elif cards_seen and not record.assisted:
            offer("seen", replace(record, assisted=True))
        else:
            if relation == "earlier" and source.moves:
                self._shell.notify(Message("shell.app.played_on"))
            self._put_on_table(record)

    def _go_on_with_real_cards(self, check: DuplicateCheck) -> None:
        """Open the latest position of a game with real cards, which is never assisted."""
        relation, duplicate, record, _ = check
        if relation == "earlier":
            self._shell.notify(Message("shell.app.played_on"))
        if duplicate and duplicate.finished and relation != "later":
            self._look_at(duplicate.record)
        else:
            self._put_on_table(record)

    def start_again(self, record: Record) -> None:
        attempt = Record(record.game, record.rules, record.seats, record.deck, deal=record.deal)
        attempt = replace(attempt, notes=record.notes, rules_name=record.rules_name)
        if record.moves or not _is_repeatable_start(attempt):
            assisted = _as_new_assisted(record)
            why = "play_on" if record.moves else "again"
            self._shell.ask(assist_dialog(why, assisted, partial(self._put_on_table, assisted)))
            return
        given_up = self._library.in_progress(record.game)
        if given_up and given_up.id == record.id:
            self._library.save(with_id_and_seeds(attempt, self._shell.device.random_number))
            self._go_to_table(record.game)
        else:
            self._put_on_table(attempt)

    def resume(self, game_id: str) -> None:
        if parked := self._library.parking.get(game_id):
            self._tell_of_parking(parked.record)
        self._shell.go(f"/{self._library.resume(game_id).game}")

    def open_imported(self, source: Record, *, keep: bool) -> None:
        match = Match(as_entered(source))
        if match.over:
            self._show_finished(match.record, match.state, keep=keep)
        else:
            self.start(match.record)

    def _show_finished(self, source: Record, state: Any, *, keep: bool) -> None:
        """Review a game that others may have played. It counts only if the player claims it."""
        library = self._library
        check = library.find_duplicate(source)
        relation, duplicate, record, _ = check

        def look() -> None:
            if keep:
                library.history.add_uncounted(with_id(source), state, library.now())
            self._shell.review(source)

        def claim() -> None:
            library.finish(record, state)
            self._shell.review(record)

        has_ended_here = bool(duplicate and duplicate.finished)
        if relation == "later" and has_ended_here:
            entry = library.history.get(record.id)
            if entry and not entry.result.counted:
                look()
            else:
                self._ask(_correction_dialog(look, claim), source, check, keep=keep)
        elif relation == "later":
            answers = [
                Answer(Message("shell.sharing.only_look"), look),
                Answer(Message("shell.sharing.claim"), claim),
            ]
            paragraphs = [Message("shell.sharing.ended_elsewhere")]
            if record.assisted:
                paragraphs.append(Message("shell.play.was_assisted"))
            dialog = Dialog(Message("shell.sharing.whose"), paragraphs, answers)
            self._ask(dialog, source, check, keep=keep)
        elif duplicate and has_ended_here:
            if relation == "earlier":
                self._shell.notify(Message("shell.sharing.corrected_here"))
            self._shell.review(duplicate.record)
        else:
            look()

    def _ask(
        self, dialog: Dialog, source: Record, check: DuplicateCheck, *, keep: bool = False
    ) -> None:
        """Ask a question. If another tab changes the game before the answer, start over."""

        def answered(answer: Answer) -> None:
            if self._library.find_duplicate(source) == check:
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

    def _put_on_table(self, record: Record) -> None:
        record = with_id_and_seeds(record, self._shell.device.random_number)
        self._tell_of_parking(record)
        self._library.start(record)
        self._go_to_table(record.game)

    def _tell_of_parking(self, arriving: Record) -> None:
        """Say that a game will be parked. Call it first, so that a storage warning replaces it."""
        leaving = self._library.in_progress(arriving.game)
        if leaving and leaving.id != arriving.id:
            self._shell.notify(Message("shell.app.parked"))

    def _go_to_table(self, game: str) -> None:
        # Back must not lead to a link or a set-up that would start the game again.
        section = path_of(self._shell.device.route())[:1]
        self._shell.go(f"/{game}", replace=section in ([game], ["import"]))


def _correction_dialog(look: Callable[[], None], take: Callable[[], None]) -> Dialog:
    answers = [
        Answer(Message("shell.sharing.only_look"), look),
        Answer(Message("shell.sharing.take_correction"), take),
    ]
    paragraphs = [Message("shell.sharing.corrected_elsewhere")]
    return Dialog(Message("shell.sharing.correction"), paragraphs, answers)


def _as_new_assisted(record: Record) -> Record:
    return replace(record, id="", assisted=True, resigned=False)


def _is_repeatable_start(record: Record) -> bool:
    return not record.moves and registry.manifest(record.game).progress.is_repeatable(record)
