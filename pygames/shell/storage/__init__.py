"""Everything a player keeps: games, statistics, settings and decks (docs/storage.md)."""
