"""What the player has been taught on this device: each game's tutorial, and its one-time tips."""

from __future__ import annotations

from pygames.kit.screen import Shell

TUTORIAL = "tutorial"


def learnt(shell: Shell, game: str) -> set[str]:
    return set((shell.autosaved(f"learnt:{game}") or {"topics": ()})["topics"])


def note_learnt(shell: Shell, game: str, *topics: str) -> None:
    shell.autosave(f"learnt:{game}", {"topics": sorted({*learnt(shell, game), *topics})})


def is_newcomer(shell: Shell, game: str) -> bool:
    """Whether the player has neither finished the game's tutorial nor begun a real game."""
    return TUTORIAL not in learnt(shell, game) and shell.storage(game).last_game() is None
