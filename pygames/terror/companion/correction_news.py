"""What the table is told after a correction."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.messages import Message
from pygames.kit.html import Html
from pygames.kit.table import Scene
from pygames.terror.companion import corrections
from pygames.terror.companion.entered_game import EnteredGame
from pygames.terror.companion.follower import Follower
from pygames.terror.companion.news import line
from pygames.terror.companion.words import answer_name, say, spot_name
from pygames.terror.rules.detective import Detective
from pygames.terror.rules.entries import Spot
from pygames.terror.ui import pieces
from pygames.terror.view import View


def after_a_correction(scene: Scene[View], game: EnteredGame) -> list[Html]:
    spot = corrections.corrected_spot(game.record.entries)
    if spot is None:
        return []
    sentences = [say("corrected", spot=spot_name(scene, spot)), _what_changed(scene, game)]
    if unused := corrections.passed_over(game.follower, game.answers):
        names = [spot_name(scene, other) for other in unused]
        sentences.append(say("passed_over", spots=names))
    return [line(scene, *sentences, kind="correction")]


def _what_changed(scene: Scene[View], game: EnteredGame) -> Message:
    before = EnteredGame(replace(game.record, entries=game.record.entries[:-1])).follower
    after = game.follower
    if _spot_asked(before) != _spot_asked(after):
        is_gap = bool(corrections.still_to_come(after, game.answers))
        return say("needs_more" if is_gap else "see_scores")
    pairs = enumerate(zip(before.state.detectives, after.state.detectives, strict=True))
    changed = [
        pieces.name_of(scene, seat)
        for seat, (old, new) in pairs
        if _holdings(old) != _holdings(new)
    ]
    return say("changes_cards", who=changed) if changed else say("changes_nothing")


def _spot_asked(follower: Follower) -> Spot | None:
    return follower.question.spot if follower.question else None


def _holdings(detective: Detective) -> object:
    """Return all that lies before a detective on the real table, but for his action cards."""
    piles = [sorted(pile) for pile in (detective.unset, detective.stand, detective.coop)]
    assists = detective.unset_assists + detective.coop_assists
    return piles, assists, detective.damage, detective.flipped, detective.martyr_bonus


def why_asked_again(scene: Scene[View], follower: Follower, spot: Spot, lapsed: str) -> Html:
    if earlier := corrections.conflicts(follower, spot, lapsed):
        names = [spot_name(scene, other) for other in earlier]
        reason = say("lapsed_card", card=answer_name(spot, lapsed), spots=names)
    else:
        reason = say("lapsed")
    return line(scene, reason, say("others_kept"), kind="correction")
