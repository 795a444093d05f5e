"""The messages of Dicey, each in English and Japanese."""
