"""The rules as a state machine: ``season`` and ``incident`` move a ``position`` on."""

from pygames.terror.rules.machine import State
from pygames.terror.rules.position import Phase

__all__ = ["Phase", "State"]
