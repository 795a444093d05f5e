"""The print kit of a deck."""
