"""A family that shared code has never met: two folders, two policies and no cells."""

from pathlib import Path

import pytest
from openpyxl import load_workbook

from plainodds import families, kinds
from tests.cli.running import json_of, refusal_of, text_of
from tests.helpers import write_game

HERE = Path(__file__).parent


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """The two folders are found as if they lay in the package."""
    monkeypatch.setattr(families, "__path__", [*families.__path__, str(HERE / "families")])
    monkeypatch.setattr(kinds, "__path__", [*kinds.__path__, str(HERE / "kinds")])
    monkeypatch.setattr(kinds, "NAMES", (*kinds.NAMES, "coin_dare"))
    return write_game(tmp_path, 'kind = "coin_dare"\nprize = 1.9')


def test_prove_names_the_best_and_the_worst_policy(toy):
    (proof,) = json_of("prove", toy)["proofs"]
    assert (proof["lowest"], proof["lowest_key"]) == ("1/2", "stop")
    assert (proof["highest"], proof["highest_key"]) == ("19/20", "dare")
    assert "At best, daring returns 95%" in text_of("prove", toy)


def test_odds_takes_the_first_policy_or_the_chosen_one(toy):
    assert "stopping: it returns 50%" in text_of("odds", toy)
    odds = json_of("odds", toy, "--policy", "dare")
    assert (odds["key"], odds["label"], odds["rtp"]) == ("dare", "daring", "19/20")
    assert [(row["chance"], row["multiplier"]) for row in odds["outcomes"]] == [
        ("1/2", "0"),
        ("1/2", "19/10"),
    ]


def test_simulate_plays_both_policies(toy):
    stop, dare = json_of("simulate", toy, "--rounds", 40_000, "--seed", 1)["runs"]
    assert (stop["label"], stop["measured_rtp"]) == ("stopping", 0.5)
    assert dare["label"] == "daring"
    assert 0 < abs(dare["measured_rtp"] - 0.95) < 0.02


def test_risk_follows_the_chosen_policy(toy):
    risk = json_of("risk", toy, "--policy", "dare", "--stake", 10, "--balance", 10, "--rounds", 1)
    assert (risk["label"], risk["ruin_chance"], risk["house_edge"]) == ("daring", 0.5, "1/20")


def test_a_sheet_has_a_line_for_each_policy_in_every_format(toy, tmp_path):
    lines = json_of("sheet", toy)["lines"]
    assert [(line["key"], line["rtp"]) for line in lines] == [("stop", "1/2"), ("dare", "19/20")]
    for ending in ("md", "html", "csv"):
        text_of("sheet", toy, "--out", out := tmp_path / f"sheet.{ending}")
        assert "daring" in out.read_text(encoding="utf-8")
    text_of("sheet", toy, "--out", out := tmp_path / "sheet.xlsx")
    rows = load_workbook(out, data_only=True)["Modes"].values
    assert any({"daring", 0.95} <= set(row) for row in rows)


def test_diff_says_whose_figures_changed(toy, tmp_path):
    meaner = write_game(tmp_path, 'kind = "coin_dare"\nprize = 1.8', name="meaner")
    changes = json_of("diff", toy, meaner)["changes"]
    named = [(each["key"], each["figure"], each["new"]) for each in changes if each["key"]]
    assert ("dare", "rtp", "9/10") in named
    assert {key for key, *_ in named} == {"dare"}


def test_what_the_family_cannot_do_is_refused_in_a_sentence(toy):
    said = refusal_of("design", toy, "--rtp", "95%", "--out", toy)
    assert said == "design cannot price my. Change its prizes in its file, and use prove.\n"
    assert refusal_of("audit", "unread.csv", toy).startswith("The prizes of my do not go by step")
    assert refusal_of("odds", toy, "--open", 1).startswith("my has no cells")
    assert refusal_of("odds", toy, "--pick", 1).startswith("my has no picks")
    assert refusal_of("risk", toy, "--policy", "flee").endswith("It has: stop, dare.\n")
