"""24: Resonating Terror."""
