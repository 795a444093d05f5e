"""The bots and the coach of 24 (docs/bots.md)."""
