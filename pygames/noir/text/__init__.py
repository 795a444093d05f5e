"""Message catalogues: each entry is (English, Japanese)."""
