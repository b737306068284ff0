"""`risk` and `sheet` on any distribution, and under every betting system."""

from collections import Counter
from fractions import Fraction
from math import ceil

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from scipy.stats import binom

from plainodds import InputError, risk, sheet
from tests.cli.running import json_of, refusal_of, text_of

SYSTEMS = ["flat", "martingale", "paroli", "dalembert", "fibonacci"]
FIBONACCI = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55]


def wheel(weights, pays):
    return {"kind": "wheel", "mode": [{"weights": list(weights), "pays": list(pays)}]}


ROULETTE = wheel([19, 18], [0, 2])


def units(system, results):
    """The next stake by the book, from all the wins (True) and losses so far."""
    streak = next((n for n, won in enumerate(results[::-1]) if won != results[-1]), len(results))
    place = 0
    for won in results:
        place = max(0, place + ({"fibonacci": -2}.get(system, -1) if won else 1))
    return {
        "flat": 1,
        "martingale": 2**streak if results and not results[-1] else 1,
        "paroli": 2 ** (streak % 3) if results and results[-1] else 1,
        "dalembert": place + 1,
        "fibonacci": FIBONACCI[place],
    }[system]


def every_sitting(prizes, system, stake, coins, rounds, limit, goal, results=()):
    """Yields the chance, final coins, rounds and amount staked of each."""
    if not rounds or coins < stake or coins >= goal:
        yield Fraction(1), coins, 0, 0
        return
    staked, tickets = min(stake * units(system, results), limit, int(coins)), sum(prizes.values())
    for paid, ways in prizes.items():
        after = coins - staked + Fraction(ceil(staked * paid * 10**18), 10**18)
        following = results if paid == 1 else (*results, paid > 1)
        for chance, end, played, total in every_sitting(
            prizes, system, stake, after, rounds - 1, limit, goal, following
        ):
            yield chance * ways / tickets, end, played + 1, total + staked


MULTIPLIERS = st.sampled_from(list(map(Fraction, ["0", "1/3", "0.5", "1", "1.42", "2", "3.5"])))


@settings(max_examples=40, phases=[Phase.generate])
@given(
    st.dictionaries(MULTIPLIERS, st.integers(1, 9), min_size=2, max_size=3),
    st.sampled_from(SYSTEMS),
    st.integers(1, 3),
    st.integers(0, 14),
    st.sampled_from([None, 3, 5]),
    st.sampled_from([None, 15, 20]),
)
def test_any_distribution_agrees_with_every_sitting(prizes, system, stake, balance, limit, goal):
    # How far a ladder climbs past the limit is a convention, which the textbook rules lack.
    limit = None if system in ("dalembert", "fibonacci") else limit
    sittings = list(every_sitting(prizes, system, stake, balance, 5, limit or 99, goal or 10**9))
    game = wheel(prizes.values(), prizes)
    terms = {"stake": stake, "balance": balance, "rounds": 5, "limit": limit, "goal": goal}

    def mean(of):
        return float(sum(chance * of(*rest) for chance, *rest in sittings))

    expected = {
        "ruin_chance": mean(lambda end, *_: end < stake),
        "ahead_chance": mean(lambda end, *_: int(end) > balance),
        "goal_chance": goal and mean(lambda end, *_: end >= goal),
        "mean_balance": mean(lambda end, *_: end),
        "mean_rounds": mean(lambda _, played, __: played),
        "mean_staked": mean(lambda *rest: rest[-1]),
    }
    exact = risk(game, system=system, **terms)
    assert exact.method == "exact"
    assert {name: getattr(exact, name) for name in expected} == pytest.approx(expected, abs=1e-12)
    assert balance - exact.mean_balance == pytest.approx(exact.house_edge * exact.mean_staked)

    sampled = risk(game, system=system, sittings=20_000, seed=1, **terms)
    for name, value in expected.items():
        assert (getattr(sampled, name) or 0) == pytest.approx(value or 0, rel=0.04, abs=0.02), name

    ends = Counter()
    for chance, end, *_ in sittings:
        ends[int(end)] += chance
    below = sum(chance for coins, chance in ends.items() if coins < exact.quantiles[50])
    assert below < Fraction(1, 2) <= below + ends[exact.quantiles[50]]


def test_gamblers_ruin_has_its_closed_form():
    outlook = risk(ROULETTE, stake=1, balance=50, goal=100, rounds=100_000)
    ratio = 19 / 18
    reached = (ratio**50 - 1) / (ratio**100 - 1)
    assert (outlook.method, outlook.goal_chance) == ("exact", pytest.approx(reached))
    assert outlook.mean_rounds == pytest.approx(37 * (50 - 100 * reached))


def test_a_martingale_risks_63_coins_to_win_one():
    outlook = risk(ROULETTE, system="Martingale", stake=1, balance=63, goal=64)
    assert outlook.ruin_chance == pytest.approx((19 / 37) ** 6)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_textbook_cases_are_exact_and_lose_the_edge(system):
    terms = ["--system", system, "--stake", 10, "--limit", 500]
    game = 'kind = "wheel"\n[[mode]]\nweights = [19, 18]\npays = [0, 2]'
    outlook = json_of("risk", game, *terms)
    assert (outlook["method"], outlook["system"]) == ("exact", system)
    assert 1000 - outlook["mean_balance"] == pytest.approx(outlook["mean_staked"] / 37)


def test_a_ladder_stops_climbing_at_the_limit():
    # The stakes go 1, 2, 2 on three losses, and one win then brings the next back to 1.
    terms = {"system": "d'Alembert", "stake": 1, "balance": 99, "limit": 2}
    staked = [risk(wheel([1, 1], [0, 2]), rounds=n, **terms).mean_staked for n in (4, 5)]
    assert staked[1] - staked[0] == pytest.approx(1.5)


def test_rare_outcomes_among_very_many_tickets_are_sampled_at_their_chances():
    game = {"kind": "keno", "keno": {"numbers": 80, "drawn": 40}}
    game["mode"] = {"picks": 5, "pays": [3, 0, 0.5, 1, 2, 9]}
    exact, sampled = (risk(game, rounds=3, seed=1, sittings=n) for n in (None, 10**6))
    assert abs(exact.mean_balance - sampled.mean_balance) < 4 * sampled.mean_balance_standard_error
    assert abs(exact.ahead_chance - sampled.ahead_chance) < 4 * sampled.ahead_standard_error


def test_the_range_of_two_outcomes_needs_neither_to_be_zero():
    (line,) = sheet(wheel([1, 1], [0.5, 1.42])).lines
    wins = binom.interval(0.95, 1000, 0.5)
    expected = [0.5 + 0.92 * each / 1000 for each in wins]
    assert [line.ranges[0].low, line.ranges[0].high] == pytest.approx(expected)


def test_the_command_shows_that_the_loss_is_the_edge_times_the_stakes():
    text = text_of("risk", "row-ends", "--system", "paroli", "--rounds", 1, "--goal", 1001)
    assert "loses 0.80. Whatever the system" in text
    assert "4% × 20.00 = 0.80." in text
    assert "Chance of the goal: 90.9091%" in text
    assert "Did you mean martingale?" in refusal_of("risk", "row-ends", "--system", "martingal")


@pytest.mark.parametrize("wrong", [{"limit": 19}, {"goal": 1000}])
def test_a_limit_or_goal_that_cannot_work_is_refused(wrong):
    with pytest.raises(InputError, match=f"The {next(iter(wrong))} must be a whole number from"):
        risk("row-ends", **wrong)
