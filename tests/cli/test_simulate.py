import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from plainodds.cli.options import parse_count
from tests.cli.running import json_of, refusal_of, text_of
from tests.helpers import mines_file, write_game

ONE_RUN = ["simulate", "row-ends", "--mode", "3", "--path", "0,1,2"]


def test_with_no_arguments_the_whole_evidence_set_is_played():
    result = json_of("simulate")
    runs = result["runs"]
    assert (len(runs), sum(run["rounds"] for run in runs)) == (39, 126_000_000)
    assert isinstance(result["seed"], int)
    run = runs[1]
    assert (run["game"], run["mode"], run["policy"], run["opened"]) == ("row-ends", 3, 1, [0, 1, 2])
    assert run["exact_rtp"] == "24/25"
    assert run["measured_rtp"] == pytest.approx(run["wins"] * 1056 / 475 / 10**6)
    assert run["standard_error"] == pytest.approx(0.0011012, rel=1e-4)


def test_the_printed_seed_repeats_the_sample():
    text = text_of(*ONE_RUN)
    assert "a sample, not a promise" in text
    assert re.search(r"3 path 1 \(3 cells\) 1,000,000 96% 9\d\.\d{4}% 0\.1101% [-+]\d\.\d\d", text)
    assert text_of(*ONE_RUN, "--seed", text.split("--seed ")[1], "--workers", 3) == text


@pytest.mark.parametrize(
    "text",
    ["1000000", "1_000_000", "1e6", "1E+6", "1M", "1000k", "0.001B", "1,000,000", "10,00,000"],
)
def test_the_spellings_of_a_million(text):
    assert json_of(*ONE_RUN, "--rounds", text)["runs"][0]["rounds"] == 10**6


def test_a_count_is_read_exactly():
    assert parse_count("--rounds", "1.001e3") == 1001


def test_a_path_skips_closed_cells_and_leaves_out_the_word_game():
    args = "simulate", "--mode", 3, "--path", "1,2,5,6,9,10,13,14,0", "--rounds", 10
    runs = json_of(*args)["runs"]
    assert [(run["game"], run["policy"]) for run in runs] == [
        ("row-ends", None),
        ("no-three", None),
    ]
    assert runs[0]["opened"] == [1, 2, 5, 6, 9, 10, 13, 0]
    assert runs[0]["label"] == "cells 1, 2, 5, 6, 9, 10, 13, 0"


def test_a_bounded_sample_is_marked_and_too_few_wins_are_pointed_out(tmp_path):
    file = write_game(tmp_path, mines_file(8, 8, list(range(21, 41))))
    text = text_of("simulate", file, "--mode", 32, "--path", ",".join(map(str, range(32))))
    assert "*300,000" in text
    assert "* Bounded" in text
    assert "wins are too few" in text
    assert not re.search("Bounded|too few wins", text_of(*ONE_RUN))


def test_a_terminal_shows_progress_and_ctrl_c_stops_cleanly():
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "plainodds", *ONE_RUN, "--rounds", "1e12", "--workers", "2"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        # A test run that was started in the background would pass on an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        try:
            shown = b""
            while b"0%" not in shown:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            with suppress(OSError):  # Linux's way to say that the other end has closed.
                while more := os.read(screen, 4096):
                    shown += more
            assert (process.wait(60), process.stdout.read()) == (130, b"")
        finally:
            process.kill()
            os.close(screen)
    assert b"Playing" in shown
    assert b"Traceback" not in shown
    assert shown.rfind(b"\x1b[?25h") > shown.rfind(b"\x1b[?25l"), "the cursor is left hidden"


def test_a_cluster_without_dask_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "plainodds[cluster]" in refusal_of(*ONE_RUN, "--scheduler", "no port")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--rounds", 0], "Rounds must be a whole number from 1 to"),
        (["--rounds", "1e99"], "from 1 to 1,000,000,000,000"),
        *(
            (["--rounds", text], f"such as 500, 1_000_000, 1e6 or 1M, not '{text}'")
            for text in ("-5", "1.5", "1,5", "1,0000", "1e-3", "many", "")
        ),
        (["--workers", 0], "Workers must be a whole number from 1"),
        (["--seed", -1], "The seed must be a whole number from 0"),
        (["--path", 16], "off the board"),
        (["--path", "0,0"], "given twice"),
        (["--path", ""], "opens no cell"),
        (["lyndon-fold", "--path", 0], "no cells to open"),
        (["row-ends", "--mode", 1], "Its modes are 3, 4, 5"),
        (["--scheduler", "no port"], "Start one with `dask scheduler`"),
        (["--scheduler", "no port", "--workers", 2], "not both"),
    ],
)
def test_bad_input(args, message):
    refusal = refusal_of("simulate", *args)
    assert message in refusal
    assert len(refusal) < 160
