"""The bots and the coach (docs/bots.md)."""
