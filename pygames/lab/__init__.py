"""Many games at once: studies, their statistics and their reports (docs/lab.md)."""
