"""Decks: the built-in ones, a folder each, and those that players make.

To add a built-in deck, make a folder beside bell/. Put its id at the end of ``DECK_IDS``, its
names in text/cover.py, and its emblems in web/icons/noir.txt. Give it a count in
``train winnable``, and a new format in formats.py.
"""
