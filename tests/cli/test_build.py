"""The ``--relay`` flags of ``pygames build``."""

import pytest

from pygames.cli.main import main
from pygames.party.relay_address import MOST_RELAYS, RelayAddress

MOST = [f"wss://{number}.example/" for number in range(MOST_RELAYS)]


@pytest.fixture
def built(monkeypatch):
    """The relays of each site that the command builds."""
    sites = []
    monkeypatch.setattr("pygames.site.builder.build_site", lambda _, relays: sites.append(relays))
    return sites


def build(*relays):
    return main(["build", "out", *(word for relay in relays for word in ("--relay", relay))])


@pytest.mark.parametrize(
    ("flags", "relays"),
    [
        ([], None),
        (["", " "], None),
        (["none"], ()),
        (["none", "", "None"], ()),
        (
            ["wss://b", "", "wss://a", "WSS://B/"],
            (RelayAddress("wss://b/"), RelayAddress("wss://a/")),
        ),
        (MOST * 2, tuple(map(RelayAddress, MOST))),
    ],
)
def test_the_flags_name_the_sites_relays(built, capsys, flags, relays):
    assert build(*flags) == 0
    assert built == [relays]
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["none", "wss://a"], "forbids every relay"),
        (["relay"], "not a relay’s address"),
        ([*MOST, "wss://a"], f"at most {MOST_RELAYS} relays"),
        (["wss://a", "wss://ann:secret@a"], "different logins"),
        (["https://ann:secret@a"], "not a relay’s address"),
    ],
)
def test_bad_flags_build_nothing(built, capsys, flags, reason):
    assert build(*flags) == 2
    assert built == []
    error = capsys.readouterr().err
    assert reason in error
    assert "secret" not in error


def test_the_command_says_that_a_login_is_public(built, capsys):
    assert build("wss://a", "wss://ann:secret@b") == 0
    assert built[0][1] == RelayAddress("wss://b/", "ann", "secret")
    printed = capsys.readouterr()
    assert "are public" in printed.err
    assert "secret" not in printed.out + printed.err


def test_the_help_says_that_a_login_is_public(capsys):
    with pytest.raises(SystemExit):
        main(["build", "--help"])
    assert "password are public" in " ".join(capsys.readouterr().out.split())
