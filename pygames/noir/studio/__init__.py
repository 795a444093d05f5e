"""The deck studio, in which players make decks of their own."""
