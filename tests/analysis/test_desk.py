"""`table`, `diff`, and the sheet's documents."""

from fractions import Fraction
from itertools import combinations
from math import comb

import openpyxl
import pytest

from plainodds import Game, InputError, diff, load_game, odds, prove, risk, sheet, simulate, table
from tests.cli.running import json_of, text_of
from tests.helpers import brute_boards, mines_file, word_file

NO_THREE = '[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]'
KENO = {
    "kind": "keno",
    "title": "=1+1 <b>",
    "keno": {"numbers": 80, "drawn": 20},
    "mode": [{"picks": 1, "pays": [0, 3.8]}, {"picks": 2, "pays": [0, 1, 9]}],
}


def test_under_a_rule_each_step_has_the_range_of_all_its_sets():
    game = load_game(mines_file(3, 3, 3, NO_THREE, "rtp = 0.96\ndecimals = 1"))
    boards, rows = brute_boards(3, 3, game.spec.groups, 3), table(game).rows
    assert [row.step for row in rows] == [1, 2, 3, 4, 5, 6]
    for row in rows:
        sets = combinations(range(9), row.step)
        lefts = {sum(board.isdisjoint(cells) for board in boards) for cells in sets} - {0}
        paid = {left: Fraction(96 * len(boards) // (10 * left), 10) for left in lefts}
        returns = [multiplier * left / len(boards) for left, multiplier in paid.items()]
        assert (row.fewest_ways, row.most_ways) == (min(lefts), max(lefts))
        assert (row.lowest_multiplier, row.highest_multiplier) == (
            paid[max(lefts)],
            paid[min(lefts)],
        )
        assert (row.lowest_rtp, row.highest_rtp) == (min(returns), max(returns))


def test_the_sheet_of_classic_mines_has_every_prize_once():
    game = mines_file(5, 5, list(range(1, 25)), payout="rtp = 0.96\ncap = 5000")
    steps = sheet(game).steps
    assert len(steps) == len({(each.mode, each.step) for each in steps}) == 248


def test_a_sheet_shows_the_proved_range_and_warns_of_a_shortfall():
    game = word_file(8, [1, 4], "rtp = 0.96\ndecimals = 1\ncap = 3")
    text = text_of("sheet", game)
    assert "Proved return: 65.2734375% to 92.0703125%." in text
    assert "more than a point under the stated 96%" in text
    assert "more than a point under" in text_of("prove", game)
    assert "Warning" not in text_of("prove", word_file(8, 1, "rtp = 0.96\ndecimals = 2"))


def test_a_workbook_has_live_formulas_long_counts_in_full_and_text_as_text(tmp_path):
    sheet(KENO).save(file := tmp_path / "s.xlsx")
    book, known = openpyxl.load_workbook(file), openpyxl.load_workbook(file, data_only=True)
    assert (book["Summary"]["B1"].value, book["Summary"]["B1"].data_type) == ("=1+1 <b>", "s")
    prizes = list(book["Prizes"].values)
    assert prizes[5][4:7] == ("=C6/Modes!$B$3", "=1/E6", "=E6*D6")
    assert int(prizes[5][8].replace(" ", "")) == comb(78, 18)
    assert book["Modes"]["C3"].value == "=SUMPRODUCT(Prizes!$E$4:$E$6,Prizes!$D$4:$D$6)"
    assert known["Modes"]["C3"].value == pytest.approx((1200 + 9 * 190) / 3160)


def test_a_rule_too_long_for_one_cell_is_all_in_the_workbook(tmp_path):
    groups = [[*range(20), *pair] for pair in combinations(range(20, 64), 2)]
    game = mines_file(8, 8, 1, f"[[rule]]\ngroups = {groups}\nforbid = [22]", top="paths = [0]")
    sheet(game).save(file := tmp_path / "s.xlsx")
    lines = (str(row[0]) for row in openpyxl.load_workbook(file)["Summary"].values)
    assert sum(line.count("0,1,2,3,") for line in lines) == len(groups)


def test_the_page_of_a_sheet_has_all_that_a_lab_asks_for(tmp_path):
    sheet(KENO).save(file := tmp_path / "s.html")
    page = file.read_text(encoding="utf-8")
    assert "=1+1 &lt;b&gt;" in page
    assert "<b>" not in page
    for part in (
        load_game(KENO).spec.rules_hash,
        "plainodds 0.",
        "Volatility",
        f"{comb(78, 18):,}",
    ):
        assert part in page


def test_a_diff_names_rules_prizes_and_figures(tmp_path):
    old = load_game(KENO)
    new = old.with_payout(pays={2: [0, 1, 10]}, cap=50)
    for folder, game in (("v1", old), ("v2", new)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "g.toml").write_text(game.file_text, encoding="utf-8")
    files = tmp_path / "v1/g.toml", tmp_path / "v2/g.toml"
    changes = {
        (c["mode"], c["figure"]): (c["old"], c["new"]) for c in json_of("diff", *files)["changes"]
    }
    assert changes[2, "score 2"] == changes[2, "top_multiplier"] == ("9", "10")
    assert changes[2, "rtp"] == ("291/316", "155/158")
    assert {figure for mode, figure in changes if mode != 2} == {"cap", "rules_hash"}
    assert "2 Return ≈92.0886% ≈98.1013%" in text_of("diff", *files)
    assert len(json_of("prove", *files)["proofs"]) == 4


def test_a_diff_sees_a_mode_come_and_go_and_no_change_in_spelling():
    changes = diff(mines_file(mines=[3, 4]), mines_file(mines=[4, 5])).changes
    assert [(c.mode, c.old, c.new) for c in changes if c.mode] == [(3, "3", None), (5, None, "5")]
    assert not diff(mines_file(), mines_file(payout='rtp = "24/25"')).changes


def test_results_show_as_tables_with_users_text_escaped():
    results = [
        odds(KENO),
        prove(KENO),
        simulate(KENO, rounds=1e3),
        risk(KENO, rounds=5),
        table(KENO),
    ]
    for result in [*results, sheet(KENO), diff(KENO, "row-ends"), odds("row-ends")]:
        assert "<table>" in result._repr_html_()
        assert "<b>" not in result._repr_html_()
    assert results[2].plot()._repr_png_().startswith(b"\x89PNG")


def test_a_game_loads_from_a_path_its_text_or_a_dictionary():
    game = load_game("lyndon-fold")
    tables = {"kind": "word", "word": {"length": 8, "powers": range(1, 4)}, "payout": {"rtp": 0.96}}
    for copy in (load_game(game.file_text, name="copy"), load_game(tables, name="copy")):
        assert isinstance(copy, Game)
        assert (copy.name, copy.spec.rules_hash) == ("copy", game.spec.rules_hash)


def test_with_payout_gives_a_checked_copy():
    game = load_game("no-three")
    cheaper = game.with_payout(rtp=Fraction(8, 9), cap=None)
    assert (prove(cheaper, 5)[0].top_multiplier, game.rtp) == (
        Fraction(8, 9) * 2508,
        Fraction(24, 25),
    )
    with pytest.raises(ValueError, match=r"payout\.cap: with 3 mines no first move is possible"):
        game.with_payout(cap=1)
    with pytest.raises(ValueError, match="Did you mean rtp"):
        game.with_payout(rpt=0.9)


@pytest.mark.parametrize(
    "call",
    [
        lambda: load_game("row-ends").boards(3).count([99]),
        lambda: load_game("row-ends").boards(3).board(1.5),
        lambda: load_game("row-ends").start(3, 1),
        lambda: load_game(None),
        lambda: odds("row-ends", opened=0),
        lambda: odds("row-ends", [3]),
        lambda: odds("lyndon-fold", word=10110010),
        lambda: risk("row-ends", path=0),
        lambda: risk("row-ends", system=None),
        lambda: simulate("row-ends", path="0,1"),
        lambda: table("row-ends", 3).save(7),
    ],
)
def test_a_wrong_argument_gets_the_librarys_own_error(call):
    with pytest.raises(InputError):
        call()
