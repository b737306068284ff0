"""A right figure must not stand under a label that misleads."""

from fractions import Fraction

import openpyxl
import pytest

from plainodds import diff, load_game, prove, risk, sheet
from tests.cli.running import run, text_of
from tests.helpers import mines_file, write_game

CAPPED_TOWER = """
kind = "tower"
payout = { rtp = 0.98, cap = 10000 }
mode = [
  { name = "Expert", floors = 8, doors = 3, traps = 2 },
  { name = "Master", floors = 8, doors = 4, traps = 3 },
]
"""
PAID_CAP = 'rtp = 0.97\ncap = 20\nat_cap = "pay"'
ALMOST_95 = 'kind = "wheel"\nmode = [{ weights = [1, 2], pays = [2.84999996, 0] }]'


def test_the_mode_that_a_cap_cuts_short_is_named_with_its_last_floor(tmp_path):
    # The sixth floor pays 0.98 × 4^6, and the seventh would pass the cap.
    expert, master = prove(CAPPED_TOWER)
    assert not expert.warnings
    assert master.warnings[0].startswith("a round ends on floor 6 of 8, at 4014.08")
    shown = text_of("prove", write_game(tmp_path, CAPPED_TOWER))
    assert "Mode 2 (Master). Warning: a round ends on floor 6" in shown
    *_, expert_rule, master_rule = sheet(CAPPED_TOWER).rules
    assert master_rule.endswith("a round ends on floor 6.")
    assert "cap" not in expert_rule


def test_the_warning_of_a_cap_stands_under_a_mode_that_it_cuts():
    # With 1 mine the top prize is 8.64, and with 7 the second cell would pay 34.56.
    few, many = prove(mines_file(3, 3, [1, 7], payout="rtp = 0.96\ncap = 30"))
    assert not few.warnings
    assert "its top prize is 4.32, well under the cap of 30" in many.warnings[0]


@pytest.mark.parametrize("side", [4, 8])
def test_a_cap_that_is_paid_leaves_the_stated_return_to_the_paths_under_it(tmp_path, side):
    file = write_game(tmp_path, mines_file(side, side, 3, payout=PAID_CAP))
    (proof,) = prove(file)
    assert proof.lowest < Fraction(97, 100)
    assert proof.under_cap == (Fraction(97, 100),) * 2
    for command in ("prove", "sheet"):
        assert "% to 97%. For all play that stays under the cap: 97%." in text_of(command, file)


def test_a_cap_that_closes_or_is_never_met_is_not_spoken_of():
    for payout in ("rtp = 0.97\ncap = 20", PAID_CAP.replace("20", "2000")):
        assert prove(mines_file(payout=payout))[0].under_cap is None


def test_odds_gives_a_mean_score_only_where_the_prizes_rest_on_it():
    assert "mean" not in text_of("odds", "wheel")
    assert "The mean of score^2 is 899.078125." in text_of("odds", "lyndon-fold", "--mode", 2)


def test_a_sheet_keeps_a_rules_own_text_and_reaches_the_top_prize(tmp_path):
    rule = '[[rule]]\ngroups = [[0, 1]]\nforbid = [2]\ntext = "Never both at the top."'
    shown = text_of("sheet", write_game(tmp_path, mines_file(2, 2, 2, rule, top="paths = [[0]]")))
    assert "Never both at the top." in shown
    # One of the five boards is left after two safe cells.
    assert "2 step 2 4.8000 5.00 Measured return" in shown


def test_many_modes_leave_the_answer_and_the_table_in_view(tmp_path):
    file = write_game(tmp_path, mines_file(5, 5, [*range(1, 25)], payout="rtp=0.97\ndecimals=1"))
    lines = run("prove", file)[1].splitlines()
    assert lines[0].startswith("my: Proved return: ")
    assert len(lines) < 24 + 24
    assert "more modes have notes" in " ".join(lines)


def test_a_long_sheet_keeps_its_lists_for_a_file(tmp_path):
    file = write_game(tmp_path, mines_file(4, 4, [*range(1, 9)]))
    assert "the 92 prizes. Save the whole sheet with --out." in text_of("sheet", file)
    sheet(file).save(saved := tmp_path / "sheet.md")
    assert "| 8 | 8 | 1 | 12870.00 |" in saved.read_text(encoding="utf-8")


def test_a_return_never_passes_for_a_rounder_one(tmp_path):
    game, grid = write_game(tmp_path, ALMOST_95), tmp_path / "grid.csv"
    text_of("table", game, "--grid", "--out", grid)
    for command in (["prove"], ["odds"], ["sheet"], ["table", "--grid"], ["audit", grid]):
        shown = text_of(*command, game)
        assert "≈94.999999%" in shown
        assert "return 95%" not in shown
    sheet(load_game(game)).save(file := tmp_path / "sheet.xlsx")
    assert openpyxl.load_workbook(file)["Modes"]["C2"].number_format == "0.000000%"


@pytest.mark.parametrize("command", ["risk", "simulate"])
def test_bets_on_two_modes_do_not_stand_under_the_name_of_one(command):
    shown = text_of(command, "roulette", "--bet", "Red=10", "--bet", "Odd=5", "--rounds", 5)
    assert "Red=10 + Odd=5" in shown
    assert "(Red)" not in shown


def test_a_diff_does_not_pass_a_steps_bounds_for_its_prizes():
    def ruled(rtp):
        board = {"rows": 6, "columns": 6, "mines": 5}
        rule = [{"shape": ["XX"], "forbid": [2]}]
        return {"kind": "mines", "board": board, "rule": rule, "payout": {"rtp": rtp, "cap": 10}}

    prizes = {each.figure: str(each.new) for each in diff(ruled(0.96), ruled(0.9)).changes}
    assert " to " in prizes["step 2"]
    assert not prizes["step 2"].startswith("within")
    assert prizes["step 10"].startswith("within")


def test_a_game_without_paths_is_not_said_to_have_them(tmp_path):
    file = write_game(tmp_path, f'kind = "hilo"\nhilo.guesses = 2\n[payout]\n{PAID_CAP}')
    shown = text_of("prove", file)
    assert "All play that stays under the cap returns 97%." in shown
    assert "path" not in shown


def test_the_plot_of_a_sample_gives_each_chance_its_error():
    outlook = risk("wheel", balance=100, rounds=20, goal=200, sittings=100, seed=1)
    heading = outlook.plot().axes[0].get_title("left")
    assert heading.count("±") == 4
    assert f"out {outlook.ruin_chance:.2%} ± {outlook.ruin_standard_error:.2%}" in heading
    assert "100 sittings" in heading
