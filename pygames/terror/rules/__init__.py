"""The rules of 24: ``referee`` checks a move, and ``state`` applies it to the ``position``."""
