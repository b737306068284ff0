"""The bundles hold nothing that the oldest supported browsers fail on."""

import subprocess

from deno import find_deno_bin

from tests.helpers import ROOT


def test_no_optional_chain_holds_a_spread():
    command = [find_deno_bin(), "test", "--no-check", "--allow-read", "tests/contract/chains.js"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "2 passed" in done.stdout
