"""The screens of a table with a phone each."""
