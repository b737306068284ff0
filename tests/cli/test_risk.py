import re
import sys
from statistics import mean, stdev

import pytest

from plainodds import risk
from plainodds.display import chance
from tests.cli.running import json_of, refusal_of, text_of
from tests.helpers import MINES_EXAMPLES, mines_file, write_game

RED = 'kind = "wheel"\nmode = [{ weights = [18, 19], pays = [2, 0] }]'
# Two even chances that each pay 1.92. The sitting ends with 0, 92 or 284 coins.
TOSSES = ["risk", "row-ends", "--path", "1,2", "--stake", 100, "--balance", 100, "--rounds", 2]


def test_an_exact_outlook():
    result = json_of(*TOSSES)
    assert (result["method"], result["ruin_chance"], result["ahead_chance"]) == (
        "exact",
        0.75,
        0.25,
    )
    assert result["quantiles"] == {"5": 0, "25": 0, "50": 0, "75": 92, "95": 284}
    text = text_of(*TOSSES)
    assert "running out: 75.0000% Chance of ending ahead: 25.0000%" in text
    assert "Final balance 0 0 0 92 284 On average" in text


def test_a_sampled_outlook_shows_its_error_and_its_seed():
    args = "risk", "lyndon-fold", "--rounds", 60
    text = text_of(*args)
    assert text.count("(standard error") == 2
    assert re.search(r"loses \d+\.\d\d ± 0\.\d\d", text)
    assert text_of(*args, "--seed", text.split("--seed ")[1]) == text


@pytest.mark.parametrize("file", MINES_EXAMPLES, ids=lambda file: file.stem)
def test_the_defaults_are_a_new_wallet_and_the_first_path(file):
    result = json_of("risk", file)
    assert [result[key] for key in ("stake", "balance", "rounds", "opened")] == [20, 1000, 500, [0]]


@pytest.mark.parametrize(
    ("value", "shown"),
    [(0, "0.00%"), (1e-9, "<0.01%"), (0.5, "50.00%"), (1 - 1e-9, ">99.99%"), (1, "100.00%")],
)
def test_only_the_impossible_and_the_certain_read_so(value, shown):
    assert chance(value, 2, padded=True) == shown


@pytest.mark.parametrize(("ending", "start"), [("PNG", b"\x89PNG"), ("pdf", b"%PDF")])
def test_the_plot_has_the_format_of_its_name(tmp_path, ending, start):
    picture = tmp_path / f"fan.{ending}"
    assert json_of(*TOSSES, "--plot", picture)["method"] == "exact"
    assert picture.read_bytes().startswith(start)


@pytest.mark.parametrize(("title", "drawn"), [("$x^$", "$x^$"), ("মাইন", "my")])
def test_the_plot_draws_a_title_as_text_or_else_the_name(tmp_path, title, drawn):
    file, picture = write_game(tmp_path, mines_file(top=f'title = "{title}"')), tmp_path / "a.svg"
    assert "Wrote" in text_of("risk", file, "--rounds", 10, "--plot", picture)
    svg = picture.read_text(encoding="utf-8")
    assert f"{drawn}: mode 3" in svg
    assert "25% to 75%" in svg


def test_a_plot_without_matplotlib_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "plainodds[plot]" in refusal_of(*TOSSES, "--plot", tmp_path / "fan.png")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--rounds", 0], "Rounds must be a whole number from 1 to 100,000"),
        (["--rounds", "1M"], "from 1 to 100,000"),
        (["--stake", 0], "The stake must be a whole number from 1"),
        (["--balance", "1.5"], "--balance takes a positive whole number"),
        (["--mode", 2], "Its modes are 3, 4, 5"),
        (["--path", 99], "off the board"),
        (["--plot", "fan.gif"], "must end in one of .png, .svg, .pdf"),
    ],
)
def test_bad_input(args, message):
    assert message in refusal_of("risk", "row-ends", *args)


def test_sittings_that_the_rounds_cut_short_are_counted_with_the_way_to_end_them(tmp_path):
    args = "risk", write_game(tmp_path, RED), "--stake", 1, "--balance", 10, "--goal", 20
    short = json_of(*args, "--rounds", 10)
    assert short["unfinished_chance"] == pytest.approx(1 - (18 / 37) ** 10 - (19 / 37) ** 10)
    text = text_of(*args, "--rounds", 10)
    assert "Chance of still playing: 99.7982%" in text
    assert "Raise --rounds" in text
    # The gambler's ruin, as the textbooks have it.
    ruin = 1 - 1 / (1 + (19 / 18) ** 10)
    assert json_of(*args, "--rounds", 3000)["ruin_chance"] == pytest.approx(ruin)
    assert "Raise --rounds" not in text_of(*args, "--rounds", 3000)


def test_the_plot_of_a_long_sitting_shows_the_rounds_in_which_something_happens():
    (axes,) = risk(RED, stake=1, balance=10, goal=20, rounds=50_000).plot().axes
    rounds, medians = axes.lines[0].get_data()
    assert 100 < axes.get_xlim()[1] < 1000
    assert len(rounds) > 30
    assert (medians[0], medians[-1]) == (10, 0)
    assert "up to round 50,000" in axes.get_xlabel()


def test_both_estimates_of_the_mean_loss_have_their_errors():
    text = text_of("risk", "wheel", "--balance", 20, "--rounds", 5000, "--seed", 1)
    assert "stakes 274.52 ± 7.76 coins and loses 11.45 ± 0.04." in text
    assert "4% × 274.52 = 10.98 ± 0.31." in text


def test_the_stated_errors_are_the_spread_between_seeds():
    samples = [risk(RED, balance=60, rounds=30, sittings=200, seed=seed) for seed in range(100)]
    for name in ("mean_rounds", "mean_staked", "mean_balance"):
        spread = stdev(getattr(each, name) for each in samples)
        stated = mean(getattr(each, f"{name}_standard_error") for each in samples)
        assert stated == pytest.approx(spread, rel=0.25)


def test_a_mean_that_rare_sittings_decide_is_left_out(tmp_path):
    triples = 'kind="dice"\ndice={count=3,faces=6}\nmode=[{score="alike == 3",pays=[0,31]}]'
    text = text_of("risk", write_game(tmp_path, triples), "--system", "martingale", "--seed", 1)
    assert "Its mean stakes and loss are left out" in text
    assert "loses" not in text
    assert "×" not in text
