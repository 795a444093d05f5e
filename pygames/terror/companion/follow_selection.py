"""The entry that is being built up from taps, while a game is followed."""

from __future__ import annotations

from collections.abc import Callable

from pygames.terror.companion import choices
from pygames.terror.companion.choices import PASS
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.companion.follower import Question
from pygames.terror.game import GAME
from pygames.terror.rules.cards import Card
from pygames.terror.rules.dice import CHALLENGES, Die, dice_of
from pygames.terror.rules.entries import Spot, entry_text
from pygames.terror.rules.moves import Challenge, Roll


class FollowSelection:
    """Builds up one entry from taps. Each handler returns the entry once it is complete."""

    def __init__(self, game: EnteredGame, correcting: Spot | None = None) -> None:
        self.game = game
        #: The game as far as the question on the screen, which in a correction is an earlier one.
        self.follower = game.without(correcting) if correcting else game.follower
        self.is_correcting = correcting is not None
        self.dice: str | None = None
        self.faces: list[int] = []
        #: The indexes of the unset cards that have been chosen for Stand.
        self.to_stand: set[int] = set()

    @property
    def keys_shown(self) -> object:
        return self.follower.question, self.dice, len(self.faces)

    @property
    def is_half_made(self) -> bool:
        return self.is_correcting or self.dice is not None

    @property
    def question(self) -> Question:
        assert self.follower.question
        return self.follower.question

    @property
    def next_die(self) -> Die | None:
        """The die whose face is asked for, once the dice have been chosen."""
        rules = self.follower.state.rules
        return dice_of(rules, self.dice)[len(self.faces)] if self.dice else None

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
        return entry_text({self.question.spot: answer})

    def _choose_dice(self, dice: str) -> str | None:
        self.dice = dice
        return self._throw_if_complete()

    def _forget_dice(self) -> None:
        self.dice = None
        self.faces = []

    def _add_face(self, face: str) -> str | None:
        self.faces.append(int(face))
        return self._throw_if_complete()

    def _throw(self) -> str | None:
        """Throw for the table. The same challenge always gets the same faces, even after Undo."""
        state = self.follower.state.copy()
        state.apply(Challenge(state.waiting[0], self.dice or PASS))
        roll = GAME.chance(state, self.game.record.bot_seed or 0)
        assert isinstance(roll, Roll)
        self.faces = list(roll.faces)
        return self._throw_if_complete()

    def _throw_if_complete(self) -> str | None:
        if self.dice is None or len(self.faces) < len(CHALLENGES[self.dice]):
            return None
        return self._answer(choices.throw_answer(self.dice, self.faces))

    def _challengers(self) -> list[Spot]:
        """Return the spots of this challenger and of all who come after him."""
        state = self.follower.state
        spot = self.question.spot
        return [spot._replace(role=state.detectives[seat].role) for seat in state.waiting]

    def _pass_all(self) -> str:
        return entry_text(dict.fromkeys(self._challengers(), PASS))

    def unset(self) -> tuple[Card, ...]:
        role = self.question.spot.role
        (detective,) = (each for each in self.follower.state.detectives if each.role == role)
        return tuple(sorted(detective.unset))

    def _toggle_stand(self, index: str) -> None:
        self.to_stand ^= {int(index)}

    def _set_cards(self) -> str:
        unset = self.unset()
        return self._answer(choices.stand_answer(unset, [unset[i] for i in self.to_stand]))

    def can_end_round(self) -> bool:
        """Whether all the rest may pass at one tap, which must not overwrite an entered throw."""
        answers = [self.game.answers.get(str(spot), PASS) for spot in self._challengers()]
        return not self.is_correcting and len(answers) > 1 and set(answers) == {PASS}
