"""The bots and the coach (docs/noir-bots.md)."""
