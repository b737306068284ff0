import codecs
import csv
import json

import pytest

from plainodds import load_game
from tests.cli.running import json_of, refusal_of, text_of
from tests.helpers import MINES_EXAMPLES, mines_file, write_game


def saved(game, file):
    assert text_of("sheet", game, "--out", file).endswith(f"Wrote {file}")
    return file


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as lines:
        # Whatever is not in quotes has to be a number, as a spreadsheet would read it.
        return list(csv.DictReader(lines, quoting=csv.QUOTE_NONNUMERIC))


def test_the_sheet_on_a_terminal():
    text = text_of("sheet", "no-three")
    assert "3 path 5 (13 cells) 96% 0.1908% 0.1908% 21.9544" in text
    assert "3 path 5 (13 cells) 503.0400 524.00" in text
    assert "0.0-251.5 82.5-109.7 94.64-97.36" in text


def test_the_csv_has_bengali_titles_and_plain_numbers(tmp_path):
    file = saved("no-three", tmp_path / "sheet.csv")
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    rows = [row for row in rows_of(file) if row["row"] == "policy"]
    assert len(rows) == 18
    row = rows[2]
    assert row["title_bn"] == json_of("sheet", "no-three")["title"]["bn"]
    assert not row["title_bn"].isascii()
    assert (row["mode"], row["policy"], row["opened"], row["rtp"]) == (3, 2, "15 14", 0.96)
    assert row["hit_frequency"] == 335 / 524
    assert row["low_1000"] < row["low_10000000"] < 0.96 < row["high_10000000"] < row["high_1000"]


def test_the_csv_of_a_word_game_has_each_outcome(tmp_path):
    rows = rows_of(saved("lyndon-fold", tmp_path / "sheet.csv"))
    assert [row["row"] for row in rows] == ["policy"] * 3 + ["outcome"] * 54
    assert sum(row["share"] for row in rows[3:] if row["mode"] == 2) == pytest.approx(1)


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(1)", '=A1,"মাইন";B1'])
def test_a_title_or_name_that_looks_like_a_formula_stays_text(tmp_path, title):
    game = write_game(tmp_path, mines_file(top=f"title = '{title}'"), name="=my")
    row = rows_of(saved(game, tmp_path / "sheet.csv"))[0]
    assert (row["game"], row["title_en"]) == ("'=my", f"'{title}")


def test_markdown_has_a_table_for_each_section_and_no_markup_from_the_title(tmp_path):
    game = write_game(tmp_path, mines_file(top='title = "<b>[মাইন](x)"\npaths = [[0]]'))
    lines = saved(game, tmp_path / "sheet.md").read_text(encoding="utf-8").splitlines()
    assert lines[0] == "# PAR sheet: &#60;b&#62;&#91;মাইন&#93;(x)"
    assert "| 3 | path 0 (1 cell) | 96% | 4% | 81.2500% | 81.2500% | 0.4612 | 0.7586 |" in lines
    assert sum(line.startswith("| --: |") for line in lines) == 6


@pytest.mark.parametrize("file", MINES_EXAMPLES, ids=lambda file: file.stem)
def test_every_example_has_a_sheet_with_exact_numbers(tmp_path, file):
    out = tmp_path / "sheet.json"
    printed = json_of("sheet", file, "--mode", load_game(file).modes[0], "--out", out)
    assert json.loads(out.read_text(encoding="utf-8")) == printed
    assert (printed["game"], printed["stated"]) == (file.stem, "24/25")
    assert all(isinstance(line["rtp"], str) for line in printed["lines"])


def test_a_failed_sheet_leaves_the_earlier_file_and_nothing_else(tmp_path):
    file = saved("row-ends", tmp_path / "sheet.csv")
    before = file.read_bytes()
    (tmp_path / "folder.csv").mkdir()
    assert "no game called" in refusal_of("sheet", "nothing", "--out", file)
    assert "Cannot write" in refusal_of("sheet", "row-ends", "--out", tmp_path / "folder.csv")
    assert file.read_bytes() == before
    assert sorted(each.name for each in tmp_path.iterdir()) == ["folder.csv", "sheet.csv"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("sheet.pdf", "must end in one of .csv, .md, .xlsx"), ("no/sheet.csv", "folder that exists")],
)
def test_a_bad_file_name_is_refused(tmp_path, name, message):
    assert message in refusal_of("sheet", "row-ends", "--out", tmp_path / name)
