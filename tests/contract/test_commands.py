"""Every command that takes a game works on every kind."""

import re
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


NUMBER = re.compile(r"(\d[\d,]*(?:\.(\d+))?)(%?)")


def assert_shows(args, *figures):
    """The command's text has each figure, to three digits or better, with or without a % sign."""
    text = text_of(*args)
    printed = []
    for number, places, sign in NUMBER.findall(text):
        unit = Fraction(1, 100 if sign else 1)
        printed.append((Fraction(number.replace(",", "")) * unit, unit / 10 ** len(places)))
    assert figures
    for figure in map(Fraction, figures):
        assert any(
            abs(number - figure) <= min(last_place, max(figure / 200, Fraction(1, 20_000)))
            for number, last_place in printed
        ), f"{float(figure)} is not in: {text}"


def prizes_of(rows):
    return [row.get("multiplier") or row["highest_multiplier"] for row in rows]


def check_games(game, folder):
    assert game.name in text_of("games", "--all").split()


def check_new(game, folder):
    text_of("new", folder / "copy.toml", "--like", game.name)
    copy = load_game(folder / "copy.toml").spec
    assert copy.rules_hash == game.spec.rules_hash
    assert game.spec.about
    assert not copy.about


def check_odds(game, folder):
    mode = game.modes[-1]
    args = "odds", game.name, "--mode", mode
    odds = json_of(*args)
    assert odds["mode"] == mode
    if "outcomes" in odds:
        assert sum(Fraction(outcome["chance"]) for outcome in odds["outcomes"]) == 1
        paid = [Fraction(row["chance"]) * Fraction(row["multiplier"]) for row in odds["outcomes"]]
        assert sum(paid) == game.prove(mode).highest
        assert_shows(args, sum(paid), *prizes_of(odds["outcomes"]))
    else:
        cells = [cell for cell in odds["cells"] if cell["state"] == "available"]
        paid = {Fraction(cell["safe_chance"]) * Fraction(cell["multiplier"]) for cell in cells}
        assert paid == {game.rtp}
        assert_shows(args, *prizes_of(cells), *(cell["safe_chance"] for cell in cells))


def check_prove(game, folder):
    proofs = json_of("prove", game.name)["proofs"]
    assert [proof["mode"] for proof in proofs] == list(game.modes)
    for proof in proofs:
        listed = [policy.distribution.rtp for policy in game.policies(proof["mode"])]
        assert Fraction(proof["highest"]) == max(listed)
        assert Fraction(proof["lowest" if game.takes_skill else "highest"]) == min(listed)
    figures = [proof[name] for proof in proofs for name in ("highest", "top_multiplier")]
    assert_shows(["prove", game.name], *figures)


def check_simulate(game, folder):
    args = "simulate", game.name, "--rounds", 1000, "--seed", 1
    runs = json_of(*args)["runs"]
    assert_shows(args, *(run[name] for run in runs for name in ("measured_rtp", "standard_error")))
    assert [Fraction(run["exact_rtp"]) for run in runs] == returns(game)


def check_risk(game, folder):
    args = "risk", game.name, "--rounds", 10, "--seed", 1
    doubling = json_of(*args, "--system", "martingale")
    assert doubling["system"] == "martingale"
    assert_shows([*args, "--system", "martingale"], doubling["ahead_chance"])
    flat, stake = json_of(*args), game.spec.wallet.stake
    assert flat["mean_staked"] == pytest.approx(10 * stake)
    assert Fraction(flat["house_edge"]) == 1 - returns(game)[0]
    assert_shows(args, flat["ahead_chance"], *flat["quantiles"].values())


def check_sheet(game, folder):
    lines = json_of("sheet", game.name)["lines"]
    assert [Fraction(line["rtp"]) for line in lines] == returns(game)
    figures = [line[name] for line in lines for name in ("rtp", "hit_frequency", "top_multiplier")]
    assert_shows(["sheet", game.name], *figures)
    for ending in ("md", "csv", "html", "xlsx"):
        text_of("sheet", game.name, "--out", folder / f"sheet.{ending}")
        assert (folder / f"sheet.{ending}").stat().st_size > 200


def check_table(game, folder):
    rows = json_of("table", game.name)["rows"]
    assert {row["mode"] for row in rows} == set(game.modes)
    tops = [game.prove(mode).top_multiplier for mode in game.modes]
    assert set(tops) <= set(map(Fraction, prizes_of(rows)))
    assert_shows(["table", game.name], *prizes_of(rows))


def check_audit(game, folder):
    for ending in ("csv", "xlsx"):
        text_of("table", game.name, "--out", folder / f"table.{ending}")
        args = "audit", folder / f"table.{ending}", game.name
        if game.kind in ("slot", "hilo", "poker"):
            assert game.name in refusal_of(*args)
            continue
        modes = json_of(*args)["modes"]
        assert_shows(args, *(each["highest"] for each in modes))
        assert [each["mode"] for each in modes] == list(game.modes)


def check_design(game, folder):
    mode, path = game.modes[0], folder / "priced.toml"
    unbound = write_game(folder, game.with_payout(at_least=None).file_text, game.name)
    args = "design", unbound, "--rtp", "90%", "--mode", mode, "--out", path
    # The new prizes go into the file's own tables of modes.
    if game.kind == "slot" or (isinstance(game, OneDrawGame) and "[[mode]]" in game.file_text):
        text_of(*args)
        assert Fraction("0.89") < load_game(path).prove(mode).highest <= Fraction("0.9")
    else:
        assert game.name in refusal_of(*args)


def check_diff(game, folder):
    assert json_of("diff", game.name, game.name)["changes"] == []
    other = next(each for each in map(shipped, shipped_files()) if each is not game)
    changes = json_of("diff", game.name, other.name)["changes"]
    hashes = game.spec.rules_hash, other.spec.rules_hash
    assert hashes in [(change["old"], change["new"]) for change in changes]
    assert set(hashes) <= set(text_of("diff", game.name, other.name).split())


def returns(game):
    return [policy.distribution.rtp for policy in game.policies()]


@every_kind
@pytest.mark.parametrize("command", [name for name in COMMANDS if name not in TRIED_ELSEWHERE])
def test_a_command(command, kind, tmp_path):
    check = globals().get(f"check_{command}")
    assert check, f"Write check_{command} here."
    check(game_of(kind), tmp_path)
