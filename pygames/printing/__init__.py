"""The screen that prints a game's kit, and makes picture files of its cards."""
