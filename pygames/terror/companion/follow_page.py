"""The page that follows a game: the board or the towers, the news, and the next question."""

from __future__ import annotations

from pygames.core.game import TABLE
from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.screen import Sheet
from pygames.kit.table import Scene
from pygames.kit.widgets import button
from pygames.terror.companion import corrections, entry_list, keys, news, throws
from pygames.terror.companion.choices import OPENED, ROWS
from pygames.terror.companion.correction_news import after_a_correction, why_asked_again
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.companion.entry_board import EntryBoard
from pygames.terror.companion.follow_selection import FollowSelection
from pygames.terror.companion.follower import Question
from pygames.terror.companion.keys import entry_bar, key, keypad
from pygames.terror.companion.towers import towers
from pygames.terror.companion.words import about, answer_name, say, seat_of, spot_name
from pygames.terror.rules.cards import Card
from pygames.terror.rules.entries import END, Spot
from pygames.terror.rules.names import card_name
from pygames.terror.ui import pieces
from pygames.terror.view import view_of


class FollowPage:
    def __init__(self, scene: Scene[EnteredGame], selection: FollowSelection) -> None:
        self._selection = selection
        self._follower = selection.follower
        self._scene = Scene(view_of(selection.follower.state, TABLE), scene.t, scene.seats)

    def heading(self) -> Message:
        question = self._follower.question
        season = question.spot.season if question else self._follower.state.season
        return Message("terror.table.season", season=season)

    def ruled_out(self, answer: str) -> Sheet:
        return entry_list.ruled_out(self._scene, self._follower, answer)

    def draw(self) -> Html:
        question = self._follower.question
        if question is None:
            count = key(self._scene.t(say("count")), END, cls="primary", data_play="confirm")
            return self._page(towers(self._scene), say("ask_end"), keypad(1, count))
        spot = question.spot
        if self._shows_towers():
            picture = towers(self._scene)
        else:
            waiting = corrections.still_to_come(self._follower, self._selection.game.answers)
            picture = EntryBoard(self._scene, self._follower, spot, waiting).draw()
        return self._page(picture, self._prompt(spot), self._keys(question))

    def _shows_towers(self) -> bool:
        """Whether an incident is being decided, or has just been and nothing is entered since."""
        kind = self._selection.question.spot.kind
        if kind not in ("second", "open"):
            return kind in ("throw", "take", "discard", "stand")
        has_result = bool(self._follower.state.incident and self._follower.news)
        return has_result and not self._selection.is_correcting

    def _page(self, picture: Html, prompt: Message, keys: Child) -> Html:
        t = self._scene.t
        question = self._follower.question
        role = question.spot.role if question else ""
        briefing = t.sentences(self._briefing())
        words = h("p", h("b", t(prompt)), briefing and [" ", h("small", briefing)])
        lines = self._news()
        return h(
            ".t-companion",
            picture,
            h("ul.t-news", lines, tabindex=0, aria_label=t(say("news"))) if lines else None,
            entry_bar([role and pieces.badge(role), words], keys, self._correction_line()),
        )

    def _news(self) -> list[Html]:
        if self._selection.is_correcting:
            return []
        question = self._follower.question
        if question and question.lapsed is not None:
            return [why_asked_again(self._scene, self._follower, question.spot, question.lapsed)]
        lines = after_a_correction(self._scene, self._selection.game)
        lines += news.happenings(self._scene, self._follower)
        if question and (told := news.instructions(self._scene, self._follower, question.spot)):
            lines.append(news.line(self._scene, *told, kind="instruction"))
        return lines

    def _correction_line(self) -> Html | None:
        if not self._selection.is_correcting:
            return None
        t = self._scene.t
        spot = self._selection.question.spot
        was = answer_name(spot, self._selection.game.follower.known[spot])
        words = t(say("correcting", spot=spot_name(self._scene, spot), answer=was))
        return h(".t-correcting", h("p", words), button(t(say("keep")), "cancel", kind="small"))

    def _prompt(self, spot: Spot) -> Message:
        if die := self._selection.next_die:
            name = Message(f"terror.names.die_{die.name}")
            return say("ask_face", die=name, **about(self._scene, spot))
        return Message(f"terror.spots.ask_{spot.kind}", **about(self._scene, spot))

    def _briefing(self) -> list[Message]:
        """Say what goes with the question. It stays in view, while long news may have to scroll."""
        if not self._follower.question:
            return []
        spot = self._selection.question.spot
        if spot.kind == "throw":
            green = [say("green_shows", face=face) for face in self._selection.faces]
            return green + throws.briefing(self._scene, seat_of(self._scene, spot.role))
        if spot.kind == "stand":
            return [say("set_cards")]
        is_new_incident = spot.kind == "second" and self._shows_towers()
        return [say("turn_seconds")] if is_new_incident else []

    def _keys(self, question: Question) -> Html:
        t, rules = self._scene.t, self._scene.view.rules
        spot = question.spot
        match spot.kind:
            case "top" | "bottom":
                return keys.incident_keys(t, rules, question.choices.__contains__)
            case "first" | "second":
                return keys.action_keys(t, rules, spot.role, question.choices)
            case "throw" if die := self._selection.next_die:
                return throws.face_keys(self._scene, die, is_first_die=not self._selection.faces)
            case "throw":
                return throws.dice_keys(self._scene, can_end_round=self._selection.can_end_round())
            case "take":
                prizes = zip(ROWS, self._scene.view.prizes(spot.incident), strict=True)
                return self._card_keys(dict(prizes))
            case "discard":
                return self._card_keys({card: card for card in question.choices})
            case "stand":
                return self._stand_keys()
        label = t(say("open", number=spot.incident))
        return keypad(1, key(label, f"card {OPENED}", cls="primary"))

    def _card_keys(self, cards: dict[str, Card]) -> Html:
        rules = self._scene.view.rules
        drawn = (
            key(
                pieces.incident_card(rules, card),
                f"card {answer}",
                aria_label=self._scene.t(card_name(card)),
            )
            for answer, card in cards.items()
        )
        return keypad(len(cards), drawn, kind="of-cards")

    def _stand_keys(self) -> Html:
        t = self._scene.t

        def draw(index: int, card: Card) -> Html:
            is_chosen = index in self._selection.to_stand
            pile = t("terror.names.stand" if is_chosen else "terror.names.coop")
            content = (
                pieces.incident_card(self._scene.view.rules, card),
                h("span.sr-only", t(card_name(card)), " "),
                pile,
            )
            return key(content, f"stand {index}", aria_pressed=is_chosen)

        unset = self._selection.unset()
        done = key(t("kit.common.confirm"), "set_cards", cls="primary", data_play="confirm")
        cards = keypad(len(unset), (draw(*each) for each in enumerate(unset)), kind="of-cards")
        return h(".t-stand-keys", cards, done)
