"""A deck's story: its title, author and introduction, a text for each ending, and its cover.

A story maps the names of these parts to texts, and leaves out the parts that are empty.
"""

from __future__ import annotations

from collections.abc import Mapping

from pygames.core.messages import LANGUAGES, Message, Translations, Translator
from pygames.core.reading import clean_name, normalise

Story = Mapping[str, str]
NO_STORY: Story = {}

ENDINGS = ("won", "madness", "victims", "leads", "resigned")
#: The parts that have a Japanese version, named with ``_ja``, and the most characters of each.
TOLD = {"title": 60, "introduction": 400, **{f"ending_{ending}": 300 for ending in ENDINGS}}
#: Every part, with its most characters. Links depend on this order, so a new part goes at the end.
LONGEST = {
    **{part + suffix: most for part, most in TOLD.items() for suffix in ("", "_ja")},
    "author": 40,
    "tint": 20,
    "emblem": 40,
}
#: The first is that of a deck that names none, or an unknown one.
TINTS = ("sepia", "blue", "green", "violet", "rose", "grey")


def clean_story(source: Mapping[str, object]) -> dict[str, str]:
    """Return a story as it is stored. Unknown parts are dropped, and long ones are cut short."""
    story = {}
    for part, most in LONGEST.items():
        given = source.get(part)
        text = clean_name(given) if isinstance(given, str) else ""
        if part in ("tint", "emblem"):
            text = normalise(text)
        if text := clean_name(text[:most]):
            story[part] = text
    return story


def written(story: Story, part: str, language: str) -> str:
    """Return one of TOLD as its author wrote it, in this language if there is a choice."""
    usual, japanese = story.get(part, ""), story.get(f"{part}_ja", "")
    return (japanese or usual) if language == "ja" else (usual or japanese)


def told(story: Story, part: str, t: Translator) -> str:
    """Return one of TOLD for a player to read. It is a neutral text if the story has none."""
    return written(story, part, t.language) or t(f"noir.story.{part}")


def title_message(story: Story) -> Message:
    """Return the title, or the neutral one, for a reader whose language is not yet known."""
    titles = Translations(*(written(story, "title", language) for language in LANGUAGES))
    return Message("kit.common.text", text=titles) if any(titles) else Message("noir.story.title")


def tint_of(story: Story) -> str:
    return story["tint"] if story.get("tint") in TINTS else TINTS[0]
