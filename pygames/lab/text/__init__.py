"""Messages of the lab."""
