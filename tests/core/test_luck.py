"""Saves and deal numbers depend on these values: they must never change."""

from pygames.core.luck import Rng, mix


def test_mix_is_splitmix64():
    assert mix(0, 0) == 0xE220A8397B1DCDAF


def test_golden_mix():
    assert mix(24, 1, 2, 3) == mix(mix(24, 1), 2, 3) == 13538616898194784794


def test_golden_shuffle():
    assert Rng(24).shuffled(range(8)) == [6, 3, 2, 0, 4, 1, 7, 5]
