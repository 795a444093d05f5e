"""Dicey, a whole small game to copy when adding one. The tests register it beside the real games.

Twelve times a die is thrown, and each player spends one of the coins 1 to 12 in secret. Whoever
alone has spent the largest coin takes the die's points.
"""
