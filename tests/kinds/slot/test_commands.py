"""A slot's sheet, workbook, comparison and history, on figures that can be counted by hand."""

import json
from fractions import Fraction
from pathlib import Path
from random import Random

import openpyxl
import pytest

from plainodds import FileError, risk, sheet, verify
from tests.cli.running import json_of, refusal_of, text_of
from tests.helpers import write_game
from tests.kinds.slot import brute_force
from tests.kinds.slot.games import PUBLISHED, TINY, published, slot_game, small_slot
from tests.spreadsheets import check_formulas, recalculated
from tests.test_docs import follow

# Of TINY's 27 tickets, AAA pays 10, BBB 5, AAB and AAS a half, and SSS 1 and two free spins. So a
# spin pays 17/27, a round has 2/25 free spins, and each of those pays three times as much.
LINES, SCATTERS, FREE_SPINS = Fraction(16, 27), Fraction(1, 27), Fraction(2 * 3 * 17, 25 * 27)


@pytest.fixture
def tiny(tmp_path):
    return write_game(tmp_path, slot_game().file_text)


def test_a_sheet_has_strips_counts_prizes_and_parts(tiny):
    found = json_of("sheet", tiny)
    (line,) = found["lines"]
    chances = [line[key] for key in ("hit_frequency", "below_stake_chance", "free_spin_chance")]
    assert chances == ["5/27", "2/27", "1/27"]
    assert (Fraction(line["rtp"]), line["top_multiplier"]) == (LINES + SCATTERS + FREE_SPINS, None)
    parts = {each["part"]: Fraction(each["rtp"]) for each in found["parts"]}
    assert parts == {"lines": LINES, "scatters": SCATTERS, "free spins": FREE_SPINS}
    assert [each["symbols"] for each in found["strips"]] == [["A", "B", "S"]] * 3
    assert [each["counts"] for each in found["symbols"]] == [[1, 1, 1]] * 3
    paid = [(row["name"], row["hits"]) for row in found["prizes"] if row["spin"] == "paid"]
    assert paid == [("3 A", 1), ("2 A", 2), ("3 B", 1), ("3 S, anywhere", 1)]
    assert sum(Fraction(row["share"]) for row in found["prizes"]) == 1
    text = text_of("sheet", tiny)
    assert "1 59.2593% 3.7037% 15.1111% 78.0741%" in text
    assert "2 A 0.5 2 13.50 3.7037% 4.7438%" in text


def test_odds_puts_many_outcomes_in_bands(tiny):
    assert "×1, and free spins: 2 1 3.7037% 27.00" in text_of("odds", tiny)
    text = text_of("odds", PUBLISHED / "atkins-diet.toml")
    assert "less than the stake 8,633,603 25.7301%" in text


def test_the_rules_give_each_award_once_with_its_counts():
    rules = published("spellcast").rules()
    assert "×2 for 2, ×5 for 3, ×25 for 4, ×500 for 5 or more." in rules["scatter"]
    assert rules["free spins"].endswith(": 15 for 3 or more.")
    scatter = {"symbol": "S", "pays": {1: 1, 3: 2, 6: 9}}
    rule = slot_game(rows=2, scatter=scatter, free=None).rules()["scatter"]
    assert rule.endswith("×1 for 1 or 2, ×2 for 3 to 5, ×9 for 6 or more.")


def test_every_formula_of_the_workbook_gives_its_saved_value(tmp_path):
    modes = [{"name": "A*"}, {"name": "Dead", "reels": ["A", "B", "A"]}]
    games = [
        slot_game(small_slot(3)),
        slot_game(small_slot(4)),
        slot_game(top={"mode": modes}, free={"reels": ["A A S", "A B S", "A S"]}),
        slot_game(scatter=None, free=None, top={"payout": {"cap": 7}}),
    ]
    files = [tmp_path / f"{number}.xlsx" for number in range(len(games))]
    for game, file in zip(games, files, strict=True):
        text_of("sheet", write_game(tmp_path, game.file_text), "--out", file)
    check_formulas(*files)


def edited_workbook(folder, game, **changes):
    """`changes` are by their cells on the sheet Prizes."""
    text_of("sheet", write_game(folder, game.file_text), "--out", folder / "sheet.xlsx")
    book = openpyxl.load_workbook(folder / "sheet.xlsx")
    for cell, value in changes.items():
        book["Prizes"][cell] = value
    return book


def modes_line(book):
    return {heading.value: cell.value for heading, cell in book["Modes"].iter_cols(max_row=2)}


def test_the_return_in_the_workbook_follows_a_changed_prize(tmp_path):
    """The new prize of two wilds beats three of A, so some lines change their reading."""
    slot = TINY | {"reels": ["A B S W"] * 3, "wilds": {"W": 2}, "cost": 10}
    slot["pays"] = TINY["pays"] | {"W": {2: 1}}
    book = edited_workbook(tmp_path, slot_game(slot), H2=5)
    rows = {row[0].value: row for row in book["Prizes"].iter_rows()}
    rows["2 W"][1].value, rows["Free spins for 3 S"][3].value = 30, 7
    slot["pays"]["W"] = {2: 30}
    slot |= {"scatter": TINY["scatter"] | {"spins": {3: 7}}, "free": {"times": 5}}
    (found,) = recalculated(book)
    assert found["Modes"]["C2"].value == pytest.approx(brute_force.moments(slot)[0])
    assert [cell.value for cell in found["Prizes"]["E"][1:] if cell.value != "-"] == [1, 2]


def test_no_figure_in_the_workbook_outlasts_a_change_that_it_cannot_follow(tmp_path):
    capped = slot_game(scatter=None, free=None, top={"payout": {"cap": 7}})
    changes = [{"B2": 0}, {"D6": 3}, {"G2": 2}, {"H2": 1}]
    *changed, endless, under_a_cap, first_award = recalculated(
        *(edited_workbook(tmp_path, slot_game(), **each) for each in [*changes, {"D6": 30}]),
        edited_workbook(tmp_path, capped, B4=9),
        edited_workbook(tmp_path, slot_game(scatter=TINY["scatter"] | {"spins": {3: 0}}), D6=2),
    )
    counted = ["Hit frequency*", "Below the stake*", "Free spin chance*", "Standard deviation*"]
    for book in changed:
        assert [name for name, each in modes_line(book).items() if each == "unknown"] == counted
        assert "Summary is still that of the game file" in book["Modes"]["A4"].value
    for book in (endless, under_a_cap, first_award):
        assert modes_line(book)["Return"] == book["Hits"]["J2"].value == "unknown"


def test_diff_names_a_changed_prize_and_strip(tiny, tmp_path):
    other = slot_game(reels=["A B S", "A B S", "A A S"], pays=TINY["pays"] | {"A": {2: 1, 3: 10}})
    found = json_of("diff", tiny, write_game(tmp_path, other.file_text, "other"))["changes"]
    changes = {each["figure"]: (each["old"], each["new"]) for each in found}
    assert changes["prize for 2 A"] == ("1/2", "1")
    assert changes["count of B on reel 3"] == ("1", "0")
    assert changes["reel 3"] == ("A B S", "A A S")
    assert "reel 2" not in changes


def test_a_sampled_sitting_ends_ahead_as_often_as_a_round_gains():
    outlook = risk(slot_game(), rounds=1, seed=1)
    gain = sheet(slot_game()).lines[0].profit_chance
    assert outlook.ahead_chance == pytest.approx(gain, abs=0.008)


def test_the_chance_of_a_gain_is_found_where_free_spins_almost_never_end():
    """Each spin wins another, but for 1 in 1,000, which ends the round with or without a gain."""
    scatter = {"symbol": "S", "spins": {1: 1}}
    game = slot_game(reels=["S " * 999 + "A", "A A B", "A"], scatter=scatter, pays={"A": {3: 2}})
    assert game.policy().distribution.profit_chance == pytest.approx(2 / 3, abs=1e-9)


def test_audit_is_refused(tiny, tmp_path):
    text_of("table", tiny, "--out", tmp_path / "table.csv")
    assert "audit cannot judge" in refusal_of("audit", tmp_path / "table.csv", tiny)


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow("docs/kinds/slot.md", Path("river.toml").write_text)
    assert Path("tuned.xlsx").exists()


def faults(folder, game, stops, multiplier, outcome="drawn"):
    """Of a history with that one round, whose coins add up."""
    paid = 20 * Fraction(multiplier)
    before, after = ({"balance": int(coins), "carry": "0"} for coins in (1000, 980 + paid))
    entry = {"number": 1, "outcome": outcome, "rules": game.spec.rules_hash, "mode": 1, "stake": 20}
    entry |= {"before": before, "after": after, "multiplier": str(multiplier), "return": str(paid)}
    totals = {"since": 1, "opening": 1000, "rounds": 1, "staked": 20, "refilled": 0}
    export = {"format": "plainodds-history", "version": 1, "game": game.name, "count": 1}
    export |= {"wallet": after, "totals": totals | {"returned": str(paid)}, "gaps": []}
    (folder / "history.json").write_text(
        json.dumps(export | {"rounds": [entry | {"stops": stops}]})
    )
    return [fault.field for fault in verify(folder / "history.json", game).faults]


AAA, SSS, MISS = [0, 0, 0], [2, 2, 2], [0, 1, 2]


@pytest.mark.parametrize(
    ("stops", "multiplier", "wrong"),
    [
        ([AAA], 10, []),
        ([SSS, AAA, SSS, MISS, [0, 0, 1]], "35.5", []),
        ([SSS, *[SSS, MISS] * 400, MISS, MISS], 1201, []),
        ([SSS, MISS, AAA], 11, ["multiplier"]),
        ([SSS, AAA], 31, ["stops"]),
        ([AAA, MISS], 10, ["stops"]),
        ([], 0, ["stops"]),
        (None, 0, ["stops"]),
        ([SSS, MISS, [0, 0, 3]], 31, ["stops[3]"]),
        ([[-3, 0, 0]], 10, ["stops[1]"]),
        ([[0, 0]], 0, ["stops[1]"]),
    ],
)
def test_verify_replays_every_spin(stops, multiplier, wrong, tmp_path):
    assert faults(tmp_path, slot_game(), stops, multiplier) == wrong


def test_a_forfeited_round_has_no_spins(tmp_path):
    assert faults(tmp_path, slot_game(), None, 0, "forfeited") == []
    assert faults(tmp_path, slot_game(), [AAA], 0, "forfeited") == ["stops"]


def test_stops_that_are_not_numbers_make_the_export_unreadable(tmp_path):
    with pytest.raises(FileError, match=r"rounds\[1\]\.stops"):
        faults(tmp_path, slot_game(), [["0", 0, 0]], 10)


def test_a_drawn_round_verifies_on_the_strips_of_its_free_spins(tmp_path):
    game = slot_game(reels=["S"] * 3, free={"reels": ["A A A B S", "A A S", "A B"]})
    played = game.draw(1, Random(2))
    assert len(played.spins) == 3
    assert played.multiplier > 1
    assert faults(tmp_path, game, [each.stops for each in played.spins], played.multiplier) == []


def test_a_sheet_says_which_figures_are_of_the_paid_spin(tiny):
    assert "A hit is a paid spin that wins coins or free spins." in text_of("sheet", tiny)
