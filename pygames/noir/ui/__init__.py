"""The table, the set-up, the rules page and the lesson."""
