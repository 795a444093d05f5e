import os
import re
import subprocess
import textwrap
from pathlib import Path

import pytest

WORKFLOW = Path(__file__).parents[2] / ".github" / "workflows" / "pages.yml"
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/setup-node": 5,
    "actions/upload-pages-artifact": 5,  # Through the upload-artifact that it uses.
    "actions/deploy-pages": 5,
}


def test_every_action_runs_on_node_24():
    used = re.findall(r"uses: (\S+)@v(\d+)", WORKFLOW.read_text("utf-8"))
    assert {action for action, _ in used} == set(FIRST_ON_NODE_24)
    assert [action for action, major in used if int(major) < FIRST_ON_NODE_24[action]] == []


def run_step(name, relays, folder):
    """Run a step's script as GitHub does, beside a ``pygames`` that prints its arguments."""
    step = re.search(rf"- name: {name}\n +run: \|\n((?: {{10}}.*\n)+)", WORKFLOW.read_text("utf-8"))
    program = folder / ".venv" / "bin" / "pygames"
    program.parent.mkdir(parents=True)
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    program.chmod(0o755)
    command = ["bash", "-e", "-c", textwrap.dedent(step[1])]
    environment = {"PATH": os.environ["PATH"], "RELAYS": relays}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("relays", ["ws://a", "wss://a\tWS://b", "wss://a\r\nws://ann:secret@b"])
def test_an_unencrypted_relay_is_refused(relays, tmp_path):
    done = run_step("Check the relays", relays, tmp_path)
    assert done.returncode == 1
    assert done.stdout.startswith("::error::PYGAMES_RELAY names a ws:// relay.")
    assert "secret" not in done.stdout


@pytest.mark.parametrize("relays", ["", "none", "wss://a wss://ann:ws://@b"])
def test_other_relays_pass_the_check(relays, tmp_path):
    assert run_step("Check the relays", relays, tmp_path).returncode == 0


def test_the_relays_are_checked_before_the_tests_run():
    text = WORKFLOW.read_text("utf-8")
    assert text.index("Check the relays") < text.index(".ci/run")


@pytest.mark.parametrize(
    ("relays", "expected"),
    [
        ("", []),
        (" wss://a\n\twss://ann:$HOME;'@b ", ["wss://a", "wss://ann:$HOME;'@b"]),
        (".v*", [".v*"]),
    ],
)
def test_each_relay_reaches_the_build_as_it_is_written(relays, expected, tmp_path):
    arguments = run_step("Build the site", relays, tmp_path).stdout.splitlines()
    assert arguments == ["build", "out/site", *(f"--relay={relay}" for relay in expected)]
