"""A game in progress: the authority that holds it, and the sessions that show it."""
