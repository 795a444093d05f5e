"""A game in progress: the authority that holds it, and the clients that sit at it."""
