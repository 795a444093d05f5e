"""The casebook: thirty fixed deals with a twist each, and a story (docs/casebook.md)."""
