"""The two tools for a table with real cards: one follows the game, and one only scores it."""
