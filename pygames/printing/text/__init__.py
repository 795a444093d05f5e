"""Messages of the print screen."""
