"""A game in progress: its turns, its pace and its curtain."""
