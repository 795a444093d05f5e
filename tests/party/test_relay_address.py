import pytest

from pygames.core.errors import PygamesError
from pygames.party.relay_address import LONGEST_ADDRESS, LONGEST_LOGIN, OWN_RELAY, RelayAddress


@pytest.mark.parametrize(
    ("given", "clean"),
    [
        (" WSS://Broker.Example ", RelayAddress("wss://broker.example/")),
        ("ws://10.0.0.2:9001/A", RelayAddress("ws://10.0.0.2:9001/A")),
        ("relay", OWN_RELAY),
        ("wss://Ann@a", RelayAddress("wss://a/", "Ann")),
        ("wss://Ann:Pw@A:1/b", RelayAddress("wss://a:1/b", "Ann", "Pw")),
        ("wss://ann:p@s:s/w%@a", RelayAddress("wss://a/", "ann", "p@s:s/w%")),
        ("wss://a%3An:%40%3A%2F%25@a", RelayAddress("wss://a/", "a:n", "@:/%")),
    ],
)
def test_a_relays_address_is_cleaned(given, clean):
    assert RelayAddress.read(given) == clean


@pytest.mark.parametrize("password", ["", "p@s:s/w%", "%40", "a b\n", "合言葉"])
def test_a_written_address_is_read_back_with_its_login(password):
    relay = RelayAddress("wss://a.example:8084/mqtt", "ann@home:1", password)
    assert RelayAddress.read(relay.written()) == relay


@pytest.mark.parametrize(
    "url",
    [
        "",
        "https://a.example",
        "wss://",
        "wss://*",
        "wss://a:0",
        "wss://a:99999",
        "wss://a/?x",
        "wss://a; script-src *",
        'wss://a/"><',
        "wss://[::1]",
    ],
)
def test_what_a_policy_cannot_name_is_refused_as_a_relay(url):
    with pytest.raises(PygamesError, match="not a relay’s address"):
        RelayAddress.read(url)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("wss://:secret@a", "needs a user name"),
        ("wss://ann:secret" + "x" * LONGEST_LOGIN + "@a", "user name and password may each"),
        ("wss://ann:secret@a/" + "x" * LONGEST_ADDRESS, "address may have at most"),
        ("https://ann:secret@a:8084/mqtt", "“https://a:8084/mqtt”"),
        ("wss://ann:secret@:/%secret@a:0", "“wss://a:0”"),
        ("wss://ann:secret\nsecret@a", "“wss://a”"),
        ("ann:secret//secret@a", "“a”"),
        ("wss:/ann:secret@a", "“a”"),
        ("wss://ann:secret", "“wss://ann:…”"),
        ("wss://a/?password=secret", "“wss://a/?…”"),
    ],
)
def test_an_error_says_what_is_wrong_and_never_repeats_the_password(text, reason):
    with pytest.raises(PygamesError) as raised:
        RelayAddress.read(text)
    assert reason in str(raised.value)
    assert "secret" not in str(raised.value)
