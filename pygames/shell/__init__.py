"""The app around the tables: matches, storage and screens."""
