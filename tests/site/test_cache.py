import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pygames.core.errors import PygamesError
from pygames.site.cache import cached
from pygames.site.tools import node_modules


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PYGAMES_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_entry_is_made_once_for_the_same_inputs():
    made = []
    entries = [cached("part", {"source": data}, made.append) for data in (b"a", b"a", b"b")]
    assert len(made) == 2
    assert entries[0] == entries[1] != entries[2]


def test_builds_that_race_share_one_whole_entry(cache):
    together = threading.Barrier(3)

    def make(folder):
        together.wait(30)
        (folder / "result").write_text("whole")

    with ThreadPoolExecutor(3) as pool:
        entries = set(pool.map(lambda _: cached("part", {}, make), range(3)))
    assert [(entry / "result").read_text() for entry in entries] == ["whole"]
    assert set(cache.iterdir()) == entries


def test_a_failed_step_leaves_nothing_behind(cache):
    def make(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("part", {}, make)
    assert list(cache.iterdir()) == []


def test_an_unusable_cache_names_its_setting(cache):
    cache.touch()
    with pytest.raises(PygamesError, match="PYGAMES_CACHE"):
        cached("part", {}, print)


@pytest.mark.parametrize(
    ("programs", "reason"),
    [
        ({}, "“node” is not on the PATH"),
        ({"node": "echo v18.19.0"}, "20 or later; this is v18.19.0"),
        ({"node": "echo v22.1.0"}, "“npm” is not on the PATH"),
        ({"node": "echo v22.1.0", "npm": "echo no network >&2; exit 1"}, "failed: no network"),
    ],
)
def test_trouble_with_node_is_named(tmp_path, monkeypatch, programs, reason):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(PygamesError, match=reason):
        node_modules()
