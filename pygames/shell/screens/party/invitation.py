"""The invitation as the host shows it: a QR code, and the buttons that send or lock its link."""

from __future__ import annotations

from functools import partial

from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.qr_code import qr_code
from pygames.kit.reach import host_of, reach_of
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, chips, glyph
from pygames.party.hosting import Hosting
from pygames.party.relay_address import RelayAddress
from pygames.party.relay_pool import RelayPool
from pygames.shell.screens.party.relay_words import refusals, relay_names

_AUTOSAVE = "invitation_site"


class InvitationPanel:
    def __init__(self, shell: Shell, hosting: Hosting, pool: RelayPool) -> None:
        self._shell = shell
        self._hosting = hosting
        self._pool = pool
        self._chosen_site: str = (shell.autosaved(_AUTOSAVE) or {"site": ""})["site"]

    @property
    def _site(self) -> str:
        sites = self._pool.connector.sites
        return self._chosen_site if self._chosen_site in sites else sites[0]

    @property
    def _link(self) -> str:
        party = self._hosting.party
        # Every guest's page has the logins of the site's own relays, so the link need not.
        relays = party.relays or tuple(RelayAddress(relay.url) for relay in self._pool.addresses)
        invitation = self._hosting.invitation._replace(relays=relays)
        return f"{self._site}#{invitation.route(party.game)}"

    def draw(self) -> Html:
        t = self._shell.t
        link = self._link
        locked = self._hosting.party.locked
        reach = reach_of(self._site)
        lock_label = t("shell.invitation.unlock" if locked else "shell.invitation.lock")
        return h(
            ".party-invitation",
            reach == "computer" and self._loopback_warning(),
            h(".party-code", qr_code(link, t("shell.invitation.qr_code"))),
            self._caption(),
            self._ways_to_send(is_of_use=not locked and reach != "computer"),
            h("p.party-link", link, data_invitation=link),
            h(
                ".party-link-tools",
                button(lock_label, "lock", kind="quiet small"),
                button(t("shell.invitation.renew"), "renew", kind="quiet small"),
            ),
            self._site_choice(),
            self._relays(),
            cls={"locked": locked},
        )

    def _loopback_warning(self) -> Html:
        t = self._shell.t
        command = h("code", "pygames serve --host 0.0.0.0")
        return h(
            ".party-warning",
            h("p", t("shell.invitation.loopback")),
            h("p", t("shell.party.at_home"), " ", command),
        )

    def _caption(self) -> Child:
        t = self._shell.t
        if self._hosting.party.locked:
            return h("p", t("shell.invitation.is_locked"))
        reach = reach_of(self._site)
        if reach == "network":
            return h("p", t("shell.invitation.same_network"))
        return reach == "anywhere" and h("p", t("shell.invitation.near_or_far"))

    def _ways_to_send(self, *, is_of_use: bool) -> Html:
        t = self._shell.t
        kind = "primary" if is_of_use else ""
        return h(
            ".party-send",
            self._shell.device.can_share_links()
            and button([glyph("share"), t("shell.invitation.share")], "share_link", kind=kind),
            button([glyph("copy"), t("shell.invitation.copy")], "copy", kind=kind),
        )

    def _site_choice(self) -> Child:
        t = self._shell.t
        sites = self._pool.connector.sites
        if len(sites) == 1:
            return None
        options = [(str(number), host_of(site)) for number, site in enumerate(sites)]
        chosen = str(sites.index(self._site))
        name = next((host for host in map(host_of, sites) if host.endswith(".local")), None)
        return h(
            "details.party-sites",
            h("summary", t("shell.invitation.cannot_connect")),
            h("p", t("shell.invitation.try_another")),
            chips(t("shell.invitation.address"), "address", options, [chosen]),
            name and h("p.note", t("shell.invitation.try_name", name=name)),
        )

    def _relays(self) -> Child:
        t = self._shell.t
        pool = self._pool
        refused = refusals(pool) if pool.connected else []
        change = button(t("shell.relay.change"), "change_relay", kind="quiet small")
        return [
            h(
                ".party-relay",
                h("p.note", t("shell.relay.through", relay=relay_names(pool.addresses))),
                bool(self._hosting.party.relays) and change,
            ),
            bool(refused)
            and h("p.caution", t.sentences([*refused, Message("shell.relay.others_work")])),
        ]

    def actions(self) -> Actions:
        return {
            "share_link": self.on_share,
            "copy": lambda: self._shell.share(self._link),
            "address": self.on_address,
            "lock": lambda: self._hosting.lock(not self._hosting.party.locked),
            "renew": self.on_renew,
        }

    def on_share(self) -> None:
        t = self._shell.t
        game = self._hosting.party.game
        sentence = t("shell.invitation.join_me", game=t(f"{game}.cover.title"))
        copy = partial(self._shell.share, self._link)
        self._shell.device.share_link(self._link, sentence, failed=copy)

    def on_address(self, number: str) -> None:
        self._chosen_site = self._pool.connector.sites[int(number)]
        self._shell.autosave(_AUTOSAVE, {"site": self._chosen_site})

    def on_renew(self) -> None:
        self._hosting.renew_link()
        self._shell.notify(Message("shell.invitation.was_renewed"))
