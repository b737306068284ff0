"""A long sample says how long it will take. The clock here is the test's own."""

import json
from itertools import count

import pytest

from plainodds.analysis import forecast
from plainodds.analysis import simulate as simulating
from plainodds.analysis.forecast import Forecast, forecasts_to
from plainodds.analysis.risk import sampled
from tests.cli.running import run


@pytest.fixture(autouse=True)
def a_minute_at_each_look(monkeypatch):
    monkeypatch.setattr(forecast, "monotonic", count(0, 60).__next__)


@pytest.mark.parametrize(
    ("total", "said"),
    [(2, None), (3, "60 seconds"), (32, "30 minutes"), (182, "3 hours"), (7202, "5 days")],
)
def test_the_first_pace_is_carried_over_the_rest_and_said_once(total, said):
    heard = []
    with forecasts_to(heard.append):
        job = Forecast(total, is_large=True)
        for done in range(1, min(total, 5) + 1):
            job.note(done)
    assert heard == ([f"This will take about {said}. Ctrl-C stops it."] if said else [])


def test_a_long_risk_says_so_apart_from_its_result(monkeypatch):
    args = "risk", "wheel", "--rounds", 102, "--sittings", 100, "--json"
    assert run(*args)[2] == ""
    monkeypatch.setattr(sampled, "QUICK_ROUNDS", 10_000)
    _, out, err = run(*args)
    assert err == "This will take up to about 100 minutes. Ctrl-C stops it.\n"
    assert json.loads(out)["sittings"] == 100


def test_a_long_simulation_says_so_apart_from_its_result(monkeypatch):
    args = "simulate", "wheel", "--rounds", 1000, "--json"
    assert run(*args)[2] == ""
    monkeypatch.setattr(simulating, "BUDGET", 1000)
    _, out, err = run(*args)
    assert err.startswith("This will take about ")
    assert len(json.loads(out)["runs"]) == 3
