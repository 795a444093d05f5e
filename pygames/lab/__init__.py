"""Many games at once: studies, their statistics and their reports (docs/lab.md)."""

#: The shelf that every game has for its studies and their results.
RUN = "run"
