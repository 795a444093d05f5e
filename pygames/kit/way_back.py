"""Where a screen's Back arrow leads, for a screen that can be reached from several others."""

from __future__ import annotations

from pygames.kit.screen import Shell


class WayBack:
    """Remembers the page that a player came from, so that it outlasts a reload.

    ``at`` is the screen's address, and ``own`` is how all its addresses begin. Only a page whose
    address begins with ``origin`` is remembered. From any other, the arrow leads to ``default``.
    """

    def __init__(self, shell: Shell, default: str, *, at: str, own: str, origin: str = "/") -> None:
        self._shell = shell
        self._default = default
        self._name = f"back:{own}"
        self._kept = shell.autosaved(self._name)
        came_from = shell.previous_route
        kept = self._kept if self._kept and self._kept["at"] == at else None
        if kept and self._resumes(came_from, own, kept["detour"]):
            self.route: str = kept["to"]
        elif came_from.startswith(origin) and not came_from.startswith(own):
            self.route = came_from
        else:
            self.route = default
        self.keep(at)

    @staticmethod
    def _resumes(came_from: str, own: str, detour: str) -> bool:
        """Whether this is a reload, a step within the screen, or the return from a detour."""
        if not came_from or came_from.startswith(own):
            return True
        return bool(detour) and came_from.startswith(detour)

    def keep(self, at: str, *, detour: str = "") -> None:
        """Note the screen's new address, and how that of a page which it opens begins."""
        kept = None
        if detour or self.route != self._default:
            kept = {"at": at, "to": self.route, "detour": detour}
        if kept != self._kept:
            self._kept = kept
            self._shell.autosave(self._name, kept)
