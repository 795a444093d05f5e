"""The rules: ``referee`` checks a move, and ``state`` applies it to a ``position``."""
