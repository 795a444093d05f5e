"""Keeps the table that this device visits, which the home page leads back to."""

from __future__ import annotations

from collections.abc import Callable

from pygames.kit.relay import KEY_BYTES, Cipher
from pygames.party.invitation import Invitation
from pygames.party.visiting import Visit
from pygames.shell.storage.parties import Parties


class KeptVisit:
    """One tab's visit. It replaces the stored table only once its own host has let it in."""

    def __init__(self, parties: Parties, invitation: Invitation) -> None:
        self._parties = parties
        self._invitation = invitation
        self._visit: Visit | None = None
        #: What this tab last stored, if it has stored its table.
        self._kept: Visit | None = None

    def _stored_at_this_table(self) -> Visit | None:
        stored = self._parties.visit()
        is_same = stored and stored.invitation and stored.invitation.host == self._invitation.host
        return stored if is_same else None

    @property
    def is_return(self) -> bool:
        """Whether this device has joined this table before, through the same relays."""
        stored = self._stored_at_this_table()
        earlier = stored and stored.invitation
        return earlier is not None and earlier.relays == self._invitation.relays

    def begin(self, cipher: Cipher, next_opening: Callable[[int], int]) -> Visit:
        last = self._parties.visit()
        if last is None:
            last = Visit(cipher.random(KEY_BYTES), None, 0)
            self._parties.keep_visit(last)
        self._visit = Visit(last.secret, self._invitation, next_opening(last.opening))
        self._kept = None
        if self._stored_at_this_table():  # This tells any other tab at this table to leave it.
            self._keep(last._replace(opening=self._visit.opening))
        return self._visit

    def note_let_in(self) -> None:
        assert self._visit
        self._keep(self._visit)

    def end(self) -> None:
        if self._kept and not self.is_overtaken:
            self._keep(self._kept._replace(invitation=None))

    @property
    def is_overtaken(self) -> bool:
        """Whether another tab has taken this one's place."""
        if self._kept:
            return self._parties.visit() != self._kept
        return self._stored_at_this_table() is not None

    def _keep(self, visit: Visit) -> None:
        self._kept = visit
        self._parties.keep_visit(visit)
