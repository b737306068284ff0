"""The workbooks of `sheet`, as an outside program reads and recalculates them."""

import re
from math import sqrt

import openpyxl
import pytest

from plainodds import sheet
from tests.spreadsheets import check_formulas, formula_places, recalculated

TWO_TOSSES = {"kind": "plinko", "mode": [{"rows": 2, "pays": [1.4, 0.5, 1.4]}]}


def test_libreoffice_comes_to_every_saved_result(tmp_path):
    games = ["keno", "wheel", "tower", "no-three", ["plinko", "jhandi-munda", "tower", "plinko"]]
    files = [tmp_path / f"{number}.xlsx" for number in range(len(games))]
    for game, file in zip(games, files, strict=True):
        sheet(game).save(file)
    check_formulas(*files)


def test_a_changed_prize_or_count_moves_every_figure_that_rests_on_it(tmp_path):
    sheet(TWO_TOSSES).save(file := tmp_path / "sheet.xlsx")
    book = openpyxl.load_workbook(file)
    book["Prizes"]["D2"], book["Prizes"]["D3"], book["Prizes"]["C3"] = 5, 0, 6
    (found,) = recalculated(book)
    # Of 8 tickets, one now pays 5, one 1.4 and six nothing.
    rtp, deviation = 6.4 / 8, sqrt((25 + 1.96) / 8 - 0.64)
    figures = [8, rtp, 2 / 8, deviation, 1.645 * deviation, 1 - rtp, 5]
    assert [cell.value for cell in found["Modes"][2][1:8]] == pytest.approx(figures)
    assert [cell.value for cell in found["Prizes"][2][4:7]] == pytest.approx([1 / 8, 8, 5 / 8])


def test_a_workbook_is_ready_to_send(tmp_path):
    keno = {"kind": "keno", "keno": {"numbers": 50, "drawn": 15}}
    sheet(keno | {"mode": [{"picks": 1, "pays": [0, 3.2]}]}).save(file := tmp_path / "sheet.xlsx")
    book = openpyxl.load_workbook(file)
    assert [book[name].freeze_panes for name in ("Modes", "Prizes")] == ["A2", "A2"]
    assert book["Prizes"]["C2"].value == 1_575_580_702_584
    assert book["Prizes"].column_dimensions["C"].width > len("1,575,580,702,584")
    to_sign = {row[0]: row[1] for row in book["Summary"].values if row[0] in ("Author", "Date")}
    assert to_sign == {"Author": None, "Date": None}


def test_the_cells_that_formulas_read_grow_in_step_with_the_rows(tmp_path):
    def cells_read(segments):
        wheel = {"kind": "wheel", "mode": [{"pays": [0, 1.9] * (segments // 2)}]}
        sheet(wheel).save(file := tmp_path / f"{segments}.xlsx")
        book = openpyxl.load_workbook(file)
        formulas = " ".join(book[name][cell].value for name, cell in formula_places(book))
        spans = re.findall(r"[A-Z]\$?(\d+):\$?[A-Z]\$?(\d+)", formulas)
        return sum(int(last) - int(first) + 1 for first, last in spans)

    assert cells_read(40) == 4 * cells_read(10) > 0
