"""What the lab measures in this game, and the studies that come ready-made."""
