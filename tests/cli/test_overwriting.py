"""No command removes or replaces what it reads, or a file of another format."""

import json
import shutil

import pytest
from matplotlib.figure import Figure
from xlsxwriter import Workbook

from plainodds import load_game, risk
from tests.cli.running import refusal_of, text_of
from tests.helpers import ROOT, word_file, write_game

EXPORT = ROOT / "tests/release/stored/row-ends-export-1.json"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games").mkdir()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_build_refuses_a_game_that_lies_where_its_copy_would_go(tmp_path):
    write_game(tmp_path / "games", word_file(2), "a")
    before = contents(tmp_path)
    assert "games/a.toml is a source" in refusal_of("build", "games/a.toml", "--out", ".")
    assert contents(tmp_path) == before


def test_build_does_not_take_over_a_file_that_merely_equals_its_own(tmp_path):
    for folder in (tmp_path, tmp_path / "games"):
        mine = write_game(folder, word_file(2), "a")
    write_game(tmp_path, word_file(3), "b")
    text_of("build", "a.toml", "--out", ".")
    text_of("build", "b.toml", "--out", ".")
    assert mine.read_text() == word_file(2)


def test_build_does_not_remove_its_own_earlier_file_that_is_now_a_source(tmp_path):
    write_game(tmp_path, word_file(2), "a")
    write_game(tmp_path, word_file(3), "b")
    text_of("build", "a.toml", "--out", "site")
    (logo,) = tmp_path.glob("site/assets/*/icons/icon.svg")
    (tmp_path / "site.toml").write_text(f'logo = "{logo.relative_to(tmp_path).as_posix()}"')
    assert "is a source" in refusal_of("build", "b.toml", "--out", "site", "--config", "site.toml")
    assert logo.exists()


@pytest.mark.parametrize(
    ("name", "text"),
    [("about.md", "# About us\n"), ("site.toml", 'name = "Club"\n'), ("notes", "Buy milk\n")],
)
def test_design_replaces_nothing_but_a_game_file(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert "not a game file" in refusal_of("design", "wheel", "--rtp", "95%", "--out", name)
    assert (tmp_path / name).read_text() == text


def test_design_does_not_start_a_game_under_another_formats_ending():
    assert ".toml" in refusal_of("design", "wheel", "--rtp", "95%", "--out", "new.md")


def test_design_may_reprice_a_game_in_its_own_file():
    text_of("new", "my.toml", "--like", "wheel")
    text_of("design", "my.toml", "--rtp", "95%", "--out", "my.toml")
    assert load_game("my.toml").rtp * 100 == 95


@pytest.mark.parametrize("command", ["table", "sheet"])
def test_a_document_does_not_replace_a_history_or_other_json(tmp_path, command):
    shutil.copy(EXPORT, "history.json")
    (tmp_path / "package.json").write_text(json.dumps({"name": "mine"}))
    before = contents(tmp_path)
    for name in ("history.json", "package.json"):
        assert "holds something else" in refusal_of(command, "wheel", "--out", name)
    assert contents(tmp_path) == before
    for game in ("wheel", "plinko"):
        text_of(command, game, "--out", "ours.json")
    assert json.loads((tmp_path / "ours.json").read_text())["game"] == "plinko"


def test_a_sheet_does_not_replace_a_page(tmp_path):
    for name, text in {"about.md": "# About us\n", "index.html": "<h1>Club</h1>"}.items():
        (tmp_path / name).write_text(text)
        assert "holds something else" in refusal_of("sheet", "wheel", "--out", name)
        assert (tmp_path / name).read_text() == text
    for name in ("ours.md", "ours.html") * 2:
        text_of("sheet", "wheel", "--out", name)


def test_a_document_does_not_replace_the_game_that_it_is_of(tmp_path):
    (tmp_path / "game.csv").write_text(word_file(2))
    assert "holds something else" in refusal_of("table", "game.csv", "--out", "game.csv")
    assert (tmp_path / "game.csv").read_text() == word_file(2)


def workbook_of(name, *rows):
    """As XlsxWriter saves it, which is how the first releases wrote theirs."""
    with Workbook(name) as book:
        worksheet = book.add_worksheet("Prizes")
        for number, row in enumerate(rows):
            worksheet.write_row(number, 0, row)


def test_a_table_does_not_replace_a_suppliers_workbook_of_prizes(tmp_path):
    workbook_of("theirs.xlsx", ["mode", "score", "multiplier"], [1, 0, 2])
    before = contents(tmp_path)
    assert "holds something else" in refusal_of("table", "wheel", "--out", "theirs.xlsx")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("row", [["mode", "score", "ways"], ["Made by", "plainodds 0.1.0"]])
def test_a_workbook_of_an_earlier_release_is_replaced(row):
    workbook_of("old.xlsx", row)
    assert "Wrote old.xlsx" in text_of("table", "wheel", "--out", "old.xlsx")


@pytest.mark.parametrize(
    ("command", "name", "text"),
    [
        (["design", "--rtp", "95%", "--out"], "notes.md", 'Try this:\n\n    kind = "wheel"\n'),
        (["table", "--out"], "layout.json", '{\n  "rows": [\n    1\n  ]\n}'),
        (["table", "--out"], "theirs.csv", '\ufeff"mode","score","multiplier"\n1,0,2\n'),
        (["sheet", "--out"], "about.md", "# About us\n\nMade by plainodds.\n"),
        (["risk", "--rounds", 5, "--plot"], "sales.svg", "<svg>Matplotlib v3</svg>"),
    ],
)
def test_a_file_that_only_looks_like_a_document_is_kept(tmp_path, command, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert "does not replace it" in refusal_of(command[0], "wheel", *command[1:], name)
    assert (tmp_path / name).read_text(encoding="utf-8") == text


@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_a_plot_replaces_an_earlier_one(ending):
    for _ in range(2):
        text_of("risk", "wheel", "--rounds", 5, "--plot", f"fan.{ending}")


@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_a_plot_replaces_that_of_an_earlier_release_and_no_other_of_matplotlib(ending):
    # Those releases drew the same picture, and saved it without naming its maker.
    risk("wheel", rounds=5).plot().savefig(f"old.{ending}")
    text_of("risk", "wheel", "--rounds", 5, "--plot", f"old.{ending}")
    Figure(figsize=(8, 4.8)).savefig(f"sales.{ending}")
    assert "does not replace it" in refusal_of("risk", "wheel", "--plot", f"sales.{ending}")


FIRST_SHEETS = {
    "old.md": "# PAR sheet: Row Ends\n\nStated return 96%. Hash of the rules: 0d12396c94043552.\n",
    "old.json": json.dumps(
        {"game": "a", "title": {"en": "A"}, "rules_hash": "0d12396c94043552", "lines": []}, indent=2
    ),
}


@pytest.mark.parametrize("name", FIRST_SHEETS)
def test_a_sheet_of_the_first_release_is_replaced(tmp_path, name):
    (tmp_path / name).write_text(FIRST_SHEETS[name])
    assert f"Wrote {name}" in text_of("sheet", "wheel", "--out", name)
