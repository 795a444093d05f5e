"""Three players of Arkham Noir, for hints and simulations (docs/noir-bots.md)."""

from pygames.core.bots import Bots
from pygames.noir.bots.normal import easy, normal
from pygames.noir.bots.search import hard

BOTS: Bots = {"easy": easy, "normal": normal, "hard": hard}
