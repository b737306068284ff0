from fractions import Fraction

import pytest

from plainodds import load_game, loading
from plainodds.kinds.mines.proofs import short_sets
from tests.cli.running import json_of, refusal_of, text_of
from tests.helpers import EXAMPLES, mines_file, write_game

NO_THREE = '[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]\n'


def large_game(folder, payout):
    return write_game(folder, mines_file(6, 6, 4, NO_THREE, f"rtp = 0.96\n{payout}"))


def test_with_no_game_every_built_in_mode_is_proved():
    proofs = json_of("prove")["proofs"]
    assert len(proofs) == 9
    figures = {(each["stated"], each["lowest"], each["highest"]) for each in proofs}
    assert figures == {("24/25",) * 3}
    assert {each["verdict"] for each in proofs} == {"exact"}
    first = proofs[0]
    assert (first["game"], first["mode"], first["method"]) == ("row-ends", 3, "every-position")
    assert (first["positions"], first["top_multiplier"]) == (62363, "2112/25")
    assert len(first["lowest_path"]) == len(first["highest_path"]) == 1


def test_a_mode_picks_the_built_in_games_that_have_it():
    text = text_of("prove", "--mode", 5)
    assert "row-ends 5 exact 96% 96% 48,269 314.88 no-three 5 exact 96% 96% 55,904 802.56" in text
    assert "lyndon-fold" not in text


def test_a_mispriced_game_exits_1_and_names_the_path_that_beats_it():
    args = "prove", "row-ends", EXAMPLES / "mispriced-ladder.toml", "--mode", 3
    assert "FAILED: opening 0,3,4,7,8,11 and banking returns ≈325.8182%" in text_of(*args, status=1)
    assert [each["verdict"] for each in json_of(*args, status=1)["proofs"]] == ["exact", "exceeded"]


def test_a_corrupted_diagram_exits_1(monkeypatch):
    game = load_game("row-ends")
    game.diagram.layers[0][1, 1] = 0
    monkeypatch.setattr(loading, "load_games", lambda *_: [game])
    text = text_of("prove", "--mode", 3, status=1)
    assert "FAILED: two independent counts disagree" in text


@pytest.fixture
def past_the_budget(monkeypatch):
    """Only sets of one or two cells are counted, as on a far larger board."""
    monkeypatch.setattr(short_sets, "MAX_SETS", 1000)


def test_within_the_budget_a_large_ladder_is_exact(tmp_path):
    text = text_of("prove", large_game(tmp_path, "ladder = { 4 = [1, 1.1, 1.3] }"))
    assert "Every set of cells that a round can open" in text
    assert not {"≥", "≤"} & set(text)


@pytest.mark.usefixtures("past_the_budget")
@pytest.mark.parametrize(
    ("payout", "status", "verdict", "argument"),
    [
        ("", 0, "exact 96% 96% -", "By identity"),
        ("decimals = 2", 0, "at-most", "By bounds"),
        ("ladder = { 4 = [1, 1.1, 1.3, 1.45, 1.68, 1.9] }", 0, "at-most ≥", "By bounds"),
        ("ladder = { 4 = [1, 1.1, 1.3, 2] }", 1, "exceeded", "Others may lie outside"),
    ],
)
def test_above_25_cells_the_argument_is_named(tmp_path, payout, status, verdict, argument):
    text = text_of("prove", large_game(tmp_path, payout), status=status)
    assert f"my 4 {verdict}" in text
    assert argument in text


@pytest.mark.usefixtures("past_the_budget")
def test_a_ladder_that_is_neither_beaten_nor_bounded_exits_1(tmp_path):
    payout = "rtp = 0.96\nladder = { 10 = [1, 1.2, 1.5, 2, 2.8, 4] }"
    text = text_of("prove", write_game(tmp_path, mines_file(6, 6, 10, NO_THREE, payout)), status=1)
    assert "my 10 unproved ≥" in text
    assert "none was ruled out" in text


@pytest.mark.usefixtures("past_the_budget")
@pytest.mark.parametrize("last", ["1.87", "1.88", "1.89", "1.9"])
def test_a_bound_is_still_true_as_it_is_shown(tmp_path, last):
    file = large_game(tmp_path, f"ladder = {{ 4 = [1, 1.1, 1.3, 1.45, 1.68, {last}] }}")
    (proof,) = json_of("prove", file)["proofs"]
    shown = {word[0]: word[1:-1] for word in text_of("prove", file).split() if word[-1] == "%"}
    assert 0 <= Fraction(proof["lowest"]) * 100 - Fraction(shown["≥"]) < Fraction(1, 10**4)
    assert 0 <= Fraction(shown["≤"]) - Fraction(proof["highest"]) * 100 < Fraction(1, 10**4)


def test_a_long_number_is_never_broken_over_two_lines(tmp_path):
    file = write_game(tmp_path, mines_file(8, 8, [1, 32]))
    assert f"{2**64 - 2:,} 61.44" in text_of("prove", file)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--mode", 9], "row-ends has no mode 9. Its modes are 3, 4, 5."),
        (["no-three", "lyndon-fold", "--mode", 4], "lyndon-fold has no mode 4"),
        (["missing.toml"], "missing.toml"),
    ],
)
def test_bad_input(args, message):
    assert message in refusal_of("prove", *args)
