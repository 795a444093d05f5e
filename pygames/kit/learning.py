"""What the player has been taught on this device: each game's tutorial, and its one-time tips."""

from __future__ import annotations

from pygames.kit.screen import Shell

TUTORIAL = "tutorial"
#: A topic that is never stored. ``Table.tip`` finds it among the learnt ones if ``knows_basics``.
BASICS = "basics"


def learnt(shell: Shell, game: str) -> set[str]:
    return set((shell.autosaved(f"learnt:{game}") or {"topics": ()})["topics"])


def note_learnt(shell: Shell, game: str, *topics: str) -> None:
    shell.autosave(f"learnt:{game}", {"topics": sorted({*learnt(shell, game), *topics})})


def knows_basics(shell: Shell, game: str) -> bool:
    """Whether the player has finished the game's tutorial or a real game."""
    return TUTORIAL in learnt(shell, game) or shell.storage(game).has_results()


def is_newcomer(shell: Shell, game: str) -> bool:
    """Whether the player has neither finished the game's tutorial nor begun a real game."""
    return shell.storage(game).last_game() is None and not knows_basics(shell, game)
