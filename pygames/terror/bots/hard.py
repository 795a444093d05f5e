"""The hard bot."""

from pygames.terror.bots.normal import think

__all__ = ["think"]
