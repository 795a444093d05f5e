"""The addresses that ``pygames serve`` offers, on a computer that the tests make up."""

from unittest.mock import MagicMock

import pytest
from ifaddr import IP, Adapter

from pygames.site.banner import banner, qr_code
from pygames.site.network import network_sites

ADDRESSES = ("127.0.0.1", "172.17.0.1", "169.254.1.1", "192.168.56.1", "10.0.0.7", "10.0.0.7")


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    def set_up(addresses=ADDRESSES, route="10.0.0.7", name="Den.example.org"):
        adapter = Adapter("eth", "eth", [IP(address, 24, "eth") for address in addresses])
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
        sockets = MagicMock()
        sockets.gethostname.return_value = name
        sockets.socket.return_value.__exit__.return_value = False
        probe = sockets.socket.return_value.__enter__.return_value
        probe.getsockname.return_value = (route, 50000)
        probe.connect.side_effect = None if route else OSError("Network is unreachable")
        monkeypatch.setattr("pygames.site.network.socket", sockets)

    set_up()
    return set_up


def sites(*hosts):
    return [f"http://{host}:80/" for host in hosts]


def test_the_default_routes_address_comes_first_and_the_name_last():
    expected = sites("10.0.0.7", "192.168.56.1", "172.17.0.1", "den.local")
    assert network_sites("0.0.0.0", 80) == expected


@pytest.mark.parametrize("route", [None, "169.254.1.1"])
def test_without_a_usable_route_a_home_networks_address_comes_first(computer, route):
    computer(route=route)
    assert network_sites("0.0.0.0", 80)[:3] == sites("192.168.56.1", "10.0.0.7", "172.17.0.1")


@pytest.mark.parametrize(
    "name", ["", "my_pc", "my pc", "-pc", "pc-", "居間", "a" * 64, "localhost"]
)
def test_a_host_name_that_makes_no_address_is_left_out(computer, name):
    computer(addresses=["10.0.0.7"], name=name)
    assert network_sites("0.0.0.0", 80) == sites("10.0.0.7")


def test_a_server_on_one_address_offers_only_that():
    assert network_sites("192.168.56.1", 80) == sites("192.168.56.1")
    assert banner("192.168.56.1", 80).endswith("on the same network.")


def test_a_computer_without_a_network_offers_nothing(computer):
    computer(addresses=["127.0.0.1"], route=None)
    assert network_sites("0.0.0.0", 80) == []
    assert banner("0.0.0.0", 80) == "http://127.0.0.1:80/"


def test_loopback_gets_only_its_address():
    assert banner("127.0.0.1", 80) == "http://127.0.0.1:80/"
    assert banner("::1", 80) == "http://[::1]:80/"


def test_the_terminal_shows_a_qr_code_of_the_best_address_and_lists_the_others():
    best, *others = network_sites("0.0.0.0", 80)
    text = banner("0.0.0.0", 80)
    assert text.startswith(f"{best}\n{qr_code(best)}\n")
    assert text.splitlines()[-3:] == others
    assert qr_code(best).count("\n") > 12
