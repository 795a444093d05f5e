"""A table at which each has a device. The host's holds the authority, and a relay joins them."""
