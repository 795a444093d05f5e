"""What any game needs: the game protocol, rule options, records, luck and errors."""
