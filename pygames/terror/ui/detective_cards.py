"""A detective as a card with a portrait and his skill, for the set-up and the lobby."""

from __future__ import annotations

from pygames.core.messages import Translator
from pygames.kit.html import Child, Html, h
from pygames.terror.options import Rules
from pygames.terror.rules.names import detective_name, skill_sentences
from pygames.terror.ui import pieces


def skill_text(t: Translator, rules: Rules, role: str) -> str:
    return t.sentences(skill_sentences(rules, role)) if rules.skills else t("terror.skills.none")


def card(role: str, *parts: Child, is_lit: bool = False, is_out: bool = False) -> Html:
    """Draw a card. Its first part is a ``face``, alone or in a button, and controls follow it."""
    classes = {f"role-{role}": True, "is-lit": is_lit, "is-out": is_out}
    return h(".t-profile", parts, cls=classes)


def face(t: Translator, rules: Rules, role: str, *lines: Child, title: str = "") -> Html:
    """Draw the portrait, the name and the skill, with any further ``lines`` after the name.

    A short line stays beside the name. A ``title``, such as a player's name, comes before it.
    """
    name = t(detective_name(role))
    heading = [h("b", title), " ", h("span", name)] if title else h("b", name)
    words = h(
        "span.t-profile-words",
        h("span.t-profile-name", heading),
        ((" ", line) for line in lines),
        " ",
        h("span.t-profile-skill", skill_text(t, rules, role)),
    )
    return h("span.t-profile-face", h("span.t-profile-photo", pieces.bust(role)), words)


def heading(t: Translator, rules: Rules, title: str) -> Html:
    """Draw the title over the cards, and say when their skills begin if that is not at once."""
    is_late = rules.skills_start_late
    note = is_late and t("terror.setup.skills_from", season=rules.first_skill_season)
    return h(".t-profiles-head", h("h2", title), note and h("p.t-aside", note))
