"""The search for the smallest changes of skill that level a game's roles (docs/lab.md).

A ``goal`` says what may change, and ``drafts`` lists what that allows. The ``search`` plays one
``trial`` after another, and asks its ``model`` of the games so far which draft to try next.
"""
