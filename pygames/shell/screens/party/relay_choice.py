"""The host's choice of a relay, on a site whose owner has named none."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from pygames.core.errors import PygamesError
from pygames.core.messages import Message
from pygames.kit.html import Child, Html, h
from pygames.kit.relay import Connector
from pygames.kit.screen import Actions, Shell
from pygames.kit.widgets import button, field, panel, text_input
from pygames.party.relay_address import PUBLIC_RELAY, RelayAddress
from pygames.party.relay_pool import RelayPool
from pygames.shell.screens.party.relay_words import relay_names, trouble_kind, why_not_connected

#: Autosaves are in no backup, which suits a password.
_AUTOSAVE = "own_relay"
_FIELDS = ("address", "user", "password")
_LONGEST_FIELD = 600


class RelayChoice:
    """Tries the relay that the host picks, and hands it over once a message has gone through."""

    def __init__(self, shell: Shell, chosen: Callable[[RelayPool], None]) -> None:
        self._shell = shell
        self._chosen = chosen
        self._form: dict[str, str] = shell.autosaved(_AUTOSAVE) or dict.fromkeys(_FIELDS, "")
        self._is_form_open = bool(self._form["address"])
        #: The way that is being tried, or was last: "public" or "own".
        self._way = ""
        self._trying: RelayAddress | None = None
        self._pool: RelayPool | None = None
        self._failure: list[Message] = []
        self._failure_kind: str | None = None

    @property
    def is_trying(self) -> bool:
        return self._trying is not None

    def draw(self) -> Child:
        t = self._shell.t
        public = panel(
            t("shell.relay.public_title"),
            h("p", t("shell.relay.public_is", relay=relay_names([PUBLIC_RELAY]))),
            h(
                "ul.party-facts",
                h("li", t("shell.relay.public_stranger")),
                h("li", t("shell.relay.sees")),
                h("li", t("shell.relay.public_down")),
            ),
            self._way_on("public", t("shell.relay.use_public")),
        )
        own = panel(t("shell.relay.own_title"), self._own_relay())
        return [
            h("p", t("shell.relay.why")),
            h(".party-ways-in", public, own, data_page_step="relay"),
        ]

    def _own_relay(self) -> Child:
        t = self._shell.t
        if not self._is_form_open:
            return [h("p", t("shell.relay.own_is")), button(t("shell.relay.enter"), "relay_form")]
        return [
            h("p.note", t("shell.relay.where_to_get")),
            self._field("address", placeholder="wss://broker.example:8084/mqtt", inputmode="url"),
            self._field("user"),
            self._field("password"),
            h("p.note", t("shell.relay.guests_get_password")),
            self._way_on("own", t("shell.relay.use_own")),
        ]

    def _field(self, name: str, **attributes: object) -> Html:
        label = self._shell.t(f"shell.relay.field_{name}")
        control = text_input(
            label,
            f"relay_field {name}",
            self._form[name],
            data_live=True,
            data_enter="relay_own",
            maxlength=_LONGEST_FIELD,
            autocapitalize="none",
            autocorrect="off",
            spellcheck="false",
            **attributes,
        )
        return field(label, control)

    def _way_on(self, way: str, label: str) -> Child:
        """Draw a way's button, and under it how its last try has gone."""
        t = self._shell.t
        is_main = (way == "own") == self._is_form_open
        outcome: Child = None
        if way == self._way and self._trying:
            outcome = h("p.note", t("shell.relay.checking", relay=relay_names([self._trying])))
        elif way == self._way and self._failure:
            outcome = h("p.caution", t.sentences(self._failure), data_trouble=self._failure_kind)
        return [
            button(label, f"relay_{way}", kind="primary" if is_main else ""),
            h(".party-outcome", outcome, aria_live="polite", id=f"outcome-{way}"),
        ]

    def actions(self) -> Actions:
        return {
            "relay_public": partial(self._try, "public", PUBLIC_RELAY),
            "relay_form": self.on_form,
            "relay_field": self.on_field,
            "relay_own": self.on_own,
        }

    def on_form(self) -> None:
        self._is_form_open = True

    def on_field(self, name: str, value: str) -> None:
        if value != self._form[name]:
            self._form[name] = value[:_LONGEST_FIELD]
            self._shell.autosave(_AUTOSAVE, self._form if any(self._form.values()) else None)
            self._failure = []
            self.stop()

    def on_own(self) -> None:
        try:
            relay = _read_form(**self._form)
        except PygamesError as error:
            self._way = "own"
            self._fail([error.message])
        else:
            self._try("own", relay)

    def _try(self, way: str, relay: RelayAddress) -> None:
        if relay == self._trying:
            return
        self.stop()
        self._way = way
        self._trying = relay
        self._shell.device.load_connector(partial(self._connect, relay))

    def _connect(self, relay: RelayAddress, connector: Connector | None) -> None:
        is_wanted = relay == self._trying and self._pool is None
        if connector and is_wanted:
            self._pool = RelayPool(connector, [relay], self._shell.device.clock)
            self._pool.on_pulse = partial(self._check, self._pool)
        elif connector:
            connector.close()
        elif is_wanted:
            self._fail([Message("shell.party.not_loaded")])

    def _check(self, pool: RelayPool) -> None:
        if pool.connected:
            self._pool = None
            self.stop()
            self._chosen(pool)
        elif failure := why_not_connected(pool):
            self._fail(failure, trouble_kind(pool))

    def _fail(self, failure: list[Message], kind: str | None = None) -> None:
        self._failure = failure
        self._failure_kind = kind
        if kind == "unreachable" and self._way == "own":
            self._failure.append(Message("shell.relay.check_address"))
        self.stop()

    def stop(self) -> None:
        if self._pool:
            self._pool.close()
        self._pool = None
        self._trying = None
        self._shell.refresh()


def _read_form(address: str, user: str, password: str) -> RelayAddress:
    """Read the form as people fill it: pasted with spaces, in full width, or without ``wss://``."""
    text = normalize("NFKC", address).strip()
    if not text:
        raise PygamesError("shell.relay.no_address")
    relay = RelayAddress.read(text if "://" in text else f"wss://{text}")
    if not relay.is_encrypted:
        raise PygamesError("shell.relay.not_encrypted")
    return relay.with_login(user.strip(), password.strip()) if user or password else relay
