"""The screens of a playtest: the designer's, and those of the friends who play it."""
