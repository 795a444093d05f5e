"""Installed outside the checkout, pygames builds and serves the very same site."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pygames.site.cache import read_tree
from pygames.site.output import FILE_LIST

ROOT = Path(__file__).parent.parent
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    subprocess.run(command, check=True, **options)


@pytest.fixture
def source(tmp_path):
    """The working tree as it is now, as a repository of its own."""
    folder = tmp_path / "source"
    for name in ("pygames", "web"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run(*git, *step, cwd=folder, stdout=subprocess.DEVNULL)
    return folder


def install(requirement, folder):
    """The ``pygames`` command of a new environment, which has no pip of its own."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    run(*PIP, "--python", scripts / "python", "install", "--no-compile", requirement)
    return scripts / "pygames"


@pytest.mark.long
def test_a_wheel_builds_the_same_bytes_from_an_empty_cache(source, tmp_path, site):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    pygames = install(next(tmp_path.glob("*.whl")), tmp_path / "env")
    shutil.rmtree(source / "web")
    elsewhere = {"PYGAMES_CACHE": str(tmp_path / "a cache"), "TZ": "Asia/Tokyo"}
    run(pygames, "build", "site", cwd=tmp_path, env=os.environ | elsewhere)
    built = read_tree(tmp_path / "site")
    assert built.keys() == site.keys() | {FILE_LIST}
    assert [name for name in site if built[name] != site[name]] == []


def test_a_git_url_serves_a_site_that_plays(source, tmp_path, visit):
    pygames = install(f"git+{source.as_uri()}", tmp_path / "env")
    command = [pygames, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            tab = visit("/terror", url=server.stdout.readline().strip())
            assert tab.play(taps=1).save("terror")["game"] == "terror"
        finally:
            server.terminate()
