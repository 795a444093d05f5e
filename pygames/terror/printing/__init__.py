"""The print kit of a draft: its cards, its rulebook and the other pages."""
