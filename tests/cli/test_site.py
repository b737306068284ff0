"""`play`, `build`, `games` and `new`, as a newcomer runs them."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

import plainodds
from tests.cli.running import run, text_of
from tests.helpers import EXAMPLES, ROOT, cli, mines_file, write_game


@contextmanager
def playing(*command, arguments=("lyndon-fold",), **options):
    arguments = [*command, "play", *arguments, "--port", "0", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job ignores Ctrl-C, and so would its children.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(arguments, **pipes, **options) as process:
        try:
            url = re.search(r"http\S+", process.stdout.readline())
            assert url, process.stderr.read()
            yield urlsplit(url[0]), process
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), process.stderr.read()) == (0, "")
        finally:
            process.kill()


def get(url, path):
    connection = HTTPConnection(url.netloc)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.read().decode()


def test_play_serves_on_loopback_refuses_a_busy_port_and_ends_on_ctrl_c():
    with playing(sys.executable, "-m", "plainodds") as (url, _):
        assert url.hostname == "127.0.0.1"
        assert "লিন্ডন ভাঁজ" in get(url, "/bn/lyndon-fold/")[1]
        assert [get(url, path)[0] for path in ("/", "/en", "/../pyproject.toml")] == [200, 302, 404]
        busy = cli("play", "--port", url.port, "--no-browser")
        assert (busy.returncode, busy.stdout) == (2, "")
        assert busy.stderr.startswith(f"Port {url.port} is busy")


def test_play_tells_the_terminal_of_each_save_and_outlasts_a_mistake(tmp_path):
    config = tmp_path / "site.toml"
    config.write_text('name = "First"')
    arguments = ["lyndon-fold", "--config", config]
    with playing(sys.executable, "-m", "plainodds", arguments=arguments) as (url, process):
        config.write_text('accent = "pinkish"')
        assert "site.toml: accent: 'pinkish' is not a colour" in process.stderr.readline()
        assert "First" in get(url, "/en/")[1]
        config.write_text('name = "Second"')
        assert any("Rebuilt after a change to site.toml" in line for line in process.stdout)
        assert "Second" in get(url, "/en/")[1]
        assert get(url, "/games/lyndon-fold.toml")[1].count("kind = ") == 1


def test_play_takes_the_releases_port_because_wallets_belong_to_it():
    assert "[default: 8420" in text_of("play", "--help")


def test_the_wheel_plays_from_outside_the_checkout(tmp_path):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "build", "--out-dir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    subprocess.run([*uv, "pip", "install", "--no-deps", "--target", tmp_path, wheel], check=True)
    code = "import plainodds.cli as c, os; assert c.__file__.startswith(os.getcwd()); c.main()"
    with playing(sys.executable, "-c", code, cwd=tmp_path) as (url, _):
        assert "লিন্ডন বিভাজন" in get(url, "/bn/lyndon-fold/guide/")[1]


def test_a_build_is_the_same_byte_for_byte_and_outlasts_a_failed_one(tmp_path, site_files):
    out, config = tmp_path / "আমার site", tmp_path / "site.toml"
    assert cli("build", "--out", out).returncode == 0
    config.write_text('nmae = "Mine"')
    (tmp_path / "branded.toml").write_text('logo = "owl.svg"')
    generous = write_game(tmp_path, mines_file(payout="ladder = { 3 = [1.3] }"))
    failures = [
        ([generous], 1, "more than its stakes"),
        (["--config", config], 2, "site.toml: nmae: unknown key. Did you mean name?"),
        (["--config", tmp_path / "branded.toml"], 2, "branded.toml: logo: "),
        ([EXAMPLES / "mispriced-ladder.toml"], 1, "and banking returns"),
    ]
    for arguments, status, words in failures:
        code, _, error = run("build", "--out", out, *arguments)
        assert (code, error.count("\n")) == (status, 1)
        assert words in error
    assert {name: (out / name).read_bytes() for name in site_files} == site_files


def test_games_and_version():
    games = json.loads(cli("games", "--json").stdout)["games"]
    assert [(game["name"], game["kind"], game["modes"]) for game in games] == [
        ("row-ends", "mines", [3, 4, 5]),
        ("no-three", "mines", [3, 4, 5]),
        ("lyndon-fold", "word", [1, 2, 3]),
    ]
    assert cli("--version").stdout == f"plainodds {plainodds.__version__}\n"


@pytest.mark.parametrize(
    ("like", "kind"),
    [([], "mines"), (["--like", "lyndon-fold"], "word"), (["--like", "dice"], "dice")],
)
def test_new_writes_a_commented_game_and_never_overwrites(tmp_path, like, kind):
    path = tmp_path / "my.toml"
    assert cli("new", "my", *like, cwd=tmp_path).returncode == 0
    assert plainodds.load_game(path).kind == kind
    assert "# " in path.read_text(encoding="utf-8")
    path.write_text("mine")
    again = cli("new", path)
    assert (again.returncode, path.read_text()) == (2, "mine")
    assert "exists already" in again.stderr


def test_a_game_file_named_on_a_mac_gets_the_name_that_git_would_give_it(tmp_path):
    assert plainodds.load_game(write_game(tmp_path, mines_file(), "cafe\u0301")).name == "caf\u00e9"


def test_a_second_history_is_not_taken_for_a_table(tmp_path):
    (tmp_path / "b.json").write_text('{\n "game": "a",\n "rounds": 2,\n "entries": []\n}')
    with pytest.raises(plainodds.FileError, match="If it is an exported history"):
        plainodds.load_game(tmp_path / "b.json")


def test_every_public_name_can_be_imported():
    assert all(getattr(plainodds, name).__name__ == name for name in plainodds.__all__)
