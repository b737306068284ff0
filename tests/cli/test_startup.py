import subprocess
import sys

import pytest

from tests.helpers import cli

UNUSED_BY_ODDS = {
    "babel",
    "dask",
    "distributed",
    "jinja2",
    "matplotlib",
    "numpy.random",
    "plainodds.analysis.prove",
    "plainodds.analysis.simulate",
    "plainodds.site",
    "scipy",
}


def imported_by(*args):
    command = [sys.executable, "-X", "importtime", "-m", "plainodds", *args]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    return {line.split("|")[-1].strip() for line in result.stderr.splitlines()}


@pytest.mark.parametrize(
    ("args", "used", "unused"),
    [
        (["--help"], "typer", {"numpy", "pydantic", "rich", "plainodds.kinds"}),
        (["odds", "row-ends", "--json"], "numpy", {"rich"}),
    ],
    ids=["help", "odds"],
)
def test_a_command_imports_only_what_it_needs(args, used, unused):
    modules = imported_by(*args)
    assert used in modules
    assert not modules & (UNUSED_BY_ODDS | unused)


def test_a_real_process_exits_2_with_one_line():
    result = cli("odds", "row-ends", "--mode", 9)
    message = "row-ends has no mode 9. Its modes are 3, 4, 5.\n"
    assert (result.returncode, result.stdout, result.stderr) == (2, "", message)


def test_bengali_is_printed_whatever_encoding_the_terminal_claims(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = cli("sheet", "no-three")
    assert (result.returncode, result.stderr) == (0, "")
    assert not result.stdout.splitlines()[0].isascii()
