"""``#/terror/draft[/<packed draft>[/<option>...]]``: change, keep, play and compare a draft.

The options after the draft are those that bear on a study's answer. The editor opens at them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from pygames.core.errors import RecordError
from pygames.core.messages import Message
from pygames.core.options import format_value
from pygames.core.reading import clean_name
from pygames.kit.html import Html, h
from pygames.kit.rule_sets import (
    LONGEST_NAME,
    LONGEST_NOTE,
    RULE_SET,
    RuleSet,
    clean_note,
    offered_rule_sets,
    saved_rule_sets,
)
from pygames.kit.screen import Actions, Answer, Dialog, Screen, Sheet, Shell
from pygames.kit.skills import tune_route
from pygames.kit.way_back import WayBack
from pygames.kit.widgets import (
    button,
    chips,
    field,
    page,
    panel,
    text_area,
    text_input,
    timed_button,
)
from pygames.terror.game import GAME
from pygames.terror.options import ID, OPTIONS
from pygames.terror.ui.draft_files import DraftFiles
from pygames.terror.ui.edited_draft import EditedDraft
from pygames.terror.ui.editor_panels import EditorPanels
from pygames.terror.ui.next_game import NextGame
from pygames.terror.ui.rulebook import rulebook

_AUTOSAVE = "editor:terror"


class EditorScreen(Screen):
    """The editor of drafts. Its address holds the draft, or else the last one edited is opened."""

    theme = "terror"

    def __init__(self, shell: Shell, packed: str, marked: Sequence[str] = ()) -> None:
        super().__init__(shell)
        self._marked = [name for name in marked if name in OPTIONS.defaults]
        self._storage = shell.storage(ID)
        work = shell.autosaved(_AUTOSAVE)
        edited = [RuleSet.unpacked(GAME, each) for each in work["edited"]] if work else [RuleSet()]
        self._edited = EditedDraft(RuleSet.unpacked(GAME, packed) if packed else edited[-1])
        if self._draft not in (*edited, *self._saved()):
            self._draft.check_lengths()
        #: Unsaved drafts that a link, a file or the set-up's rules replaced, the latest last.
        self._displaced = [
            each for each in edited if each != self._draft and self._is_unsaved(each)
        ]
        #: The stored draft that saving may replace without asking.
        self._opened = self._draft if self._draft in self._saved() else None
        if work and self._draft == edited[-1] and work["opened"]:
            self._opened = RuleSet.unpacked(GAME, work["opened"])
        self._back = WayBack(shell, f"/{ID}/new", at=shell.device.route(), own=f"/{ID}/draft")
        self._files = DraftFiles(shell, self._checked_draft, self._displace_with)

    @property
    def _draft(self) -> RuleSet:
        return self._edited.draft

    @property
    def _route(self) -> str:
        return f"/{ID}/draft/{self._draft.packed()}"

    def _saved(self) -> list[RuleSet]:
        return saved_rule_sets(self._storage)

    def _offered(self) -> dict[str, RuleSet]:
        return offered_rule_sets(self.t, GAME, self._storage)

    def _is_unsaved(self, draft: RuleSet) -> bool:
        is_preset = not (draft.name or draft.note) and OPTIONS.preset_of(draft.rules)
        return not (is_preset or self._is_saved(draft))

    def _is_saved(self, draft: RuleSet) -> bool:
        return draft in self._saved() and self._storage.is_saved(RULE_SET, draft.name)

    def leave(self) -> None:
        self._files.leave()

    def title(self) -> str:
        return self.t("terror.editor.title")

    def draw(self) -> Html:
        t, draft = self.t, self._draft
        status = (
            t("terror.editor.changes", count=len(draft.rules))
            if draft.rules
            else t("terror.editor.unchanged")
        )
        is_saved = self._is_saved(draft)
        foot = h(
            ".start-bar.t-editor-foot",
            h("p", status, role="status"),
            button(
                t("terror.editor.saved" if is_saved else "terror.editor.save"),
                "save",
                disabled=is_saved,
            ),
            self._compare_button(t("terror.editor.against_usual"), "draft14", RuleSet()),
            button(t("terror.editor.play"), "play", kind="primary", data_play="start"),
        )
        content = (
            self._draft_panel(),
            EditorPanels(t, self._edited, self._marked).draw(),
            self._actions_panel(),
            foot,
        )
        return h(".t-editor", page(t, self.title(), *content, back=self._back.route))

    def _compare_button(self, label: str, key: str, other: RuleSet) -> Html:
        if other.rules == self._draft.rules:
            return button(label, f"compare {key}", disabled=True)
        time = self.shell.time_to_compare(ID, [self._as_opened(key, other), self._draft])
        return timed_button(label, self.t(time), f"compare {key}")

    def _draft_panel(self) -> Html:
        t, draft = self.t, self._draft
        offered = self._offered()
        shown = [key for key in offered if self._as_opened(key, offered[key]) == draft]
        drafts = ((key, each.name) for key, each in offered.items())
        name = text_input(
            t("terror.editor.name"),
            "name",
            draft.name,
            maxlength=LONGEST_NAME,
            data_live=True,
            placeholder=t("terror.editor.name_hint"),
        )
        note = text_area(
            t("terror.editor.note"),
            "note",
            draft.note,
            rows=2,
            maxlength=LONGEST_NOTE,
            data_live=True,
        )
        return panel(
            t("terror.editor.this_draft"),
            bool(self._displaced) and button(t("terror.editor.back_to_last"), "last"),
            h(
                ".t-field-grid",
                field(
                    t("terror.editor.open"), chips(t("terror.editor.open"), "open", drafts, shown)
                ),
                field(t("terror.editor.name"), name),
                field(t("terror.editor.note"), note),
            ),
            h(
                ".actions",
                self._files.buttons(),
                button(t("terror.print.title"), "print", kind="small"),
                button(t("terror.editor.ask"), "ask", kind="small"),
            ),
        )

    def _actions_panel(self) -> Html:
        t, draft = self.t, self._draft
        others = [
            self._compare_button(each.name, key, each)
            for key, each in self._offered().items()
            if each.rules != draft.rules
        ]
        is_kept = any(kept.name == draft.name for kept in self._saved())
        return panel(
            t("terror.editor.try_it"),
            field(
                t("terror.editor.compare"), h(".actions", others), t("terror.editor.compare_note")
            ),
            h(
                ".actions",
                button(t("kit.common.rules"), "rules"),
                button(t("terror.editor.set_up"), "set_up"),
                self._edited.rules.skills and button(t("terror.editor.tune"), "tune"),
                button(t("terror.editor.share"), "share"),
                is_kept and button(t("terror.editor.delete"), "delete", kind="danger"),
            ),
        )

    def actions(self) -> Actions:
        return {
            "set": lambda name, text: self._edited.put(name, text),
            "card": lambda name, index, card: self._edited.put_card(name, int(index), int(card)),
            "reset": lambda name: self._edited.put(name, format_value(OPTIONS.defaults[name])),
            "name": self.on_name,
            "note": self.on_note,
            "open": self.on_open,
            "last": self.on_last,
            "save": self.on_save,
            "delete": self.on_delete,
            "rules": self.on_rules,
            "share": self.on_share,
            "print": self.on_print,
            "ask": self.on_ask,
            "compare": self.on_compare,
            "tune": self.on_tune,
            "set_up": self.on_set_up,
            "play": self.on_play,
            **self._files.actions(),
        }

    def act(self, name: str, arguments: Sequence[str]) -> None:
        before = self._draft
        super().act(name, arguments)
        if self._draft != before:
            self._autosave()

    def _autosave(self) -> None:
        edited = [each.packed() for each in (*self._displaced, self._draft)]
        work = {"edited": edited, "opened": self._opened and self._opened.packed()}
        self.shell.autosave(_AUTOSAVE, work)
        self._set_address()

    def _set_address(self, *, detour: str = "") -> None:
        address = "/".join([self._route, *self._marked])
        self.shell.device.set_route(address, replace=True)
        self._back.keep(address, detour=detour)

    def on_name(self, name: str) -> None:
        self._edited.draft = self._draft._replace(name=clean_name(name))

    def on_note(self, note: str) -> None:
        self._edited.draft = self._draft._replace(note=clean_note(note))

    @staticmethod
    def _as_opened(key: str, draft: RuleSet) -> RuleSet:
        """The draft as the editor opens it. A preset gives only its rules, without its name."""
        return RuleSet(rules=draft.rules) if key in OPTIONS.presets else draft

    def on_open(self, key: str) -> None:
        if chosen := self._offered().get(key):
            opening = partial(self._edit, self._as_opened(key, chosen))
            if self._is_unsaved(self._draft):
                self._ask("discard", opening)
            else:
                opening()

    def on_last(self) -> None:
        if self._displaced:
            if self._is_unsaved(self._draft):
                self._displaced.insert(0, self._draft)
            self._edit(self._displaced.pop())

    def _displace_with(self, draft: RuleSet) -> None:
        """Edit another draft. An unsaved one waits behind it, as it does behind a link's."""
        earlier = (*self._displaced, self._draft)
        self._displaced = [each for each in earlier if each != draft and self._is_unsaved(each)]
        self._edit(draft)

    def _edit(self, draft: RuleSet) -> None:
        self._edited = EditedDraft(draft)
        self._opened = draft if draft in self._saved() else None
        self._autosave()

    def _ask(self, what: str, then: Callable[[], None]) -> None:
        label = Message(f"terror.editor.{what}")
        told = [Message(f"terror.editor.ask_{what}", name=self._draft.name)]
        self.shell.ask(Dialog(label, told, [Answer(label, then)], last="danger"))

    def on_save(self) -> None:
        """Save the draft. One without a name gets the next free number after the designer's 14."""
        self._check()
        saved = {kept.name: kept for kept in self._saved()}
        if not self._draft.name:
            names = (self.t("terror.editor.numbered", number=number) for number in count(15))
            self.on_name(next(name for name in names if name not in saved))
        if saved.get(self._draft.name) in (None, self._opened):
            self._save()
        else:
            self._ask("replace", self._save)

    def _save(self) -> None:
        name = self._draft.name
        # This comes first, so that a message about failed storage replaces it.
        self.shell.notify(Message("terror.editor.kept", name=name))
        self._storage.keep(RULE_SET, name, self._draft.to_item())
        self._opened = self._draft
        self._autosave()
        if not self._storage.is_saved(RULE_SET, name):
            told = Message("terror.editor.not_kept", name=name, why=Message("kit.common.not_saved"))
            self.shell.notify(told, stays=True)

    def on_delete(self) -> None:
        self._ask("delete", partial(self._storage.forget, RULE_SET, self._draft.name))

    def _check(self) -> None:
        """Refuse to go on while a field shows something other than the draft."""
        for name in self._edited.typed:
            label = Message(f"terror.options.{name}")
            why = self._edited.refusals[name]
            raise RecordError("kit.common.label_value", label=label, value=why)

    def _checked_draft(self) -> RuleSet:
        self._check()
        return self._draft

    def on_rules(self) -> None:
        title = self.t("kit.common.rules")
        self.shell.open_sheet(lambda: Sheet(title, rulebook(self.t, self._edited.rules)))

    def on_share(self) -> None:
        self._check()
        self.shell.share(self.shell.device.link(self._route))

    def on_print(self) -> None:
        self._check()
        self._back.keep(self.shell.device.route(), detour=f"/{ID}/print")
        self.shell.go(f"/{ID}/print/{self._draft.packed()}")

    def on_ask(self) -> None:
        self._check()
        self._set_address(detour=f"/{ID}/ask")
        self.shell.go(f"/{ID}/ask/{self._draft.packed()}")

    def on_compare(self, key: str) -> None:
        self._check()
        if other := self._offered().get(key):
            # Without the marks, the address differs from that of the new study's next step.
            self._marked = []
            self._set_address(detour="/lab/study")
            self.shell.compare(ID, [self._as_opened(key, other), self._draft])

    def on_tune(self) -> None:
        self._check()
        self._set_address(detour="/lab/tune")
        self.shell.go(tune_route(ID, self._draft))

    def _next_game(self) -> NextGame:
        self._check()
        next_game = NextGame(self.shell)
        next_game.set_rules(self._draft.rules, self._draft.name)
        return next_game

    def on_set_up(self) -> None:
        self._next_game().keep()
        self.shell.go(f"/{ID}/new")

    def on_play(self) -> None:
        self._next_game().start()
