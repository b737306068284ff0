"""What goes to a client, a server team and a lab: grids, tables, sheets side by side, and diffs."""

import csv
import json
from bisect import bisect_right
from collections import Counter
from fractions import Fraction
from itertools import product

import openpyxl
import pytest

from plainodds import InputError, audit, diff, load_game, prove, sheet, table
from tests.cli.running import json_of, text_of
from tests.helpers import EXAMPLES, mines_file, write_game

MATCHES = """
kind = "dice"
title = "Matches"
dice = { count = 2, faces = 3 }
[[mode]]
name = "Gentle"
score = "count(pick)"
pays = [0, 1.5, 2.5]
names = { 0 = "Miss", 2 = "Double" }
"""
FRUIT = """
kind = "wheel"
[[mode]]
name = "Market"
weights = [1, 4, 3]
pays = [3, 0, 1.5]
labels = ["Mango", "Stone", "Lychee"]
[[mode]]
pays = [0, 1.9]
"""
PICKS_DIFFER = """
kind = "dice"
dice = { count = 2, faces = 3 }
mode = [{ score = "highest == pick", pays = [0, 1.7] }]
"""
DEARER = MATCHES.replace("2.5]", "2]")


def csv_rows(file):
    return list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines()))


def text_in(file):
    if file.suffix != ".xlsx":
        return file.read_text(encoding="utf-8")
    return str([list(worksheet.values) for worksheet in openpyxl.load_workbook(file)])


def test_a_grid_has_modes_across_and_named_scores_down(tmp_path):
    table(MATCHES, grid=True).save(file := tmp_path / "grid.csv")
    assert csv_rows(file)[2:6] == [
        ["Score", "Gentle"],
        ["0 (Miss)", "0"],
        ["1", "1.5"],
        ["2 (Double)", "2.5"],
    ]
    shown = text_of("table", write_game(tmp_path, MATCHES), "--grid")
    assert "0 (Miss) 0 1 1.5 2 (Double) 2.5 Return ≈94.4444%" in shown
    assert "The score is how many times your pick comes up." in shown
    assert "count(pick)" not in shown


def test_a_sheet_has_a_rule_in_its_authors_words_and_as_a_formula():
    rules = " ".join(sheet(MATCHES + 'text = "Count your face."').rules)
    assert "Count your face. Its formula is count(pick)." in rules


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("game", "telling"),
    [
        pytest.param("plinko", "Wild", id="boards of several sizes"),
        pytest.param("keno", "Pick 10", id="a name that looks like a pick"),
        pytest.param("lyndon-fold", "6144/80575x", id="numbered modes and fractions"),
        pytest.param("no-three", "401.28 to 802.56", id="ranges that a cap cuts"),
        pytest.param("tower", "Step", id="steps"),
        pytest.param("dragon-tiger", "goes to the Dragon", id="a remark that names a mode"),
        pytest.param("roll-under", "Under, pick 50", id="a price for each pick"),
        pytest.param(FRUIT, "1 (Stone)", id="names that differ by mode"),
        pytest.param(PICKS_DIFFER, "Mode 1, pick 3", id="picks"),
    ],
)
def test_audit_reads_a_grid_back_to_the_proved_returns(tmp_path, game, telling, ending):
    game = load_game(game)
    table(game, grid=True).save(file := tmp_path / f"grid.{ending}")
    assert telling in text_in(file)
    found = audit(file, game)
    assert {mode.mode: (mode.lowest, mode.highest) for mode in found.modes} == {
        proof.mode: (proof.lowest, proof.highest) for proof in prove(game)
    }
    assert {entry.verdict for entry in found.entries} == {"in-line"}


def test_a_hundred_picks_run_down_the_screen():
    assert "Under, pick 3 0 48 96% Under, pick 4 0 32 96%" in text_of(
        "table", "roll-under", "--grid"
    )
    shown = text_of("table", "roll-under")
    assert "1 (Under) pick 3 1 (A hit) 2 2.0000% 48.0000" in shown
    assert shown.count("Multiplier") == 1


def test_audit_leaves_out_closed_moves_only_for_the_games_own_prizes(tmp_path):
    table("no-three", 5, grid=True).save(file := tmp_path / "grid.csv")
    assert "moves that its cap closes there were left out" in audit(file, "no-three", 5).notes[0]
    file.write_bytes(file.read_bytes().replace(b"802.56", b"800"))
    assert audit(file, "no-three", 5).modes[0].lowest < Fraction(1, 2)


def test_a_server_can_pay_from_the_json_alone(tmp_path):
    text_of("table", write_game(tmp_path, MATCHES), "--out", file := tmp_path / "pay.json")
    saved = json.loads(file.read_text(encoding="utf-8"))
    assert (saved["format"], saved["version"]) == ("plainodds-table", 1)
    assert saved["rules_hash"] == load_game(MATCHES).spec.rules_hash
    (mode,) = saved["modes"]
    prizes = mode["prizes"]
    running = [prize["running_ways"] for prize in prizes]
    won = [prizes[bisect_right(running, number)] for number in range(mode["total_ways"])]
    rolled = Counter(dice.count(1) for dice in product((1, 2, 3), repeat=2))
    assert Counter(prize["score"] for prize in won) == rolled
    assert sum(Fraction(prize["multiplier"]) for prize in won) / 9 == Fraction(mode["rtp"])
    assert (mode["name"], mode["rtp"], won[-1]["name"]) == ("Gentle", "17/18", "Double")


def test_the_json_of_a_ladder_gives_a_prize_only_where_all_cells_pay_the_same():
    (plain,) = table(mines_file(2, 2, 1)).as_json()["modes"]
    assert plain["total_ways"] == 4
    assert plain["prizes"][1] == {"step": 2, "ways": 2, "multiplier": Fraction(48, 25)}
    (ruled,) = table("no-three", 3).as_json()["modes"]
    assert ruled["prizes"][0] == {"step": 1, "ways": None, "multiplier": None}


@pytest.mark.parametrize("command", ["odds", "table", "sheet"])
def test_the_terminal_names_modes_scores_and_segments(tmp_path, command):
    shown = text_of(command, write_game(tmp_path, MATCHES))
    assert "1 (Gentle)" in shown
    assert "2 (Double)" in shown
    assert "2 (Lychee)" in text_of(command, write_game(tmp_path, FRUIT))


@pytest.mark.parametrize("command", ["prove", "simulate", "risk"])
def test_a_figure_of_a_whole_mode_stands_by_its_name(tmp_path, command):
    assert "1 (Gentle)" in text_of(command, write_game(tmp_path, MATCHES))


@pytest.mark.parametrize("ending", ["csv", "md", "xlsx", "html", "json"])
def test_every_document_has_the_names_and_may_be_written_again(tmp_path, ending):
    results = [sheet(MATCHES), sheet([MATCHES, DEARER]), diff(MATCHES, DEARER)]
    if ending not in ("md", "html"):
        results += [table(MATCHES), table(MATCHES, grid=True)]
    for number, result in enumerate(results):
        result.save(file := tmp_path / f"{number}.{ending}")
        result.save(file)
        assert "Gentle" in text_in(file)
        assert "Double" in text_in(file)


def test_several_games_stand_side_by_side(tmp_path):
    files = write_game(tmp_path, MATCHES, "old"), write_game(tmp_path, DEARER, "new")
    said = text_of("sheet", *files, "--out", file := tmp_path / "both.xlsx")
    assert said.startswith("old: Proved return: ≈94.4444%. new: Proved return: ≈88.8889%.")
    book = openpyxl.load_workbook(file)
    assert list(book["Prizes"].values)[:4] == [
        ("Mode", "Score", "old", "new"),
        ("Gentle", "0 (Miss)", 0, 0),
        ("Gentle", 1, 1.5, 1.5),
        ("Gentle", "2 (Double)", 2.5, 2),
    ]
    (returns,) = (row[2:] for row in book["Summary"].values if row[1] == "Proved return")
    assert returns == pytest.approx((17 / 18, 8 / 9))
    assert [each["game"] for each in json_of("sheet", *files)["sheets"]] == ["old", "new"]


def test_a_sheet_of_no_game_is_refused():
    with pytest.raises(InputError, match="needs a game"):
        sheet([])


@pytest.mark.parametrize("ending", ["md", "xlsx", "html"])
@pytest.mark.parametrize("others", [[], ["row-ends"]])
def test_a_failed_proof_is_said_on_the_sheet_and_in_the_terminal(tmp_path, others, ending):
    games, file = [EXAMPLES / "mispriced-ladder.toml", *others], tmp_path / f"sheet.{ending}"
    failure = "NOT PROVED: mode 3 can return ≈325.8182%, more than the stated 96%."
    assert failure in text_of("sheet", *games, "--mode", 3, "--out", file)
    assert failure in text_in(file)


def test_a_saved_diff_has_all_that_the_terminal_leaves_out(tmp_path):
    old, new = (
        write_game(tmp_path, mines_file(4, 4, [*range(1, 9)], payout=f"rtp = 0.{rtp}"), f"v{rtp}")
        for rtp in (96, 94)
    )
    shown = text_of("diff", old, new)
    assert "all Stated return 96% 94%" in shown
    assert "Step 1" not in shown
    assert "92 more changes are left out" in shown
    text_of("diff", old, new, "--out", file := tmp_path / "changes.csv")
    assert ["4", "step 1", "1.28", repr(94 / 75)] in [row[:4] for row in csv_rows(file)]


def test_a_diff_sees_a_score_renamed():
    (change,) = diff(MATCHES, MATCHES.replace("Double", "Pair")).changes
    assert (change.figure, change.old, change.new) == ("name of score 2", "Double", "Pair")


def test_a_diff_marks_a_return_that_is_only_a_bound(tmp_path):
    def hi_lo(name, guesses, payout):
        text = f'kind = "hilo"\nhilo.guesses = {guesses}\n[payout]\nrtp = 0.97\n{payout}'
        return write_game(tmp_path, text, name)

    files = hi_lo("plain", 2, ""), hi_lo("long", 40, "decimals = 2")
    # Rounding to two places costs less than 131/169 of a point.
    assert "at worst Return 97% ≥96.2248%" in text_of("diff", *files)
    (worst,) = (each for each in diff(*files).changes if each.label == "at worst")
    assert (worst.old_is_bound, worst.new_is_bound) == (False, True)


def test_a_diff_calls_a_shipped_game_by_its_name():
    assert text_of("diff", "wheel", "plinko").startswith("From wheel to plinko:")
