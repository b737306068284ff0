"""Workbooks that show one thing and store another, as each of several programs writes them."""

from fractions import Fraction
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from plainodds import FileError, audit, load_game
from plainodds.reading.spreadsheets.formats import formatted

PLINKO = load_game({"kind": "plinko", "mode": [{"name": "Calm", "rows": 4}]})
PRIZES = [4, 1.5, 0.25, 1.5, 4]
RETURN = Fraction(2 * 4 + 8 * Fraction(3, 2) + 6 * Fraction(1, 4), 16)
TABLE = {"A1": "Slot", "B1": "Calm"}
TABLE |= {f"A{slot + 2}": slot for slot in range(5)}
TABLE |= {f"B{slot + 2}": prize for slot, prize in enumerate(PRIZES)}


def with_openpyxl(file, cells, merges=(), formats=(), hidden_row=None, other=None):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Pays"
    for name, value in cells.items():
        sheet[name] = value
    for area in merges:
        sheet.merge_cells(area)
    for name, code in dict(formats).items():
        sheet[name].number_format = code
    if hidden_row:
        sheet.row_dimensions[hidden_row].hidden = True
    if other:
        book.copy_worksheet(sheet).title = "Old"
        book["Old"].sheet_state = other
    book.create_sheet("Remarks").append(["From the supplier"])
    book.create_chartsheet("Chart").add_chart(openpyxl.chart.BarChart())
    book.save(file)


def with_xlsxwriter(file, cells, merges=(), formats=(), hidden_row=None, other=None):
    with xlsxwriter.Workbook(file) as book:
        styles = {name: book.add_format({"num_format": c}) for name, c in dict(formats).items()}
        for sheet in map(book.add_worksheet, ["Pays", "Old"] if other else ["Pays"]):
            for area in merges:
                sheet.merge_range(area, "")
            for name, value in cells.items():
                if str(value).startswith("#"):
                    sheet.write_formula(name, "=1/0", None, value)
                elif value is not None:
                    sheet.write(name, value, styles.get(name))
            if hidden_row:
                sheet.set_row(hidden_row - 1, options={"hidden": True})
        if other == "hidden":
            sheet.hide()
        book.add_worksheet("Remarks").write("A1", "From the supplier")


@pytest.fixture(params=[with_openpyxl, with_xlsxwriter])
def workbook(request, tmp_path):
    def write(changes=(), **layout):
        request.param(tmp_path / "t.xlsx", TABLE | dict(changes), **layout)
        return tmp_path / "t.xlsx"

    return write


def paid(result):
    return [each.multiplier for each in result.entries]


def notes(result):
    return " ".join(result.notes)


def test_a_plain_workbook_is_read_past_a_sheet_of_remarks(workbook):
    result = audit(workbook({"B2": "4x", "B6": 4.000000000000001}), PLINKO)
    assert (paid(result), result.modes[0].highest) == (PRIZES, RETURN)
    assert result.notes == ("The sheet 'Remarks' was passed over.",)


def test_a_merged_remark_that_speaks_of_odds_is_pointed_out_once(workbook):
    file = workbook({"A8": "Paid to 1"}, merges=["A8:B8"])
    assert notes(audit(file, PLINKO)).count("speaks of odds") == 1


def test_a_merged_prize_stands_in_every_cell_that_it_covers(workbook):
    file = workbook(
        {"B4": None, "B5": None, "A8": "Slot 2 is the middle"}, merges=["B3:B5", "A8:C8"]
    )
    result = audit(file, PLINKO)
    assert paid(result) == [4, 1.5, 1.5, 1.5, 4]
    assert "covers: B3, B4, B5." in notes(result)


@pytest.mark.parametrize(
    ("cell", "value", "words"),
    [
        ("B2", "=B6", "saved without its result"),
        ("B6", "=B2", "saved without its result"),
        ("B1", '="Calm"', "saved without its result"),
        ("A2", "=A3-1", "saved without its result"),
        ("A6", "=A5+1", "saved without its result"),
        ("B2", "#DIV/0!", "shows the error #DIV/0!"),
        ("B6", "#REF!", "shows the error #REF!"),
        ("A6", "#N/A", "shows the error #N/A"),
        ("B6", True, "is not a multiplier"),
    ],
)
def test_a_cell_with_no_number_is_refused_by_its_name(workbook, cell, value, words):
    with pytest.raises(FileError, match=f"cell {cell}: .*{words}"):
        audit(workbook({cell: value}), PLINKO)


def test_a_formula_with_no_result_does_no_harm_outside_the_prizes(workbook):
    file = workbook({"C1": "Share", "C2": "=B2/16", "A7": "Total", "B7": "=SUM(B2:B6)"})
    assert paid(audit(file, PLINKO)) == PRIZES


def test_a_formula_is_read_by_its_saved_result_and_said_to_be(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        for name, value in TABLE.items():
            sheet.write(name, value)
        sheet.write_formula("B6", "=B2", None, 4)
    result = audit(tmp_path / "t.xlsx", PLINKO)
    assert paid(result) == PRIZES
    assert "last saved results: B6." in notes(result)


@pytest.mark.parametrize(("code", "shown"), [("0.0", "0.3"), ("0%", "25%"), ('"$"0.00', "$0.25")])
def test_a_format_that_shows_another_number_is_pointed_out(workbook, code, shown):
    result = audit(workbook(formats={"B4": code, "B3": '#,##0.00"x"'}), PLINKO)
    assert paid(result) == PRIZES
    assert f"stored in B4: B4 shows '{shown}' and stores 0.25." in notes(result)


def test_a_format_that_shows_odds_is_refused(workbook):
    with pytest.raises(FileError, match="cell B2: '4' is shown as '4 to 1'"):
        audit(workbook(formats={"B2": '0" to 1"'}), PLINKO)


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("General", None),
        ("# ?/?", None),
        ("0.00E+00", None),
        ("#,##0.0;[Red]-0", "2504.8"),
        ("0.0,\\K", "2.5K"),
        ('General"x"', "2504.75x"),
        ("_-[$€-407]* #,##0_-", "€2505"),
        (";;;", ""),
    ],
)
def test_what_a_format_shows(code, shown):
    assert formatted(2504.75, code) == shown


def test_a_hidden_row_is_read_and_a_hidden_sheet_is_not(workbook):
    file = workbook(hidden_row=4, other="hidden")
    result = audit(file, PLINKO)
    assert paid(result) == PRIZES
    assert "audited too: B4." in notes(result)
    assert "The hidden sheet 'Old' was passed over." in result.notes
    assert paid(audit(file, PLINKO, sheet="Old")) == PRIZES


def test_of_two_tables_in_plain_sight_one_must_be_named(workbook):
    with pytest.raises(FileError, match=r"Pays, Old\. Name one with --sheet"):
        audit(workbook(other="visible"), PLINKO)


def test_a_stray_cell_far_away_is_refused_before_room_is_made_for_it(workbook):
    with pytest.raises(FileError, match="past the limit of 2,000,000 cells"):
        audit(workbook({"XFD100000": 1}), PLINKO)


# LibreOffice saved these two from one workbook. Each sheet is TABLE with the change that it names.
@pytest.fixture(params=["ods", "xls"])
def saved(request):
    return Path(__file__).with_name("workbooks") / f"awkward.{request.param}"


@pytest.mark.parametrize(
    ("sheet", "prizes", "words"),
    [
        ("formula", PRIZES, ""),
        ("merged", [4, 1.5, 1.5, 1.5, 4], "covers: B3, B4, B5."),
        ("rounded", PRIZES, "B4 shows '0.3' and stores 0.25."),
        ("hidden row", PRIZES, "audited too: B4."),
    ],
)
def test_other_formats_are_read_alike(saved, sheet, prizes, words):
    result = audit(saved, PLINKO, sheet=sheet)
    assert paid(result) == prizes
    assert words in notes(result)


def test_other_formats_are_refused_alike(saved):
    with pytest.raises(FileError, match="cell B6: this shows the error #DIV/0!"):
        audit(saved, PLINKO, sheet="error")
    with pytest.raises(FileError, match="cell B2: '4' is shown as '4 to 1'"):
        audit(saved, PLINKO, sheet="odds")
    with pytest.raises(FileError, match=r"hold numbers: formula, .*, odds\. Name one"):
        audit(saved, PLINKO)


def test_a_damaged_workbook_is_refused(saved, tmp_path):
    for name in (saved.name, "t.xlsx"):
        (tmp_path / name).write_bytes(saved.read_bytes()[:3000])
        with pytest.raises(FileError, match="cannot be read as a workbook"):
            audit(tmp_path / name, PLINKO)


def test_text_that_is_only_called_xls_is_read_as_text(tmp_path):
    (tmp_path / "t.xls").write_text("Slot\tCalm\n0\t4")
    assert paid(audit(tmp_path / "t.xls", PLINKO))[0] == 4
