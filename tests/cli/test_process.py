"""The command as a real process: its usage, its streams and its exit status."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import woundlib
from tests.cli.running import complaint, output

COMMAND = [sys.executable, "-m", "woundlib"]
ROOT = Path(woundlib.__file__).parents[1]


def test_version():
    assert output("--version") == f"woundlib {woundlib.__version__}\n"


@pytest.mark.parametrize("command", [[], ["roll"], ["play"], ["rules"]])
def test_help(command):
    assert output(*command, "--help").startswith(" ".join(["usage: woundlib", *command]))


@pytest.mark.parametrize(
    ("words", "cause"), [([], "COMMAND"), (["rol"], "invalid choice"), (["play", "a", "b"], "“b”")]
)
def test_a_wrong_command_gets_one_line_that_points_to_help(words, cause):
    message = complaint(*words)
    assert cause in message
    assert message.endswith("--help.")


def test_an_error_sets_the_exit_status():
    run = subprocess.run([*COMMAND, "roll", "chess"], cwd=ROOT, capture_output=True, check=False)
    assert (run.returncode, run.stdout, run.stderr.count(b"\n")) == (2, b"", 1)


def test_output_is_utf_8_whatever_the_terminal_claims():
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    told = subprocess.check_output([*COMMAND, "roll", "discrete"], cwd=ROOT, env=env)
    assert "HP 0 → −2." in told.decode()


def test_a_reader_that_stops_early_is_no_error():
    character = {"con": 12, "max_hp": 16}
    scenario = {"rules": "discrete", "character": character, "steps": [{"do": "round"}] * 2000}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "--json", "-"], cwd=ROOT, **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate(json.dumps(scenario).encode())
    assert (process.returncode, errors) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line_and_status_1():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            [*COMMAND, "rules"], cwd=ROOT, stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert (run.returncode, run.stderr.count(b"\n")) == (1, 1)
