"""Arkham Noir: Case File 1, a solitaire of chained clues."""
