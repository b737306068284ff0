"""How a command ends when its options are wrong, or its output has nowhere to go."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import refusal_of, run

needs_a_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")


def process(*args, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    command = [sys.executable, "-m", "plainodds", *args]
    buffered = {**os.environ, "PYTHONUNBUFFERED": ""}
    return subprocess.run(command, encoding="utf-8", env=buffered, timeout=120, **streams)


@pytest.mark.parametrize(
    ("args", "words", "helper"),
    [
        (["od"], "Did you mean 'odds'?", "plainodds --help"),
        (["odds", "row-ends", "--mod", 3], "--mode", "plainodds odds --help"),
        (["risk"], "Missing argument", "plainodds risk --help"),
        (["odds", "row-ends", "a\nb"], "extra argument", "plainodds odds --help"),
        (["odds", "row-ends", "--mode"], "requires an argument", "--help"),
    ],
)
def test_a_usage_error_is_one_line_that_points_to_help(args, words, helper):
    message = refusal_of(*args)
    assert words in message
    assert message.endswith(f"{helper}\n")


def test_no_command_lists_the_commands():
    status, _, message = run()
    assert status == 2
    assert "\nCommands:\n" in message


@needs_a_full_disk
@pytest.mark.parametrize("args", [["prove", "row-ends"], ["games", "--json"], ["--version"]])
def test_a_full_disk_gets_one_message_and_exit_2(args):
    with Path("/dev/full").open("w") as full:
        result = process(*args, stdout=full)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no space left" in result.stderr


@needs_a_full_disk
def test_a_message_that_cannot_be_written_leaves_the_status():
    with Path("/dev/full").open("w") as full:
        assert process("od", stderr=full).returncode == 2


@pytest.mark.parametrize("args", [["prove", "row-ends"], ["games", "--json"]])
def test_a_closed_pipe_ends_quietly_and_is_no_failed_proof(args):
    reader, writer = os.pipe()
    os.close(reader)
    result = process(*args, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


def test_a_closed_stderr_still_prints_the_table():
    result = process("simulate", "row-ends", "--rounds", "1000", preexec_fn=lambda: os.close(2))
    assert result.returncode == 0
    assert "96" in result.stdout
