"""Every command that takes a game works on every kind."""

from fractions import Fraction

import pytest

from plainodds import load_game
from plainodds.catalogue import shipped_files
from plainodds.cli import app
from plainodds.families.one_draw.game import OneDrawGame
from tests.cli.running import json_of, refusal_of, text_of
from tests.contract.shipped import every_kind, game_of, shipped
from tests.helpers import write_game

COMMANDS = [command.name or command.callback.__name__ for command in app.registered_commands]
TRIED_ELSEWHERE = {"play", "build", "verify", "translate"}
"""The tests of the pages build, serve and verify. `translate` takes no game."""


def both_ways(*args):
    """A command's JSON, once its text has been seen to have figures."""
    assert any(sign.isdigit() for sign in text_of(*args))
    return json_of(*args)


def check_games(game, folder):
    assert game.name in text_of("games", "--all").split()


def check_new(game, folder):
    text_of("new", folder / "copy.toml", "--like", game.name)
    assert load_game(folder / "copy.toml").spec.rules_hash == game.spec.rules_hash


def check_odds(game, folder):
    mode = game.modes[-1]
    odds = both_ways("odds", game.name, "--mode", mode)
    assert odds["mode"] == mode
    if isinstance(game, OneDrawGame):
        assert sum(Fraction(outcome["chance"]) for outcome in odds["outcomes"]) == 1


def check_prove(game, folder):
    proofs = both_ways("prove", game.name)["proofs"]
    assert [proof["mode"] for proof in proofs] == list(game.modes)


def check_simulate(game, folder):
    runs = both_ways("simulate", game.name, "--rounds", 1000, "--seed", 1)["runs"]
    assert [Fraction(run["exact_rtp"]) for run in runs] == returns(game)


def check_risk(game, folder):
    args = "risk", game.name, "--rounds", 10, "--seed", 1
    assert both_ways(*args, "--system", "martingale")["system"] == "martingale"
    flat, stake = json_of(*args), game.spec.wallet.stake
    assert flat["mean_staked"] == pytest.approx(10 * stake)


def check_sheet(game, folder):
    lines = both_ways("sheet", game.name)["lines"]
    assert [Fraction(line["rtp"]) for line in lines] == returns(game)
    for ending in ("md", "csv", "html", "xlsx"):
        text_of("sheet", game.name, "--out", folder / f"sheet.{ending}")
        assert (folder / f"sheet.{ending}").stat().st_size > 200


def check_table(game, folder):
    rows = both_ways("table", game.name)["rows"]
    assert {row["mode"] for row in rows} == set(game.modes)


def check_audit(game, folder):
    for ending in ("csv", "xlsx"):
        text_of("table", game.name, "--out", folder / f"table.{ending}")
        modes = both_ways("audit", folder / f"table.{ending}", game.name)["modes"]
        assert [each["mode"] for each in modes] == list(game.modes)


def check_design(game, folder):
    mode, path = game.modes[0], folder / "priced.toml"
    unbound = write_game(folder, game.with_payout(at_least=None).file_text, game.name)
    args = "design", unbound, "--rtp", "90%", "--mode", mode, "--out", path
    # The new prizes go into the file's own tables of modes.
    if isinstance(game, OneDrawGame) and "[[mode]]" in game.file_text:
        text_of(*args)
        assert Fraction("0.89") < load_game(path).prove(mode).highest <= Fraction("0.9")
    else:
        assert game.name in refusal_of(*args)


def check_diff(game, folder):
    assert json_of("diff", game.name, game.name)["changes"] == []
    other = next(each for each in map(shipped, shipped_files()) if each is not game)
    assert both_ways("diff", game.name, other.name)["changes"]


def returns(game):
    return [policy.distribution.rtp for policy in game.policies()]


@every_kind
@pytest.mark.parametrize("command", [name for name in COMMANDS if name not in TRIED_ELSEWHERE])
def test_a_command(command, kind, tmp_path):
    check = globals().get(f"check_{command}")
    assert check, f"Write check_{command} here."
    check(game_of(kind), tmp_path)
