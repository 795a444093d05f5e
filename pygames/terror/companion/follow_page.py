"""The page that follows a game: the board or the towers, the news, and the next question."""

from __future__ import annotations

from collections.abc import Callable

from pygames.core.game import TABLE
from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.table import Scene
from pygames.kit.widgets import button
from pygames.terror.companion import choices, corrections, keys, news, throws
from pygames.terror.companion.choices import OPENED, PASS, ROWS
from pygames.terror.companion.correction_news import after_a_correction, why_asked_again
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.companion.entry_board import EntryBoard
from pygames.terror.companion.follower import Question
from pygames.terror.companion.keys import entry_bar, key, keypad
from pygames.terror.companion.towers import towers
from pygames.terror.companion.words import about, answer_name, say, seat_of, spot_name
from pygames.terror.game import GAME
from pygames.terror.rules.cards import Card
from pygames.terror.rules.dice import CHALLENGES, dice_of
from pygames.terror.rules.entries import END, Spot, entry_text
from pygames.terror.rules.moves import Challenge, Roll
from pygames.terror.rules.names import card_name
from pygames.terror.ui import pieces
from pygames.terror.view import View, view_of


class FollowPage:
    """Builds up one entry from taps. Each handler returns the entry once it is complete."""

    def __init__(self, game: EnteredGame, correcting: Spot | None = None) -> None:
        self._game = game
        #: The game as far as the question on the screen, which in a correction is an earlier one.
        self.follower = game.without(correcting) if correcting else game.follower
        self._is_correcting = correcting is not None
        self._dice: str | None = None
        self._faces: list[int] = []
        #: The indexes of the unset cards that have been chosen for Stand.
        self._to_stand: set[int] = set()

    @property
    def keys_shown(self) -> object:
        return self.follower.question, self._dice, len(self._faces)

    @property
    def is_half_made(self) -> bool:
        return self._is_correcting or self._dice is not None

    @property
    def _question(self) -> Question:
        assert self.follower.question
        return self.follower.question

    # Taps

    def handlers(self) -> dict[str, Callable[..., str | None]]:
        return {
            "card": self._answer,
            "dice": self._choose_dice,
            "other_dice": self._forget_dice,
            "face": self._add_face,
            "phone_throws": self._throw,
            "nobody": self._pass_all,
            "stand": self._toggle_stand,
            "set_cards": self._set_cards,
        }

    def _answer(self, answer: str) -> str:
        return entry_text({self._question.spot: answer})

    def _choose_dice(self, dice: str) -> str | None:
        self._dice = dice
        return self._throw_if_complete()

    def _forget_dice(self) -> None:
        self._dice = None
        self._faces = []

    def _add_face(self, face: str) -> str | None:
        self._faces.append(int(face))
        return self._throw_if_complete()

    def _throw(self) -> str | None:
        """Throw for the table. The same challenge always gets the same faces, even after Undo."""
        state = self.follower.state.copy()
        state.apply(Challenge(state.waiting[0], self._dice or PASS))
        roll = GAME.chance(state, self._game.record.bot_seed or 0)
        assert isinstance(roll, Roll)
        self._faces = list(roll.faces)
        return self._throw_if_complete()

    def _throw_if_complete(self) -> str | None:
        if self._dice is None or len(self._faces) < len(CHALLENGES[self._dice]):
            return None
        return self._answer(choices.throw_answer(self._dice, self._faces))

    def _challengers(self) -> list[Spot]:
        """Return the spots of this challenger and of all who come after him."""
        state = self.follower.state
        spot = self._question.spot
        return [spot._replace(role=state.detectives[seat].role) for seat in state.waiting]

    def _pass_all(self) -> str:
        return entry_text(dict.fromkeys(self._challengers(), PASS))

    def _unset(self) -> tuple[Card, ...]:
        role = self._question.spot.role
        (detective,) = (each for each in self.follower.state.detectives if each.role == role)
        return tuple(sorted(detective.unset))

    def _toggle_stand(self, index: str) -> None:
        self._to_stand ^= {int(index)}

    def _set_cards(self) -> str:
        unset = self._unset()
        return self._answer(choices.stand_answer(unset, [unset[i] for i in self._to_stand]))

    # Drawing

    def scene(self, scene: Scene[EnteredGame]) -> Scene[View]:
        return Scene(view_of(self.follower.state, TABLE), scene.t, scene.seats)

    def heading(self) -> Message:
        question = self.follower.question
        season = question.spot.season if question else self.follower.state.season
        return Message("terror.table.season", season=season)

    def draw(self, scene: Scene[View]) -> Html:
        question = self.follower.question
        if question is None:
            count = key(scene.t(say("count")), END, cls="primary", data_play="confirm")
            return self._page(scene, towers(scene), say("ask_end"), keypad(1, count))
        spot = question.spot
        if self._shows_towers():
            picture = towers(scene)
        else:
            waiting = corrections.still_to_come(self.follower, self._game.answers)
            picture = EntryBoard(scene, self.follower, spot, waiting).draw()
        return self._page(scene, picture, self._prompt(scene, spot), self._keys(scene, question))

    def _shows_towers(self) -> bool:
        """Whether an incident is being decided, or has just been and nothing is entered since."""
        kind = self._question.spot.kind
        if kind not in ("second", "open"):
            return kind in ("throw", "take", "discard", "stand")
        has_result = bool(self.follower.state.incident and self.follower.news)
        return has_result and not self._is_correcting

    def _page(self, scene: Scene[View], picture: Html, prompt: Message, keys: Child) -> Html:
        t = scene.t
        question = self.follower.question
        role = question.spot.role if question else ""
        briefing = t.sentences(self._briefing(scene))
        words = h("p", h("b", t(prompt)), briefing and [" ", h("small", briefing)])
        lines = self._news(scene)
        return h(
            ".t-companion",
            picture,
            h("ul.t-news", lines, tabindex=0, aria_label=t(say("news"))) if lines else None,
            entry_bar([role and pieces.badge(role), words], keys, self._correction_line(scene)),
        )

    def _news(self, scene: Scene[View]) -> list[Html]:
        if self._is_correcting:
            return []
        question = self.follower.question
        if question and question.lapsed is not None:
            return [why_asked_again(scene, self.follower, question.spot, question.lapsed)]
        lines = after_a_correction(scene, self._game) + news.happenings(scene, self.follower)
        if question and (told := news.instructions(scene, self.follower, question.spot)):
            lines.append(news.line(scene, *told, kind="instruction"))
        return lines

    def _correction_line(self, scene: Scene[View]) -> Html | None:
        if not self._is_correcting:
            return None
        t = scene.t
        spot = self._question.spot
        was = answer_name(spot, self._game.follower.known[spot])
        words = t(say("correcting", spot=spot_name(scene, spot), answer=was))
        return h(".t-correcting", h("p", words), button(t(say("keep")), "cancel", kind="small"))

    def _prompt(self, scene: Scene[View], spot: Spot) -> Message:
        if self._dice:
            die = Message(f"terror.names.die_{CHALLENGES[self._dice][len(self._faces)]}")
            return say("ask_face", die=die, **about(scene, spot))
        return Message(f"terror.spots.ask_{spot.kind}", **about(scene, spot))

    def _briefing(self, scene: Scene[View]) -> list[Message]:
        """Say what goes with the question. It stays in view, while long news may have to scroll."""
        if not self.follower.question:
            return []
        spot = self._question.spot
        if spot.kind == "throw":
            green = [say("green_shows", face=face) for face in self._faces]
            return green + throws.briefing(scene, seat_of(scene, spot.role))
        if spot.kind == "stand":
            return [say("set_cards")]
        is_new_incident = spot.kind == "second" and self._shows_towers()
        return [say("turn_seconds")] if is_new_incident else []

    def _keys(self, scene: Scene[View], question: Question) -> Html:
        t, rules = scene.t, scene.view.rules
        spot = question.spot
        match spot.kind:
            case "top" | "bottom":
                return keys.incident_keys(t, rules, question.choices.__contains__)
            case "first" | "second":
                return keys.action_keys(t, rules, spot.role, question.choices)
            case "throw" if self._dice:
                die = dice_of(rules, self._dice)[len(self._faces)]
                return throws.face_keys(scene, die, is_first_die=not self._faces)
            case "throw":
                return throws.dice_keys(scene, can_end_round=self._can_end_round())
            case "take":
                prizes = zip(ROWS, scene.view.prizes(spot.incident), strict=True)
                return self._card_keys(scene, dict(prizes))
            case "discard":
                return self._card_keys(scene, {card: card for card in question.choices})
            case "stand":
                return self._stand_keys(scene)
        label = t(say("open", number=spot.incident))
        return keypad(1, key(label, f"card {OPENED}", cls="primary"))

    def _can_end_round(self) -> bool:
        """Whether all the rest may pass at one tap, which must not overwrite an entered throw."""
        answers = [self._game.answers.get(str(spot), PASS) for spot in self._challengers()]
        return not self._is_correcting and len(answers) > 1 and set(answers) == {PASS}

    def _card_keys(self, scene: Scene[View], cards: dict[str, Card]) -> Html:
        rules = scene.view.rules
        drawn = (
            key(
                pieces.incident_card(rules, card),
                f"card {answer}",
                aria_label=scene.t(card_name(card)),
            )
            for answer, card in cards.items()
        )
        return keypad(len(cards), drawn, kind="of-cards")

    def _stand_keys(self, scene: Scene[View]) -> Html:
        t = scene.t

        def draw(index: int, card: Card) -> Html:
            is_chosen = index in self._to_stand
            pile = t("terror.names.stand" if is_chosen else "terror.names.coop")
            content = (
                pieces.incident_card(scene.view.rules, card),
                h("span.sr-only", t(card_name(card)), " "),
                pile,
            )
            return key(content, f"stand {index}", aria_pressed=is_chosen)

        unset = self._unset()
        done = key(t("kit.common.confirm"), "set_cards", cls="primary", data_play="confirm")
        cards = keypad(len(unset), (draw(*each) for each in enumerate(unset)), kind="of-cards")
        return h(".t-stand-keys", cards, done)
