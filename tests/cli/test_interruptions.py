"""However ``simulate`` is interrupted, it ends, and says what happened."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends a terminal's signals")


@contextmanager
def simulating(folder, jobs):
    """The command's process, once it has played enough games for its batches to be large."""
    command = "simulate terror --bots random,random,random --games 1000000 --json"
    with subprocess.Popen(
        [
            sys.executable,
            "-m",
            "pygames.cli",
            *command.split(),
            "--jobs",
            jobs,
            "--records",
            folder,
        ],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell's background job inherits a deaf ear for Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while len(os.listdir(folder)) < 300 and process.poll() is None:
                time.sleep(0.02)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_what_is_done(jobs, tmp_path):
    with simulating(tmp_path, jobs) as process:
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    found = json.loads(out)
    assert process.returncode == 130
    assert found["games"] > 0
    assert not found["complete"]
    assert err.decode() == f"Stopped after {found['games']:,} of 1,000,000 games.\n"
    assert all(json.loads(path.read_bytes())["moves"] for path in tmp_path.iterdir())


def test_a_worker_that_is_killed_from_outside_ends_the_command(tmp_path):
    with simulating(tmp_path, "2") as process:
        psutil.Process(process.pid).children(recursive=True)[-1].kill()
        out, _ = process.communicate(timeout=60)
    assert process.returncode == 2
    assert "A process was killed" in json.loads(out)["error"]


#: Each worker writes the first half of its result, and then dies or waits to be stopped.
HALF_A_RESULT = """
import multiprocessing, os, signal, sys, time
from multiprocessing.connection import Connection
from pygames.cli.main import main

parent, send = os.getpid(), Connection._send

def send_half(self, data, *more):
    if os.getpid() == parent:
        return send(self, data, *more)
    send(self, data[: len(data) // 2], *more)
    if sys.argv[1] == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    os.kill(parent, signal.SIGINT)
    time.sleep(60)

def interrupt_once(*_):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt

multiprocessing.set_start_method("fork")
signal.signal(signal.SIGINT, interrupt_once)
Connection._send = send_half
sys.exit(main("simulate terror --bots random,random,random --games 100 --jobs 2".split()))
"""


@pytest.mark.parametrize(
    ("how", "status", "told"),
    [("killed", 2, "A process was killed"), ("interrupted", 130, "Stopped after 0 of 100 games")],
)
def test_half_a_result_is_not_waited_for(how, status, told):
    command = [sys.executable, "-c", HALF_A_RESULT, how]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert ended.returncode == status
    assert told in ended.stderr
