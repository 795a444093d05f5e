"""Puzzles: endgames that one first move wins, whatever is drawn (docs/casebook.md)."""
