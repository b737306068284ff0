"""Every figure names its way of playing, and `--policy` and `--pick` choose one."""

import csv
from fractions import Fraction

import pytest
from openpyxl import load_workbook

from tests.cli.running import json_of, refusal_of, text_of
from tests.helpers import write_game

TWO_DICE = 'kind = "dice"\n[dice]\ncount = 2\nfaces = 6\n'
HIGHEST = '[[mode]]\nscore = "highest == pick"\npays = [0, 3.6]\n'
# The higher of two dice is n in 2n - 1 of the 36 rolls.
RETURNS = {pick: Fraction(2 * pick - 1, 10) for pick in range(1, 7)}


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, TWO_DICE + HIGHEST)


def returns_in(rows):
    found = {}
    for row in rows:
        (pick,) = row["pick"]
        found[pick] = found.get(pick, 0) + Fraction(row["chance"]) * Fraction(row["multiplier"])
    return found


def test_table_and_sheet_give_every_pick(game):
    assert returns_in(json_of("table", game)["rows"]) == RETURNS
    sheet = json_of("sheet", game)
    assert returns_in(sheet["outcomes"]) == RETURNS
    assert {line["label"]: Fraction(line["rtp"]) for line in sheet["lines"]} == {
        f"pick {pick}": rtp for pick, rtp in RETURNS.items()
    }
    assert returns_in(json_of("table", game, "--pick", 4)["rows"]) == {4: RETURNS[4]}


def test_saved_documents_name_each_pick(game, tmp_path):
    text_of("table", game, "--out", out := tmp_path / "table.csv")
    rows = csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines())
    wins = {row["pick"]: row["ways"] for row in rows if row["score"] == "1"}
    assert wins == {str(pick): str(2 * pick - 1) for pick in RETURNS}

    text_of("sheet", game, "--out", out := tmp_path / "sheet.xlsx")
    header, *rows = load_workbook(out, data_only=True)["Modes"].values
    label, rtp = header.index("Way of playing"), header.index("Return")
    assert {row[label]: row[rtp] for row in rows} == pytest.approx(
        {f"pick {pick}": float(rtp) for pick, rtp in RETURNS.items()}
    )


@pytest.mark.parametrize(
    ("choice", "pick"), [([], 1), (["--pick", 6], 6), (["--policy", "pick-3"], 3)]
)
def test_odds_and_risk_name_the_pick_that_they_took(game, choice, pick):
    odds = json_of("odds", game, *choice)
    assert (odds["key"], odds["pick"]) == (f"pick-{pick}", [pick])
    assert Fraction(odds["rtp"]) == RETURNS[pick]
    assert Fraction(odds["mean"]) == Fraction(2 * pick - 1, 36)
    risk = json_of("risk", game, "--rounds", 1, *choice)
    assert (risk["label"], Fraction(risk["house_edge"])) == (f"pick {pick}", 1 - RETURNS[pick])
    assert f"pick {pick}" in text_of("odds", game, *choice)
    assert f"pick {pick}" in text_of("risk", game, "--rounds", 1, *choice)


def test_diff_compares_each_pick_with_itself(game, tmp_path):
    halved = write_game(tmp_path, TWO_DICE + HIGHEST.replace("3.6", "1.8"), name="halved")
    changes = json_of("diff", game, halved)["changes"]
    found = {c["label"]: (c["old"], c["new"]) for c in changes if c["figure"] == "rtp"}
    expected = {f"pick {pick}": (str(rtp), str(rtp / 2)) for pick, rtp in RETURNS.items()}
    assert found == expected | {"at best": expected["pick 6"]}


@pytest.mark.parametrize(
    ("name", "choice"),
    [(None, ["--pick", 5]), ("row-ends", ["--path", "0,1,2"]), ("no-three", ["--path", "9,3"])],
)
def test_a_policy_plays_the_same_rounds_however_it_is_chosen(game, name, choice):
    sample = ("simulate", name or game, "--rounds", 1000, "--seed", 1)
    runs = json_of(*sample, *choice)["runs"]
    assert json_of(*sample, "--policy", runs[0]["key"])["runs"] == runs


def test_modes_that_lack_the_pick_are_left_out(tmp_path):
    game = write_game(
        tmp_path, f'{TWO_DICE}[[mode]]\nscore = "total > 7"\npays = [0, 2]\n{HIGHEST}'
    )
    assert {row["mode"] for row in json_of("table", game, "--pick", 2)["rows"]} == {2}
    assert json_of("odds", game, "--pick", 2)["mode"] == 2
    assert "nothing to pick" in refusal_of("odds", game, "--mode", 1, "--pick", 2)


def test_a_pick_may_be_a_name_or_several_numbers():
    assert json_of("odds", "jhandi-munda", "--pick", "crown")["label"].endswith("(Crown)")
    keno = json_of("odds", "keno", "--pick", "23,7,10")
    assert (keno["key"], keno["rtp"]) == (
        "pick-7-10-23",
        json_of("odds", "keno", "--mode", keno["mode"])["rtp"],
    )


def test_odds_of_a_path_is_the_position_in_which_it_banks():
    odds = json_of("odds", "row-ends", "--policy", "cells-0-1-2")
    assert (odds["opened"], odds["multiplier"], odds["rtp"]) == ([0, 1, 2], "1056/475", "24/25")


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        (["--pick", 7], "Its picks are 1-6."),
        (["--pick", "six"], "no pick 'six'"),
        (["--policy", "best"], "It has: pick-1, pick-2"),
        (["--policy", "pick-1", "--pick", 1], "Give just one."),
    ],
)
def test_a_wrong_choice_is_refused(game, choice, said):
    assert said in refusal_of("odds", game, *choice)
