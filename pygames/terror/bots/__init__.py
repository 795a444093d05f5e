"""The bots and the coach (docs/terror-bots.md)."""
