"""Three players of Arkham Noir, for hints and simulations (docs/noir-bots.md)."""

from pygames.core.bots import Bots
from pygames.noir.bots.greedy import easy, normal
from pygames.noir.bots.planner import hard

BOTS: Bots = {"easy": easy, "normal": normal, "hard": hard}
