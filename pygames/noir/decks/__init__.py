"""Decks: the built-in ones, a folder each, and those that players make."""
